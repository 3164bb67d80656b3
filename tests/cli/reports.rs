//! Files of kinds that people have reported, each with the right result in `expected.tsv`.

use crate::*;
use regex::Regex;

#[test]
fn each_reported_file_gives_its_result() {
    let reports = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/reports");
    let table = fs::read_to_string(reports.join("expected.tsv")).unwrap();
    let matches = |pattern: &str, text: &str| {
        // The table is in Python's dialect, where look-aheads from the start stand for "and".
        let parts = pattern
            .replace(r"\Z", r"\z")
            .replace(r"\A(?=", r"\A(")
            .replace(")(?=", ")\t(")
            .replace(r")[^\n]*\n\z", ")");
        pattern == "-"
            || parts
                .split('\t')
                .all(|part| Regex::new(part).unwrap().is_match(text))
    };
    let mut faults = Vec::new();
    for row in table.lines().skip(1) {
        let [file, arguments, code, out, message, kind] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}");
        };
        if arguments.starts_with("sheet") && !cfg!(feature = "sheet") {
            continue;
        }
        let folder = Folder::new();
        folder.write(file, fs::read(reports.join(file)).unwrap());
        let run = folder.run(&format!("hamle {arguments}"));
        let said = format!("{}{}", run.out, run.err);
        if run.code.to_string() != code || !matches(out, &run.out) || !matches(message, &said) {
            faults.push(format!("{kind}: {run:?}"));
        }
    }
    assert!(
        table.lines().count() > 65 && faults.is_empty(),
        "{faults:#?}"
    );
}

#[test]
fn answers_use_the_symbols_of_their_puzzle() {
    let letters = include_str!("reports/sixteen-letters.txt");
    let hint = run_with("hamle sudoku hint --depth 4 --json", letters)
        .exits(0)
        .record();
    let digit = hint["step"]["placements"][0]["digit"].as_u64().unwrap() as u8;
    let text = hint["text"].as_str().unwrap();
    assert!(text.contains(char::from(b'A' + digit - 1)), "{text}");
}

#[test]
fn check_judges_an_answer_wherever_it_stands() {
    let wrong = SOLUTION.replacen("46", "64", 1);
    let changed = SOLUTION.replacen('5', "1", 1);
    let unfinished = SOLUTION.replacen('4', ".", 1);
    let records = [
        "puzzle,answer\nP,A\n",
        "name;answer;solution;puzzle\nAda;A;S;P\n",
        "{\"answer\": \"A\", \"puzzle\": \"P\"}\n",
        "[{\"puzzle\": \"P\", \"solution\": \"A\"}]\n",
    ];
    for record in records {
        for (answer, code, words) in [
            (SOLUTION, 0, "full and right"),
            (&wrong, 1, "r1c3 and r1c4"),
            (&changed, 1, "changes the given in r1c1"),
            (&unfinished, 1, "leaves one cell empty"),
            (&SOLUTION[1..], 2, "invalid"),
        ] {
            let text = record
                .replace("Ada", "x")
                .replace('P', PUZZLE)
                .replace('S', SOLUTION)
                .replace('A', answer);
            let judged = run_with("hamle sudoku check", text.clone()).exits(code);
            assert!(judged.out.contains(words), "{text}{judged:?}");
        }
    }
    run_with("hamle sudoku check", format!("{PUZZLE} {wrong}\n")).exits(1);
    run_with(
        "hamle sudoku check --with-solutions",
        format!("{PUZZLE}\n{wrong}\n"),
    )
    .exits(1);
}

#[test]
fn a_position_with_many_entries_is_no_file_name() {
    let position = "4.+8+5.+169+76.7+89.4+1..+9.+6+7+4..8+91+345+6+872876..9+5+41..4+71+8+9+3+6+7+4..+85.6+9.8.96.7.+4.+69.+47.+8.";
    let piped = run_with("hamle sudoku hint", position).exits(0);
    run(&format!("hamle sudoku hint {position}")).prints(&piped.out);
}

#[test]
fn small_puzzles_for_beginners_are_not_hard() {
    for technique in ["missing-digits", "hidden-single"] {
        let puzzles = run(&format!(
            "hamle sudoku generate --size 6 --technique {technique} --count 40 --seed 1"
        ))
        .exits(0);
        let rated = run_with("hamle sudoku rate --json", puzzles.out).records();
        assert_eq!(rated.len(), 40);
        for record in rated {
            assert!(
                record["level"] == "easy" || record["level"] == "medium",
                "{record}"
            );
        }
    }
}
