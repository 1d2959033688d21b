//! The programs as text dialogues, for a terminal or a UART.
//!
//! A [`Console`] never blocks and never reads. [`feed`](Console::feed) it bytes as they come, and
//! [`poll`](Console::poll) it for a bounded piece of work:
//!
//! ```
//! use gridlab_core::console::{Console, Status};
//!
//! let mut console = Console::menu(42);
//! let mut keys = b"3\n1000\nq\n".iter();
//! let mut screen = String::new();
//! loop {
//!     match console.poll(&mut screen)? {
//!         Status::NeedsInput => match keys.next() {
//!             Some(&key) => console.feed(key),
//!             None => console.end_input(),
//!         },
//!         Status::Done | Status::Unfinished => break,
//!         _ => {}
//!     }
//! }
//! assert!(screen.contains("Knight's Tour: 1000 tours"));
//! # Ok::<(), std::fmt::Error>(())
//! ```
//!
//! On an [`embedded_io`] port, [`serve`](Console::serve) does both.

mod answer;
mod dialogue;
mod hunt;
mod line;
mod menu;
mod plot;
mod serial;
mod tour;
mod typeahead;

use core::fmt::{self, Write};

pub use answer::parse_tours;
pub use dialogue::Dialogue;
use dialogue::Turn;
pub use hunt::Hunting;
use line::Line;
pub use menu::Menu;
pub use plot::Plotting;
use typeahead::{Input, Typeahead};

/// What a [`Console`] needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Status {
    /// Nothing will happen until it is fed. Flush the output, since a prompt has no newline.
    NeedsInput,
    /// Poll again.
    Working,
    /// Poll again. A histogram has just been printed, and until then [`Console::report`] has it.
    Results,
    /// The dialogue is over.
    Done,
    /// The input ended before the dialogue did.
    Unfinished,
}

/// A dialogue with its line editor and type-ahead.
///
/// A line holds 80 characters, and a longer one is refused whole. CR, LF and CR LF end it, DEL and
/// backspace erase, and escape sequences and other control bytes are ignored. Under the menu,
/// Ctrl-C returns to it.
#[derive(Debug)]
pub struct Console<D = Menu> {
    typeahead: Typeahead,
    line: Line,
    phase: Phase,
    echo: bool,
    dialogue: D,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Speaking,
    Listening,
    /// Input was lost, so whatever follows may answer the wrong question.
    Overrun,
    Ended(Status),
}

impl<D: Dialogue> Console<D> {
    const fn new(dialogue: D) -> Self {
        Self {
            typeahead: Typeahead::new(),
            line: Line::new(),
            phase: Phase::Speaking,
            echo: false,
            dialogue,
        }
    }

    /// Suits the output to a serial terminal: typing is echoed, and lines end in CR LF.
    pub fn use_serial_terminal(&mut self) {
        self.echo = true;
    }

    /// Takes one byte, at any time. Up to 128 wait their turn, and any more are an overrun.
    pub fn feed(&mut self, byte: u8) {
        self.typeahead.push(byte);
    }

    /// Says that bytes were lost. The console reports it in their place, and then ignores input up
    /// to a Ctrl-C, so that the rest of a paste cannot answer the wrong questions.
    pub fn note_overrun(&mut self) {
        self.typeahead.note_loss();
    }

    /// Says that no more input will come. A last line without a newline counts.
    pub fn end_input(&mut self) {
        self.typeahead.close();
    }

    /// Does a bounded piece of work: one answer, one reply, one row or 32 tours.
    ///
    /// The only error is `out`'s. Some text is then missing, but the console can carry on.
    pub fn poll(&mut self, out: &mut dyn Write) -> Result<Status, fmt::Error> {
        let mut crlf = serial::CrLf(out);
        let out = if self.echo { &mut crlf } else { &mut *crlf.0 };
        match self.phase {
            Phase::Speaking => self.speak(out),
            Phase::Listening | Phase::Overrun => self.listen(out),
            Phase::Ended(status) => Ok(status),
        }
    }

    fn speak(&mut self, out: &mut dyn Write) -> Result<Status, fmt::Error> {
        if self.dialogue.is_simulating() && self.typeahead.skip_to_interrupt() {
            return self.interrupt(out);
        }
        match self.dialogue.speak(out)? {
            Turn::More => {}
            Turn::Asked => self.phase = Phase::Listening,
            Turn::Results => return Ok(Status::Results),
            Turn::Done => self.phase = Phase::Ended(Status::Done),
        }
        Ok(Status::Working)
    }

    fn listen(&mut self, out: &mut dyn Write) -> Result<Status, fmt::Error> {
        let listening = self.phase == Phase::Listening;
        let Some(input) = self.typeahead.pop() else {
            return Ok(Status::NeedsInput);
        };
        match input {
            Input::Byte(byte) if listening => {
                if self.line.edit(byte, self.echo.then_some(out))? {
                    self.answer(out)?;
                }
            }
            Input::Loss if listening => {
                self.phase = Phase::Overrun;
                self.line.clear();
                out.write_str("\nInput overrun: some keys were lost. Press Ctrl-C to go on.\n")?;
            }
            Input::Byte(_) | Input::Loss => {}
            Input::Interrupt if listening && !D::HAS_MENU => {}
            Input::Interrupt => return self.interrupt(out),
            Input::End if !self.line.is_empty() => self.answer(out)?,
            Input::End if listening && self.dialogue.may_end() => {
                self.phase = Phase::Ended(Status::Done);
            }
            Input::End => self.phase = Phase::Ended(Status::Unfinished),
        }
        Ok(Status::Working)
    }

    fn answer(&mut self, out: &mut dyn Write) -> fmt::Result {
        self.phase = Phase::Speaking;
        let result = self.dialogue.hear(self.line.text(), out);
        self.line.clear();
        result
    }

    fn interrupt(&mut self, out: &mut dyn Write) -> Result<Status, fmt::Error> {
        self.phase = Phase::Speaking;
        self.line = Line::new();
        self.dialogue.interrupt();
        out.write_str("^C\n").map(|()| Status::Working)
    }
}
