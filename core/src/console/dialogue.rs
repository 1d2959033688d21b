//! What the console asks of a dialogue.

use core::fmt::{self, Write};

/// What a [`Console`](super::Console) runs: [`Menu`](super::Menu), [`Hunting`](super::Hunting) or
/// [`Plotting`](super::Plotting). Only this crate implements it.
pub trait Dialogue: Script {}

/// How [`Script::speak`] left off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    More,
    Asked,
    Results,
    Done,
}

pub trait Script {
    const HAS_MENU: bool = false;

    /// Does the next bounded piece of work or output. After `Asked` comes a call to `hear`.
    fn speak(&mut self, out: &mut dyn Write) -> Result<Turn, fmt::Error>;

    /// Takes an answer, without the spaces around it.
    fn hear(&mut self, answer: &[u8], out: &mut dyn Write) -> fmt::Result;

    /// Whether the input may end at the current question.
    fn may_end(&self) -> bool {
        false
    }

    /// Whether the work in hand may take so long that Ctrl-C must jump the queue.
    fn is_simulating(&self) -> bool {
        false
    }

    fn interrupt(&mut self) {}
}

pub(super) fn ask(out: &mut dyn Write, prompt: fmt::Arguments<'_>) -> Result<Turn, fmt::Error> {
    out.write_fmt(prompt).map(|()| Turn::Asked)
}
