//! The hunt's dialogue.

use core::fmt::{self, Write};

use super::Console;
use super::answer::{self, Refusal};
use super::dialogue::{Dialogue, Script, Turn, ask};
use crate::compact::{Number, Text};
use crate::hunt::{Hint, Hunt, Outcome, SQUARES, Square};

const RED: &str = "\x1b[1;31m";
const GREEN: &str = "\x1b[1;32m";
const CYAN: &str = "\x1b[36m";
const PLAIN: &str = "\x1b[0m";

/// The dialogue of [`Console::hunt`].
#[derive(Debug)]
pub struct Hunting {
    step: Step,
    reveal: bool,
    colour: bool,
    seed: Option<u64>,
    hunt: Hunt,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Introduce,
    ShowField,
    Ask,
    Conclude,
}

impl Console<Hunting> {
    /// Plays `hunt`.
    pub const fn hunt(hunt: Hunt) -> Self {
        Self::new(Hunting::new(hunt, None))
    }

    /// Names the seed in the introduction, so that the player can repeat the game.
    pub fn show_seed(&mut self, seed: u64) {
        self.dialogue.seed = Some(seed);
    }

    /// Says in the introduction where the monsters hide.
    pub fn reveal_monsters(&mut self) {
        self.dialogue.reveal = true;
    }

    /// Colours hot, cold and captures with ANSI codes. The text stays the same.
    pub fn use_colour(&mut self) {
        self.dialogue.colour = true;
    }
}

impl Hunting {
    pub(super) const fn new(hunt: Hunt, seed: Option<u64>) -> Self {
        Self {
            step: Step::Introduce,
            reveal: false,
            colour: false,
            seed,
            hunt,
        }
    }

    pub(super) fn set_colour(&mut self, colour: bool) {
        self.colour = colour;
    }

    fn introduce(&self, out: &mut dyn Write) -> fmt::Result {
        out.write_str("Monster hunt")?;
        if let Some(seed) = self.seed {
            write!(out, ", seed {}", Number::new(seed))?;
        }
        out.write_str(
            ": capture the 3 hidden monsters.\n\
             A miss tells you if one is next door. Type ? for a hint, or odds for chances.\n",
        )?;
        if self.reveal {
            out.write_str("Monsters hide at:")?;
            for (square, _) in self.hunt.reveal() {
                write!(out, " {square}")?;
            }
            out.write_str("\n")?;
        }
        Ok(())
    }

    fn show_field(&self, out: &mut dyn Write) -> fmt::Result {
        if let Some(left) = self.hunt.guesses_left().filter(|_| !self.hunt.is_over()) {
            writeln!(out, "Guesses left: {}", Number::new(left))?;
        }
        writeln!(out, "\n{}", self.hunt)
    }

    fn conclude(&self, out: &mut dyn Write) -> fmt::Result {
        if self.hunt.is_won() {
            let guesses = Number::new(self.hunt.guesses());
            writeln!(out, "You captured all 3 monsters in {guesses} guesses.")?;
        } else {
            out.write_str("Out of guesses.\n")?;
            for (square, monster) in self.hunt.reveal() {
                writeln!(out, "The {} was in square {square}.", Text(monster.name()))?;
            }
        }
        writeln!(
            out,
            "The coach would have needed {} guesses.",
            Number::new(self.hunt.par())
        )
    }

    fn guess(&mut self, square: Square, out: &mut dyn Write) -> fmt::Result {
        let (colour, news) = match self.hunt.guess(square) {
            Outcome::Captured(monster) => {
                let name = Text(monster.name());
                return self.announce(out, GREEN, format_args!("You captured the {name}!"));
            }
            Outcome::Hot => (RED, Text("hot: a")),
            Outcome::Cold => (CYAN, Text("cold: no")),
            Outcome::AlreadyChosen | Outcome::GameOver => {
                return writeln!(out, "Square {square} was already chosen.");
            }
        };
        self.announce(
            out,
            colour,
            format_args!("Square {square} is {news} monster is next to it."),
        )
    }

    fn announce(
        &mut self,
        out: &mut dyn Write,
        colour: &str,
        news: fmt::Arguments<'_>,
    ) -> fmt::Result {
        self.step = Step::ShowField;
        let (colour, plain) = if self.colour {
            (colour, PLAIN)
        } else {
            ("", "")
        };
        writeln!(out, "{}{news}{}", Text(colour), Text(plain))
    }

    fn show_odds(&self, out: &mut dyn Write) -> fmt::Result {
        self.hunt.write_field(out)?;
        for square in Square::all() {
            let percent = self.hunt.chance(square).percent();
            write!(out, "{}%", Number::padded(percent, 3, ' '))?;
            out.write_str(if square.is_last() { "\n" } else { "  " })?;
        }
        Ok(())
    }
}

impl Dialogue for Hunting {}

impl Script for Hunting {
    fn speak(&mut self, out: &mut dyn Write) -> Result<Turn, fmt::Error> {
        match self.step {
            Step::Introduce => {
                self.step = Step::ShowField;
                self.introduce(out).map(|()| Turn::More)
            }
            Step::ShowField => {
                self.step = if self.hunt.is_over() {
                    Step::Conclude
                } else {
                    Step::Ask
                };
                self.show_field(out).map(|()| Turn::More)
            }
            Step::Ask => ask(out, format_args!("Choose a square (1-13): ")),
            Step::Conclude => self.conclude(out).map(|()| Turn::Done),
        }
    }

    fn hear(&mut self, answer: &[u8], out: &mut dyn Write) -> fmt::Result {
        match answer {
            b"?" | b"hint" => self.hunt.hint().map_or(Ok(()), |hint| advise(out, hint)),
            b"odds" => self.show_odds(out),
            _ => match square(answer) {
                Ok(square) => self.guess(square, out),
                Err(refusal) => refusal.tell(out),
            },
        }
    }
}

fn square(answer: &[u8]) -> Result<Square, Refusal> {
    let number = answer::number(answer, 1, SQUARES as u64)?;
    Square::new(number as u8).ok_or(Refusal::OutOfRange)
}

fn advise(out: &mut dyn Write, hint: Hint) -> fmt::Result {
    let Hint {
        square,
        chance,
        tied,
    } = hint;
    let reason = match tied {
        _ if chance.favourable == chance.possible => "so a monster must be there",
        true => "and none as likely tells you more",
        false => "better than any other square",
    };
    let (favourable, possible) = (Number::new(chance.favourable), Number::new(chance.possible));
    let (percent, reason) = (Number::new(chance.percent()), Text(reason));
    writeln!(
        out,
        "Try square {square}: chance {favourable} in {possible} ({percent}%), {reason}."
    )
}
