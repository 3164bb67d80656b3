use crate::*;
use serde_json::json;

#[test]
fn each_record_gets_one_line_and_the_highest_exit_wins() {
    let clash = PUZZLE.replacen('3', "5", 1);
    let empty = ".".repeat(256);
    run(&format!("hamle sudoku solve {PUZZLE}"))
        .exits(0)
        .prints(&format!("{SOLUTION}\n"));
    run(&format!(
        "hamle sudoku solve {}",
        SOLUTION.replacen("53", "--", 1)
    ))
    .exits(0)
    .prints(&format!("{SOLUTION}\n"));
    run(&format!("hamle sudoku solve {clash}"))
        .exits(1)
        .prints("none\n")
        .says("r1c1 and r1c2");
    run(&format!("hamle sudoku solve {clash} --lang tr")).says("a1 ve b1");

    let folder = Folder::new();
    folder.write(
        "mixed.txt",
        format!(
            "{empty}\n{}\n{clash}\n{PUZZLE}\n12343412214343.1\n",
            &PUZZLE[1..]
        ),
    );
    let expected = format!("multiple\ninvalid\nnone\n{SOLUTION}\n1234341221434321\n");
    folder
        .run("hamle sudoku solve mixed.txt")
        .exits(2)
        .prints(&expected)
        .says("mixed.txt:2: found 80 cells, expected 81")
        .says("^^^");
    let records = folder
        .run("hamle sudoku solve mixed.txt --json --lang tr")
        .records();
    assert_eq!(
        records
            .iter()
            .map(|record| &record["status"])
            .collect::<Vec<_>>(),
        ["multiple", "invalid", "none", "unique", "unique"]
    );
    assert_eq!(
        (&records[1]["line"], &records[1]["error"]),
        (&json!(2), &json!("80 kare var, 81 olmalı"))
    );
    assert_eq!(
        records[3],
        json!({"status": "unique", "solution": SOLUTION, "line": 4})
    );
    folder
        .run("hamle sudoku count mixed.txt --limit 5")
        .exits(2)
        .prints("5\ninvalid\n0\n1\n1\n");
}

#[test]
fn first_skips_the_proof() {
    let record = run(&format!(
        "hamle sudoku solve --first --json {}",
        ".".repeat(81)
    ))
    .exits(0)
    .record();
    assert_eq!(record["status"], "solved");
    run(&format!(
        "hamle sudoku count {}",
        record["solution"].as_str().unwrap()
    ))
    .prints("1\n");
}

#[test]
fn counting_says_when_it_was_cut_short() {
    run("hamle sudoku count ................")
        .exits(0)
        .prints("288\n");
    let empty = ".".repeat(81);
    run(&format!("hamle sudoku count {empty}"))
        .exits(3)
        .prints("10000\n")
        .says("--limit");
    let record = run(&format!(
        "hamle sudoku count {empty} --limit 10^18 --time-limit 0.05 --json"
    ))
    .exits(3)
    .says("time ran out")
    .record();
    assert_eq!(record["status"], "unknown");
}

#[test]
fn order_holds_on_any_number_of_threads() {
    // Blanking different cells of one solution, with its digits renamed, gives known answers.
    let mut input = String::new();
    let mut expected = String::new();
    for number in 0..9000usize {
        let rename = |text: &str| -> String {
            text.bytes()
                .map(|c| {
                    if c == b'.' {
                        '.'
                    } else {
                        char::from(b'1' + (c + (number % 9) as u8) % 9)
                    }
                })
                .collect()
        };
        let (puzzle, answer) = match number % 701 {
            0 => (PUZZLE[2..].to_owned(), "invalid".to_owned()),
            1 => (".".repeat(144), "multiple".to_owned()),
            _ => (rename(PUZZLE), rename(SOLUTION)),
        };
        input += &(puzzle + "\n");
        expected += &(answer + "\n");
    }
    for threads in [1, 2, 7] {
        assert!(
            run_with(
                &format!("hamle sudoku solve --threads {threads}"),
                input.clone()
            )
            .exits(2)
            .out == expected
        );
    }
}

#[test]
fn sukaku_is_solved_within_its_candidates() {
    let cells = |other: fn(u8) -> u8| -> String {
        SOLUTION
            .bytes()
            .flat_map(|own| {
                (b'1'..=b'9').map(move |digit| {
                    if digit == own || digit == other(own) {
                        char::from(digit)
                    } else {
                        '.'
                    }
                })
            })
            .collect()
    };
    run_with("hamle sudoku solve", cells(|own| own.max(b'9'))).prints(&format!("{SOLUTION}\n"));
    run_with(
        "hamle sudoku count --limit 9",
        cells(|own| b'1' + own % 9).replacen(|c| c != '.', ".", 2),
    )
    .prints("0\n");
}

#[test]
fn convert_round_trips_and_says_what_it_drops() {
    for format in hamle_formats::sudoku::Format::ALL {
        let written = run_with(
            &format!("hamle sudoku convert --to {}", format.id()),
            format!("{PUZZLE}\n{PUZZLE}\n"),
        )
        .exits(0);
        run_with("hamle sudoku solve", written.out)
            .exits(0)
            .prints(&format!("{SOLUTION}\n{SOLUTION}\n"));
    }
    let begun = format!(":0000:x:53+4{}:::\n", &PUZZLE[3..]);
    run_with("hamle sudoku convert --to hodoku", begun.clone()).prints(&begun);
    run_with("hamle sudoku convert --to line", begun)
        .prints(&format!("{PUZZLE}\n"))
        .says("only the givens");
    run("hamle sudoku convert --to sdx 1..4..1..1..2..1")
        .exits(2)
        .says("only 9×9");
}

#[test]
fn a_broken_variant_and_empty_input_are_refused() {
    run("hamle sudoku solve 2x2k:p,aaa__baa__a__a__,3a8a4")
        .exits(2)
        .prints("invalid\n")
        .says("cages");
    run("hamle sudoku solve")
        .exits(2)
        .prints("")
        .says("no puzzle");
}
