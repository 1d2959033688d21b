//! The map plotter.
//!
//! ```
//! use gridlab_core::plot::Map;
//! use gridlab_core::{Point, Size};
//!
//! let size = Size::new(10, 3).unwrap();
//! let mut map = Map::with_storage(size, [[false; 10]; 3])?;
//! map.mark(Point::new(2, 1))?;
//! assert!(map.mark(Point::new(2, 3)).is_err());
//! assert_eq!(
//!     map.to_string(),
//!     "..........\n\
//!      ..X.......\n\
//!      ..........\n"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::fmt;

use crate::{OffGrid, Point, Size, TooLarge};

const COLUMNS: usize = 44;
const ROWS: usize = 19;
const CLASSIC: Size = Size {
    width: COLUMNS as u32,
    height: ROWS as u32,
};

/// The storage of the default map.
pub(crate) type Classic = [[bool; COLUMNS]; ROWS];

/// What a [`Map`] keeps its marks in: a two-dimensional array of `bool`, or a borrowed slice.
pub trait Storage: sealed::Cells {}

impl<const W: usize, const H: usize> Storage for [[bool; W]; H] {}
impl Storage for &mut [bool] {}
impl Storage for Packed {}

/// The default map in an eighth of the RAM, for the menu.
#[derive(Debug)]
pub(crate) struct Packed([u8; (COLUMNS * ROWS).div_ceil(8)]);

mod sealed {
    pub trait Cells {
        fn cell(&self, index: usize) -> Option<bool>;
        fn set_cell(&mut self, index: usize, marked: bool) -> Option<()>;
    }

    impl<const W: usize, const H: usize> Cells for [[bool; W]; H] {
        fn cell(&self, index: usize) -> Option<bool> {
            self.as_flattened().get(index).copied()
        }

        fn set_cell(&mut self, index: usize, marked: bool) -> Option<()> {
            self.as_flattened_mut().set_cell(index, marked)
        }
    }

    impl Cells for &mut [bool] {
        fn cell(&self, index: usize) -> Option<bool> {
            self.get(index).copied()
        }

        fn set_cell(&mut self, index: usize, marked: bool) -> Option<()> {
            self.get_mut(index).map(|cell| *cell = marked)
        }
    }

    impl Cells for super::Packed {
        fn cell(&self, index: usize) -> Option<bool> {
            Some(self.0.get(index / 8)? >> (index % 8) & 1 == 1)
        }

        fn set_cell(&mut self, index: usize, marked: bool) -> Option<()> {
            let flip = self.cell(index)? != marked;
            self.0
                .get_mut(index / 8)
                .map(|byte| *byte ^= u8::from(flip) << (index % 8))
        }
    }
}

/// A grid of marks. It displays as rows of `.`, with `X` for each mark.
#[derive(Clone, Debug)]
pub struct Map<S = Classic> {
    size: Size,
    storage: S,
}

impl Map {
    /// An empty map of 44 columns by 19 rows.
    pub const fn new() -> Self {
        Self {
            size: CLASSIC,
            storage: [[false; COLUMNS]; ROWS],
        }
    }
}

impl Map<Packed> {
    pub(crate) const fn packed() -> Self {
        Self {
            size: CLASSIC,
            storage: Packed([0; _]),
        }
    }
}

impl Default for Map {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: Storage> Map<S> {
    /// An empty map of any size. `storage` needs at least one cell for each square.
    pub fn with_storage(size: Size, mut storage: S) -> Result<Self, TooLarge> {
        for index in 0..size.len()? {
            storage.set_cell(index, false).ok_or(TooLarge)?;
        }
        Ok(Self { size, storage })
    }

    /// The columns and rows in use.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Places a marker. Marking a point twice is the same as marking it once.
    pub fn mark(&mut self, point: Point) -> Result<(), OffGrid> {
        let index = self.size.index(point).ok_or(OffGrid)?;
        self.storage.set_cell(index, true).ok_or(OffGrid)
    }

    /// Whether there is a marker at `point`.
    pub fn is_marked(&self, point: Point) -> bool {
        let index = self.size.index(point);
        index.and_then(|index| self.storage.cell(index)) == Some(true)
    }

    pub(crate) fn write_row(&self, out: &mut dyn fmt::Write, y: u32) -> fmt::Result {
        for x in 0..self.size.width {
            let marked = self.is_marked(Point::new(x, y));
            out.write_str(if marked { "X" } else { "." })?;
        }
        out.write_str("\n")
    }
}

impl<S: Storage> fmt::Display for Map<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.size.height).try_for_each(|y| self.write_row(f, y))
    }
}
