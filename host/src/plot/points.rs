//! Streams a point file onto a map, accounting for every line.

use std::fmt::Display;
use std::path::Path;

use anyhow::{Context, ensure};
use gridlab_core::plot::{Map, Storage};
use gridlab_core::{Point, Size};

use super::columns::Columns;
use super::fields::{self, Fields, Splitter, number};
use crate::output;
use crate::text::{Lines, quoted};

const MAX_LINE: usize = 65_536;
/// Titles and bad rows are each listed up to here, and then only counted.
const MAX_LISTED: u64 = 20;

pub fn read(path: &Path, map: &mut Map<impl Storage>) -> anyhow::Result<()> {
    let mut lines = Lines::open(path, MAX_LINE)?;
    let name = lines.name().to_owned();
    let mut bad_rows = Listing::new(&name);
    let mut table = Table {
        size: map.size(),
        columns: None,
        heading: None,
        has_rows: false,
        titles: Listing::new(&name),
    };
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
    table.replace_heading(None);

    table.titles.count_the_rest("titles");
    bad_rows.count_the_rest("bad rows");
    let (count, plural) = (bad_rows.count, if bad_rows.count == 1 { "" } else { "s" });
    ensure!(
        count == 0,
        "{name} has {count} bad row{plural}, so no map was drawn"
    );
    if !has_points {
        ensure!(
            table.columns.is_some() || table.titles.count == 0,
            "{name} has text but no points"
        );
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

/// Messages of one kind, on standard error.
struct Listing<'a> {
    file: &'a str,
    count: u64,
}

impl<'a> Listing<'a> {
    fn new(file: &'a str) -> Self {
        Self { file, count: 0 }
    }

    fn add(&mut self, line: u64, message: impl Display) {
        self.count += 1;
        if self.count <= MAX_LISTED {
            output::note(format_args!("{}, line {line}: {message}", self.file));
        }
    }

    fn count_the_rest(&self, kind: &str) {
        if self.count > MAX_LISTED {
            output::note(format_args!(
                "... and {} more {kind}",
                self.count - MAX_LISTED
            ));
        }
    }
}

/// What is known of the file's layout so far.
struct Table<'a> {
    size: Size,
    /// From a header, or settled by the first row.
    columns: Option<Columns>,
    heading: Option<Heading>,
    has_rows: bool,
    titles: Listing<'a>,
}

/// A line that is the header if the first row has enough fields: `name x y` and numpy's `# y x`
/// are, while `Sites by x and y` is a title.
struct Heading {
    columns: Columns,
    /// Its line and text, unless it is a comment.
    title: Option<(u64, String)>,
}

impl Table<'_> {
    fn interpret(
        &mut self,
        line: u64,
        text: &str,
        splitter: &mut Splitter,
    ) -> anyhow::Result<Option<Point>> {
        if let Some(comment) = comment(text) {
            if self.columns.is_none()
                && let Ok(Some(columns)) = Columns::named_by(&splitter.split(comment, None)?)
            {
                self.replace_heading(Some(Heading {
                    columns,
                    title: None,
                }));
            }
            return Ok(None);
        }
        let row = splitter.split(text, self.columns.and_then(|columns| columns.delimiter))?;
        if row.iter().all(str::is_empty)
            || (!is_data(&row, text) && self.take_text(line, text, &row)?)
        {
            return Ok(None);
        }
        let columns = match self.columns {
            Some(columns) if self.has_rows => columns,
            _ => self.settle_columns(&row, text),
        };
        columns.point(&row, self.size).map(Some)
    }

    /// Takes a line as a header or title. Returns false where only a row can stand.
    fn take_text(&mut self, line: u64, text: &str, row: &Fields) -> anyhow::Result<bool> {
        let named = Columns::named_by(row)?;
        // A header may come again, in files that were joined end to end.
        if named.is_some() && (row.delimiter != b' ' || self.has_rows) {
            self.replace_heading(None);
            (self.columns, self.has_rows) = (named, false);
        } else if self.columns.is_some() {
            return Ok(false);
        } else if let Some(columns) = named.or_else(|| Columns::after_index(row)) {
            let title = Some((line, quoted(text)));
            self.replace_heading(Some(Heading { columns, title }));
        } else {
            self.skip_title(line, &quoted(text));
        }
        Ok(true)
    }

    fn settle_columns(&mut self, first_row: &Fields, text: &str) -> Columns {
        let fitted = |columns: Columns| columns.allowing_for_row_labels(first_row, text);
        let header = self.heading.take_if(|heading| {
            // A space in a label adds fields, and must not turn a header into a title.
            fitted(heading.columns).count() <= first_row.iter().count()
        });
        self.replace_heading(None);
        let columns = self.columns.or(header.map(|header| header.columns));
        self.has_rows = true;
        *self
            .columns
            .insert(columns.map_or(Columns::FIRST_TWO, fitted))
    }

    fn replace_heading(&mut self, heading: Option<Heading>) {
        let old = std::mem::replace(&mut self.heading, heading);
        if let Some((line, text)) = old.and_then(|heading| heading.title) {
            self.skip_title(line, &text);
        }
    }

    fn skip_title(&mut self, line: u64, text: &str) {
        self.titles
            .add(line, format_args!("skipped the title {text}"));
    }
}

/// What follows a `#` at the start of a line, unless that is a spreadsheet's error in place of an X.
fn comment(line: &str) -> Option<&str> {
    const ERRORS: [&str; 7] = ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];
    let rest = line.trim_start().strip_prefix('#')?;
    (!ERRORS.iter().any(|error| rest.starts_with(error))).then_some(rest)
}

/// A number in either of the first two fields makes a line data, and so do digits with no letters.
fn is_data(row: &Fields, line: &str) -> bool {
    row.iter().take(2).any(|field| number(field).is_some())
        || (line.contains(|c: char| c.is_ascii_digit()) && !line.contains(char::is_alphabetic))
}
