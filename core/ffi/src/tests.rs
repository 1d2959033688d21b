#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every pointer is null or a live local"
)]

use core::ptr::null_mut;

use super::GridlabStatus::*;
use super::*;

unsafe extern "C" fn collect(context: *mut c_void, text: *const c_char, length: usize) {
    unsafe {
        (*context.cast::<Vec<u8>>()).extend(core::slice::from_raw_parts(text.cast::<u8>(), length))
    }
}

unsafe extern "C" fn forty_two(_: *mut c_void) -> u32 {
    42
}

#[test]
fn null_and_zeroed_consoles_get_error_codes() {
    let zeroed = &mut GridlabConsole { opaque: [0; 128] };
    unsafe {
        assert_eq!(
            gridlab_init(null_mut(), Some(collect), null_mut(), 1),
            GridlabNullPointer
        );
        assert_eq!(
            gridlab_init(zeroed, None, null_mut(), 1),
            GridlabNullPointer
        );
        assert_eq!(
            gridlab_init_random(zeroed, Some(collect), null_mut(), None),
            GridlabNullPointer
        );
        for (console, error) in [
            (null_mut(), GridlabNullPointer),
            (&raw mut *zeroed, GridlabNotInitialized),
        ] {
            assert_eq!(gridlab_use_serial_terminal(console), error);
            assert_eq!(gridlab_feed(console, b'q'), error);
            assert_eq!(gridlab_note_overrun(console), error);
            assert_eq!(gridlab_end_input(console), error);
            assert_eq!(gridlab_poll(console), error);
            assert!(!gridlab_wants_input(console));
        }
    }
}

#[test]
fn a_session_runs_through_the_callbacks() {
    for (keys, last_status) in [
        ("3\n10\nq\n", GridlabDone),
        ("3\n10\n1\n", GridlabUnfinished),
    ] {
        let console = &mut GridlabConsole { opaque: [0; 128] };
        let mut screen = Vec::<u8>::new();
        let mut keys = keys.bytes();
        let status = unsafe {
            gridlab_init_random(
                console,
                Some(collect),
                (&raw mut screen).cast(),
                Some(forty_two),
            );
            loop {
                match gridlab_poll(console) {
                    GridlabOk => continue,
                    GridlabNeedsInput => match keys.next() {
                        Some(key) => gridlab_feed(console, key),
                        None => gridlab_end_input(console),
                    },
                    status => break status,
                };
            }
        };
        assert_eq!(status, last_status);
        let title = "Knight's Tour: 10 tours, 8x8 board, start e5, rule next, seed 42\n";
        assert!(String::from_utf8(screen).unwrap().contains(title));
    }
}
