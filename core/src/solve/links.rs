//! A tour under construction, as the set of moves at each square.

use crate::knight::{self, HORIZONTAL, VERTICAL};
use crate::{Point, Size};

/// One bit for each move type that the tour uses at a square, in either direction.
pub(super) struct Links<'a> {
    size: Size,
    squares: &'a mut [u32],
}

impl<'a> Links<'a> {
    pub fn new(size: Size, squares: &'a mut [u32]) -> Self {
        squares.fill(0);
        Self { size, squares }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Adds each move of `path`, or removes it if it is already there.
    pub fn toggle(&mut self, mut path: impl Iterator<Item = Point>) {
        let Some(mut from) = path.next() else { return };
        for to in path {
            if let Some(move_type) = knight::move_type(from, to) {
                self.flip(from, move_type);
                self.flip(to, reverse(move_type));
            }
            from = to;
        }
    }

    fn flip(&mut self, square: Point, move_type: usize) {
        let index = self.size.index(square);
        if let Some(moves) = index.and_then(|index| self.squares.get_mut(index)) {
            *moves ^= 1 << move_type;
        }
    }

    /// Follows the tour, replacing each square's moves with its move number.
    pub fn number_from(self, start: Point) {
        let width = self.size.width as isize;
        let strides: [isize; 8] =
            core::array::from_fn(|n| VERTICAL[n] as isize * width + HORIZONTAL[n] as isize);
        let mut index = self.size.index(start).unwrap_or(0);
        let mut way_back = 0;
        for number in (1..).take(self.squares.len()) {
            let Some(square) = self.squares.get_mut(index) else {
                return;
            };
            let move_type = (*square ^ way_back).trailing_zeros() as usize % 8;
            *square = number;
            way_back = 1 << reverse(move_type);
            index = index.wrapping_add_signed(strides[move_type]);
        }
    }
}

fn reverse(move_type: usize) -> usize {
    (move_type + 4) % 8
}
