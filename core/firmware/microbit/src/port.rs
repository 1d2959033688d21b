//! The HAL's UART, with the lost bytes that it keeps quiet about turned into an error.

use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write};
use microbit::hal::uart::Uart;
use microbit::pac::{UART0, uart0};

pub struct Port(pub Uart<UART0>);

impl Port {
    fn registers(&mut self) -> &uart0::RegisterBlock {
        // SAFETY: this port owns the peripheral, and is borrowed mutably.
        unsafe { &*UART0::ptr() }
    }

    /// QEMU misses the HAL's first ready event, and is slow to deliver input unless a timer runs.
    #[cfg(feature = "emulator")]
    pub fn suit_qemu(&mut self, timer: microbit::pac::TIMER1) {
        // SAFETY: 1 is how events are set and tasks started.
        unsafe {
            self.registers().events_txdrdy.write(|w| w.bits(1));
            timer.tasks_start.write(|w| w.bits(1));
        }
    }
}

impl ErrorType for Port {
    type Error = ErrorKind;
}

impl ReadReady for Port {
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        let sources = &self.registers().errorsrc;
        let errors = sources.read().bits();
        if errors != 0 {
            // SAFETY: writing a flag back clears it.
            sources.write(|w| unsafe { w.bits(errors) });
            return Err(ErrorKind::InvalidData);
        }
        self.0.read_ready().map_err(|never| match never {})
    }
}

impl Read for Port {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        self.0.read(buffer).map_err(|never| match never {})
    }
}

impl Write for Port {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        self.0.write(bytes).map_err(|never| match never {})
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        self.0.flush().map_err(|never| match never {})
    }
}

/// Ends QEMU. A board has nowhere to go, and carries on.
pub fn hang_up() {
    #[cfg(feature = "emulator")]
    semihosting::process::exit(0);
}
