//! No command outlasts its time, harms a link or a database, or writes one thing under the name of another.

use crate::*;
use std::io::Write;
use std::process::Stdio;

#[cfg(unix)]
#[test]
fn a_dangling_link_leads_to_an_ordinary_file() {
    let folder = Folder::new();
    folder.write("deep/usual", "");
    std::os::unix::fs::symlink("deep/next", folder.path("link")).unwrap();
    std::os::unix::fs::symlink("new", folder.path("deep/next")).unwrap();
    folder
        .run(&format!("hamle sudoku solve {PUZZLE} -o link"))
        .exits(0);
    let permissions = |name| fs::metadata(folder.path(name)).unwrap().permissions();
    assert_eq!(permissions("deep/new"), permissions("deep/usual"));
    assert!(folder.path("link").is_symlink());
    std::os::unix::fs::symlink("loop", folder.path("loop")).unwrap();
    folder
        .run(&format!("hamle sudoku solve {PUZZLE} -o loop"))
        .exits(2);
}

#[cfg(feature = "server")]
#[test]
fn admin_leaves_other_databases_alone() {
    let folder = Folder::new();
    let mut foreign = include_bytes!("../release/0.1.0/sqlite.db").to_vec();
    while let Some(at) = foreign.windows(5).position(|part| part == b"_sqlx") {
        foreign[at..at + 5].copy_from_slice(b"other");
    }
    for bytes in [Vec::new(), b"notes".to_vec(), foreign] {
        folder.write("their.db", &bytes);
        for task in ["backup copy.db", "reset-password ada"] {
            folder
                .run(&format!("hamle admin {task} --database their.db"))
                .exits(2)
                .says("their.db");
            assert!(fs::read(folder.path("their.db")).unwrap() == bytes);
            assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
        }
    }
}

#[test]
fn the_time_limit_holds_while_input_is_silent() {
    let folder = Folder::new();
    let cases = [
        ("sudoku solve", format!("{PUZZLE}\n"), SOLUTION),
        ("lambada solve -", String::new(), ""),
    ];
    for (command, input, out) in cases {
        let mut command = folder.command(&format!("hamle {command} --time-limit 0.5"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut open = child.stdin.take().unwrap();
        open.write_all(input.as_bytes()).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!(
            (
                ended.status.code(),
                String::from_utf8_lossy(&ended.stdout).trim()
            ),
            (Some(3), out)
        );
    }
}

#[test]
fn what_the_time_limit_cuts_short_says_so() {
    let counted = run(&format!(
        "hamle sudoku count {} --limit 10^18 --time-limit 0.05",
        ".".repeat(81)
    ))
    .exits(3);
    assert!(
        counted
            .out
            .trim()
            .strip_suffix('+')
            .unwrap()
            .parse::<u64>()
            .is_ok()
    );
    let checked = run_with(
        "hamle sudoku check --time-limit 0 --threads 1 --json",
        format!("{PUZZLE}\n").repeat(30),
    );
    assert_eq!(checked.exits(3).says("incomplete").records().len(), 1);
    run("hamle lambada generate --count 10^9 --time-limit 0.05")
        .exits(3)
        .says("time ran out");
}

#[test]
fn a_file_gets_what_its_ending_says_or_nothing() {
    let folder = Folder::new();
    for (command, advice) in [
        ("sudoku generate -o g.pdf", "hamle sheet sudoku"),
        ("sudoku generate -o g.SVG", "hamle sheet"),
        ("sudoku generate -o g.opensudoku", "hamle sudoku convert"),
        ("sudoku techniques -o g.pdf", "hamle sheet"),
        ("lambada explain --size 3x3 -o g.pdf", "hamle sheet lambada"),
        ("lambada solve --size 3x3 --format grid -o g.pbm", "PBM"),
        ("nim table -o g.xlsx", ".csv"),
        ("nim analyze -o g.csv", "hamle nim table"),
        ("sudoku check -o g.csv 1..4..1..1..2..3", "--keep"),
        ("sudoku rate -o g.TSV 1..4..1..1..2..3", "--keep"),
        ("sudoku hint -o g.csv 1..4..1..1..2..3", ".jsonl"),
        (
            "sudoku convert --to grid -o g.csv 1..4..1..1..2..3",
            "--to csv",
        ),
        (
            "sudoku generate --variant killer --size 4 -o g.csv",
            ".jsonl",
        ),
        ("lambada solve --size 3x3 -o g.csv", ".txt"),
    ] {
        folder
            .run(&format!("hamle {command}"))
            .exits(2)
            .says(advice);
    }
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
    folder.run("hamle sudoku generate -o g.json").exits(0);
    assert_eq!(
        serde_json::from_str::<Value>(&folder.read("g.json")).unwrap()["status"],
        "generated"
    );
    folder
        .run("hamle sudoku convert --to json g.json -o rows.json")
        .exits(0);
    assert!(folder.read("rows.json").starts_with('['));
}

#[test]
fn the_nim_table_is_a_table_in_a_spreadsheet() {
    let folder = Folder::new();
    for (file, separator) in [("t.csv", ","), ("t.tsv", "\t")] {
        folder
            .run(&format!("hamle nim table --up-to 9 --lang tr -o {file}"))
            .exits(0);
        // With moves of 1 to 3 stones, the multiples of four are lost.
        let row = |n: u32| {
            format!(
                "{n},{},{}\n",
                if n.is_multiple_of(4) { "lost" } else { "won" },
                n % 4
            )
        };
        let expected = "stones,outcome,grundy\n".to_owned() + &String::from_iter((0..=9).map(row));
        assert_eq!(folder.read(file), expected.replace(',', separator));
    }
}

#[test]
fn many_boards_all_differ() {
    let folder = Folder::new();
    let command = "hamle lambada generate --size 3x3 --presses 1 --seed 1";
    folder
        .run(&format!("{command} --count 9 -o boards"))
        .exits(0);
    let boards: std::collections::BTreeSet<String> = (1..=9)
        .map(|number| folder.read(format!("boards/0{number}.gir")))
        .collect();
    assert_eq!(boards.len(), 9);
    assert_eq!(folder.run(command).out, folder.read("boards/01.gir"));
    folder
        .run(&format!("{command} --count 2 -o boards"))
        .exits(2)
        .says("01.gir exists");
    for flag in ["--format=list", "--format=grid", "--json"] {
        let all = folder
            .run(&format!("{command} --count 10 {flag}"))
            .exits(3)
            .says("only 9 of 10");
        assert_eq!(
            folder
                .run_with("hamle lambada solve - --json", all.out)
                .exits(0)
                .records()
                .len(),
            9
        );
    }
}
