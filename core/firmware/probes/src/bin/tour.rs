//! The classic simulation on the kernel, and its histogram.

#![no_std]
#![no_main]

use gridlab_core::tour::{Histogram, Simulation};
use gridlab_probes::{opaque, probe, show};

probe! {
    let simulation = Simulation::new(opaque(1));
    let mut histogram = Histogram::new();
    opaque(simulation.run(opaque(0..32), &mut histogram));
    show(simulation.report(&histogram));
}
