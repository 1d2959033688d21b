//! Faults of files, pipes and signals.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::Stdio;

use crate::support::{Lab, run};

const ENDLESS: &str = "tour --tours 1000000000000 --seed 1";
const SHORT: &str = "tour --tours 100 --seed 1";

fn histogram() -> String {
    run(&format!("{SHORT} -o -"), "").ok()
}

#[test]
fn a_bad_path_is_refused_before_any_work() {
    let lab = Lab::new();
    fs::create_dir(lab.path("knight-tour.txt")).unwrap();
    symlink("loop", lab.path("loop")).unwrap();
    for path in ["missing/out.txt", "missing/", "knight-tour.txt", "loop"] {
        lab.run(&format!("{ENDLESS} -o {path}"), "")
            .fails(1, &format!("cannot write {path}: "));
        assert_eq!(lab.run(&format!("plot --svg {path}"), "").out, "");
    }
    lab.run("", "3\n1000000000000\n")
        .fails(1, "cannot write knight-tour.txt");
    lab.run("check \x1b[2J", "")
        .fails(1, "cannot read \\u{1b}[2J");
}

#[test]
fn a_failed_write_names_the_file_and_loses_nothing() {
    let lab = Lab::new();
    lab.write("out.txt", "before");
    // A limit on file size makes writes fail part of the way, as a full disk does.
    let run = lab.shell(&format!(
        "trap '' XFSZ; ulimit -f 1; gridlab {SHORT} -o out.txt"
    ));
    run.fails(1, "cannot write out.txt");
    assert!(run.out.starts_with(&histogram()) && !run.out.contains("Wrote"));
    assert_eq!(
        (lab.read("out.txt"), lab.files()),
        ("before".into(), vec!["out.txt".into()])
    );
}

#[test]
fn a_replaced_file_keeps_its_permissions() {
    let lab = Lab::new();
    lab.write("out.txt", "before");
    fs::set_permissions(lab.path("out.txt"), Permissions::from_mode(0o662)).unwrap();
    lab.run(&format!("{SHORT} -o out.txt"), "").ok();
    assert_eq!(lab.read("out.txt"), histogram());
    assert_eq!(
        fs::metadata(lab.path("out.txt"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o662
    );
}

#[test]
fn links_and_fifos_are_written_through_and_left_in_place() {
    let lab = Lab::new();
    fs::create_dir(lab.path("sub")).unwrap();
    symlink("sub/inner", lab.path("link")).unwrap();
    symlink("../target", lab.path("sub/inner")).unwrap();
    for _dangling_then_existing in 0..2 {
        lab.run(&format!("{SHORT} -o link"), "").ok();
        assert!(lab.path("link").is_symlink() && lab.path("sub/inner").is_symlink());
        assert_eq!(lab.read("target"), histogram());
        lab.write("target", "stale");
    }
    let piped = lab.shell(&format!(
        "mkfifo fifo; gridlab {SHORT} -o fifo >screen & cat fifo; wait $!"
    ));
    assert_eq!(piped.ok(), histogram());
    assert!(
        fs::metadata(lab.path("fifo"))
            .unwrap()
            .file_type()
            .is_fifo()
    );
}

#[test]
fn a_closed_pipe_is_a_quiet_exit_and_the_file_is_still_written() {
    let lab = Lab::new();
    for args in [
        SHORT,
        "tour --format json -o -",
        "solve --board 300",
        "hunt",
        "--seed 1",
        "completions bash",
    ] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = lab
            .gridlab(args)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{args}"
        );
    }
    assert_eq!(lab.read("knight-tour.txt"), histogram());
}

#[cfg(target_os = "linux")]
mod signals {
    use std::process::Command;

    use super::*;
    use crate::support::Conversation;

    /// Sends `signal` once the program has begun to catch Ctrl-C, which it does as it starts to
    /// work.
    fn send(signal: &str, pid: u32) {
        let catches_interrupt = || {
            let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
            let mask = status
                .lines()
                .find_map(|line| line.strip_prefix("SigCgt:"))
                .unwrap();
            u64::from_str_radix(mask.trim(), 16).unwrap() & 2 != 0
        };
        while !catches_interrupt() {
            std::thread::yield_now();
        }
        let kill = Command::new("sh")
            .args(["-c", &format!("kill -{signal} {pid}")])
            .status();
        assert!(kill.unwrap().success());
    }

    #[test]
    fn a_stopped_run_leaves_the_previous_file_whole() {
        for (signal, code) in [("KILL", None), ("INT", Some(130))] {
            let lab = Lab::new();
            lab.write("knight-tour.txt", "before");
            let child = lab
                .gridlab(ENDLESS)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            send(signal, child.id());
            let output = child.wait_with_output().unwrap();
            assert_eq!(
                (output.status.code(), lab.read("knight-tour.txt")),
                (code, "before".into())
            );
            if code.is_some() {
                let screen = String::from_utf8(output.stdout).unwrap();
                let tours = screen
                    .split_once("partial results, ")
                    .unwrap()
                    .1
                    .split(' ')
                    .next()
                    .unwrap();
                assert!(
                    screen
                        .starts_with(&run(&format!("tour --seed 1 --tours {tours} -o -"), "").ok())
                );
                assert_eq!(lab.files(), ["knight-tour.txt"]);
            }
        }
    }

    #[test]
    fn ctrl_c_leaves_a_simulation_for_the_menu_and_the_menu_for_the_shell() {
        let lab = Lab::new();
        let mut menu = Conversation::start(lab.gridlab("--seed 1"));
        menu.say("3\n1000000000000\n", "(enter for 200000): ");
        send("INT", menu.child.id());
        assert!(!menu.say("", "or q): ").contains("Moves"));
        send("INT", menu.child.id());
        assert_eq!((menu.exit_code(), lab.files()), (None, vec![]));
    }
}
