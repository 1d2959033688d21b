use crate::support::{Lab, Run, run, svg_texts};

/// The points (3, 4) and (0, 1).
const MAP: &str = "......\nX.....\n......\n......\n...X..\n";

fn plot(file: impl AsRef<[u8]>) -> Run {
    run("plot --size 6x5 --points -", file)
}

#[test]
fn points_are_read_as_people_and_programs_write_them() {
    for file in [
        "3,4\n0,1\n",
        "3;4\r\n0\t1",
        "  3  4 \r(0, 1)\r",
        "\"3\",\"4\"\n0.0,1.0\n",
        "3,0;4,0\n+0;1\n;\n",
        "\n# a comment, with \"a quote\n3, 4 # home; at last\n\n0 1 # work, too\n",
        "\u{FEFF}X,Y\n3,4\n0,1\n",
        "name,Y,X\n\"Smith; J, \"\"Jr\"\"\",4,3\n\"two\nlines\",1,0\n",
        "id;x (m);y (m);x_error\na,b;3;4;1\n5\" nail;0;1;1\n",
        "row,col\n4,3\n1,0\n",
        "3,4,home\n0,1,work\n",
        "x,y\n3,4\ny,x\n1,0\n",
        ",x,y\n0,3,4\n1,0,1\n",
        "   x  y\n0  3  4\n1  0  1\n",
        "\"\",\"V1\",\"V2\"\n\"1\",3,4\n\"2\",0,1\n",
        "\"x\" \"y\"\n\"1\" 3 4\n\"2\" 0 1\n",
        "name y x\nhome 4 3\nwork 1 0\n",
        "3.000000000000000000e+00 4.000000000000000000e+00\n0.0e+00 1.0e+00\n",
        "# y,x\n4,3\n1,0\n",
        "# the y and x of each site\n3,4\n0,1\n",
        "# y, x are in metres\n3,4\n0,1\n",
        "name,kind,x,y\nX ray,Y fork,3,4\n,,0,1\n",
        "[[3 4]\n [0 1]]\n",
    ] {
        let run = plot(file);
        assert_eq!(run.err, "", "{file}");
        assert_eq!(run.ok(), MAP, "{file}");
    }
}

#[test]
fn encodings_make_no_difference() {
    let text = "\u{FEFF}name\tx\ty\r\ncafé\t3\t4\r\n\t0\t1\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for file in [
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        b"3,4,caf\xE9\n0,1\n".to_vec(),
    ] {
        assert_eq!(plot(file).ok(), MAP);
    }
}

#[test]
fn titles_are_skipped_and_named() {
    for (title, rest) in [
        ("Survey of 2024", "x,y\n3,4\n0,1\n"),
        ("Sites by y and x", "3 4\n0 1\n"),
        ("lon,lat", "3,4\n0,1\n"),
    ] {
        let run = plot(format!("{title}\n\n{rest}"));
        assert_eq!(
            run.err,
            format!("standard input, line 1: skipped the title \"{title}\"\n")
        );
        assert_eq!(run.ok(), MAP);
    }
    assert!(
        plot("\x1b]0;title\x07\n1,1\n")
            .err
            .contains("\"\\u{1b}]0;title\\u{7}\"")
    );
}

#[test]
fn bad_rows_are_reported_with_line_and_cause() {
    for (file, cause) in [
        ("3,5;4,0\n", "line 1: X \"3.5\" is not a whole number"),
        ("abc,4\n1,1\n", "line 1: X \"abc\" is not a number"),
        ("abc 4\n", "line 1: X \"abc\" is not a number"),
        ("3:4\n1,1\n", "line 1: X \"3:4\" is not a number"),
        (
            "1,1\r\n\r\n50,2\r\n",
            "line 3: X \"50\" is out of range (0-5)",
        ),
        ("1,-1\n", "Y \"-1\" is out of range (0-4)"),
        ("1,1\n2\n", "line 2: Y is missing"),
        ("1,1\n,2\n", "line 2: X is missing"),
        ("1,1\nnan,inf\n", "line 2: X \"nan\" is not a number"),
        ("1,1\none,two\n", "line 2: X \"one\""),
        ("x,y\none,two\n", "line 2: X \"one\""),
        ("#N/A,4\n", "X \"#N/A\" is not a number"),
        ("0,3,4\n", "add a header"),
        ("x,y\n3,0,4,0\n", "more fields than the header"),
        ("x,y,X\n1,1,1\n", "more than one x or y column"),
        ("1,1\n\"2,2\n3,3\n", "line 2: a quote is never closed"),
        ("just some words\n", "text but no points"),
        (
            &"1".repeat(1_000_000),
            "line 1: longer than the limit of 65536 bytes",
        ),
    ] {
        let run = plot(file);
        run.fails(1, cause);
        assert_eq!(run.out, "");
    }
}

#[test]
fn twenty_bad_rows_are_listed_and_the_rest_counted() {
    let run = plot("1,1\n9,9\n".repeat(25));
    run.fails(
        1,
        "line 40: X \"9\" is out of range (0-5)\n... and 5 more bad rows\n",
    );
    assert_eq!(run.err.lines().count(), 22);
}

#[test]
fn the_svg_is_the_same_from_a_file_and_from_the_dialogue() {
    let lab = Lab::new();
    lab.write("points.csv", "3,4\n0,1\n");
    assert_eq!(
        lab.run("plot --size 6x5 --points points.csv --svg map.svg", "")
            .ok(),
        MAP
    );
    let svg = lab.read("map.svg");
    assert_eq!(
        lab.run("plot --size 6x5 --svg -", "0\n1\ny\n3\n4\nn\n")
            .ok(),
        svg
    );
    assert_eq!(
        svg_texts(&svg, "text").join(" "),
        "2 points on a 6x5 map X 0 1 2 3 4 5 Y 0 1 2 3 4"
    );
    assert!(svg.contains("M90 146h0") && svg.contains("M198 254h0"));

    lab.run("plot --points - --svg map.svg", "99,99\n")
        .fails(1, "1 bad row,");
    lab.run("plot --points points.csv --svg ./points.csv", "")
        .fails(2, "overwrite");
    assert_eq!(
        (lab.read("map.svg"), lab.read("points.csv")),
        (svg, "3,4\n0,1\n".into())
    );
}
