//! Streams a point file onto a map, accounting for every line.

use std::path::Path;

use anyhow::{Context, ensure};
use gridlab_core::plot::{Map, Storage};

use super::fields::{self, Splitter};
use super::listing::Listing;
use super::table::{Table, comment};
use crate::output;
use crate::text::Lines;

const MAX_LINE: usize = 65_536;

pub fn read(path: &Path, map: &mut Map<impl Storage>) -> anyhow::Result<()> {
    let mut lines = Lines::open(path, MAX_LINE)?;
    let name = lines.name().to_owned();
    let mut bad_rows = Listing::new(&name);
    let mut table = Table::new(map.size(), Listing::new(&name));
    let mut has_points = false;
    let mut splitter = Splitter::new();
    let mut text = String::new();
    while let Some(line) = read_record(&mut lines, &mut text)? {
        match table.interpret(line, &text, &mut splitter) {
            Ok(Some(point)) => {
                map.mark(point)?;
                has_points = true;
            }
            Ok(None) => {}
            Err(cause) => bad_rows.add(line, cause),
        }
    }
    let is_all_titles = table.finish();
    bad_rows.count_the_rest("bad rows");
    let (count, plural) = (bad_rows.count, if bad_rows.count == 1 { "" } else { "s" });
    ensure!(
        count == 0,
        "{name} has {count} bad row{plural}, so no map was drawn"
    );
    ensure!(!is_all_titles, "{name} has text but no points");
    if !has_points {
        output::note(format_args!("{name} has no points"));
    }
    Ok(())
}

/// Reads a line, and further ones while a quoted field is open. Returns the first one's number.
fn read_record(lines: &mut Lines, text: &mut String) -> anyhow::Result<Option<u64>> {
    text.clear();
    let Some(first) = lines.append_to(text)? else {
        return Ok(None);
    };
    while fields::ends_inside_quotes(text) && comment(text).is_none() {
        text.push('\n');
        let more = lines.append_to(text)?.filter(|_| text.len() <= MAX_LINE);
        more.with_context(|| format!("{}, line {first}: a quote is never closed", lines.name()))?;
    }
    Ok(Some(first))
}
