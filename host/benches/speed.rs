//! The plain walk beside each kernel width, and the solver beside the plain walk.

#[path = "../src/tour/simd.rs"]
#[allow(dead_code, reason = "the binary uses the rest")]
mod simd;

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use gridlab_core::rand_core::SeedableRng;
use gridlab_core::solve::{self, Kind};
use gridlab_core::tour::{Histogram, KnightTour, Rule, Simulation, Start};
use gridlab_core::{Pcg32, Size};

const TOURS: u64 = 60_000;

fn main() {
    divan::main();
}

#[divan::bench(counter = ItemsCount::new(TOURS), sample_count = 30)]
fn plain_walk() -> u64 {
    let mut knight = KnightTour::new(Pcg32::seed_from_u64(black_box(1)));
    for _ in 0..TOURS {
        knight.tour(Start::Center, Rule::Next).unwrap();
    }
    knight.move_totals().totals()[64]
}

/// The portable 32 bits, and each vector width that this processor has.
fn widths() -> Vec<u32> {
    let vectors = simd::levels().into_iter().map(|(bits, _)| bits);
    [32].into_iter().chain(vectors).collect()
}

#[divan::bench(args = widths(), counter = ItemsCount::new(TOURS), sample_count = 300)]
fn kernel(bencher: Bencher, bits: u32) {
    let level = simd::levels().into_iter().find(|level| level.0 == bits);
    bencher.bench(|| {
        let (simulation, mut histogram) = (black_box(Simulation::new(1)), Histogram::new());
        match level {
            Some((_, level)) => simd::run(level, &simulation, 0..TOURS, &mut histogram),
            None => simulation.run(0..TOURS, &mut histogram),
        };
        histogram
    });
}

/// Includes getting fresh memory from the system.
#[divan::bench(args = ["1000x1000", "999x999", "3x333333", "250000x4"], sample_count = 30)]
fn solver(board: &str) -> Vec<u32> {
    let (width, height) = board.split_once('x').unwrap();
    let size = Size::new(width.parse().unwrap(), height.parse().unwrap()).unwrap();
    let start = gridlab_core::Point::new(size.center().x & !1, 0);
    let mut storage = vec![0; size.squares() as usize];
    solve::solve(size, start, Kind::Open, &mut storage).unwrap();
    storage
}
