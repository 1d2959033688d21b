//! The console on a serial port.

use core::fmt::{self, Write};

use embedded_io::{Read, ReadReady};

use super::{Console, Dialogue, Status};

/// Enough to empty a UART's receive buffer, while a port that never runs dry cannot stall the call.
const READS_PER_POLL: u8 = 16;

impl<D: Dialogue> Console<D> {
    /// Feeds the console what `port` has received, and polls it once, as for a serial terminal.
    ///
    /// It waits only for the port to take the output. A failed read counts as an
    /// [overrun](Self::note_overrun), and a failed write is returned.
    ///
    /// ```
    /// use embedded_io::{Read, ReadReady, Write};
    /// use gridlab_core::console::{Console, Status};
    ///
    /// fn play<U: Read + ReadReady + Write>(uart: &mut U, seed: u64) -> Result<(), U::Error> {
    ///     let mut console = Console::menu(seed);
    ///     while !matches!(console.serve(uart)?, Status::Done | Status::Unfinished) {
    ///         // Feed the watchdog here.
    ///     }
    ///     Ok(())
    /// }
    /// ```
    pub fn serve<P>(&mut self, port: &mut P) -> Result<Status, P::Error>
    where
        P: Read + ReadReady + embedded_io::Write,
    {
        self.use_serial_terminal();
        for _ in 0..READS_PER_POLL {
            if !self.wants_input() {
                break;
            }
            let mut byte = [0];
            match port
                .read_ready()
                .and_then(|ready| ready.then(|| port.read(&mut byte)).transpose())
            {
                Ok(None) => break,
                Ok(Some(0)) => self.end_input(),
                Ok(Some(_)) => self.feed(byte[0]),
                Err(_) => self.note_overrun(),
            }
        }

        let mut out = Port { port, error: None };
        let status = self.poll(&mut out).unwrap_or(Status::Working);
        if let Some(error) = out.error {
            return Err(error);
        }
        if status != Status::Working {
            port.flush()?;
        }
        Ok(status)
    }

    /// Whether to feed a byte that is ready, rather than leave it to the port's flow control.
    ///
    /// It is true while there is room for type-ahead, and throughout a simulation, since the byte
    /// may be Ctrl-C.
    pub fn wants_input(&self) -> bool {
        let awaits_interrupt = || self.dialogue.is_simulating() && !self.typeahead.has_interrupt();
        !self.typeahead.is_closed() && (self.typeahead.has_room() || awaits_interrupt())
    }
}

struct Port<'a, P: embedded_io::Write> {
    port: &'a mut P,
    error: Option<P::Error>,
}

impl<P: embedded_io::Write> Write for Port<'_, P> {
    /// Like `write_all`, without its panic on a port that takes nothing.
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut rest = text.as_bytes();
        while !rest.is_empty() {
            let written = self.port.write(rest).map_err(|error| {
                self.error = Some(error);
                fmt::Error
            })?;
            rest = rest.get(written..).unwrap_or_default();
        }
        Ok(())
    }
}

/// Writes each LF as CR LF.
pub(super) struct CrLf<'a>(pub &'a mut dyn Write);

impl Write for CrLf<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| match character {
            '\n' => self.0.write_str("\r\n"),
            _ => self.0.write_char(character),
        })
    }
}
