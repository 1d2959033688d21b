//! `gridlab check`.

mod board;

use std::io::Write;

use anyhow::anyhow;
use gridlab_core::solve::{self, Checked, Fault, Numbering, Verdict};

use crate::{cli, output};

pub fn run(args: &cli::Check) -> anyhow::Result<()> {
    let board = board::read(&args.file)?;
    let size = board.size;
    let checked = solve::check(size, &board.numbers, args.first).map_err(|fault| {
        let advice = match fault {
            Fault::Ambiguous { .. } => "; pass --first 0 or --first 1",
            _ => "",
        };
        anyhow!("{}, read as a {size} board: {fault}{advice}", board.name)
    })?;

    let Checked {
        moves, start, end, ..
    } = checked;
    let partial = format!("partial tour of {moves} moves");
    let (kind, state) = match checked.verdict {
        Verdict::Closed => ("closed tour", ""),
        Verdict::Open => ("open tour", ""),
        Verdict::Stuck => (partial.as_str(), " The knight is stuck."),
        _ => (partial.as_str(), " The knight can still move."),
    };
    let first = u8::from(checked.numbering == Numbering::FromOne);
    output::print(|out| {
        writeln!(
            out,
            "A legal {kind} on the {size} board, numbered from {first}."
        )?;
        writeln!(out, "It starts on {start} and ends on {end}.{state}")
    })
}
