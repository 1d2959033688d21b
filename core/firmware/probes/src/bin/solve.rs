//! The solver and the checker, with their messages.

#![no_std]
#![no_main]

use gridlab_core::solve::{Kind, check, solve};
use gridlab_probes::{any_point, any_size, opaque, probe, show};

probe! {
    let Some(size) = any_size() else { continue };
    let mut storage = [0; 64];
    match solve(size, any_point(), opaque(Kind::Open), opaque(&mut storage[..])) {
        Ok(solution) => show(opaque((solution, solution.path().last(), solution.is_closed())).0),
        Err(reason) => show(reason),
    }
    if let Err(fault) = opaque(check(size, opaque(&storage[..]), opaque(None))) {
        show(fault);
    }
}
