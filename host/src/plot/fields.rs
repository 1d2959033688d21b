//! Splits a line of a point file into fields.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

/// A line's delimiter is the first of these that it has, so `3,5;4,0` has decimal commas.
const DELIMITERS: [u8; 5] = [b';', b'\t', b'|', b',', b' '];

/// Splits one line at a time, since people who type points do not keep to one delimiter.
pub struct Splitter {
    /// A reader for each delimiter, reused because building one costs more than a line.
    readers: [Reader<Cursor<Vec<u8>>>; DELIMITERS.len()],
    record: StringRecord,
}

/// The fields of a line.
pub struct Fields<'a> {
    pub delimiter: u8,
    record: &'a StringRecord,
}

impl Splitter {
    pub fn new() -> Self {
        let reader = |delimiter| {
            let mut builder = ReaderBuilder::new();
            builder
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true);
            builder.from_reader(Cursor::default())
        };
        Self {
            readers: DELIMITERS.map(reader),
            record: StringRecord::new(),
        }
    }

    /// Splits at `preferred` if the line has it.
    pub fn split(&mut self, line: &str, preferred: Option<u8>) -> csv::Result<Fields<'_>> {
        let preferred = DELIMITERS
            .iter()
            .position(|&d| Some(d) == preferred && line.contains(char::from(d)));
        let choice = preferred.unwrap_or_else(|| first_delimiter(line));
        let reader = &mut self.readers[choice];
        line.as_bytes().clone_into(reader.get_mut().get_mut());
        reader.get_mut().get_mut().push(b'\n');
        reader.seek_raw(SeekFrom::Start(0), Position::new())?;
        reader.read_record(&mut self.record)?;
        Ok(Fields {
            delimiter: DELIMITERS[choice],
            record: &self.record,
        })
    }
}

impl<'a> Fields<'a> {
    /// Each field without its padding. A run of spaces is one delimiter.
    pub fn iter(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let keep_empty = self.delimiter != b' ';
        let is_padding =
            |c: char| c.is_whitespace() || matches!(c, '(' | ')' | '[' | ']' | '"' | '\'');
        let fields = self
            .record
            .iter()
            .map(move |field| field.trim_matches(is_padding));
        fields.filter(move |field| keep_empty || !field.is_empty())
    }

    pub fn get(&self, index: usize) -> Option<&'a str> {
        self.iter().nth(index)
    }
}

/// The index in [`DELIMITERS`], going by what is outside quotes and before any comment.
fn first_delimiter(line: &str) -> usize {
    let mut first = DELIMITERS.len() - 1;
    let mut in_quotes = false;
    for byte in line.trim().trim_start_matches('#').bytes() {
        match byte {
            b'"' => in_quotes = !in_quotes,
            _ if in_quotes => {}
            b'#' => break,
            _ => {
                first = DELIMITERS[..first]
                    .iter()
                    .position(|&d| d == byte)
                    .unwrap_or(first)
            }
        }
    }
    first
}

/// Whether a quoted field is still open at the end of `line`, as when a cell has a line break.
pub fn ends_inside_quotes(line: &str) -> bool {
    let mut in_quotes = false;
    let mut previous = b',';
    for byte in line.bytes() {
        // A quote inside a field, such as an inch mark, opens nothing.
        if byte == b'"' && (in_quotes || matches!(previous, b',' | b';' | b'\t' | b'"')) {
            in_quotes = !in_quotes;
        }
        previous = byte;
    }
    in_quotes
}

/// The number in a field, with a decimal point or a decimal comma, and before any comment.
pub fn number(field: &str) -> Option<f64> {
    let lenient = || {
        let text = field
            .split('#')
            .next()?
            .trim_end_matches([' ', '\t', ')', ']']);
        text.replace(',', ".").replace('−', "-").parse().ok()
    };
    field.parse().ok().or_else(lenient)
}
