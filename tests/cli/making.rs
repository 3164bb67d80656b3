//! `rate`, `check` and `generate`.

use crate::*;
use serde_json::json;

const NESTED: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn rate_gives_each_record_one_line() {
    let input = format!(
        "{PUZZLE}\n{}\n{}\n{SOLUTION}\n",
        ".".repeat(81),
        &PUZZLE[..80]
    );
    let rated = run_with("hamle sudoku rate", input).exits(2);
    let ends: Vec<&str> = rated
        .out
        .lines()
        .map(|line| line.get(82..).unwrap_or(line))
        .collect();
    assert_eq!(
        ends,
        [
            "1.2 easy hidden-single",
            "multiple",
            "invalid",
            "0.0 easy -"
        ]
    );
    assert_eq!(
        run(&format!("hamle sudoku rate {PUZZLE} --json"))
            .exits(0)
            .record(),
        json!({"status": "rated", "puzzle": PUZZLE, "rating": 1.2, "level": "easy", "hardest": "hidden-single"})
    );
}

#[test]
fn a_puzzle_that_needs_nested_chains_is_rated() {
    run(&format!("hamle sudoku rate {NESTED}"))
        .exits(0)
        .prints(&format!("{NESTED} 10.7 extreme nested-forcing-chain\n"));
}

#[test]
fn check_finds_a_clue_that_slid_sideways() {
    let typed = PUZZLE.replacen("6..195", ".6.195", 1);
    let report = run(&format!("hamle sudoku check {typed} --json"))
        .exits(1)
        .record();
    assert_eq!(
        report["clashes"][0]["cells"],
        json!([{"row": 2, "col": 2}, {"row": 7, "col": 2}])
    );
    assert_eq!(
        report["swaps"][0],
        json!([{"row": 2, "col": 1}, {"row": 2, "col": 2}])
    );
    let text = run(&format!("hamle sudoku check {typed} --lang tr")).out;
    assert!(
        text.contains("b2 karesindeki 6'yı a2 karesine taşı."),
        "{text}"
    );
}

#[test]
fn check_judges_an_attempt() {
    let attempt = |entry| {
        format!(
            "hamle sudoku check :0000:x:53+{entry}{}::: --json",
            &PUZZLE[3..]
        )
    };
    assert_eq!(run(&attempt(4)).exits(0).record()["mistakes"], json!([]));
    let report = run(&attempt(5)).exits(1).record();
    assert_eq!(report["status"], "unique");
    assert_eq!(
        report["mistakes"],
        json!([{"kind": "wrong-entry", "row": 1, "col": 3, "digit": 5}])
    );
    assert_eq!(report["clashes"].as_array().unwrap().len(), 1);
}

#[test]
fn a_seed_repeats_on_any_thread_count() {
    let make = |more: &str| {
        run(&format!(
            "hamle sudoku generate --count 40 --level zor{more}"
        ))
        .exits(0)
        .out
    };
    let puzzles = make(" --seed 5 --threads 1");
    assert_eq!(puzzles, make(" --seed 5 --threads 7"));
    assert_ne!(make(""), make(""));
    let rated = run_with("hamle sudoku rate", puzzles).exits(0).out;
    assert_eq!(rated.matches(" hard ").count(), 40);
}

#[test]
fn practice_starts_where_the_technique_is_due() {
    let positions = run("hamle sudoku generate --technique x-wing --practice --count 2 --seed 1")
        .exits(0)
        .out;
    let hints = run_with("hamle sudoku hint --depth 2 --json", positions)
        .exits(0)
        .records();
    assert_eq!(
        hints
            .iter()
            .map(|hint| &hint["technique"])
            .collect::<Vec<_>>(),
        ["x-wing"; 2]
    );
}

#[test]
fn an_unmet_request_says_why_and_keeps_the_file() {
    let folder = Folder::new();
    folder.write("old.txt", "old");
    folder
        .run("hamle sudoku generate --size 4 --technique jellyfish -o old.txt")
        .exits(1)
        .says("4×4");
    folder
        .run("hamle sudoku generate --rating 12.. --time-limit 0.2 -o old.txt")
        .exits(3)
        .says("time");
    assert_eq!(folder.read("old.txt"), "old");
    let few = run("hamle sudoku generate --size 4 --symmetry full --count 9999")
        .exits(3)
        .says("of 9999");
    assert!(few.out.lines().count() > 100);
    run("hamle sudoku generate --rating 5..3")
        .exits(2)
        .says("lower end first");
}

#[test]
fn a_rating_that_was_cut_short_names_no_level_and_no_technique() {
    const HARD: &str =
        "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    let folder = Folder::new();
    folder.write(
        "hard.csv",
        "puzzle\n".to_owned() + &format!("{HARD}\n").repeat(2000),
    );
    let whole = run(&format!("hamle sudoku rate {HARD}")).exits(0).out;
    let [rating, level, hardest] = [1, 2, 3].map(|at| whole.split_whitespace().nth(at).unwrap());
    let cut = |flag| {
        folder
            .run(&format!(
                "hamle sudoku rate hard.csv --threads 1 --time-limit 0.3{flag}"
            ))
            .exits(3)
    };
    let mut unknown = 0;
    let mut check = |is_rated: bool, said: [Option<&str>; 2]| {
        unknown += usize::from(said == [None; 2]);
        // A lower bound at the top of a scale is as good as the truth.
        for (said, truth) in said.into_iter().zip([level, hardest]) {
            assert_eq!(said.or((!is_rated).then_some(truth)), Some(truth));
        }
    };
    for line in cut("").out.lines() {
        let field = |at| line.split(' ').nth(at).filter(|&field| field != "-");
        check(field(1) == Some(rating), [field(2), field(3)]);
    }
    for record in cut(" --json").records() {
        check(
            record["status"] == "rated",
            ["level", "hardest"].map(|key| record[key].as_str()),
        );
    }
    for row in cut(" --keep").out.lines().skip(1) {
        let field = |at| row.split(',').nth(at).filter(|field| !field.is_empty());
        check(field(1) == Some("rated"), [field(3), field(4)]);
    }
    assert!(unknown >= 3);
}
