use crate::support::{Conversation, Lab, run};

#[test]
fn a_whole_hunt() {
    let run = run("hunt --seed 42 --reveal --max-guesses 2", "x\n10\n10\n3\n");
    let field =
        |row: &str, jail| format!("\nPlaying Field\n{row}\n\nCaptured Monsters\n{jail}\n\n");
    let row = "[ 1 ] [ 2 ] [ 3 ] [ 4 ] [ 5 ] [ 6 ] [ 7 ] [ 8 ] [ 9 ] [10 ] [11 ] [12 ] [13 ]";
    let expected = [
        "Monster hunt, seed 42: capture the 3 hidden monsters.\n",
        "A miss tells you if one is next door. Type ? for a hint, or odds for chances.\n",
        "Monsters hide at: 2 10 11\nGuesses left: 2\n",
        &field(row, "[ ... ] [ ... ] [ ... ]"),
        "Choose a square (1-13): Invalid input.\n",
        "Choose a square (1-13): You captured the imp!\nGuesses left: 1\n",
        &field(&row.replace("10", " X"), "[ imp ] [ ... ] [ ... ]"),
        "Choose a square (1-13): Square 10 was already chosen.\n",
        "Choose a square (1-13): Square 3 is hot: a monster is next to it.\n",
        &field(
            &row.replace("10", " X").replace(" 3", " X"),
            "[ imp ] [ ... ] [ ... ]",
        ),
        "Out of guesses.\nThe bat was in square 2.\nThe orc was in square 11.\n",
        "The coach would have needed 6 guesses.\n",
    ];
    assert_eq!(run.err, "");
    assert_eq!(run.ok(), expected.concat());
}

#[test]
fn a_whole_plot_however_the_lines_end() {
    let expected = "\
Place a marker at which X coordinate? (0-9): Invalid input.
Place a marker at which X coordinate? (0-9): Place a marker at which Y coordinate? (0-4): Out of range.
Place a marker at which Y coordinate? (0-4): More? (y/n): Please answer with y or n.
More? (y/n): ..........
..X.......
..........
..........
..........

Press enter to exit.
";
    let long_line = "7".repeat(1_000_000) + "\n2\n5\n1\nY\nn\n";
    for keys in [
        &b"ten\n2\n5\n1\nmaybe\nn\n\n"[..],
        b"\xFF\n 2 \n-1\n+1\nyes\nn",
        "\u{FEFF}\r\n002\r\n99999999999999999999\r\n1\r\n\r\nn\r\n".as_bytes(),
        long_line.as_bytes(),
    ] {
        assert_eq!(run("plot --size 10x5", keys).ok(), expected);
    }
}

#[test]
fn the_largest_map_is_drawn() {
    let screen = run("plot --size 1000", "999\n999\nn\n").ok();
    assert_eq!(screen.matches('.').count(), 1_000_000);
    assert!(screen.ends_with("..X\n\nPress enter to exit.\n"));
}

#[test]
fn input_that_ends_too_soon_gets_one_message() {
    for (args, keys) in [
        ("hunt", "1\n"),
        ("plot", ""),
        ("plot", "1\n1\n"),
        ("--seed 1", "3\n"),
    ] {
        let run = run(args, keys);
        run.fails(1, "input ended");
        assert_eq!(run.err.lines().count(), 1);
    }
    assert!(run("", "").ok().ends_with("or q): "));
}

#[test]
fn every_prompt_arrives_before_its_answer() {
    let lab = Lab::new();
    let mut plot = Conversation::start(lab.gridlab("plot"));
    plot.say("", "(0-43): ");
    plot.say("3\n", "(0-18): ");
    plot.say("4\r\n", "(y/n): ");
    plot.say("n\r\n", "Press enter to exit.\n");
    plot.say("\n", "");
    assert_eq!(plot.exit_code(), Some(0));
}

#[test]
fn a_drawn_seed_is_shown_and_repeats_the_run() {
    for (args, keys) in [
        ("hunt --reveal", ""),
        ("tour --tours 99", ""),
        ("", "1\n"),
        ("tour --format csv -o -", ""),
    ] {
        let first = run(args, keys);
        let shown = first.err.clone() + &first.out;
        let seed: String = shown
            .split_once("seed ")
            .unwrap()
            .1
            .chars()
            .take_while(char::is_ascii_digit)
            .collect();
        assert!(seed.len() <= 8);
        assert_eq!(run(&format!("{args} --seed {seed}"), keys).out, first.out);
    }
}

#[test]
fn the_menu_runs_what_the_commands_run() {
    let lab = Lab::new();
    let menu = lab.run("--seed 42", "1\n2\n10\n11\ns\n9\n3\n5,000\nq\n");
    assert_eq!(menu.err, "Wrote knight-tour.txt\n");
    let histogram = run("tour --seed 9 --tours 5000 -o -", "").ok();
    assert_eq!(lab.read("knight-tour.txt"), histogram);
    let screen = menu.ok();
    assert!(
        screen.contains(&histogram) && screen.contains(&run("hunt --seed 42", "2\n10\n11\n").ok())
    );
}
