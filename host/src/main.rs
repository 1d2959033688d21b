//! Connects the engines of `gridlab-core` to a terminal and to files.

mod args;
mod check;
mod cli;
mod output;
mod play;
mod plot;
mod solve;
mod svg;
mod text;
mod tour;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use cli::{Cli, Command};

/// What a shell reports for a command ended by Ctrl-C.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let Err(error) = run(Cli::parse()) else {
        return ExitCode::SUCCESS;
    };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    let io_error = error.root_cause().downcast_ref::<io::Error>();
    if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    output::note(format_args!("gridlab: {error:#}"));
    if error.is::<tour::Interrupted>() {
        return ExitCode::from(INTERRUPTED);
    }
    ExitCode::FAILURE
}

fn run(cli: Cli) -> anyhow::Result<()> {
    match cli.command {
        None => play::menu(cli.seed),
        Some(Command::Hunt(args)) => play::hunt(&args),
        Some(Command::Plot(args)) => plot::run(&args),
        Some(Command::Tour(args)) => tour::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Completions { shell }) => {
            // Into memory first, since the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridlab", &mut script);
            output::print(|out| out.write_all(&script))
        }
    }
}
