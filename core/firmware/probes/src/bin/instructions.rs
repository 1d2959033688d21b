//! Counts the instructions of the menu's default simulation, under QEMU's `-icount shift=6`.

#![no_std]
#![no_main]

use core::fmt::{self, Write};

use gridlab_core::console::{Console, Status};
use gridlab_core::tour::DEFAULT_TOURS;
use gridlab_probes::{Screen, opaque};

#[cortex_m_rt::entry]
fn main() -> ! {
    // SAFETY: nothing else takes the peripherals.
    let timer = unsafe { microbit::pac::Peripherals::steal() }.TIMER0;
    timer.bitmode.write(|w| w.bitmode()._32bit());
    // SAFETY: here and below, 0 is a valid prescaler and 1 triggers a task.
    timer.prescaler.write(|w| unsafe { w.bits(0) });
    timer.tasks_start.write(|w| unsafe { w.bits(1) });
    let now = || {
        timer.tasks_capture[0].write(|w| unsafe { w.bits(1) });
        timer.cc[0].read().bits()
    };

    let mut console = Console::menu(opaque(42));
    console.use_serial_terminal();
    b"3\n\nq\n".iter().for_each(|&key| console.feed(key));
    let (mut total, mut longest) = (0, 0);
    loop {
        let before = now();
        let status = console.poll(&mut Screen);
        let ticks = u64::from(now().wrapping_sub(before));
        (total, longest) = (total + ticks, ticks.max(longest));
        if status == Ok(Status::Done) {
            break;
        }
    }

    // An instruction takes 64 ns, and a tick 62.5.
    let [per_tour, per_poll] = [total / DEFAULT_TOURS, longest].map(|ticks| ticks * 1000 / 1024);
    let _ = writeln!(Host, "{per_tour} {per_poll}");
    semihosting::process::exit(0)
}

/// QEMU's standard error.
struct Host;

impl Write for Host {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes()
            .for_each(semihosting::sys::arm_compat::sys_writec);
        Ok(())
    }
}
