//! The line editor: bytes in, one answer out.

use core::fmt::{self, Write};

const CAPACITY: usize = 80;

/// No answer has a character beyond ASCII, so each is kept and echoed as this one. It is one cell
/// wide, so erasing it is exact, and it cannot command the terminal.
const FOREIGN: u8 = b'~';
const BYTE_ORDER_MARK: u32 = 0xFEFF;

const BACKSPACE: u8 = 0x08;
const ESCAPE: u8 = 0x1B;
const DELETE: u8 = 0x7F;

/// The unfinished sequence that the next byte may continue.
#[derive(Clone, Copy, Debug)]
enum After {
    Nothing,
    CarriageReturn,
    Escape,
    /// `ESC [` or `ESC O`, and any parameters.
    KeySequence,
    Utf8 {
        missing: u8,
        code: u32,
    },
}

#[derive(Debug)]
pub(super) struct Line {
    text: heapless::Vec<u8, CAPACITY, u8>,
    too_long: bool,
    after: After,
}

impl Line {
    pub const fn new() -> Self {
        Self {
            text: heapless::Vec::new(),
            too_long: false,
            after: After::Nothing,
        }
    }

    /// Takes a byte, and returns whether it ended the line.
    pub fn edit(&mut self, byte: u8, echo: Option<&mut dyn Write>) -> Result<bool, fmt::Error> {
        let after = core::mem::replace(&mut self.after, After::Nothing);
        match (after, byte) {
            (After::CarriageReturn, b'\n') => {}
            (_, b'\r' | b'\n') => {
                if byte == b'\r' {
                    self.after = After::CarriageReturn;
                }
                show(echo, "\n")?;
                return Ok(true);
            }
            (_, ESCAPE) => self.after = After::Escape,
            (After::Escape, b'[' | b'O') | (After::KeySequence, b' '..=b'?') => {
                self.after = After::KeySequence;
            }
            (After::KeySequence, b'@'..=b'~') => {}
            (After::Utf8 { missing, code }, 0x80..=0xBF) => {
                let (missing, code) = (missing - 1, code << 6 | u32::from(byte % 64));
                if missing > 0 {
                    self.after = After::Utf8 { missing, code };
                } else if code == BYTE_ORDER_MARK {
                    self.erase(echo)?;
                }
            }
            (_, 0x80..) => {
                if let 0xC0..=0xF7 = byte {
                    let missing = 1 + u8::from(byte >= 0xE0) + u8::from(byte >= 0xF0);
                    let code = u32::from(byte & 0x3F >> missing);
                    self.after = After::Utf8 { missing, code };
                }
                self.insert(FOREIGN, echo)?;
            }
            (_, BACKSPACE | DELETE) => self.erase(echo)?,
            // Ignoring a tab would join two numbers into a third.
            (_, b'\t') => self.insert(b' ', echo)?,
            (_, b' '..) => self.insert(byte, echo)?,
            (_, _) => self.after = after,
        }
        Ok(false)
    }

    /// The answer without the spaces around it. For too long a line, one that nothing accepts.
    pub fn text(&self) -> &[u8] {
        if self.too_long {
            &[FOREIGN]
        } else {
            self.text.trim_ascii()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.too_long = false;
    }

    fn insert(&mut self, byte: u8, echo: Option<&mut dyn Write>) -> fmt::Result {
        if self.text.push(byte).is_err() {
            self.too_long = true;
            return Ok(());
        }
        echo.map_or(Ok(()), |out| out.write_char(byte.into()))
    }

    fn erase(&mut self, echo: Option<&mut dyn Write>) -> fmt::Result {
        if self.too_long || self.text.pop().is_none() {
            return Ok(());
        }
        show(echo, "\x08 \x08")
    }
}

fn show(echo: Option<&mut dyn Write>, text: &str) -> fmt::Result {
    echo.map_or(Ok(()), |out| out.write_str(text))
}
