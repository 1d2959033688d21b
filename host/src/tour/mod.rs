//! `gridlab tour`.

mod chart;
mod export;
mod placement;
mod progress;
mod runner;
mod simd;
mod summary;

use std::fmt;
use std::io::{self, Write};

use gridlab_core::Pcg32;
use gridlab_core::tour::{Board, Report, Simulation, Start};

use crate::args::{self, Place};
use crate::cli;
use crate::output::{self, Destination, Format, Out};
pub use runner::simulate;
use summary::Summary;

pub const MAX_SIDE: usize = 32;
const TOTALS: usize = MAX_SIDE * MAX_SIDE + 1;

/// Ctrl-C ended a run.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted: the results are partial, and no file was written")
    }
}

impl std::error::Error for Interrupted {}

/// A run, with everything that any format shows of it.
struct Run<'a> {
    args: &'a cli::Tour,
    seed: u64,
    start: Start,
    report: Report<'a>,
    summary: Summary,
    longest_index: u64,
    longest: Board<MAX_SIDE>,
    is_partial: bool,
}

pub fn run(args: &cli::Tour) -> anyhow::Result<()> {
    let start = match args.start {
        Place::Random => Start::Random,
        place => Start::At(
            place
                .on(args.board)
                .map_err(|e| cli::usage_error("tour", e))?,
        ),
    };
    let format = Format::choose(args.format, args.output.as_deref());
    let default_path = format!("knight-tour.{}", format.extension());
    let destination = Destination::open(args.output.as_deref().unwrap_or(default_path.as_ref()))?;
    let seed = args::seed_or_random(args.seed)?;
    if args.seed.is_none() && destination.is_stdout() && format == Format::Csv {
        output::note(format_args!("Using seed {seed}."));
    }

    let simulation: Simulation<Pcg32, MAX_SIDE, TOTALS> =
        Simulation::with_settings(seed, args.board, start, args.rule)?;
    let results = simulate(&simulation, 0..args.tours, args.threads.map(usize::from))?;
    let report = simulation.report(&results.histogram);
    let run = Run {
        args,
        seed,
        start,
        report,
        summary: Summary::of(&report),
        longest_index: results.longest.index,
        longest: simulation.replay(results.longest.index),
        is_partial: results.is_partial,
    };

    let shown = if destination.is_stdout() {
        destination.write(|out| run.export(out, format))
    } else if run.is_partial {
        output::print(|out| run.show(out))
    } else {
        run.save_and_show(destination, format)
    };
    if run.is_partial {
        Err(Interrupted.into())
    } else {
        shown
    }
}

/// The counterpart of the core's `write_results` for a named file.
pub fn write_results(file: Destination, report: Report<'_>) -> anyhow::Result<()> {
    file.write(|out| write!(out, "{report}"))
}

impl Run<'_> {
    /// Does both even if one fails, so that neither a closed pipe nor a full disk loses the run.
    fn save_and_show(&self, file: Destination, format: Format) -> anyhow::Result<()> {
        let name = file.to_string();
        let saved = file.write(|out| self.export(out, format));
        let shown = output::print(|out| {
            self.show(out)?;
            if saved.is_ok() {
                writeln!(out, "\nWrote {name}")?;
            }
            Ok(())
        });
        saved.and(shown)
    }

    fn show(&self, out: &mut Out) -> io::Result<()> {
        self.export(out, Format::Text)?;
        write!(out, "\n{}", self.summary)?;
        let (moves, number) = (self.summary.longest, self.longest_index + 1);
        write!(
            out,
            "\nLongest tour: {moves} moves, in tour {number}\n{}",
            self.longest
        )
    }

    fn export(&self, out: &mut Out, format: Format) -> io::Result<()> {
        match format {
            Format::Text => export::text(out, self),
            Format::Csv => export::csv(out, &self.report),
            Format::Json => export::json(out, self),
            Format::Svg => chart::draw(out, self),
        }
    }

    fn start_name(&self) -> String {
        match self.start {
            Start::At(square) => self.args.board.name(square).to_string(),
            _ => "random".to_owned(),
        }
    }
}
