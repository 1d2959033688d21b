//! The coach. It sees the player's clues and never the field.

use super::{Square, Squares};
use crate::compact::{div_rem, scale};

/// An exact chance in lowest terms, such as 3 in 13, over the placements that fit the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Chance {
    /// The numerator.
    pub favourable: u32,
    /// The denominator.
    pub possible: u32,
}

impl Chance {
    fn in_lowest_terms(self) -> Self {
        let (mut divisor, mut rest) = (u64::from(self.possible), u64::from(self.favourable));
        while rest != 0 {
            (divisor, rest) = (rest, div_rem(divisor, rest).1);
        }
        let reduced = |term: u32| div_rem(term.into(), divisor).0 as u32;
        Self {
            favourable: reduced(self.favourable),
            possible: reduced(self.possible),
        }
    }

    /// The chance in percent, rounded to nearest.
    pub fn percent(self) -> u32 {
        scale(self.favourable.into(), self.possible.into(), 100)
    }
}

/// The square most likely to hold a monster. Among equals it is the one whose answer, hot or cold,
/// is hardest to predict and so tells the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Hint {
    /// The square to try.
    pub square: Square,
    /// Its chance of holding a monster.
    pub chance: Chance,
    /// Whether another square is just as likely.
    pub tied: bool,
}

/// Everything that the player has learned.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clues {
    chosen: Squares,
    captured: Squares,
    /// Squares known to have no monster at large.
    clear: Squares,
    /// Hot squares that no later capture accounts for.
    hot: Squares,
}

impl Clues {
    pub const NONE: Self = Self {
        chosen: Squares::NONE,
        captured: Squares::NONE,
        clear: Squares::NONE,
        hot: Squares::NONE,
    };

    pub fn chosen(self) -> Squares {
        self.chosen
    }

    pub fn captured(self) -> Squares {
        self.captured
    }

    /// Takes in what a look at `square` shows, and returns whether a monster is beside it.
    pub fn look(&mut self, square: Square, at_large: Squares) -> bool {
        let here = Squares::of(square);
        let is_hot = at_large.neighbours().includes(here);
        self.chosen = self.chosen | here;
        self.clear = self.clear | here;
        if at_large.includes(here) {
            self.captured = self.captured | here;
            self.hot = self.hot - here.neighbours();
        } else if is_hot {
            self.hot = self.hot | here;
        } else {
            self.clear = self.clear | here.neighbours();
        }
        is_hot
    }

    pub fn chance(self, square: Square) -> Chance {
        self.forecast(square).0.in_lowest_terms()
    }

    pub fn hint(self) -> Hint {
        let mut square = Square::FIRST;
        let (mut chance, mut imbalance) = self.forecast(square);
        let mut tied = false;
        for rival in Square::all().skip(1) {
            let (rival_chance, rival_imbalance) = self.forecast(rival);
            if rival_chance.favourable < chance.favourable {
                continue;
            }
            tied = rival_chance == chance;
            if !tied || rival_imbalance < imbalance {
                (square, chance, imbalance) = (rival, rival_chance, rival_imbalance);
            }
        }
        Hint {
            square,
            chance: chance.in_lowest_terms(),
            tied,
        }
    }

    /// The chance of a capture at `square`, and how unevenly a miss splits into hot and cold.
    fn forecast(self, square: Square) -> (Chance, u32) {
        let (mut captures, mut hot, mut cold) = (0, 0_u32, 0);
        Squares::each_triple(|placement| {
            let at_large = placement - self.captured;
            let fits = placement.includes(self.captured)
                && at_large - self.clear == at_large
                && at_large.neighbours().includes(self.hot);
            if !fits {
                return;
            }
            if at_large.contains(square) {
                captures += 1;
            } else if at_large.neighbours().contains(square) {
                hot += 1;
            } else {
                cold += 1;
            }
        });
        let chance = Chance {
            favourable: captures,
            possible: captures + hot + cold,
        };
        (chance, hot.abs_diff(cold))
    }
}

/// The guesses that the coach needs for `placement`.
pub(super) fn par(placement: Squares) -> u32 {
    let mut clues = Clues::NONE;
    while clues.captured != placement {
        let square = clues.hint().square;
        clues.look(square, placement - clues.captured);
    }
    clues.chosen.len()
}
