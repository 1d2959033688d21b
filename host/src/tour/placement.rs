//! Gets a new thread off its parent's core.
//!
//! Linux can leave it queued there for milliseconds, which is as long as the default run takes.

#[cfg(target_os = "linux")]
use rustix::thread::{sched_getaffinity, sched_getcpu, sched_setaffinity};

#[derive(Clone, Copy)]
pub struct Core(#[cfg(target_os = "linux")] usize);

#[cfg(target_os = "linux")]
impl Core {
    pub fn current() -> Self {
        Self(sched_getcpu())
    }

    /// Moves this thread to another core if it is on this one, and leaves it free to move again.
    pub fn leave(self) {
        if sched_getcpu() == self.0
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(self.0);
            // With no other core this fails, and the thread stays.
            let _ =
                sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &allowed));
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Core {
    pub fn current() -> Self {
        Self()
    }

    pub fn leave(self) {}
}
