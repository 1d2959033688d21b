//! Tells the rows of a point file from its titles, headers and comments.

use gridlab_core::{Point, Size};

use super::columns::Columns;
use super::fields::{Fields, Splitter, number};
use super::listing::Listing;
use crate::text::quoted;

/// What is known of the file's layout so far.
pub struct Table<'a> {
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

impl<'a> Table<'a> {
    pub fn new(size: Size, titles: Listing<'a>) -> Self {
        Self {
            size,
            columns: None,
            heading: None,
            has_rows: false,
            titles,
        }
    }

    /// Reports the last titles, and returns whether the file had those and nothing else.
    pub fn finish(mut self) -> bool {
        self.replace_heading(None);
        self.titles.count_the_rest("titles");
        self.columns.is_none() && self.titles.count > 0
    }

    /// The point on a line, if it is a row.
    pub fn interpret(
        &mut self,
        line: u64,
        text: &str,
        splitter: &mut Splitter,
    ) -> anyhow::Result<Option<Point>> {
        if let Some(comment) = comment(text) {
            let names = splitter.split(comment, None)?;
            let is_prose = names.iter().any(|name| name.contains(' '));
            if self.columns.is_none()
                && !is_prose
                && let Ok(Some(columns)) = Columns::named_by(&names)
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
        if self.columns.is_some() && row.iter().any(|field| number(field).is_some()) {
            return Ok(false);
        }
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

/// What follows a `#` at the start of a line, unless that is a spreadsheet's error cell.
pub fn comment(line: &str) -> Option<&str> {
    const ERRORS: [&str; 7] = ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];
    let rest = line.trim_start().strip_prefix('#')?;
    (!ERRORS.iter().any(|error| rest.starts_with(error))).then_some(rest)
}

/// A number in either of the first two fields makes a line data, and so do digits with no letters.
fn is_data(row: &Fields, line: &str) -> bool {
    row.iter().take(2).any(|field| number(field).is_some())
        || (line.contains(|c: char| c.is_ascii_digit()) && !line.contains(char::is_alphabetic))
}
