//! The core's kernel on this processor's vectors.

use std::ops::Range;

use fearless_simd::{Level, Simd, SimdFrom, dispatch, u32x4, u32x8, u32x16};
use gridlab_core::Pcg32;
use gridlab_core::tour::{Histogram, Longest, Simulation, Width};

#[derive(Clone, Copy)]
struct Vectors<S>(S);

macro_rules! impl_width {
    ($($vector:ident: $groups:literal),*) => {$(
        impl<S: Simd> Width<$groups> for Vectors<S> {
            type Word = $vector<S>;

            #[inline(always)]
            fn pack(self, groups: [u32; $groups]) -> Self::Word {
                $vector::simd_from(self.0, groups)
            }

            #[inline(always)]
            fn unpack(self, word: Self::Word) -> [u32; $groups] {
                word.into()
            }
        }
    )*};
}

impl_width!(u32x4: 4, u32x8: 8, u32x16: 16);

/// [`Simulation::run`] with the widest vectors that this processor has.
pub fn run_widest<const SIDE: usize, const TOTALS: usize>(
    simulation: &Simulation<Pcg32, SIDE, TOTALS>,
    tours: Range<u64>,
    histogram: &mut Histogram<TOTALS>,
) -> Option<Longest> {
    run(Level::new(), simulation, tours, histogram)
}

/// [`Simulation::run`] with the native vectors of `level`.
pub fn run<const SIDE: usize, const TOTALS: usize>(
    level: Level,
    simulation: &Simulation<Pcg32, SIDE, TOTALS>,
    tours: Range<u64>,
    histogram: &mut Histogram<TOTALS>,
) -> Option<Longest> {
    dispatch!(level, simd => run_native(simd, simulation, tours, histogram))
}

/// Inlined, like the kernel, so that it takes on the target features that `dispatch!` enables.
#[inline(always)]
fn run_native<S: Simd, const SIDE: usize, const TOTALS: usize>(
    simd: S,
    simulation: &Simulation<Pcg32, SIDE, TOTALS>,
    tours: Range<u64>,
    histogram: &mut Histogram<TOTALS>,
) -> Option<Longest> {
    if const { size_of::<S::u32s>() == 64 } {
        simulation.run_wide::<16>(Vectors(simd), tours, histogram)
    } else if const { size_of::<S::u32s>() == 32 } {
        simulation.run_wide::<8>(Vectors(simd), tours, histogram)
    } else {
        simulation.run_wide::<4>(Vectors(simd), tours, histogram)
    }
}

/// Each vector width that this processor has, in bits.
#[cfg(test)]
pub fn levels() -> Vec<(u32, Level)> {
    let mut levels = vec![(128, Level::baseline())];
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(Level::new().as_avx2().map(|simd| (256, simd.level())));
        levels.extend(Level::new().as_avx512().map(|simd| (512, simd.level())));
    }
    levels
}

#[test]
fn every_width_gives_the_portable_result() {
    use gridlab_core::tour::{Rule, Start};
    use gridlab_core::{Point, Size};

    for (bits, level) in levels() {
        for square in 0..64 {
            let (size, start) = (Size::new(8, 8).unwrap(), Point::new(square % 8, square / 8));
            let simulation: Simulation =
                Simulation::with_settings(square.into(), size, Start::At(start), Rule::Next)
                    .unwrap();
            let tours = u64::from(square)..1000 + 7 * u64::from(square);
            let (mut wide, mut narrow) = (Histogram::new(), Histogram::new());
            let longest = run(level, &simulation, tours.clone(), &mut wide);
            assert_eq!(longest, simulation.run(tours, &mut narrow), "{bits} bits");
            assert_eq!(wide, narrow, "{bits} bits from {start}");
        }
    }
}
