//! The hunt's rules, coach and view.

#![no_std]
#![no_main]

use gridlab_core::hunt::{Hunt, Square};
use gridlab_probes::{opaque, probe, show};

probe! {
    let mut hunt = Hunt::from_seed(opaque(1)).with_limit(opaque(9));
    while let Some(square) = Square::new(opaque(1)) {
        opaque((hunt.guess(square), hunt.hint(), hunt.chance(square).percent(), hunt.par()));
        show(&hunt);
    }
}
