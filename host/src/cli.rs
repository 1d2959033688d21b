//! The commands, their flags and their help.

use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, Subcommand, value_parser};
use gridlab_core::Size;
use gridlab_core::solve::Numbering;
use gridlab_core::tour::{DEFAULT_TOURS, Rule};

use crate::args::{self, Place};
use crate::output::Format;

/// A monster hunt, a map plotter and the Knight's Tour.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    after_help = "\
Without a command, gridlab shows a menu of the three programs.

Examples:
  gridlab hunt
  gridlab tour --tours 1,000,000,000
  gridlab solve --board 5 --start center"
)]
pub struct Cli {
    /// The menu's first seed [default: from the system]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = args::seed)]
    pub seed: Option<u64>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find three monsters in thirteen squares, by hot and cold
    Hunt(Hunt),
    /// Mark points on a map, typed in or read from a file
    Plot(Plot),
    /// Walk many random knight's tours and count their lengths
    Tour(Tour),
    /// Build a full knight's tour, or say why there is none
    Solve(Solve),
    /// Verify a board of move numbers, full or partial
    Check(Check),
    /// Print a completion script for a shell
    #[command(after_help = "Examples:\n  source <(gridlab completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
#[command(after_help = "\
At the prompt, type a square's number, ? for a hint, or odds.

Examples:
  gridlab hunt
  gridlab hunt --seed 42 --max-guesses 9")]
pub struct Hunt {
    /// Repeat a game [default: from the system]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = args::seed)]
    pub seed: Option<u64>,
    /// Lose after this many guesses; 9 is always enough
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub max_guesses: Option<u32>,
    /// Say where the monsters hide
    #[arg(long)]
    pub reveal: bool,
}

#[derive(Args)]
#[command(after_help = "\
Points count from 0,0 at the top left. A point file has an X and a Y on each
line, or a header that names its x and y columns.

Examples:
  gridlab plot --size 10x5
  gridlab plot --points sites.csv --svg sites.svg")]
pub struct Plot {
    /// Width by height, up to 1000x1000
    #[arg(long, value_name = "WxH", default_value = "44x19", value_parser = args::map_size)]
    pub size: Size,
    /// Read the points from a file (- for standard input)
    #[arg(long, value_name = "FILE")]
    pub points: Option<PathBuf>,
    /// Also draw the map as SVG (- for standard output)
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

#[derive(Args)]
#[command(after_help = "\
Rules:
  next        draw a move type, then take the next legal one (the classic rule)
  uniform     any legal move, with equal chance
  warnsdorff  the legal move with the fewest onward moves, ties at random

Examples:
  gridlab tour --seed 42
  gridlab tour --tours 1,000,000,000 -o lengths.svg
  gridlab tour --board 6x5 --start random --rule uniform --format csv -o -")]
pub struct Tour {
    /// How many tours, up to 10^12
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TOURS)]
    #[arg(allow_negative_numbers = true, value_parser = args::tours)]
    pub tours: u64,
    /// Repeat a run [default: from the system]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = args::seed)]
    pub seed: Option<u64>,
    /// X,Y from 0,0, e5, center or random
    #[arg(
        long,
        value_name = "SQUARE",
        default_value = "center",
        allow_hyphen_values = true
    )]
    pub start: Place,
    /// How the knight chooses its move
    #[arg(long, default_value = "next", value_parser = args::rule(), hide_possible_values = true)]
    pub rule: Rule,
    /// Width by height, up to 32x32
    #[arg(long, value_name = "WxH", default_value = "8x8", value_parser = args::tour_board)]
    pub board: Size,
    /// 1 to 1024; the result is the same [default: all cores]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Where to write, or - [default: knight-tour.txt]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// text, csv, json or svg [default: by extension, or text]
    #[arg(long, hide_possible_values = true)]
    pub format: Option<Format>,
}

#[derive(Args)]
#[command(after_help = "\
A board has up to 100 million squares, and an SVG up to 10,000.

Examples:
  gridlab solve --board 5 --start center
  gridlab solve --closed -o tour.svg
  gridlab solve --board 1000 | gridlab check -")]
pub struct Solve {
    /// Width by height
    #[arg(long, value_name = "WxH", default_value = "8x8", value_parser = args::solve_board)]
    pub board: Size,
    /// X,Y from 0,0, e5 or center [default: the top left]
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    pub start: Option<Place>,
    /// End a knight's move from the start
    #[arg(long)]
    pub closed: bool,
    /// Where to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// text, csv, json or svg [default: by extension, or text]
    #[arg(long, hide_possible_values = true)]
    pub format: Option<Format>,
}

#[derive(Args)]
#[command(after_help = "\
The file has a row of move numbers on each line, with 0, -1 or a dot for an
unvisited square. Titles, ruled lines, bars and brackets are fine.

Examples:
  gridlab check board.txt
  ./my-solver | gridlab check --first 0 -")]
pub struct Check {
    /// The start square's number [default: by the board]
    #[arg(long, value_name = "0|1", value_parser = args::numbering(), hide_possible_values = true)]
    pub first: Option<Numbering>,
    /// The board (- for standard input)
    pub file: PathBuf,
}

/// An error for flags that are each fine but do not fit together. It exits like clap's own.
pub fn usage_error(command: &str, message: impl std::fmt::Display) -> anyhow::Error {
    let mut root = Cli::command();
    root.build();
    let mut command = root.find_subcommand(command).unwrap_or(&root).clone();
    command
        .error(clap::error::ErrorKind::ValueValidation, message)
        .into()
}
