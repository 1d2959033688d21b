//! A map as SVG.

use std::io::{self, Write};

use gridlab_core::Point;
use gridlab_core::plot::{Map, Storage};

use crate::svg::{self, ACCENT};

const TOP: f64 = 92.0;

pub fn draw(out: &mut impl Write, map: &Map<impl Storage>) -> io::Result<()> {
    let size = map.size();
    let (columns, rows) = (size.width(), size.height());
    let cell = f64::from((800 / columns.max(rows)).clamp(1, 36));
    let (map_width, map_height) = (cell * f64::from(columns), cell * f64::from(rows));
    let width = (map_width + 120.0).max(320.0);
    let left = (width - map_width) / 2.0 + 12.0;
    let offset = |line: u32| (f64::from(line) + 0.5) * cell;
    let points = (0..rows).flat_map(|y| (0..columns).map(move |x| Point::new(x, y)));
    let marks = points.filter(|&point| map.is_marked(point));

    let count = marks.clone().count();
    let plural = if count == 1 { "" } else { "s" };
    let title = format!("{count} point{plural} on a {size} map");
    svg::begin(out, width, TOP + map_height + 28.0, title)?;

    // The X axis is on top, since 0,0 is the top left.
    let step = svg::tick_step(34.0 / cell) as usize;
    let grid = r##"stroke="#d8dee4""##;
    svg::label(out, left + map_width / 2.0, TOP - 30.0, "X")?;
    for tick in (0..columns).step_by(step) {
        let x = left + offset(tick);
        writeln!(out, r#"<path d="M{x} {TOP}v{map_height}" {grid}/>"#)?;
        svg::label(out, x, TOP - 8.0, tick)?;
    }
    svg::side_label(out, left - 42.0, TOP + map_height / 2.0, "Y")?;
    for tick in (0..rows).step_by(step) {
        let y = TOP + offset(tick);
        writeln!(out, r#"<path d="M{left} {y}h{map_width}" {grid}/>"#)?;
        svg::side_label(out, left - 8.0, y, tick)?;
    }
    writeln!(
        out,
        r##"<rect x="{left}" y="{TOP}" width="{map_width}" height="{map_height}" fill="none" stroke="#57606a"/>"##
    )?;

    // A path of dots for each row keeps a million points within what viewers will open.
    let diameter = (cell * 0.7).max(4.0);
    writeln!(
        out,
        r#"<g stroke="{ACCENT}" stroke-width="{diameter:.1}" stroke-linecap="round">"#
    )?;
    let mut marks = marks.peekable();
    while let Some(&Point { y, .. }) = marks.peek() {
        write!(out, r#"<path d=""#)?;
        while let Some(mark) = marks.next_if(|mark| mark.y == y) {
            write!(out, "M{} {}h0", left + offset(mark.x), TOP + offset(y))?;
        }
        writeln!(out, r#""/>"#)?;
    }
    writeln!(out, "</g>")?;
    svg::end(out)
}
