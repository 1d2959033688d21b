//! A run as an SVG bar chart.

use std::io::{self, Write};

use super::Run;
use super::export::percent;
use crate::svg::{self, ACCENT};

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 450.0;
const LEFT: f64 = 76.0;
const RIGHT: f64 = WIDTH - 28.0;
const TOP: f64 = 92.0;
const BOTTOM: f64 = HEIGHT - 60.0;

pub fn draw(out: &mut impl Write, run: &Run) -> io::Result<()> {
    let board = run.args.board;
    let partial = if run.is_partial { " (partial)" } else { "" };
    let title = format!("Lengths of {} knight's tours{partial}", run.summary.tours);
    svg::begin(out, WIDTH, HEIGHT, title)?;
    let (start, rule, seed) = (run.start_name(), run.args.rule, run.seed);
    let settings = format!("{board} board, start {start}, rule {rule}, seed {seed}");
    svg::label(out, WIDTH / 2.0, 52.0, settings)?;

    let squares = board.squares() as u32;
    let slot = (RIGHT - LEFT) / f64::from(squares);
    let x_of = |moves: f64| LEFT + (moves - 0.5) * slot;
    let tallest = run
        .report
        .rows()
        .map(|row| row.millionths)
        .fold(1, u32::max);
    let step = svg::tick_step(f64::from(tallest) / 6.0);
    let ceiling = tallest.next_multiple_of(step);
    let y_of =
        |millionths: u32| BOTTOM - (BOTTOM - TOP) * f64::from(millionths) / f64::from(ceiling);

    for tick in (0..=ceiling).step_by(step as usize) {
        let y = y_of(tick);
        writeln!(
            out,
            r##"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="#d8dee4"/>"##
        )?;
        svg::side_label(
            out,
            LEFT - 8.0,
            y,
            format_args!("{}%", f64::from(tick) / 1e4),
        )?;
    }
    let step = svg::tick_step(f64::from(squares) / 16.0);
    for tick in (step..=squares).step_by(step as usize) {
        let x = x_of(tick.into());
        writeln!(out, r##"<path d="M{x:.1} {BOTTOM}v5" stroke="#57606a"/>"##)?;
        svg::label(out, x, BOTTOM + 20.0, tick)?;
    }
    let width = (slot * 0.82).max(slot.min(1.0));
    for row in run.report.rows().filter(|row| row.tours > 0) {
        let (x, y) = (x_of(row.moves.into()) - width / 2.0, y_of(row.millionths));
        writeln!(
            out,
            r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{:.2}" fill="{ACCENT}"><title>{} moves: {} tours, {:.4}%</title></rect>"#,
            BOTTOM - y,
            row.moves,
            row.tours,
            percent(row)
        )?;
    }
    writeln!(
        out,
        r##"<path d="M{LEFT} {BOTTOM}H{RIGHT}" stroke="#57606a"/>"##
    )?;

    let (mean, x) = (run.summary.mean, x_of(run.summary.mean));
    writeln!(
        out,
        r##"<path d="M{x:.1} {BOTTOM}V{}" stroke="#c2410c" stroke-width="1.5" stroke-dasharray="5 3"/>"##,
        TOP - 8.0
    )?;
    svg::label(
        out,
        x.min(RIGHT - 24.0),
        TOP - 13.0,
        format_args!("mean {mean:.2}"),
    )?;
    svg::label(
        out,
        (LEFT + RIGHT) / 2.0,
        HEIGHT - 16.0,
        "Moves made, the start square included",
    )?;
    writeln!(out, r#"<g transform="rotate(-90)">"#)?;
    svg::label(out, -(TOP + BOTTOM) / 2.0, 24.0, "Percent of tours")?;
    writeln!(out, "</g>")?;
    svg::end(out)
}
