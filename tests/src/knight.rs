//! Knights on lists of squares.

use gridlab_core::{Point, Size};

/// The move types of the specification, as (right, down).
pub const MOVES: [(i64, i64); 8] = [
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
    (1, 2),
    (2, 1),
];

/// Every square, row by row.
pub fn squares(size: Size) -> Vec<Point> {
    let rows = 0..size.height();
    rows.flat_map(|y| (0..size.width()).map(move |x| Point::new(x, y)))
        .collect()
}

/// Whether the squares are a knight's move apart.
pub fn is_knight_move(a: Point, b: Point) -> bool {
    u64::from(a.x.abs_diff(b.x)) * u64::from(a.y.abs_diff(b.y)) == 2
}

/// Where a move type leads from the end of `path`, if that is on the board and not on the path.
pub fn legal_move(size: Size, path: &[Point], move_type: usize) -> Option<Point> {
    let (from, (right, down)) = (path.last()?, MOVES[move_type]);
    let x = u32::try_from(i64::from(from.x) + right).ok()?;
    let y = u32::try_from(i64::from(from.y) + down).ok()?;
    let to = Point::new(x, y);
    (x < size.width() && y < size.height() && !path.contains(&to)).then_some(to)
}

/// All legal moves from the end of `path`.
pub fn legal_moves(size: Size, path: &[Point]) -> Vec<Point> {
    (0..8)
        .filter_map(|move_type| legal_move(size, path, move_type))
        .collect()
}

/// The path on a board of move numbers. Panics unless 1 to n appear once each, a knight's move
/// apart.
pub fn checked_path(size: Size, number: impl Fn(Point) -> Option<u32>) -> Vec<Point> {
    let mut visited: Vec<_> = squares(size)
        .into_iter()
        .map(|at| (number(at).unwrap(), at))
        .collect();
    visited.retain(|&(number, _)| number > 0);
    visited.sort_by_key(|&(number, _)| number);
    assert!(
        visited
            .iter()
            .map(|visit| visit.0)
            .eq(1..=visited.len() as u32),
        "{size}: numbering"
    );
    let path: Vec<_> = visited.into_iter().map(|(_, square)| square).collect();
    assert!(
        path.windows(2).all(|pair| is_knight_move(pair[0], pair[1])),
        "{size}: moves"
    );
    path
}

/// Whether some full tour from `start` ends on a square that `may_end` accepts, by trying every
/// route.
pub fn tour_exists(size: Size, start: Point, may_end: impl Fn(Point) -> bool) -> bool {
    fn extend(at: usize, free: u64, moves: &[u64], ends: u64) -> bool {
        if free == 0 {
            return ends >> at & 1 == 1;
        }
        let mut options = moves[at] & free;
        while options != 0 {
            let next = options.trailing_zeros() as usize;
            if extend(next, free ^ 1 << next, moves, ends) {
                return true;
            }
            options &= options - 1;
        }
        false
    }

    let all = squares(size);
    let set = |member: &dyn Fn(Point) -> bool| -> u64 {
        all.iter()
            .enumerate()
            .map(|(n, &square)| u64::from(member(square)) << n)
            .sum()
    };
    let moves: Vec<_> = all
        .iter()
        .map(|&from| set(&|to| is_knight_move(from, to)))
        .collect();
    let at = all.iter().position(|&square| square == start).unwrap();
    extend(at, set(&|square| square != start), &moves, set(&may_end))
}

/// Schwenk's theorem.
pub fn has_closed_tour(size: Size) -> bool {
    let (m, n) = (
        size.width().min(size.height()),
        size.width().max(size.height()),
    );
    !(m * n % 2 == 1 || [1, 2, 4].contains(&m) || (m == 3 && [4, 6, 8].contains(&n)))
}

/// The table of start squares in `docs/solver.md`.
pub fn has_tour_from(size: Size, start: Point) -> bool {
    let (m, n, row, column) = if size.height() <= size.width() {
        (size.height(), size.width(), start.y, start.x)
    } else {
        (size.width(), size.height(), start.x, start.y)
    };
    let has_corner_colour = (row + column) % 2 == 0;
    match (m, n) {
        _ if has_closed_tour(size) => true,
        (1, 1) => true,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (3, 4) => column == 0 || column == 3,
        (3, 7) => has_corner_colour && (row, column) != (1, 3),
        (3, 8) => ![(1, 2), (1, 5)].contains(&(row, column)),
        (4, _) => row == 0 || row == 3,
        _ => has_corner_colour,
    }
}
