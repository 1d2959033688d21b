//! Which fields of a point file are X and Y, and what they hold.

use anyhow::{Context, bail, ensure};
use gridlab_core::{Point, Size};

use super::fields::{Fields, number};
use crate::text::quoted;

#[derive(Clone, Copy)]
pub struct Columns {
    x: usize,
    y: usize,
    /// The columns accounted for. A number just after them means that the row is out of step.
    count: usize,
    /// The header's delimiter, if there is a header.
    pub delimiter: Option<u8>,
}

impl Columns {
    pub const FIRST_TWO: Self = Self {
        x: 0,
        y: 1,
        count: 2,
        delimiter: None,
    };

    /// The columns of a header that names `x` and `y`, or else `column` and `row`.
    pub fn named_by(header: &Fields) -> anyhow::Result<Option<Self>> {
        for (x, y) in [("x", "y"), ("column", "row"), ("col", "row")] {
            match (find(header, x).as_slice(), find(header, y).as_slice()) {
                ([], _) | (_, []) => {}
                (&[x], &[y]) => return Ok(Some(Self::under(header, x, y))),
                _ => bail!("the header names more than one {x} or {y} column"),
            }
        }
        Ok(None)
    }

    /// The two columns after an unnamed index, which R and pandas write by default.
    pub fn after_index(header: &Fields) -> Option<Self> {
        let fits = header.get(0) == Some("") && header.iter().count() == 3;
        fits.then(|| Self::under(header, 1, 2))
    }

    fn under(header: &Fields, x: usize, y: usize) -> Self {
        Self {
            x,
            y,
            count: header.iter().count(),
            delimiter: Some(header.delimiter),
        }
    }

    pub fn count(self) -> usize {
        self.count
    }

    /// R's `write.table` and a printed data frame label each row, with no name above the labels.
    pub fn allowing_for_row_labels(self, first_row: &Fields, line: &str) -> Self {
        let is_numbered = matches!(first_row.delimiter, b' ' | b'\t')
            && matches!(first_row.get(0), Some("0" | "1" | "1,"));
        let is_quoted = line.starts_with('"') && !line.ends_with('"');
        let has_labels = self.delimiter.is_some()
            && (is_numbered || is_quoted)
            && first_row.iter().count() == self.count + 1
            && first_row.get(self.count) != Some("");
        let shift = usize::from(has_labels);
        Self {
            x: self.x + shift,
            y: self.y + shift,
            count: self.count + shift,
            ..self
        }
    }

    pub fn point(self, row: &Fields, size: Size) -> anyhow::Result<Point> {
        let x = coordinate("X", row.get(self.x), size.width())?;
        let y = coordinate("Y", row.get(self.y), size.height())?;
        if row.get(self.count).and_then(number).is_some() {
            ensure!(
                self.delimiter.is_none(),
                "the row has more fields than the header"
            );
            bail!("more than two numbers; add a header that names the x and y columns");
        }
        Ok(Point::new(x, y))
    }
}

/// The columns called `name` or, if there are none, called it and more, as in `x (m)` or `x_pos`.
fn find(header: &Fields, name: &str) -> Vec<usize> {
    let called = |ends: &[char]| -> Vec<usize> {
        let words = header
            .iter()
            .map(|field| field.split(ends).next().unwrap_or(field));
        let matches = words
            .enumerate()
            .filter(|(_, word)| word.eq_ignore_ascii_case(name));
        matches.map(|(index, _)| index).collect()
    };
    let endings: [&[char]; 3] = [&[], &[' ', '(', '['], &['_', '-']];
    let mut candidates = endings.into_iter().map(called);
    candidates
        .find(|columns| !columns.is_empty())
        .unwrap_or_default()
}

fn coordinate(axis: &str, field: Option<&str>, side: u32) -> anyhow::Result<u32> {
    let field = field.filter(|field| !field.is_empty());
    let field = field.with_context(|| format!("{axis} is missing"))?;
    let value = number(field).filter(|value| !value.is_nan());
    let value = value.with_context(|| format!("{axis} {} is not a number", quoted(field)))?;
    let shown = || quoted(&field.replace(',', "."));
    ensure!(
        value.floor() == value,
        "{axis} {} is not a whole number",
        shown()
    );
    ensure!(
        (0.0..f64::from(side)).contains(&value),
        "{axis} {} is out of range (0-{})",
        shown(),
        side - 1
    );
    Ok(value as u32)
}
