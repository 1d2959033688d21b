//! Driving a console.

use gridlab_core::console::{Console, Dialogue, Status};

/// Polls until the console waits or ends.
pub fn settle(console: &mut Console<impl Dialogue>, screen: &mut String) -> Status {
    for _ in 0..1_000_000 {
        match console.poll(screen).unwrap() {
            Status::Working | Status::Results => {}
            status => return status,
        }
    }
    panic!("the console never settles");
}

/// Types `keys` one at a time, as they are asked for, and returns what appeared meanwhile.
pub fn type_keys(console: &mut Console<impl Dialogue>, keys: impl AsRef<[u8]>) -> String {
    let mut screen = String::new();
    settle(console, &mut screen);
    for &key in keys.as_ref() {
        console.feed(key);
        settle(console, &mut screen);
    }
    screen
}

/// Types `keys` and ends the input.
pub fn transcript(
    console: &mut Console<impl Dialogue>,
    keys: impl AsRef<[u8]>,
) -> (String, Status) {
    let mut screen = type_keys(console, keys);
    console.end_input();
    let status = settle(console, &mut screen);
    (screen, status)
}
