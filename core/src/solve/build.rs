//! Builds a tour from a small core around the start and blocks spliced on beside it.
//!
//! A corner has only two moves, so a tour that does not end there uses both. A block beside that
//! corner is spliced in by replacing one of them, the *seam*, with a detour through the whole
//! block. Detour and seam form a loop, so a splice is one [`Links::toggle`], and their order is
//! free. `docs/solver.md` argues that this covers every case.

use super::Kind;
use super::links::Links;
use super::search::Path;
use crate::{Point, Size, knight};

const ORIGIN: Point = Point::new(0, 0);

/// A detour through half of a block 3 long and 4 across. Its mirror image covers the other half.
const FOUR_ACROSS: [Point; 6] = [
    Point::new(1, 1),
    Point::new(2, 3),
    Point::new(0, 2),
    Point::new(1, 0),
    Point::new(2, 2),
    Point::new(0, 3),
];

/// Draws a tour that is known to exist.
pub(super) fn draw_tour(links: &mut Links<'_>, start: Point, kind: Kind) {
    let size = links.size();
    let kind = if must_close(size, start) {
        Kind::Closed
    } else {
        kind
    };
    // A closed tour passes through every start.
    let start = if kind == Kind::Open { start } else { ORIGIN };
    let columns = Cut::new(size.width, size.height, start.x);
    let rows = Cut::new(size.height, size.width, start.y);

    draw_core(links, columns, rows, start, kind);
    // Up and down from the core, then left and right from each band of rows.
    extend(links, rows, columns.core, [columns.core_start()], true);
    extend(links, columns, rows.core, [rows.core_start()], false);
    extend(links, columns, rows.block, rows.block_starts(), false);
}

/// A tour from a square that is a move from two corners leaves by one of them at most. So it ends
/// on the other, and is closed. Boards 3 or 5 across have such squares.
fn must_close(size: Size, start: Point) -> bool {
    knight::jumps(start)
        .filter(|&square| is_corner(size, square))
        .count()
        > 1
}

fn is_corner(size: Size, Point { x, y }: Point) -> bool {
    (x == 0 || x == size.width - 1) && (y == 0 || y == size.height - 1)
}

/// One side of the board, cut into a core with equal blocks before and after it.
#[derive(Clone, Copy)]
struct Cut {
    block: u32,
    before: u32,
    core: u32,
    after: u32,
}

impl Cut {
    fn new(length: u32, across: u32, start: u32) -> Self {
        // The margin keeps the start off the squares that would force a path to begin or end on a
        // corner that a block is spliced to.
        let (block, shortest_core, margin) = match across {
            3 => (4, 9, 3),
            4 => (3, 6, 1),
            5 => (6, 7, 2),
            _ => (6, 6, 1),
        };
        let mut before = start.saturating_sub(margin) / block;
        let mut after = (length - 1 - start).saturating_sub(margin) / block;
        let mut core = length - (before + after) * block;
        while core < shortest_core && core < length {
            if after > 0 {
                after -= 1;
            } else {
                before -= 1;
            }
            core += block;
        }
        Self {
            block,
            before,
            core,
            after,
        }
    }

    fn core_start(self) -> u32 {
        self.before * self.block
    }

    /// Whether this line of the core has a block beside it.
    fn borders_a_block(self, line: u32) -> bool {
        (line == 0 && self.before > 0) || (line == self.core - 1 && self.after > 0)
    }

    /// Each block's line nearest the core, and the direction (1 or -1) that leads away from it.
    fn blocks(self) -> impl Iterator<Item = (u32, i32)> {
        (0..self.before + self.after).map(move |n| {
            if n < self.before {
                ((n + 1) * self.block - 1, -1)
            } else {
                (n * self.block + self.core, 1)
            }
        })
    }

    /// Each block's lowest line.
    fn block_starts(self) -> impl Iterator<Item = u32> {
        (0..self.before + self.after)
            .map(move |n| n * self.block + if n < self.before { 0 } else { self.core })
    }
}

fn draw_core(links: &mut Links<'_>, columns: Cut, rows: Cut, start: Point, kind: Kind) {
    let (left, top) = (columns.core_start(), rows.core_start());
    let start = Point::new(start.x - left, start.y - top);
    let core = Size {
        width: columns.core,
        height: rows.core,
    };
    let has_seam = |end: Point| {
        is_corner(core, end) && (columns.borders_a_block(end.x) || rows.borders_a_block(end.y))
    };
    let path = Path::find(core, start, &|end| match kind {
        Kind::Open => knight::move_type(end, start).is_none() && !has_seam(end),
        Kind::Closed => end == Point::new(1, 2),
    });
    let squares = path
        .squares()
        .chain((kind == Kind::Closed).then_some(start));
    links.toggle(squares.map(|square| Point::new(square.x + left, square.y + top)));
}

/// Splices on the blocks of `cut` in each band that is `across` wide and begins at one of `bands`.
fn extend(
    links: &mut Links<'_>,
    cut: Cut,
    across: u32,
    bands: impl IntoIterator<Item = u32>,
    vertical: bool,
) {
    let mut bands = bands.into_iter().peekable();
    if cut.before + cut.after == 0 || bands.peek().is_none() {
        return;
    }
    let block = Size {
        width: cut.block,
        height: across,
    };
    let detour =
        (across != 4).then(|| Path::find(block, Point::new(0, 2), &|end| end == Point::new(0, 1)));

    for band in bands {
        for (line, direction) in cut.blocks() {
            let place = |along: i32, across: u32| {
                let square = Point::new(line.wrapping_add_signed(along * direction), band + across);
                if vertical {
                    square.transposed()
                } else {
                    square
                }
            };
            if let Some(detour) = &detour {
                splice(links, detour.squares(), place);
            } else {
                splice(links, FOUR_ACROSS, place);
                splice(links, FOUR_ACROSS, |along, across| place(along, 3 - across));
            }
        }
    }
}

/// Replaces the seam with `detour`. `place` maps a block's own coordinates to the board; in them
/// the seam runs from the neighbour's corner at -1,0 to -2,2.
fn splice(
    links: &mut Links<'_>,
    detour: impl IntoIterator<Item = Point>,
    place: impl Fn(i32, u32) -> Point,
) {
    let (corner, inner) = (place(-1, 0), place(-2, 2));
    let detour = detour
        .into_iter()
        .map(|square| place(square.x as i32, square.y));
    links.toggle([inner, corner].into_iter().chain(detour).chain([inner]));
}

#[cfg(test)]
mod tests {
    extern crate std;
    use std::collections::HashSet;

    use super::*;
    use crate::solve::{Verdict, check, solve};

    /// All that the searches see of a cut.
    fn shape(length: u32, across: u32, start: u32) -> (u32, u32, bool, bool) {
        let cut = Cut::new(length, across, start);
        (
            cut.core,
            start - cut.core_start(),
            cut.before > 0,
            cut.after > 0,
        )
    }

    /// The finite part of the completeness argument. Shapes repeat as a side grows by a block, so
    /// once two blocks' worth of lengths bring no new one, none ever will.
    #[test]
    fn every_shape_of_core_is_solved() {
        let mut seen = HashSet::new();
        let mut storage = [0; 40 * 40];
        for (width, height) in
            (1..=40).flat_map(|width| (1..=40).map(move |height| (width, height)))
        {
            let size = Size { width, height };
            for start in size.points() {
                if !seen.insert((shape(width, height, start.x), shape(height, width, start.y))) {
                    continue;
                }
                assert!(width.max(height) <= 28, "a new shape on {size}");
                for kind in [Kind::Open, Kind::Closed] {
                    let numbers = &mut storage[..size.len().unwrap()];
                    if solve(size, start, kind, numbers).is_ok() {
                        let verdict = check(size, numbers, None).unwrap().verdict;
                        assert!(matches!(verdict, Verdict::Open | Verdict::Closed));
                    }
                }
            }
        }
    }
}
