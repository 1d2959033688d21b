//! The plain walk, one tour at a time. It defines what every faster path must compute.

use core::fmt;

use rand_core::Rng;

use super::report::Table;
use super::{Board, Histogram, Rule, Start};
use crate::knight::{jump, jumps};
use crate::{OffGrid, Point, Size, TooLarge, random};

pub(super) const CHESSBOARD: Size = Size {
    width: 8,
    height: 8,
};

/// A knight, its board, and the lengths of the tours that it has made.
///
/// The board has room for `SIDE` by `SIDE` squares, and `TOTALS` must exceed the squares in use.
#[derive(Clone, Debug)]
pub struct KnightTour<R, const SIDE: usize = 8, const TOTALS: usize = 65> {
    random_numbers: R,
    board: Board<SIDE>,
    move_totals: Histogram<TOTALS>,
}

impl<R: Rng> KnightTour<R> {
    /// A knight on an 8x8 board.
    pub fn new(random_numbers: R) -> Self {
        Self::on_checked_size(random_numbers, CHESSBOARD)
    }
}

impl<R: Rng, const SIDE: usize, const TOTALS: usize> KnightTour<R, SIDE, TOTALS> {
    /// A knight on any board that the type has room for.
    pub fn with_size(random_numbers: R, size: Size) -> Result<Self, TooLarge> {
        Board::<SIDE>::check_capacity(size, TOTALS)?;
        Ok(Self::on_checked_size(random_numbers, size))
    }

    pub(super) fn on_checked_size(random_numbers: R, size: Size) -> Self {
        Self {
            random_numbers,
            board: Board::new(size),
            move_totals: Histogram::new(),
        }
    }

    /// Whether the square is on the board and has not been visited.
    pub fn check_move(&self, row: i32, column: i32) -> bool {
        self.board.get(Point::new(column as u32, row as u32)) == Some(0)
    }

    /// Clears the board, moves the knight until no legal move remains, and counts the tour.
    ///
    /// Returns the number of moves.
    pub fn tour(&mut self, start: Start, rule: Rule) -> Result<u32, OffGrid> {
        let mut next = Some(self.first_square(start)?);
        let mut move_number = 0;
        self.board.clear();
        while let Some(current) = next {
            move_number += 1;
            self.board.set(current, move_number);
            next = match rule {
                Rule::Next => self.next_legal_move(current),
                Rule::Uniform => self.lowest_scoring_move(current, |_, _| 0),
                Rule::Warnsdorff => self.lowest_scoring_move(current, Self::onward_moves),
            };
        }
        self.move_totals.add(move_number.into(), 1);
        Ok(move_number.into())
    }

    /// Writes the histogram of all tours so far: a row for each length, with its share and stars.
    pub fn write_results(&self, out: &mut impl fmt::Write) -> fmt::Result {
        Table::new(self.move_totals.totals(), self.board.size()).write(out)
    }

    /// The latest tour.
    pub fn board(&self) -> &Board<SIDE> {
        &self.board
    }

    /// The lengths of all tours so far.
    pub fn move_totals(&self) -> &Histogram<TOTALS> {
        &self.move_totals
    }

    pub(super) fn random_numbers(&mut self) -> &mut R {
        &mut self.random_numbers
    }

    fn first_square(&mut self, start: Start) -> Result<Point, OffGrid> {
        let size = self.board.size();
        match start {
            Start::Center => Ok(size.center()),
            Start::At(square) if size.contains(square) => Ok(square),
            Start::At(_) => Err(OffGrid),
            Start::Random => Ok(Point {
                x: random::below(&mut self.random_numbers, size.width),
                y: random::below(&mut self.random_numbers, size.height),
            }),
        }
    }

    fn next_legal_move(&mut self, current: Point) -> Option<Point> {
        // The top three bits, which are the best ones of a weak generator.
        let mut move_type = (self.random_numbers.next_u32() >> 29) as usize;
        for _ in 0..8 {
            let square = jump(current, move_type);
            if self.is_free(square) {
                return Some(square);
            }
            move_type = (move_type + 1) % 8;
        }
        None
    }

    /// A uniform choice among the legal moves with the lowest score.
    fn lowest_scoring_move(
        &mut self,
        current: Point,
        score: impl Fn(&Self, Point) -> usize,
    ) -> Option<Point> {
        let mut best = heapless::Vec::<Point, 8>::new();
        let mut lowest = usize::MAX;
        for square in jumps(current).filter(|&square| self.is_free(square)) {
            let score = score(self, square);
            if score < lowest {
                lowest = score;
                best.clear();
            }
            if score == lowest {
                best.push(square).ok()?;
            }
        }
        let choice = random::below(&mut self.random_numbers, best.len() as u32);
        best.get(choice as usize).copied()
    }

    fn onward_moves(&self, from: Point) -> usize {
        jumps(from).filter(|&square| self.is_free(square)).count()
    }

    fn is_free(&self, square: Point) -> bool {
        self.check_move(square.y as i32, square.x as i32)
    }
}
