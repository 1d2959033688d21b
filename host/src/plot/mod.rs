//! `gridlab plot`.

mod columns;
mod fields;
mod listing;
mod picture;
mod points;
mod table;

use std::io::{self, Write};
use std::path::Path;

use gridlab_core::console::Console;
use gridlab_core::plot::Map;

use crate::cli;
use crate::output::{self, Destination};
use crate::play::Terminal;

pub fn run(args: &cli::Plot) -> anyhow::Result<()> {
    if let (Some(points), Some(svg)) = (&args.points, &args.svg)
        && is_same_file(points, svg)
    {
        return Err(cli::usage_error(
            "plot",
            "--svg would overwrite the file of --points",
        ));
    }
    let svg = args.svg.as_deref().map(Destination::open).transpose()?;
    let stdout_is_taken = svg.as_ref().is_some_and(Destination::is_stdout);
    let mut cells = vec![false; args.size.squares() as usize];
    let mut map = Map::with_storage(args.size, cells.as_mut_slice())?;

    if let Some(path) = &args.points {
        points::read(path, &mut map)?;
        let saved = save(svg, &map);
        if stdout_is_taken {
            return saved;
        }
        return saved.and(output::print(|out| write!(out, "{map}")));
    }
    let mut console = Console::plot(map);
    if stdout_is_taken {
        Terminal::new(io::stderr()).finish(&mut console)?;
    } else {
        Terminal::new(io::stdout()).finish(&mut console)?;
    }
    save(svg, console.map())
}

fn save(svg: Option<Destination>, map: &Map<&mut [bool]>) -> anyhow::Result<()> {
    svg.map_or(Ok(()), |svg| svg.write(|out| picture::draw(out, map)))
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b && a.is_file())
}
