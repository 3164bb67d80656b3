//! What a Sudoku file holds besides its puzzles: remarks, rules, and what may be either.

use crate::*;
use serde_json::{Value, json};

fn fpuzzles(extra: Value) -> String {
    let square = |symbol: char| match symbol.to_digit(10) {
        Some(digit) => json!({"value": digit, "given": true}),
        None => json!({}),
    };
    let row = |row: &String| Value::from_iter(row.chars().map(square));
    let mut board =
        json!({"size": 9, "grid": Value::from_iter(rows(FIRST, ".", "").iter().map(row))});
    for (key, value) in extra.as_object().unwrap() {
        board[key] = value.clone();
    }
    board.to_string()
}

#[test]
fn remarks_are_no_rules() {
    let cells = grid(FIRST, "_", ", ").replace('\n', ",\n");
    let record = |more: &str| format!("{{\"puzzle\": \"{FIRST}\", {more}}}");
    for text in [
        format!("9x9:\n{}", grid(FIRST, ".", "")),
        format!("n = 9;\npuzzle = array2d(1..n, 1..n, [\n{cells}]);\n"),
        fpuzzles(json!({"metadata": {"title": "Monday", "source": "a paper"}})),
        fpuzzles(json!({"cage": [{"value": "msgcorrect: Well done"}]})),
        fpuzzles(json!({"killercage": [{"cells": [], "value": "title: Monday"}]})),
        record(r#""type": "classic", "consecutive": [], "cages": [], "thermos": []"#),
        record(r#""rules": "Normal sudoku rules apply.""#),
        record(r#""rules": "Her satırda, sütunda ve kutuda 1'den 9'a rakamlar bir kez bulunur.""#),
        record(&format!(
            "\"mask\": {:?}",
            FIRST.replace(|c| c != '.', "1").replace('.', "0")
        )),
        record(&format!(
            "\"editable\": {}",
            Value::from_iter(FIRST.chars().map(|c| c == '.'))
        )),
        record(
            r#""prompt": "Solve the following Sudoku. Each row, column and box must contain each digit once.""#,
        ),
        format!("I am stuck, but there must be an easy step.\n{FIRST}\n"),
        record(r#""variant": "classic", "anti_knight": false"#),
        format!("https://example.org/play?bd={FIRST}&level=1&utm_source=mail"),
        format!("id,puzzle\n#1,{FIRST}\n"),
        format!("No;Bulmaca;Puan\n1;{FIRST};5\n;Toplam;5\n"),
    ] {
        assert_reads(&text, &[FIRST]);
    }
}

#[test]
fn a_field_for_rules_is_refused_though_the_puzzle_is_unique() {
    for (field, cause) in [
        (r#""variant": "zigzag""#, "variant"),
        (
            r#""rules": "Digits a bishop's step apart differ.""#,
            "rules",
        ),
        (r#""constraints": [{"kind": "zigzag"}]"#, "constraints"),
        (r#""cell_colors": [[1, 2], [3, 4]]"#, "cell_colors"),
    ] {
        let text = format!("{{\"puzzle\": \"{FIRST}\", {field}}}");
        assert_reads(&text, &[&format!("1: ToldRule {{ name: {cause:?} }}")]);
        assert_eq!(read_with(&text, &options(|o| o.classic = true)), [FIRST]);
    }
}

#[test]
fn a_stored_solution_that_is_wrong_is_reported() {
    let swapped = FIRST_SOLVED.replacen("534", "537", 1);
    let file = |rows: [&str; 3], row: fn(&str) -> String| String::from_iter(rows.map(row));
    let solutions = [FIRST_SOLVED, &swapped, FIRST_SOLVED];
    let table = "puzzle,solution\n".to_owned() + &file(solutions, |row| format!("{FIRST},{row}\n"));
    assert_reads(&table, &[FIRST, "warning 3: WrongSolution", FIRST, FIRST]);
    let lines = file(solutions, |row| {
        format!("{{\"puzzle\":\"{FIRST}\",\"solution\":\"{row}\"}}\n")
    });
    assert_reads(&lines, &[FIRST, "warning 2: WrongSolution", FIRST, FIRST]);
}

/// An object that is too large to hold is read field by field.
#[test]
fn a_rule_after_a_huge_list_is_not_lost() {
    let puzzles = vec![format!("\"{FIRST}\""); 15_000].join(", ");
    let errors = |text: String| Vec::from_iter(read(text).into_iter().filter(|read| read != FIRST));
    assert_eq!(
        errors(format!("{{\"puzzles\": [{puzzles}], \"count\": 15000}}")),
        [""; 0]
    );
    assert_eq!(
        errors(format!(
            "{{\"puzzles\": [{puzzles}], \"variant\": \"thermo\"}}"
        )),
        ["1: LateField { name: \"variant\" }"]
    );
    assert_eq!(
        errors(format!(
            "{{\"variant\": \"thermo\", \"puzzles\": [{puzzles}]}}"
        ))
        .len(),
        15_000
    );
}

/// In base 62, a symbol's ones are a cell and its tens count the blanks after it.
#[test]
fn compact_links_of_sudokupad_hold_their_puzzle() {
    let link = |code: &str| format!("https://sudokupad.app/scf{code}");
    assert_reads(&link(&FIRST.replace('.', "0")), &[FIRST]);
    assert_reads(&link("oooooooooooooK"), &[&".".repeat(81)]);
    assert_reads(&link("oooooooooooook"), &[&format!("{:.>81}", "6..")]);
    assert_reads(
        &link("oooooooooooooKx"),
        &["1: Variant { variant: Known(Diagonal) }"],
    );
    assert_reads("https://sudokupad.app/psxczr0jpr", &["1: ShortLink"]);
}

#[test]
fn prose_about_a_rule_that_the_record_has_says_nothing_new() {
    let read = |comment: &str| {
        let cages = json!([{"sum": 3, "cells": ["r1c1", "r1c2"]}]);
        let record = json!({"puzzle": "...4............", "cages": cages, "comment": comment});
        read_with(
            record.to_string(),
            &options(|options| options.variants = true),
        )
    };
    assert_eq!(
        read("Two neighbouring cages were merged"),
        ["...4............"]
    );
    for comment in [
        "Cages increase along their length",
        "The sums lie on arrows, I was told",
    ] {
        assert_eq!(read(comment), ["1: LeftOver { name: \"comment\", at: 1 }"]);
    }
}

#[test]
fn a_rule_is_found_wherever_it_stands() {
    let open = "1..4............";
    let sheets = workbooks::workbook(&[&grid(open, "0", "\t"), "r1c1 + r1c2 = 3"], 0);
    for file in [
        format!("https://example.org/antiknight/{open}").into_bytes(),
        format!("puzzle,anti_bishop\n{open},1\n").into_bytes(),
        format!("Anti-bishop Sudoku\n{open}\n").into_bytes(),
        format!("{{\"puzzle\": \"{open}\", \"rules\": \"Normal rules do not apply.\"}}")
            .into_bytes(),
        sheets,
    ] {
        let records = records_with(&file, &Options::default());
        assert!(matches!(records[..], [Record::Invalid(_)]), "{records:?}");
        assert_eq!(
            read_with(&file, &options(|options| options.classic = true)),
            [open]
        );
    }
}

#[test]
fn numbers_right_under_a_grid_are_left_over() {
    let text = grid(FIRST, "0", " ") + "17 23\n";
    assert_reads(
        &text,
        &["warning 10: LeftOverUnneeded { name: \"17 23\" }", FIRST],
    );
    let text = grid(&format!("{:.<81}", &FIRST[..54]), "0", " ") + "17 23\n";
    assert_reads(&text, &["1: LeftOver { name: \"17 23\", at: 10 }"]);
}

#[test]
fn a_level_or_a_site_called_killer_is_no_rule() {
    let open = "1..4............";
    for (name, text) in [("difficulty", "killer"), ("source", "Killer Sudoku Daily")] {
        assert_reads(&format!("puzzle,{name}\n{FIRST},{text}\n"), &[FIRST]);
        assert_reads(
            &format!("puzzle,{name}\n{open},{text}\n"),
            &[&format!("2: LeftOver {{ name: {name:?}, at: 2 }}")],
        );
    }
}

#[test]
fn the_key_is_never_judged_in_place_of_what_was_handed_in() {
    let judged = |names: &str, handed_in: &str| {
        let text = format!("puzzle,{names}\n{FIRST},{FIRST_SOLVED},{handed_in}\n");
        match &records_with(&text, &options(|options| options.with_answers = true))[..] {
            [Record::Puzzle(puzzle)] => match puzzle.answer() {
                Some(answer) => answer.to_string(),
                None => puzzle.position().filled().to_string(),
            },
            records => panic!("{records:?}\n{text}"),
        }
    };
    let wrong = FIRST_SOLVED.replacen("534678", "536478", 1);
    for names in [
        "solution,attempt",
        "solution,current",
        "solution,user_solution",
        "answer,prediction",
        "answer,student answer",
        "correct_answer,answer",
        "Çözüm,Öğrencinin çözümü",
    ] {
        assert_eq!(judged(names, &wrong), wrong, "{names}");
    }
    for nothing in ["", "I could not solve it"] {
        assert_eq!(judged("solution,response", nothing), ".".repeat(81));
    }
    assert_eq!(judged("answer,attempt", "2"), FIRST_SOLVED);
}
