//! Many 8x8 tours at once under [`Rule::Next`](super::Rule::Next), by bit slicing.
//!
//! Bit *i* of every word belongs to tour *i*, its *lane*. All lanes move together, so a step is a
//! fixed sequence of ANDs and ORs with no branches. A stuck knight drops off the board, and its lane
//! stays zero from then on.
//!
//! Everything is `inline(always)` so that it takes on the caller's target features. Each helper has
//! few call sites, and loops stay rolled when optimising for size.

use core::convert::Infallible;
use core::ops::{BitAnd, BitOr, BitXor, Not, Range};

use rand_core::{Rng, SeedableRng, TryRng, utils};

use super::{Histogram, Longest};
use crate::{Point, random};

/// The tours that share a generator. Words hold whole groups, so width cannot change a result.
pub(crate) const GROUP: u64 = 32;

/// A machine word for [`Simulation::run_wide`](super::Simulation::run_wide), holding `GROUPS`
/// groups of 32 tours.
///
/// The implementing value is passed to both conversions, so it can be the token by which a SIMD
/// library proves that an instruction set is present.
///
/// ```
/// use gridlab_core::tour::{Histogram, Simulation, Width};
///
/// #[derive(Clone, Copy)]
/// struct Bits64;
///
/// impl Width<2> for Bits64 {
///     type Word = u64;
///
///     fn pack(self, [low, high]: [u32; 2]) -> u64 {
///         u64::from(high) << 32 | u64::from(low)
///     }
///
///     fn unpack(self, word: u64) -> [u32; 2] {
///         [word as u32, (word >> 32) as u32]
///     }
/// }
///
/// let (mut narrow, mut wide) = (Histogram::new(), Histogram::new());
/// Simulation::new(7).run(0..1000, &mut narrow);
/// Simulation::new(7).run_wide(Bits64, 0..1000, &mut wide);
/// assert_eq!(narrow, wide);
/// ```
pub trait Width<const GROUPS: usize>: Copy {
    /// The word.
    type Word: Copy
        + BitAnd<Output = Self::Word>
        + BitOr<Output = Self::Word>
        + BitXor<Output = Self::Word>
        + Not<Output = Self::Word>;

    /// Joins the groups into a word.
    fn pack(self, groups: [u32; GROUPS]) -> Self::Word;

    /// The inverse of [`pack`](Self::pack).
    fn unpack(self, word: Self::Word) -> [u32; GROUPS];
}

/// One group in a `u32`.
#[derive(Clone, Copy)]
pub(super) struct Narrow;

impl Width<1> for Narrow {
    type Word = u32;

    fn pack(self, [group]: [u32; 1]) -> u32 {
        group
    }

    fn unpack(self, word: u32) -> [u32; 1] {
        [word]
    }
}

/// Runs `tours` from `start` and adds them to `histogram`.
#[inline(always)]
pub(super) fn run<R: Rng + SeedableRng, W: Width<GROUPS>, const GROUPS: usize, const N: usize>(
    width: W,
    seed: u64,
    start: Point,
    tours: Range<u64>,
    histogram: &mut Histogram<N>,
) -> Option<Longest> {
    const { assert!(GROUPS > 0, "a word holds at least one group") };

    let mut longest = None;
    let mut next = tours.start;
    while next < tours.end {
        let first_group = next / GROUP;
        let mut generators: [R; GROUPS] =
            core::array::from_fn(|group| random::generator(seed, first_group + group as u64));
        let mut alive = [0; GROUPS];
        for (group, lanes) in (first_group..).zip(&mut alive) {
            *lanes = lanes_before(tours.end, group) & !lanes_before(next, group);
        }

        let mut batch = Batch::new(width.pack([0; GROUPS]), width.pack(alive), start);
        let mut colour = (start.x + start.y) as usize % 2;
        let mut walking = count(alive);
        for moves in 1..65 {
            let mut draw = [[0; GROUPS]; 3];
            for bit in &mut draw {
                for (lanes, generator) in bit.iter_mut().zip(&mut generators) {
                    *lanes = generator.next_u32();
                }
            }
            let draw = [
                width.pack(draw[0]),
                width.pack(draw[1]),
                width.pack(draw[2]),
            ];
            let moved = width.unpack(if colour == 0 {
                batch.step(0, draw)
            } else {
                batch.step(1, draw)
            });
            colour ^= 1;

            let still_walking = count(moved);
            histogram.add(moves as usize, (walking - still_walking).into());
            if still_walking == 0 {
                let index = first_group * GROUP + first_lane(alive);
                longest = longest.max(Some(Longest { index, moves }));
                break;
            }
            (alive, walking) = (moved, still_walking);
        }
        next = (first_group + GROUPS as u64) * GROUP;
    }
    longest
}

/// The lanes of `group` whose tours come before tour `index`.
#[inline(always)]
fn lanes_before(index: u64, group: u64) -> u32 {
    let lanes = index.saturating_sub(group * GROUP).min(GROUP);
    !u32::MAX.unbounded_shl(lanes as u32)
}

#[inline(always)]
fn count<const GROUPS: usize>(groups: [u32; GROUPS]) -> u32 {
    groups.iter().map(|lanes| lanes.count_ones()).sum()
}

#[inline(always)]
fn first_lane<const GROUPS: usize>(groups: [u32; GROUPS]) -> u64 {
    let mut lane = 0;
    for lanes in groups {
        lane += u64::from(lanes.trailing_zeros());
        if lanes != 0 {
            break;
        }
    }
    lane
}

trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<W> Bits for W where
    W: Copy + BitAnd<Output = W> + BitOr<Output = W> + BitXor<Output = W> + Not<Output = W>
{
}

/// A board and a knight for every lane.
struct Batch<W> {
    zero: W,
    free: [[W; 8]; 8],
    /// The knight's row and column, one-hot.
    rows: [W; 8],
    columns: [W; 8],
    /// The lanes whose knight is on an odd row.
    odd_row: W,
}

impl<W: Bits> Batch<W> {
    #[inline(always)]
    fn new(zero: W, lanes: W, start: Point) -> Self {
        let mut batch = Self {
            zero,
            free: [[lanes; 8]; 8],
            rows: [zero; 8],
            columns: [zero; 8],
            odd_row: if start.y % 2 == 1 { lanes } else { zero },
        };
        batch.rows[start.y as usize % 8] = lanes;
        batch.columns[start.x as usize % 8] = lanes;
        batch
    }

    /// Moves every knight off its square of `colour`, and returns the lanes that had a move.
    #[inline(always)]
    fn step(&mut self, colour: usize, draw: [W; 3]) -> W {
        for row in 0..8 {
            for half in 0..4 {
                let column = 2 * half + (row + colour) % 2;
                let square = &mut self.free[row][column];
                *square = *square & !(self.rows[row] & self.columns[column]);
            }
        }
        let rows = Reach::new(self.zero, &self.rows);
        let columns = Reach::new(self.zero, &self.columns);

        let mut open = [[self.zero; 4]; 2];
        for (parity, [up_right, up_left, down_left, down_right]) in open.iter_mut().enumerate() {
            for half in 0..4 {
                let column = 2 * half + (parity + colour + 1) % 2;
                let (mut above, mut below) = (self.zero, self.zero);
                for half in 0..4 {
                    let row = 2 * half + parity;
                    above = above | self.free[row][column] & rows.behind(row);
                    below = below | self.free[row][column] & rows.ahead(row);
                }
                *up_right = *up_right | above & columns.ahead(column);
                *up_left = *up_left | above & columns.behind(column);
                *down_left = *down_left | below & columns.behind(column);
                *down_right = *down_right | below & columns.ahead(column);
            }
        }
        let mut legal = [self.zero; 8];
        for quadrant in 0..4 {
            let (even, odd) = (open[0][quadrant], open[1][quadrant]);
            let swap = (even ^ odd) & self.odd_row;
            legal[2 * quadrant + quadrant % 2] = odd ^ swap;
            legal[2 * quadrant + 1 - quadrant % 2] = even ^ swap;
        }

        let chosen = choose(self.zero, legal, draw);
        let up = chosen[0] | chosen[1] | chosen[2] | chosen[3];
        let down = chosen[4] | chosen[5] | chosen[6] | chosen[7];
        let left = chosen[2] | chosen[3] | chosen[4] | chosen[5];
        let moved = up | down;
        self.odd_row = self.odd_row ^ (chosen[0] | chosen[3] | chosen[4] | chosen[7]);
        let odd_column = if colour == 0 {
            !self.odd_row
        } else {
            self.odd_row
        };
        rows.advance(&mut self.rows, up, down, self.odd_row);
        columns.advance(&mut self.columns, left, moved ^ left, odd_column);
        moved
    }
}

/// Along one axis, the lanes in which each line is one or two away from the knight.
struct Reach<W>([W; 11]);

impl<W: Bits> Reach<W> {
    #[inline(always)]
    fn new(zero: W, lines: &[W; 8]) -> Self {
        let mut pairs = [zero; 11];
        for (line, &lanes) in lines.iter().enumerate() {
            pairs[line + 1] = pairs[line + 1] | lanes;
            pairs[line + 2] = lanes;
        }
        Self(pairs)
    }

    #[inline(always)]
    fn ahead(&self, line: usize) -> W {
        self.0[line]
    }

    #[inline(always)]
    fn behind(&self, line: usize) -> W {
        self.0[line + 3]
    }

    #[inline(always)]
    fn advance(&self, lines: &mut [W; 8], back: W, forward: W, odd: W) {
        for (line, lanes) in lines.iter_mut().enumerate() {
            let parity = if line % 2 == 1 { odd } else { !odd };
            *lanes = back & parity & self.behind(line) | forward & parity & self.ahead(line);
        }
    }
}

/// The first legal move type at or after the drawn one, one-hot.
#[inline(always)]
fn choose<W: Bits>(zero: W, legal: [W; 8], draw: [W; 3]) -> [W; 8] {
    let mut drawn = [zero; 8];
    for (move_type, lanes) in drawn.iter_mut().enumerate() {
        let bit = |n: usize| {
            if move_type >> n & 1 == 1 {
                draw[n]
            } else {
                !draw[n]
            }
        };
        *lanes = bit(0) & (bit(1) & bit(2));
    }
    let mut chosen = [zero; 8];
    let mut trying = zero;
    for attempt in 0..16 {
        let move_type = attempt % 8;
        trying = trying | drawn[move_type];
        chosen[move_type] = trying & legal[move_type];
        trying = trying & !legal[move_type];
    }
    chosen
}

/// The draws of one lane, as a generator for the plain walk.
pub(super) struct Lane<R> {
    group: R,
    lane: u32,
}

impl<R: SeedableRng> Lane<R> {
    pub fn of_tour(seed: u64, index: u64) -> Self {
        Self {
            group: random::generator(seed, index / GROUP),
            lane: (index % GROUP) as u32,
        }
    }
}

impl<R: Rng> TryRng for Lane<R> {
    type Error = Infallible;

    /// Only the top three bits are random: they are all that the rule reads.
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        let bits = (29..32).map(|bit| (self.group.next_u32() >> self.lane & 1) << bit);
        Ok(bits.sum())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}
