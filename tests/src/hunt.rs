//! The hunt as lists of square numbers.

use gridlab_core::hunt::{Hunt, Monster, Square};

/// The squares of the three monsters, ascending.
pub type Placement = [u8; 3];

/// The names that [`game`] gives them.
pub const NAMES: [&str; 3] = ["ann", "bob", "cyd"];

/// What a guess shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Seen {
    Capture,
    Hot,
    Cold,
    Repeat,
}

/// All 286 placements.
pub fn placements() -> Vec<Placement> {
    let triples =
        (1..=13).flat_map(|a| (1..=13).flat_map(move |b| (1..=13).map(move |c| [a, b, c])));
    triples.filter(|[a, b, c]| a < b && b < c).collect()
}

/// What guessing `square` shows after the `earlier` guesses.
pub fn answer(placement: Placement, earlier: &[u8], square: u8) -> Seen {
    let at_large = |monster: &&u8| !earlier.contains(monster);
    if earlier.contains(&square) {
        Seen::Repeat
    } else if placement.contains(&square) {
        Seen::Capture
    } else if placement
        .iter()
        .filter(at_large)
        .any(|monster| monster.abs_diff(square) == 1)
    {
        Seen::Hot
    } else {
        Seen::Cold
    }
}

/// The placements that a player cannot tell from `actual` after these guesses.
pub fn lookalikes(actual: Placement, guesses: &[u8]) -> Vec<Placement> {
    let agrees = |other: &Placement| {
        let seen = |placement, n: usize| answer(placement, &guesses[..n], guesses[n]);
        (0..guesses.len()).all(|n| seen(*other, n) == seen(actual, n))
    };
    placements().into_iter().filter(agrees).collect()
}

/// The core's square with this number.
pub fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

/// The core's game with this placement.
pub fn game(placement: Placement) -> Hunt {
    let monsters = [0, 1, 2].map(|n| (square(placement[n]), Monster::new(NAMES[n]).unwrap()));
    Hunt::with_placement(monsters).unwrap()
}
