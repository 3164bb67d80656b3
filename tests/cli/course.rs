//! `course`, its lessons line by line, and the names that find lessons.

use crate::support::command::{Folder, run, run_with};
use hamle_sudoku::Method;
use serde_json::Value;

#[test]
fn the_course_has_a_record_for_each_unit() {
    let units = run("hamle course --json").exits(0).records();
    assert!(units.len() >= 18);
    for (index, unit) in units.iter().enumerate() {
        assert_eq!(unit["number"], index + 1);
        let earlier = |id: &Value| units[..index].iter().any(|other| other["id"] == *id);
        assert!(
            unit["builds_on"].as_array().unwrap().iter().all(earlier),
            "{unit}"
        );
        assert!(!unit["lessons"].as_array().unwrap().is_empty(), "{unit}");
    }
    assert_eq!(run("hamle course").out.lines().count(), units.len());
    assert!(
        run("hamle course --unit 99")
            .exits(2)
            .err
            .contains("hamle course")
    );
}

#[test]
fn every_page_of_the_course_can_be_skipped() {
    let taught = run_with("hamle course learn --json --seed 1", "s\n".repeat(300)).exits(0);
    let units = taught
        .records()
        .into_iter()
        .filter(|record| record["kind"] == "unit");
    assert_eq!(units.count(), run("hamle course").out.lines().count());
    run_with("hamle course learn 1", "q\n").exits(1);
}

/// The rows of digits and dots in a drawn 4×4.
fn cells_in(picture: &str) -> String {
    let rows = picture.lines().skip(1).filter(|line| !line.contains('-'));
    let cells = rows.flat_map(|row| row.chars().skip(5));
    cells.filter(|sign| "1234.".contains(*sign)).collect()
}

#[test]
fn a_sudoku_exercise_takes_right_digits_only() {
    let learn = |typed: &str| {
        let pages = "\n".repeat(6);
        run_with("hamle course learn rules --json --seed 1", pages + typed).records()
    };
    let of_kind = |records: Vec<Value>, kind: &str| -> Vec<String> {
        let records = records.iter().filter(|record| record["kind"] == kind);
        records
            .map(|record| record["text"].as_str().unwrap().to_owned())
            .collect()
    };
    let start = cells_in(&of_kind(learn(""), "board")[0]);
    let solution = run(&format!("hamle sudoku solve {start}")).exits(0).out;
    let mut typed = String::new();
    for (index, _) in start.match_indices('.') {
        let digit: usize = solution[index..=index].parse().unwrap();
        let cell = format!("r{}c{}", index / 4 + 1, index % 4 + 1);
        typed += &format!("{cell} {}\n{cell} {digit}\n", digit % 4 + 1);
    }
    let feedback = of_kind(learn(&format!("r9c9 1\n{typed}")), "feedback");
    assert!(feedback[0].starts_with("Type the name of an empty cell"));
    let refusals = feedback.iter().filter(|text| text.starts_with("Not quite"));
    assert_eq!(refusals.count(), start.matches('.').count());
    assert_eq!(feedback.last().unwrap(), "All right. Well done!");
}

#[test]
fn a_lambada_lesson_judges_what_was_pressed() {
    let out =
        |lesson: &str, typed: &str| run_with(&format!("hamle lambada learn {lesson}"), typed).out;
    // On the fourth page only the middle button of the top row leads on. The left one leaves other lamps.
    let wrong_row = "s\ns\ns\n1 3\n1 2\n2 2\n1 1\n3 1\n";
    assert!(out("table", wrong_row).contains("The bottom row is still lit"));
    assert!(!out("table", "s\ns\ns\n1 3\n").contains("The bottom row is still lit"));
    // Pressing a button twice leaves the board solved, and no shorter.
    let unchanged = out("quiet", "s\ns\n1 1\n1 1\n");
    assert!(
        unchanged.contains("Add a quiet pattern") && !unchanged.contains("took away more crosses")
    );
}

#[test]
fn every_name_that_is_printed_finds_its_lesson() {
    let found = |command: &str, name: &str| {
        let folder = Folder::new();
        let mut command = folder.command(command);
        command.args([name, "--json"]);
        crate::support::command::Run::of(command, "").records()
    };
    for method in Method::ALL {
        assert_eq!(
            found("hamle sudoku techniques", method.id()).len(),
            1,
            "{}",
            method.id()
        );
    }
    for language in ["en", "tr"] {
        for lesson in run(&format!("hamle sudoku techniques --json --lang {language}")).records() {
            let name = lesson["name"].as_str().unwrap();
            assert_eq!(
                found("hamle sudoku techniques", name)[0]["id"],
                lesson["id"],
                "{name}"
            );
        }
        for unit in run(&format!("hamle course --json --lang {language}")).records() {
            assert_eq!(
                found("hamle course --unit", unit["title"].as_str().unwrap())[0]["id"],
                unit["id"]
            );
            for lesson in unit["lessons"].as_array().unwrap() {
                let title = lesson["title"].as_str().unwrap();
                let command = match unit["game"].as_str().unwrap() {
                    "sudoku" => format!("hamle sudoku techniques --lang {language}"),
                    game => format!("hamle {game} learn --lang {language}"),
                };
                let is_it = |record: &Value| {
                    record["name"] == title || record["text"] == format!("== {title} ==")
                };
                assert!(found(&command, title).iter().any(is_it), "{title}");
            }
        }
    }
}
