//! A generator under the test's control.

use std::convert::Infallible;

use rand_core::{TryRng, utils};

/// Gives these words over and over. With one word it is a stuck generator.
pub struct Scripted(std::iter::Cycle<std::vec::IntoIter<u32>>);

impl Scripted {
    /// Takes at least one word.
    pub fn new(words: impl Into<Vec<u32>>) -> Self {
        Self(words.into().into_iter().cycle())
    }
}

impl TryRng for Scripted {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.next().unwrap())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}
