//! No command costs a file: not its input, and not the whole result of an earlier run.

use crate::*;
use std::io::Write;
use std::process::Stdio;

const BOARD: &str = "#.\n.#\n";
const EARLIER: &str = "the whole result of an earlier run\n";

fn names_in(folder: &Folder, path: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.path(path)).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

/// Runs `command` onto its own input: by name, by another name, and through standard input.
#[track_caller]
fn assert_spares(text: &str, command: &str) {
    let folder = Folder::new();
    folder.write("own", text);
    fs::hard_link(folder.path("own"), folder.path("same")).unwrap();
    for output in ["./own", "same"] {
        folder
            .run(&format!("hamle {command} own -o {output}"))
            .exits(2)
            .says("was left as it is");
    }
    let mut piped = folder.command(&format!("hamle {command} - -o own"));
    piped.stdin(fs::File::open(folder.path("own")).unwrap());
    assert_eq!(piped.output().unwrap().status.code(), Some(2));
    assert_eq!([folder.read("own"), folder.read("same")], [text; 2]);
    assert_eq!(names_in(&folder, ""), ["own", "same"]);
}

#[test]
fn answers_never_replace_their_questions() {
    for command in [
        "solve",
        "count",
        "hint",
        "explain",
        "steps",
        "check",
        "rate",
        "canonical",
        "shuffle",
        "solve --json",
    ] {
        assert_spares(PUZZLE, &format!("sudoku {command}"));
    }
    for command in ["solve", "explain", "solve --format grid"] {
        assert_spares(BOARD, &format!("lambada {command} --target off"));
    }
}

#[test]
fn a_conversion_that_would_lose_something_is_not_made_in_place() {
    for (text, format) in [
        (format!("id,puzzle,author\n1,{PUZZLE},Ayşe\n"), "line"),
        (format!("{PUZZLE},0\n"), "line"),
        (format!("{PUZZLE} ***\n"), "line"),
        (format!("{PUZZLE},{SOLUTION}\n"), "grid"),
        (format!("Monday\n{PUZZLE}\n"), "grid"),
        (format!("{PUZZLE} # ★★\n"), "record"),
        (
            format!(r#"{{"puzzle": "{PUZZLE}", "source": "a book"}}"#),
            "record",
        ),
        (format!("{PUZZLE}\n{}\n", &PUZZLE[1..]), "grid"),
        (
            format!("{PUZZLE} {}\n", PUZZLE.replacen('5', ".", 1)),
            "sdm",
        ),
        (PUZZLE.replacen('.', "+4", 1), "line"),
        (format!("{PUZZLE}\n1..4..1..1..2..3\n"), "sdm"),
    ] {
        assert_spares(&text, &format!("sudoku convert --to {format}"));
    }
}

#[test]
fn a_result_that_holds_its_input_may_replace_it() {
    let folder = Folder::new();
    let lines = format!("{PUZZLE}\n{}\n", PUZZLE.replacen('5', ".", 1));
    folder.write("own", format!("\u{feff}{}", lines.replace('\n', "\r\n")));
    for format in [
        "grid",
        "csv",
        "sdm",
        "json",
        "record",
        "opensudoku",
        "markdown",
        "line",
    ] {
        folder
            .run(&format!("hamle sudoku convert --to {format} own -o own"))
            .exits(0);
    }
    assert_eq!(folder.read("own"), lines);

    folder.write("own.csv", format!("id,puzzle\n7,{PUZZLE}\n"));
    folder
        .run("hamle sudoku solve --keep own.csv -o own.csv")
        .exits(0);
    let expected = format!("id,puzzle,status,solution\n7,{PUZZLE},unique,{SOLUTION}\n");
    assert_eq!(folder.read("own.csv"), expected);
}

#[test]
fn a_ranking_replaces_no_test_and_no_answer() {
    let folder = Folder::new();
    folder.write(
        "tests/1.gir",
        folder.run("hamle lambada generate --size 3x3 --seed 1").out,
    );
    folder.write(
        "all/ada/1.cik",
        folder.run("hamle lambada solve tests/1.gir").out,
    );
    let both = || [folder.read("tests/1.gir"), folder.read("all/ada/1.cik")];
    let before = both();
    for inputs in ["tests all", "tests/1.gir all", "tests/1.gir all/ada/1.cik"] {
        for output in ["tests/1.gir", "all/ada/1.cik"] {
            let command = format!("hamle lambada judge {inputs} -o {output}");
            folder.run(&command).exits(2).says("was left as it is");
        }
    }
    let answer = "all/ada/1.cik";
    folder
        .run(&format!(
            "hamle lambada judge --protocol testlib tests/1.gir {answer} {answer} {answer}"
        ))
        .exits(3);
    assert_eq!(both(), before);
}

#[cfg(all(unix, feature = "sheet"))]
#[test]
fn a_key_never_replaces_its_sheets() {
    let folder = Folder::new();
    folder.write("sub/other", "");
    std::os::unix::fs::symlink("new.pdf", folder.path("link.pdf")).unwrap();
    for key in ["./new.pdf", "sub/../new.pdf", "link.pdf"] {
        folder
            .run(&format!("hamle sheet nim -o new.pdf --key {key}"))
            .exits(2)
            .says("same file");
    }
    assert_eq!(names_in(&folder, ""), ["link.pdf", "sub"]);
}

#[cfg(feature = "server")]
#[test]
fn a_message_never_replaces_the_database() {
    let folder = Folder::new();
    let database = include_bytes!("../release/0.1.0/sqlite.db");
    folder.write("hamle.db", database);
    folder
        .run("hamle admin reset-password ada --database hamle.db -o hamle.db")
        .exits(2)
        .says("was left as it is");
    assert!(fs::read(folder.path("hamle.db")).unwrap() == database);
}

#[test]
fn answers_are_not_appended_to_their_questions_without_end() {
    let folder = Folder::new();
    folder.write("own", PUZZLE);
    let own = fs::File::options().append(true).open(folder.path("own"));
    let mut command = folder.command("hamle sudoku solve own");
    assert_eq!(
        command.stdout(own.unwrap()).output().unwrap().status.code(),
        Some(2)
    );
    assert_eq!(folder.read("own"), PUZZLE);
}

#[test]
fn a_result_that_was_cut_short_is_saved_beside_an_earlier_one() {
    for (command, code) in [
        ("sudoku rate many --time-limit 0", 3),
        ("sudoku check many --time-limit 0 --json", 3),
        ("sudoku solve many missing", 2),
        (&format!("sudoku count {}", ".".repeat(81)), 3),
        ("lambada judge board empty missing --target off", 2),
        ("sudoku generate --count 10^9 --time-limit 0.5", 3),
        ("sudoku generate --size 4 --symmetry full --count 9999", 3),
        ("lambada solve boards --target off --time-limit 0", 3),
        ("lambada solve boards missing --target off", 2),
        ("lambada generate --size 3x3 --presses 1 --count 10", 3),
        (
            "nim table --takes 2,3,5,7,11,13,17,19,23,4000,9999,77777 --up-to 10^6 --time-limit 0",
            3,
        ),
    ] {
        let folder = Folder::new();
        folder.write("many", format!("{PUZZLE}\n").repeat(3000));
        folder.write("boards", format!("{BOARD}\n").repeat(3));
        folder.write("board", BOARD);
        folder.write("empty", "");
        folder.write("result.out", EARLIER);
        let command = format!("hamle {command} -o result.out");
        for partial in ["result.partial.out", "result.partial-2.out"] {
            folder.run(&command).exits(code).says(partial);
            assert!(folder.read(partial).ends_with('\n'), "{command}");
        }
        assert_eq!(folder.read("result.out"), EARLIER);

        // With nothing to lose, the result has the name that was asked for.
        fs::remove_file(folder.path("result.out")).unwrap();
        assert!(!folder.run(&command).exits(code).err.contains("partial"));
        assert!(folder.read("result.out").ends_with('\n'));
    }
}

#[test]
fn kept_rows_that_were_cut_short_do_not_replace_their_file() {
    let folder = Folder::new();
    let rows = "puzzle\n".to_owned() + &format!("{PUZZLE}\n").repeat(3000);
    folder.write("own.csv", &rows);
    folder
        .run("hamle sudoku rate --keep own.csv -o own.csv --time-limit 0")
        .exits(3)
        .says("own.partial.csv");
    assert_eq!(folder.read("own.csv"), rows);
    assert!(folder.read("own.partial.csv").starts_with("puzzle,status,"));
}

#[test]
fn what_was_done_before_the_input_fell_silent_is_saved() {
    let folder = Folder::new();
    folder.write("result", EARLIER);
    let mut command = folder.command("hamle sudoku solve --time-limit 1 -o result");
    let mut child = command
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut open = child.stdin.take().unwrap();
    writeln!(open, "{PUZZLE}").unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&ended.stderr).contains("result.partial"));
    assert_eq!(folder.read("result"), EARLIER);
    assert_eq!(folder.read("result.partial"), format!("{SOLUTION}\n"));
}

#[test]
fn a_package_that_was_killed_does_not_block_the_next() {
    let folder = Folder::new();
    folder.run("hamle lambada package clean --seed 1").exits(0);
    folder.write("killed/.hamle-draft/data/secret/stale.in", "half a tes");
    folder.run("hamle lambada package killed --seed 1").exits(0);
    for path in ["", "/data/secret"] {
        let names = |package| names_in(&folder, &format!("{package}{path}"));
        assert_eq!(names("killed"), names("clean"));
    }
    folder.write("new/.hamle-draft-package/stale.in", "half a tes");
    folder
        .run("hamle lambada package new/package --seed 1")
        .exits(0);
    assert_eq!(names_in(&folder, "new"), ["package"]);
    assert_eq!(names_in(&folder, "new/package"), names_in(&folder, "clean"));
    folder.write("used/.hamle-draft/problem.yaml", "");
    folder.write("used/notes.txt", "mine");
    folder.run("hamle lambada package used").exits(2);
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_no_escape_sequence_from_kept_rows() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    let folder = Folder::new();
    let name = "Ayşe\x1b]0;title\x07\x1b[2J\u{9b}1m\u{202e}";
    folder.write("rows.tsv", format!("name\tpuzzle\r\n{name}\t{PUZZLE}\r\n"));
    assert!(
        folder
            .run("hamle sudoku solve --keep rows.tsv")
            .out
            .contains(name)
    );
    for output in ["-", "/dev/stdout"] {
        let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(support::program());
        command.cwd(folder.path(""));
        // Without a capable terminal there is no progress bar, which has sequences of its own.
        command.env("TERM", "dumb");
        command.args(["sudoku", "solve", "--keep", "rows.tsv", "-o", output]);
        let mut child = terminal.slave.spawn_command(command).unwrap();
        drop(terminal.slave);
        let shown = std::io::read_to_string(terminal.master.try_clone_reader().unwrap()).unwrap();
        assert!(child.wait().unwrap().success());
        let row = format!("Ayşe�]0;title��[2J�1m�\t{PUZZLE}\tunique\t{SOLUTION}");
        assert_eq!(shown.lines().nth(1), Some(&*row));
    }
}
