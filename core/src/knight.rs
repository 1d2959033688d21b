//! How a knight moves, and how a board of its moves is shown.

use core::fmt;

use crate::{Point, Size};

/// The columns that each move type goes to the right.
pub const HORIZONTAL: [i32; 8] = [2, 1, -1, -2, -2, -1, 1, 2];
/// The rows that each move type goes down.
pub const VERTICAL: [i32; 8] = [-1, -2, -2, -1, 1, 2, 2, 1];

/// Where a move leads. Past the top or left edge it wraps to a point far off any board.
pub(crate) fn jump(from: Point, move_type: usize) -> Point {
    Point::new(
        from.x.wrapping_add_signed(HORIZONTAL[move_type % 8]),
        from.y.wrapping_add_signed(VERTICAL[move_type % 8]),
    )
}

/// The eight jumps from a square, whether on the board or not.
pub(crate) fn jumps(from: Point) -> impl Iterator<Item = Point> {
    (0..8).map(move |move_type| jump(from, move_type))
}

/// The type of the move between two squares, if there is one.
pub(crate) fn move_type(from: Point, to: Point) -> Option<usize> {
    jumps(from).position(|square| square == to)
}

/// Writes a board of move numbers, right-aligned and separated by spaces.
pub(crate) fn write_board(
    f: &mut fmt::Formatter<'_>,
    size: Size,
    number: impl Fn(Point) -> u32,
) -> fmt::Result {
    let width = size.squares().checked_ilog10().unwrap_or(0) as usize + 1;
    for point in size.points() {
        write!(f, "{:1$}", number(point), width & 0xFF)?;
        f.write_str(if point.x + 1 == size.width { "\n" } else { " " })?;
    }
    Ok(())
}
