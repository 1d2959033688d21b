//! Shares a simulation among threads.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use anyhow::Context;
use gridlab_core::Pcg32;
use gridlab_core::tour::{Histogram, Longest, Simulation};

use super::placement::Core;
use super::progress::{CtrlC, Progress};
use super::simd;

/// The most squares in the tours that a thread takes at a time. It bounds the wait after Ctrl-C.
const CHUNK_SQUARES: u64 = 1 << 18;

pub struct Results<const TOTALS: usize> {
    pub histogram: Histogram<TOTALS>,
    pub longest: Longest,
    pub is_partial: bool,
}

/// Runs `tours`, on all cores by default.
///
/// Threads take chunks in order and finish what they take. So a run stopped by Ctrl-C holds the
/// first so many tours, and asking for that many repeats it.
pub fn simulate<const SIDE: usize, const TOTALS: usize>(
    simulation: &Simulation<Pcg32, SIDE, TOTALS>,
    tours: Range<u64>,
    threads: Option<usize>,
) -> anyhow::Result<Results<TOTALS>> {
    let total = tours.end - tours.start;
    let squares = simulation.size().squares().max(64);
    let chunk = (CHUNK_SQUARES / squares).next_multiple_of(256);
    let threads = threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
    let threads = total.div_ceil(chunk).min(threads as u64);

    let ctrl_c = CtrlC::catch().context("cannot watch for Ctrl-C")?;
    let next = AtomicU64::new(tours.start);
    let work = |mut progress: Option<Progress>| {
        let mut histogram = Histogram::new();
        let mut longest = None;
        // The first chunk is always run, so that there is something to report.
        while !ctrl_c.was_pressed() || next.load(Relaxed) == tours.start {
            let start = next.fetch_add(chunk, Relaxed);
            if start >= tours.end {
                break;
            }
            let chunk = start..tours.end.min(start + chunk);
            longest = longest.max(simd::run_widest(simulation, chunk, &mut histogram));
            if let Some(progress) = &mut progress {
                progress.update(start - tours.start);
            }
        }
        (histogram, longest)
    };

    let (histogram, longest) = thread::scope(|scope| {
        let home = Core::current();
        let spawn = |_| {
            let work = &work;
            let help = move || {
                home.leave();
                work(None)
            };
            thread::Builder::new().spawn_scoped(scope, help).ok()
        };
        // If the system allows fewer threads, those that there are do all the work.
        let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
        // Lets a helper that is queued behind this thread run, so that it can leave.
        thread::yield_now();
        let (mut histogram, mut longest) = work(Some(Progress::new(total)));
        for helper in helpers {
            let (theirs, their_longest) = helper.join().expect("the core does not panic");
            histogram.merge(&theirs);
            longest = longest.max(their_longest);
        }
        (histogram, longest)
    });
    Ok(Results {
        is_partial: histogram.tours() < total,
        histogram,
        longest: longest.context("there are no tours to run")?,
    })
}
