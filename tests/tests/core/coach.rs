use gridlab_core::hunt::{Hunt, Square};
use gridlab_tests::cases;
use gridlab_tests::hunt::{Placement, game, lookalikes, placements, square};
use proptest::prelude::*;
use proptest::sample::select;

fn played(placement: Placement, guesses: &[u8]) -> Hunt {
    let mut hunt = game(placement);
    for &guess in guesses {
        hunt.guess(square(guess));
    }
    hunt
}

/// Any position of an unfinished game.
fn position() -> impl Strategy<Value = (Placement, Vec<u8>)> {
    (
        select(placements()),
        prop::collection::vec(1..=13_u8, 0..12),
    )
        .prop_filter("the game is over", |(placement, guesses)| {
            !played(*placement, guesses).is_over()
        })
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn hints_use_only_what_the_player_has_seen((placement, guesses) in position()) {
        let hint = played(placement, &guesses).hint();
        for other in lookalikes(placement, &guesses) {
            prop_assert_eq!(played(other, &guesses).hint(), hint);
        }
    }

    #[test]
    fn chances_are_exact_and_the_hint_has_the_best((placement, guesses) in position()) {
        let hunt = played(placement, &guesses);
        let fitting = lookalikes(placement, &guesses);
        let holding = |at: Square| {
            let is_at_large = |other: &&Placement| other.contains(&at.number()) && !hunt.is_chosen(at);
            fitting.iter().filter(is_at_large).count() as u32
        };
        for at in Square::all() {
            let (chance, total) = (hunt.chance(at), fitting.len() as u32);
            prop_assert_eq!(chance.favourable * total, holding(at) * chance.possible);
            prop_assert!((2..=chance.possible).all(|n| chance.favourable % n + chance.possible % n > 0));
            let percent = 100.0 * f64::from(holding(at)) / f64::from(total);
            prop_assert_eq!(f64::from(chance.percent()), percent.round());
        }
        let hint = hunt.hint().unwrap();
        let best = Square::all().map(holding).max().unwrap();
        prop_assert_eq!(holding(hint.square), best);
        prop_assert_eq!(hint.chance, hunt.chance(hint.square));
        prop_assert_eq!(hint.tied, Square::all().filter(|&at| holding(at) == best).count() > 1);
    }
}

#[test]
fn following_the_hints_takes_1979_guesses_in_all_and_9_at_most() {
    let guesses = placements().into_iter().map(|placement| {
        let mut hunt = game(placement);
        let par = hunt.par();
        for _ in 0..9 {
            if let Some(hint) = hunt.hint() {
                hunt.guess(hint.square);
                assert_eq!(hunt.par(), par);
            }
        }
        assert!(hunt.is_won(), "{placement:?}");
        assert_eq!((hunt.guesses(), hunt.hint()), (par, None));
        par
    });
    assert_eq!(guesses.sum::<u32>(), 1979);
}
