//! The progress bar, and Ctrl-C.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

/// A run that ends sooner shows no bar.
const QUIET_START: Duration = Duration::from_millis(300);

/// A bar on standard error, if that is a terminal. It clears itself when dropped.
pub struct Progress {
    tours: u64,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(tours: u64) -> Self {
        Self {
            tours,
            started: Instant::now(),
            bar: None,
        }
    }

    pub fn update(&mut self, done: u64) {
        if self.bar.is_none() && self.started.elapsed() > QUIET_START {
            let bar = ProgressBar::new(self.tours).with_style(style());
            self.bar = Some(bar.with_elapsed(self.started.elapsed()));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(done.min(self.tours));
        }
    }
}

/// Rate and time left come from the whole run, which is steadier than indicatif's recent average.
fn style() -> ProgressStyle {
    let outlook = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let rate = state.pos().max(1) as f64 / state.elapsed().as_secs_f64();
        let left = (state.len().unwrap_or(0) - state.pos()) as f64 / rate;
        let left = indicatif::FormattedDuration(Duration::from_secs(left as u64));
        let _ = write!(
            out,
            "{} tours/s, {left} left",
            indicatif::HumanCount(rate as u64)
        );
    };
    ProgressStyle::with_template("{bar:30} {percent:>3}%  {outlook}")
        .expect("the template is valid")
        .with_key("outlook", outlook)
}

/// While this lives, Ctrl-C is noted instead of ending the process.
pub struct CtrlC(&'static Flags);

#[derive(Default)]
struct Flags {
    pressed: Arc<AtomicBool>,
    is_fatal: Arc<AtomicBool>,
}

impl CtrlC {
    pub fn catch() -> io::Result<Self> {
        static FLAGS: OnceLock<Flags> = OnceLock::new();
        let is_first = FLAGS.get().is_none();
        let flags = FLAGS.get_or_init(Flags::default);
        flags.pressed.store(false, SeqCst);
        flags.is_fatal.store(false, SeqCst);
        if is_first {
            flag::register(SIGINT, Arc::clone(&flags.pressed))?;
            flag::register_conditional_default(SIGINT, Arc::clone(&flags.is_fatal))?;
        }
        Ok(Self(flags))
    }

    pub fn was_pressed(&self) -> bool {
        self.0.pressed.load(SeqCst)
    }
}

impl Drop for CtrlC {
    fn drop(&mut self) {
        self.0.is_fatal.store(true, SeqCst);
    }
}
