use serde_json::{Value, json};

use crate::support::{Lab, run, svg_texts};

#[test]
fn whatever_solve_writes_passes_check() {
    for (args, verdict) in [
        (
            "",
            "open tour on the 8x8 board, numbered from 1.\nIt starts on 0,0",
        ),
        (
            "--closed --start e5",
            "closed tour on the 8x8 board, numbered from 1.\nIt starts on 4,3",
        ),
        ("--board 1", "open tour on the 1x1"),
        ("--board 3x4", "open tour on the 3x4"),
        ("--board 50000x3 --closed", "closed tour on the 50000x3"),
        ("--board 301 --start center", "open tour on the 301x301"),
    ] {
        let check = run("check -", run(&format!("solve {args}"), "").ok());
        assert_eq!(check.err, "");
        assert!(check.ok().contains(verdict), "{args}");
    }
}

#[test]
fn no_tour_comes_with_its_reason_and_touches_no_file() {
    for (args, reason) in [
        (
            "--board 5 --start b1",
            "No tour of the 5x5 board from b1: every move changes colour",
        ),
        (
            "--board 9999 --closed",
            "No tour of the 9999x9999 board is closed: ",
        ),
        ("--board 4", "six pieces"),
    ] {
        let lab = Lab::new();
        lab.run(&format!("solve {args} -o out.txt"), "")
            .fails(1, reason);
        assert!(lab.files().is_empty());
    }
}

#[test]
fn all_formats_show_the_same_tour() {
    let solve = |format| {
        run(
            &format!("solve --board 6x5 --closed --start b2 --format {format}"),
            "",
        )
        .ok()
    };
    let mut path = vec![[0, 0]; 30];
    for (y, line) in solve("text").lines().enumerate() {
        for (x, number) in line.split_whitespace().enumerate() {
            path[number.parse::<usize>().unwrap() - 1] = [x, y];
        }
    }
    let rows = (1..)
        .zip(&path)
        .map(|(number, [x, y])| format!("{number},{x},{y}\n"));
    assert_eq!(
        solve("csv"),
        format!("move,x,y\n{}", rows.collect::<String>())
    );
    let expected = json!({"format_version": 1, "board": {"width": 6, "height": 5}, "closed": true, "path": path});
    assert_eq!(
        serde_json::from_str::<Value>(&solve("json")).unwrap(),
        expected
    );

    let svg = solve("svg");
    let corners = path
        .iter()
        .map(|[x, y]| format!("{},{} ", 72 + 48 * x, 72 + 48 * y));
    assert!(svg.contains(&corners.collect::<String>()));
    assert!(svg_texts(&svg, "text").contains(&"start b2".to_owned()));
}
