//! The menu of all three programs, for C. `include/gridlab.h` is generated from this file.

#![cfg_attr(target_os = "none", no_std)]

use core::ffi::{c_char, c_void};
use core::fmt;

use gridlab_core::console::{Console, Status};
#[cfg(target_os = "none")]
use panic_never as _;

/// A console's whole state, owned by the caller. Keep it static, or anywhere else that lasts.
///
/// A pointer to one must be null or valid, and not be in use by another call: do not call in from a
/// callback or an interrupt handler. Call an init function first. On a console that is still all
/// zeros, other calls return an error.
#[repr(C)]
pub struct GridlabConsole {
    opaque: [u64; 128],
}

/// The result of a call. Errors are negative, and later versions may add values.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridlabStatus {
    /// Success. From `gridlab_poll`: poll again.
    GridlabOk = 0,
    /// Nothing will happen until the console is fed.
    GridlabNeedsInput = 1,
    /// The user quit.
    GridlabDone = 2,
    /// The input ended in the middle of a program.
    GridlabUnfinished = 3,
    /// The console or a callback is null.
    GridlabNullPointer = -1,
    /// The console is all zeros.
    GridlabNotInitialized = -2,
}

/// Takes `length` bytes of output, which are not NUL-terminated.
pub type GridlabWrite =
    Option<unsafe extern "C" fn(context: *mut c_void, text: *const c_char, length: usize)>;

/// Returns 32 random bits.
pub type GridlabRandom = Option<unsafe extern "C" fn(context: *mut c_void) -> u32>;

struct Output {
    write: GridlabWrite,
    context: *mut c_void,
}

impl fmt::Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let write = self.write.ok_or(fmt::Error)?;
        // SAFETY: the caller of the init function vouched for the callback and its context.
        unsafe { write(self.context, text.as_ptr().cast(), text.len()) };
        Ok(())
    }
}

struct State {
    output: Output,
    console: Console,
}

const _: () = assert!(size_of::<State>() <= size_of::<GridlabConsole>());
const _: () = assert!(align_of::<State>() <= align_of::<GridlabConsole>());

/// Starts the menu with a seed. `context` is passed to `write` and may be null.
///
/// # Safety
///
/// See `GridlabConsole`. `write` must be safe to call with `context` while the console is in use.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlab_init(
    console: *mut GridlabConsole,
    write: GridlabWrite,
    context: *mut c_void,
    seed: u64,
) -> GridlabStatus {
    if console.is_null() || write.is_none() {
        return GridlabStatus::GridlabNullPointer;
    }
    let state = State {
        output: Output { write, context },
        console: Console::menu(seed),
    };
    // SAFETY: the pointer is valid, and a `State` fits behind it.
    unsafe { console.cast::<State>().write(state) };
    GridlabStatus::GridlabOk
}

/// Starts the menu with a seed drawn now from `random`. Both callbacks are passed `context`.
///
/// # Safety
///
/// As for `gridlab_init`, and `random` must be safe to call with `context`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlab_init_random(
    console: *mut GridlabConsole,
    write: GridlabWrite,
    context: *mut c_void,
    random: GridlabRandom,
) -> GridlabStatus {
    let Some(random) = random else {
        return GridlabStatus::GridlabNullPointer;
    };
    // SAFETY: the caller's promises cover both calls.
    unsafe { gridlab_init(console, write, context, random(context).into()) }
}

/// Suits the output to a serial terminal: typing is echoed, and lines end in CR LF.
///
/// # Safety
///
/// See `GridlabConsole`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlab_use_serial_terminal(
    console: *mut GridlabConsole,
) -> GridlabStatus {
    // SAFETY: promised by the caller.
    unsafe { update(console, Console::use_serial_terminal) }
}

/// Whether to feed a byte that is ready, rather than leave it in the UART. False on any error.
///
/// # Safety
///
/// See `GridlabConsole`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlab_wants_input(console: *mut GridlabConsole) -> bool {
    // SAFETY: promised by the caller.
    unsafe { state(console) }.is_ok_and(|state| state.console.wants_input())
}

/// Takes one byte of input. Up to 128 wait their turn, and any more are an overrun.
///
/// # Safety
///
/// See `GridlabConsole`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlab_feed(console: *mut GridlabConsole, byte: u8) -> GridlabStatus {
    // SAFETY: promised by the caller.
    unsafe { update(console, |console| console.feed(byte)) }
}

/// Says that the UART lost bytes. The console tells the user, and takes no answer until Ctrl-C.
///
/// # Safety
///
/// See `GridlabConsole`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlab_note_overrun(console: *mut GridlabConsole) -> GridlabStatus {
    // SAFETY: promised by the caller.
    unsafe { update(console, Console::note_overrun) }
}

/// Says that no more input will come.
///
/// # Safety
///
/// See `GridlabConsole`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlab_end_input(console: *mut GridlabConsole) -> GridlabStatus {
    // SAFETY: promised by the caller.
    unsafe { update(console, Console::end_input) }
}

/// Does a bounded piece of work, and never blocks. Output goes to the write callback.
///
/// # Safety
///
/// See `GridlabConsole`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlab_poll(console: *mut GridlabConsole) -> GridlabStatus {
    // SAFETY: promised by the caller.
    match unsafe { state(console) }.map(|state| state.console.poll(&mut state.output)) {
        Ok(Ok(Status::NeedsInput)) => GridlabStatus::GridlabNeedsInput,
        Ok(Ok(Status::Done)) => GridlabStatus::GridlabDone,
        Ok(Ok(Status::Unfinished)) => GridlabStatus::GridlabUnfinished,
        Ok(_) => GridlabStatus::GridlabOk,
        Err(error) => error,
    }
}

unsafe fn update(console: *mut GridlabConsole, change: impl FnOnce(&mut Console)) -> GridlabStatus {
    // SAFETY: promised by the caller.
    let changed = unsafe { state(console) }.map(|state| change(&mut state.console));
    changed.err().unwrap_or(GridlabStatus::GridlabOk)
}

unsafe fn state<'a>(console: *mut GridlabConsole) -> Result<&'a mut State, GridlabStatus> {
    let state = console.cast::<State>();
    if state.is_null() {
        return Err(GridlabStatus::GridlabNullPointer);
    }
    // SAFETY: the memory is all zeros or a `State`, and this field is valid in both.
    if unsafe { (*state).output.write }.is_none() {
        return Err(GridlabStatus::GridlabNotInitialized);
    }
    // SAFETY: it is a `State`, and no other call is using it.
    Ok(unsafe { &mut *state })
}

#[cfg(test)]
mod tests;
