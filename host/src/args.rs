//! The values that flags take.

use std::str::FromStr;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridlab_core::solve::{MAX_SQUARES, Numbering};
use gridlab_core::tour::{MAX_TOURS, Rule};
use gridlab_core::{Point, Size};

use crate::tour;

const MAX_MAP_SIDE: u32 = 1000;

pub fn seed(text: &str) -> Result<u64, String> {
    let allowed = |_| format!("expected a whole number from 0 to {}", u64::MAX);
    text.parse().map_err(allowed)
}

/// The given seed, or one of up to eight digits from the system.
pub fn seed_or_random(seed: Option<u64>) -> anyhow::Result<u64> {
    match seed {
        Some(seed) => Ok(seed),
        None => Ok(getrandom::u64().context("cannot draw a seed; pass --seed")? >> 40),
    }
}

pub fn tours(text: &str) -> Result<u64, String> {
    gridlab_core::console::parse_tours(text)
        .ok_or_else(|| format!("expected a whole number from 1 to {MAX_TOURS}"))
}

pub fn rule() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(["next", "uniform", "warnsdorff"]).map(|name| match name.as_str() {
        "uniform" => Rule::Uniform,
        "warnsdorff" => Rule::Warnsdorff,
        _ => Rule::Next,
    })
}

pub fn numbering() -> impl TypedValueParser<Value = Numbering> {
    PossibleValuesParser::new(["0", "1"]).map(|first| match first.as_str() {
        "0" => Numbering::FromZero,
        _ => Numbering::FromOne,
    })
}

pub fn map_size(text: &str) -> Result<Size, String> {
    size_with_sides(text, MAX_MAP_SIDE)
}

pub fn tour_board(text: &str) -> Result<Size, String> {
    size_with_sides(text, tour::MAX_SIDE as u32)
}

pub fn solve_board(text: &str) -> Result<Size, String> {
    size(text)
        .filter(|size| size.squares() <= MAX_SQUARES)
        .ok_or_else(|| format!("expected WxH or one side, with 1 to {MAX_SQUARES} squares"))
}

fn size_with_sides(text: &str, longest: u32) -> Result<Size, String> {
    size(text)
        .filter(|size| size.width().max(size.height()) <= longest)
        .ok_or_else(|| format!("expected WxH or one side, each from 1 to {longest}"))
}

fn size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?)
}

/// A square as typed. What it means depends on the board.
#[derive(Clone, Copy)]
pub enum Place {
    Center,
    Random,
    Coordinates { x: i64, y: i64 },
    Chess { file: u8, rank: u32 },
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        let coordinates = || {
            let (x, y) = text.split_once(',')?;
            let (x, y) = (x.trim().parse().ok()?, y.trim().parse().ok()?);
            Some(Self::Coordinates { x, y })
        };
        let chess = || {
            let file = text.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
            let rank = text[1..].parse().ok()?;
            Some(Self::Chess { file, rank })
        };
        match text.as_str() {
            "center" | "centre" => Ok(Self::Center),
            "random" => Ok(Self::Random),
            _ => coordinates()
                .or_else(chess)
                .ok_or("expected X,Y from 0,0, chess notation such as e5, or center"),
        }
    }
}

impl Place {
    /// The one square that this names on `board`.
    pub fn on(self, board: Size) -> Result<Point, String> {
        let (x, y) = match self {
            Self::Center => return Ok(board.center()),
            Self::Random => return Err("--start needs one square here, not random".into()),
            Self::Coordinates { x, y } => (x, y),
            Self::Chess { file, rank } => {
                (file.into(), i64::from(board.height()) - i64::from(rank))
            }
        };
        let square = x.try_into().ok().zip(y.try_into().ok());
        let square = square.map(|(x, y)| Point::new(x, y));
        square
            .filter(|&square| board.contains(square))
            .ok_or_else(|| {
                let (right, bottom) = (board.width() - 1, board.height() - 1);
                let (first, last) = (Point::new(0, bottom), Point::new(right, 0));
                format!(
                    "--start is off the {board} board: X is 0 to {right} and Y is 0 to {bottom} \
                 (corners {} and {})",
                    board.name(first),
                    board.name(last)
                )
            })
    }
}
