//! The rules that hold for every command.

use crate::*;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

#[test]
fn the_language_follows_the_flag_then_the_locale() {
    let folder = Folder::new();
    let says = |locale, line: &str| {
        String::from_utf8(
            folder
                .command(line)
                .env("LC_ALL", locale)
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    };
    assert!(says("tr_TR.UTF-8", "hamle nim analyze").contains("kazanır"));
    assert!(says("tr_TR.UTF-8", "hamle nim analyze --lang en").contains("wins"));
    assert!(says("de_DE.UTF-8", "hamle nim analyze").contains("wins"));
    assert!(says("C", "hamle --lang tr sudoku solve --help").contains("Kullanım:"));
    assert!(says("C", "hamle help lambada judge").contains("Usage: hamle lambada judge"));
}

#[test]
fn usage_errors_say_what_was_expected() {
    run("hamle").exits(2).says("Commands");
    run("hamle sudoku slove")
        .exits(2)
        .says("did you mean solve?");
    run("hamle sudoku solve --frist --lang=tr")
        .exits(2)
        .says("hata")
        .says("--first");
    run("hamle sudoku solve --threads 0")
        .exits(2)
        .says("from 1");
    run("hamle sudoku convert").exits(2).says("--to");
    run("hamle sudoku convert --to pdf")
        .exits(2)
        .says("one of line, grid");
    run("hamle nim analyze --time-limit NaN")
        .exits(2)
        .says("seconds");
    run("hamle lambada generate --presses 3 --unsolvable")
        .exits(2)
        .says("cannot be used with");
    run("hamle --version")
        .exits(0)
        .prints(&format!("hamle {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    let folder = Folder::new();
    folder.write("out", "old");
    folder
        .run("hamle sudoku solve missing.txt -o out")
        .exits(2)
        .says("missing.txt");
    folder
        .run_with("hamle lambada solve - -o out", "9 9\n")
        .exits(2);
    folder
        .run("hamle lambada generate --size 10x10 --unsolvable -o out")
        .exits(1);
    assert_eq!(folder.read("out"), "old");

    folder
        .run(&format!("hamle sudoku solve {PUZZLE} -o out"))
        .exits(0)
        .prints("");
    assert_eq!(folder.read("out").trim(), SOLUTION);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    folder
        .run("hamle nim analyze -o no/such/folder")
        .exits(2)
        .says("cannot write");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::new();
    folder.write("many.txt", format!("{PUZZLE}\n").repeat(20_000));
    for line in [
        "hamle sudoku solve many.txt",
        "hamle lambada solve --size 600x600 --any",
        "hamle sudoku convert --to csv many.txt",
    ] {
        let mut child = folder
            .command(line)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut String::new())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{line}"
        );
    }
}

#[test]
fn a_program_can_ask_one_puzzle_at_a_time() {
    let folder = Folder::new();
    let mut child = folder
        .command("hamle sudoku solve")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_mut().unwrap(), "{PUZZLE}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn input_cannot_steer_the_terminal() {
    let bad = run_with(
        "hamle sudoku solve",
        format!("{} \u{1b}[2J\u{202e}", &PUZZLE[1..]),
    )
    .exits(2)
    .says("80 cells");
    assert!(!bad.err.contains(['\u{1b}', '\u{202e}']));
}

#[test]
fn completions_and_the_manual_page() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(
            run(&format!("hamle completions {shell}"))
                .exits(0)
                .out
                .contains("technique")
        );
    }
    let page = run("hamle man --lang tr").exits(0).out;
    assert!(
        page.contains(".TH hamle")
            && page.contains(".SH \"HAMLE SUDOKU SOLVE\"")
            && page.contains("Kullanım")
    );
}

/// Each heading of a command's help, with the flags under it.
fn help_sections(command: &str) -> Vec<(String, Vec<String>)> {
    let help = run(&format!("hamle {command} --help")).exits(0).out;
    let flag = regex::Regex::new(r"(?m)^  (?:-., |    )?--([a-z-]+)").unwrap();
    let sections = help.split("\n\n").filter_map(|part| part.split_once(":\n"));
    let flags_in = |text| Vec::from_iter(flag.captures_iter(text).map(|found| found[1].to_owned()));
    sections
        .map(|(heading, text)| (heading.to_owned(), flags_in(text)))
        .collect()
}

#[test]
fn help_puts_a_commands_own_options_first_and_the_shared_ones_last() {
    for (command, own) in [
        (
            "sudoku solve",
            &["Arguments", "Options", "Reading files"][..],
        ),
        (
            "nim analyze",
            &["Arguments", "Options", "Rules of the game"],
        ),
        #[cfg(feature = "server")]
        ("serve", &["Options"]),
        #[cfg(feature = "sheet")]
        (
            "sheet sudoku",
            &[
                "Arguments",
                "Options",
                "Which puzzles",
                "For a class",
                "Pages",
                "Contests and books",
                "Reading files",
            ],
        ),
    ] {
        let mut sections = help_sections(command);
        sections.retain(|(heading, _)| heading != "Examples");
        let (last, shared) = sections.pop().unwrap();
        assert_eq!(last, "Options of every command");
        assert_eq!(
            shared,
            [
                "output",
                "json",
                "lang",
                "seed",
                "threads",
                "time-limit",
                "help"
            ]
        );
        assert_eq!(
            Vec::from_iter(sections.iter().map(|(heading, _)| heading)),
            own
        );
    }
}

#[test]
fn a_result_can_be_thrown_away() {
    let nowhere = if cfg!(windows) { "NUL" } else { "/dev/null" };
    let folder = Folder::new();
    folder
        .run(&format!("hamle sudoku solve {PUZZLE} -o {nowhere}"))
        .exits(0)
        .prints("");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[test]
fn a_command_that_is_killed_leaves_no_draft() {
    let folder = Folder::new();
    folder.write("out", "old");
    let mut command = folder.command("hamle sudoku solve --threads 1 -o out");
    let mut child = command
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    // A pipe holds far less, so the command has begun to answer once this is written.
    input
        .write_all(format!("{PUZZLE}\n").repeat(30_000).as_bytes())
        .unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(folder.read("out"), "old");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}
