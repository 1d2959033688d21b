use crate::support::run;

#[test]
fn boards_are_read_as_programs_print_them() {
    let expected = run("check -", "1 4 7 10\n8 11 2 5\n3 6 9 12\n").ok();
    assert!(expected.starts_with("A legal open tour on the 4x3 board, numbered from 1."));
    for board in [
        "\u{FEFF}1\t4\t7\t10\t\r\n8\t11\t2\t5\t\r\n3\t6\t9\t12",
        "1,4,7,10\r8,11,2,5\r3,6,9,12\r,,,\r",
        "\"01\";\"04\";\"07\";\"10\"\n08;11;02;05\n\n03;06;09;12\n",
        "[ 1][ 4][ 7][10]\n[ 8][11][ 2][ 5]\n[ 3][ 6][ 9][12]\n",
        "[[ 1.  4.  7. 10.]\n [ 8. 11.  2.  5.]\n [ 3.  6.  9. 12.]]\n",
        "[[1, 4, 7, 10], [8, 11, 2, 5], [3, 6, 9, 12]]",
        "Tour 1 on 4 x 3\n=======\n+--+--+\n|1|4|7|10|\n+--+--+\n|8|11|2|5|\n|3|6|9|12|\nTook 3 ms\n",
        "┌─┬─┐\n│1│4│7│10│\n├─┼─┤\n│8│11│2│5│\n│3│6│9│12│\n└─┴─┘\n",
    ] {
        assert_eq!(run("check -", board).ok(), expected, "{board}");
    }
}

#[test]
fn blanks_and_numbering_are_recognised() {
    for (args, board, verdict) in [
        (
            "",
            "0 3 6 9\n7 10 1 4\n2 5 8 11\n",
            "open tour on the 4x3 board, numbered from 0",
        ),
        (
            "",
            "1 0 0\n0 0 2\n0 0 0\n",
            "partial tour of 2 moves on the 3x3 board, numbered from 1",
        ),
        (
            "",
            "0 -1 -1\n-1 -1 1\n-1 -1 -1\n",
            "partial tour of 2 moves on the 3x3 board, numbered from 0",
        ),
        (
            "",
            "1 . .\n. . 2\n. . .\n",
            "ends on 2,1. The knight can still move.",
        ),
        ("--first 1", "1 4 7\n6 0 2\n3 8 5\n", "The knight is stuck."),
    ] {
        assert!(
            run(&format!("check {args} -"), board)
                .ok()
                .contains(verdict),
            "{board}"
        );
    }
}

#[test]
fn the_first_fault_is_named() {
    for (board, fault) in [
        (
            "1 4 7\n6 0 2\n3 8 5\n",
            "ambiguous: it may be the start or an unvisited square; pass --first",
        ),
        (
            "1 3 0\n0 0 2\n0 0 0\n",
            "move 3, from 2,1 to 1,0, is not a knight's move",
        ),
        (
            "1 0 0\n0 0 2\n0 2 0\n",
            "number 2 is repeated, on 2,1 and on 1,2",
        ),
        (
            "1 0 0\n0 0 3\n0 0 0\n",
            "gap: number 2 is missing, and the next is 3 on 2,1",
        ),
        ("0 0\n0 0\n", "no square is visited"),
        (
            "1 0 0\n0 2\n",
            "line 2: the row has 2 squares, but line 1 has 3",
        ),
        (
            "1 0 0\n0 O 2\n0 0 0\n",
            "line 2: \"O\" is not a move number",
        ),
        (
            "O 0 0\n1 0 0\n0 0 2\n",
            "line 1: \"O\" is not a move number",
        ),
        (
            "1 0 0\n0 0 2\n0 0 2.5\n",
            "line 3: \"2.5\" is not a move number",
        ),
        (
            "1 0 0\n0 0 2\n99999999999 -2 -3\n",
            "line 3: \"99999999999\" is not a move number",
        ),
        ("move,x,y\n1,0,0\n", "a list of moves"),
        ("", "no row of move numbers"),
        (&"text\n".repeat(101), "limit of 100 lines"),
    ] {
        run("check -", board).fails(1, fault);
    }
}
