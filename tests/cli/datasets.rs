//! `canonical`, `shuffle` and `--keep`.

use crate::*;

const OTHER: &str =
    "....8..71..83......2......841....68723.87....78.......6.3248......5..82.8.2......";

fn solution_of(puzzle: &str) -> String {
    run_with("hamle sudoku solve", puzzle).out.trim().to_owned()
}

#[test]
fn shuffled_copies_follow_each_other_and_share_a_canonical_form() {
    let shuffle = |threads| {
        run(&format!(
            "hamle sudoku shuffle {PUZZLE} {OTHER} --copies 3 --seed 1 --threads {threads}"
        ))
    };
    let copies = shuffle(1).exits(0).out;
    assert_eq!(copies, shuffle(3).out);
    let forms = run_with("hamle sudoku canonical", copies.as_str())
        .exits(0)
        .out;
    let own = run(&format!("hamle sudoku canonical {PUZZLE} {OTHER}")).out;
    let expected: Vec<&str> = own.lines().flat_map(|form| [form; 3]).collect();
    assert_eq!(forms.lines().collect::<Vec<_>>(), expected);
    assert!(expected[0] != expected[3] && !copies.contains(PUZZLE));
}

#[test]
fn more_copies_than_are_held_at_once_come_whole_and_in_order() {
    let shuffle = |options: &str| {
        let command = format!("hamle sudoku shuffle {PUZZLE} {OTHER} --seed 1 {options}");
        run(&command).exits(0).out
    };
    let (few, many) = (shuffle("--copies 2"), shuffle("--copies 5000"));
    let lines: Vec<&str> = many.lines().collect();
    assert_eq!(
        few.lines().collect::<Vec<_>>(),
        [0, 1, 5000, 5001].map(|at| lines[at])
    );
    let reports = shuffle("--copies 5000 --json");
    assert_eq!(reports.lines().count(), 2);
    for (report, lines) in reports.lines().zip(lines.chunks(5000)) {
        let report: serde_json::Value = serde_json::from_str(report).unwrap();
        assert_eq!(report["puzzles"], serde_json::json!(lines));
    }
}

#[test]
fn what_has_no_canonical_form_keeps_its_line() {
    let killer = run("hamle sudoku generate --variant killer").out;
    let run = run_with(
        "hamle sudoku canonical",
        format!(".2.....43.....4.\n{killer}{PUZZLE}\n"),
    )
    .exits(2)
    .says("4×4")
    .says("classic");
    assert!(run.out.starts_with("invalid\ninvalid\n."), "{run:?}");
    run_with("hamle sudoku shuffle --copies 10^12", PUZZLE)
        .exits(2)
        .says("--copies");
}

#[test]
fn a_table_keeps_its_bytes_and_gains_columns() {
    let [first, second] = [PUZZLE, OTHER].map(solution_of);
    for (separator, ending) in [(",", "\n"), (";", "\r\n"), ("\t", "\r")] {
        let spell = |text: String| text.replace('|', separator).replace('\n', ending);
        let table = format!(
            "Week 3\n\nid|Puzzle|Solution|note\n0|||none yet\n007|{PUZZLE}||\"two\nlines| \"\"ğ\"\"\"\n\n8|{OTHER}\n9|12..|x|5\" nail\n# end\n"
        );
        let expected = format!(
            "Week 3\n\nid|Puzzle|Solution|note|status|hamle_solution\n0|||none yet|invalid|\n007|{PUZZLE}||\"two\nlines| \"\"ğ\"\"\"|unique|{first}\n\n8|{OTHER}|||unique|{second}\n9|12..|x|5\" nail|invalid|\n# end\n"
        );
        let run = run_with("hamle sudoku solve --keep", spell(table))
            .exits(2)
            .says(":9:");
        assert_eq!(run.out, spell(expected));
    }
}

#[test]
fn the_fences_of_a_pasted_table_are_no_rows() {
    let solution = solution_of(PUZZLE);
    let table = format!("```csv\nid,puzzle\n1,{PUZZLE}\n```\n");
    assert_eq!(
        run_with("hamle sudoku solve --keep", table).exits(0).out,
        format!("```csv\nid,puzzle,status,solution\n1,{PUZZLE},unique,{solution}\n```\n")
    );
}

#[test]
fn json_lines_gain_fields_and_lose_none() {
    let lines = format!(
        "{{\"id\": 12345678901234567890123, \"level\": 3, \"puzzle\": \"{OTHER}\"}}\n{{\"id\": 2}}\n{{\"puzzle\n"
    );
    let run = run_with("hamle sudoku rate --keep", lines).exits(2);
    let out: Vec<&str> = run.out.lines().collect();
    assert!(
        out[0].starts_with(r#"{"id": 12345678901234567890123, "level": 3, "#),
        "{run:?}"
    );
    assert!(
        out[0].contains(r#"","status":"rated","rating":2.3,"hamle_level":"medium","#),
        "{run:?}"
    );
    assert!(
        out[1].starts_with(r#"{"id": 2,"status":"invalid","rating":null"#),
        "{run:?}"
    );
    assert_eq!(out[2..], ["{\"puzzle"]);
}

#[test]
fn many_rows_stay_with_their_puzzles() {
    let puzzles = run("hamle sudoku generate --count 3000 --seed 1").out;
    let forms = run_with("hamle sudoku canonical", puzzles.as_str()).out;
    let rows = || {
        puzzles
            .lines()
            .enumerate()
            .map(|(id, puzzle)| format!("{id},{puzzle}"))
    };
    let table: String = rows().map(|row| row + "\n").collect();
    let expected: String = rows()
        .zip(forms.lines())
        .map(|(row, form)| format!("{row},{form}\n"))
        .collect();
    assert!(
        run_with("hamle sudoku canonical --keep --threads 4", table)
            .exits(0)
            .out
            == expected
    );
}

#[test]
fn what_is_no_table_is_refused_and_writes_nothing() {
    let folder = Folder::new();
    folder.write("list.json", format!("[\"{PUZZLE}\"]"));
    folder.write("a.csv", format!("id,puzzle\n1,{PUZZLE}\n"));
    folder.write("grid.csv", "1,,,4\n,,1,\n,1,,\n2,,,1\n");
    for (arguments, reason) in [
        ("grid.csv", "a whole puzzle in each"),
        ("list.json", "JSON Lines"),
        ("a.csv a.csv", "one file"),
        ("a.csv --json", "as CSV"),
    ] {
        folder
            .run(&format!("hamle sudoku solve --keep {arguments} -o out.csv"))
            .exits(2)
            .says(reason);
        assert!(!folder.path("out.csv").exists());
    }
}

#[test]
fn a_stray_quote_or_a_hash_costs_no_row() {
    let [first, second] = [PUZZLE, OTHER].map(solution_of);
    let table = format!("id,name,puzzle\n#1,\"Ada,{PUZZLE}\n#2,Can,{OTHER}\n#3,Efe\",{PUZZLE}\n");
    let run = run_with("hamle sudoku solve --keep", table)
        .exits(0)
        .says(":2:");
    assert_eq!(
        run.out,
        format!(
            "id,name,puzzle,status,solution\n#1,\"Ada,{PUZZLE},unique,{first}\n#2,Can,{OTHER},unique,{second}\n#3,Efe\",{PUZZLE},unique,{first}\n"
        )
    );
}

#[test]
fn results_in_json_can_be_joined_to_their_rows() {
    let places = |command: &str, text: String| {
        let records = run_with(&format!("hamle {command} --json"), text).records();
        let place = |record: &Value| format!("{} {}", record["line"], record["id"]);
        records.iter().map(place).collect::<Vec<_>>()
    };
    for command in [
        "solve",
        "count",
        "check",
        "rate",
        "hint",
        "explain",
        "canonical",
        "convert --to line",
    ] {
        let command = &format!("sudoku {command}");
        let table = format!("Week 3\npuzzle,Puzzle ID\n{PUZZLE},007\n\n12..,b\n{OTHER},\n");
        assert_eq!(places(command, table), [r#"3 "007""#, r#"5 "b""#, "6 null"]);
        let lines = format!("{{\"id\": 7, \"puzzle\": \"{PUZZLE}\"}}\n").repeat(2);
        assert_eq!(places(command, lines), ["1 7", "2 7"]);
    }
    let boards = "{\"id\": \"a\", \"grid\": [[1, 1], [1, 1]]}\n\n#.\n.#\n";
    assert_eq!(
        places("lambada solve -", boards.into()),
        [r#"1 "a""#, "3 null"]
    );
    let heaps = "id,heap1,heap2\nk1,3,4\nk2,3,x\n";
    assert_eq!(
        places("nim analyze -", heaps.into()),
        [r#"2 "k1""#, r#"3 "k2""#]
    );
}

#[test]
fn a_row_of_totals_is_kept_as_it_is() {
    let solution = solution_of(PUZZLE);
    let table = format!("sep=;\nno;puzzle;points\n1;{PUZZLE};5\n;Total;5\n2;{PUZZLE};3\n");
    run_with("hamle sudoku solve --keep", table).exits(0).prints(&format!(
        "sep=;\nno;puzzle;points;status;solution\n1;{PUZZLE};5;unique;{solution}\n;Total;5\n2;{PUZZLE};3;unique;{solution}\n"
    ));
}
