//! The dialogues on standard input and output.

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, bail};
use gridlab_core::console::{Console, Dialogue, Status};
use gridlab_core::hunt::Hunt;

use crate::output::{self, Destination};
use crate::{args, cli, tour};

const RESULTS_FILE: &str = "knight-tour.txt";

pub fn hunt(args: &cli::Hunt) -> anyhow::Result<()> {
    let seed = args::seed_or_random(args.seed)?;
    let mut hunt = Hunt::from_seed(seed);
    if let Some(limit) = args.max_guesses {
        hunt = hunt.with_limit(limit);
    }
    let mut console = Console::hunt(hunt);
    console.show_seed(seed);
    if args.reveal {
        console.reveal_monsters();
    }
    if wants_colour() {
        console.use_colour();
    }
    Terminal::new(io::stdout()).finish(&mut console)
}

pub fn menu(given_seed: Option<u64>) -> anyhow::Result<()> {
    let seed = args::seed_or_random(given_seed)?;
    if given_seed.is_none() {
        output::note(format_args!("Using seed {seed}."));
    }
    let mut console = Console::menu(seed);
    if wants_colour() {
        console.use_colour();
    }
    let mut terminal = Terminal::new(io::stdout());
    let mut destination = None;
    while terminal.advance(&mut console)? {
        let mut failure = None;
        console.offload(|simulation, tours| {
            let run = || {
                terminal.flush()?;
                destination = Some(Destination::open(Path::new(RESULTS_FILE))?);
                tour::simulate(simulation, tours, None)
            };
            let results = run().map_err(|error| failure = Some(error)).ok()?;
            (!results.is_partial).then_some(results.histogram)
        });
        failure.map_or(Ok(()), Err)?;
        if let Some(report) = console.report()
            && let Some(destination) = destination.take()
        {
            let shown = terminal.flush();
            tour::write_results(destination, report)?;
            output::note(format_args!("Wrote {RESULTS_FILE}"));
            shown?;
        }
    }
    Ok(())
}

/// Honours `NO_COLOR` and `TERM=dumb`.
fn wants_colour() -> bool {
    let stdout = io::stdout();
    stdout.is_terminal() && AutoStream::choice(&stdout) != ColorChoice::Never
}

/// Moves bytes between a console, standard input and a screen.
pub struct Terminal<W: Write> {
    screen: BufWriter<W>,
    text: String,
    /// Whether the next read might wait, so that the prompt has to be out first.
    drained: bool,
}

impl<W: Write> Terminal<W> {
    const CANNOT_WRITE: &str = "cannot write to standard output";

    pub fn new(screen: W) -> Self {
        Self {
            screen: BufWriter::new(screen),
            text: String::new(),
            drained: true,
        }
    }

    /// Runs the dialogue to its end.
    pub fn finish(&mut self, console: &mut Console<impl Dialogue>) -> anyhow::Result<()> {
        while self.advance(console)? {}
        Ok(())
    }

    /// Polls once, and returns whether the dialogue goes on.
    fn advance(&mut self, console: &mut Console<impl Dialogue>) -> anyhow::Result<bool> {
        self.text.clear();
        let status = console.poll(&mut self.text)?;
        let written = self.screen.write_all(self.text.as_bytes());
        written.context(Self::CANNOT_WRITE)?;
        match status {
            Status::NeedsInput => match self.read()? {
                Some(byte) => console.feed(byte),
                None => console.end_input(),
            },
            Status::Done => return self.flush().map(|()| false),
            Status::Unfinished => {
                self.flush()?;
                if io::stderr().is_terminal() {
                    output::note("");
                }
                bail!("the input ended before the last question was answered");
            }
            _ => {}
        }
        Ok(true)
    }

    fn read(&mut self) -> anyhow::Result<Option<u8>> {
        if self.drained {
            self.flush()?;
        }
        let mut stdin = io::stdin().lock();
        let buffer = stdin.fill_buf().context("cannot read standard input")?;
        let byte = buffer.first().copied();
        self.drained = buffer.len() <= 1;
        stdin.consume(byte.iter().len());
        Ok(byte)
    }

    fn flush(&mut self) -> anyhow::Result<()> {
        self.screen.flush().context(Self::CANNOT_WRITE)
    }
}
