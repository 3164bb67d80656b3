//! Variants through every command.

use crate::*;

fn made(kind: &str) -> String {
    run(&format!(
        "hamle sudoku generate --variant {kind} --size 6 --seed 1"
    ))
    .exits(0)
    .out
}

#[test]
fn a_new_variant_goes_through_every_command() {
    for kind in [
        "jigsaw+diagonal",
        "tek-çift",
        "ardışık",
        "Killer",
        "köşegenli",
    ] {
        let full = run(&format!(
            "hamle sudoku generate --variant {kind} --size 6 --seed 1 --json"
        ))
        .record();
        let line = made(kind);
        let solution = full["solution"].as_str().unwrap();
        let with_it =
            |command: &str| run_with(&format!("hamle sudoku {command}"), line.clone()).exits(0);
        with_it("solve").prints(&format!("{solution}\n"));
        with_it("count").prints("1\n");
        assert_eq!(with_it("explain --json").record()["solution"], solution);
        assert_eq!(with_it("hint --json").record()["status"], "hint");
        assert_eq!(with_it("check --json").record()["status"], "unique");
        let rated = with_it("rate --json").record();
        assert_eq!(
            (&rated["level"], &rated["rating"]),
            (&full["level"], &Value::Null)
        );
        run_with(
            "hamle sudoku convert --to line",
            with_it("convert --to fpuzzles").out,
        )
        .prints(&line);
        run_with("hamle sudoku convert --to grid", line.clone())
            .exits(2)
            .says("rules");
    }
}

#[test]
fn classic_puzzles_and_variants_keep_their_order_in_one_file() {
    let file = format!("{PUZZLE}\n{}{PUZZLE}\n", made("killer"));
    for (command, widths) in [("solve", [81, 36, 81]), ("rate", [81, 36, 81])] {
        let out = run_with(&format!("hamle sudoku {command}"), file.clone())
            .exits(0)
            .out;
        assert!(
            out.lines()
                .map(|line| line.split(' ').next().unwrap().len())
                .eq(widths),
            "{out}"
        );
    }
}

#[test]
fn a_title_asks_for_the_diagonals() {
    let record: Value = serde_json::from_str(&made("diagonal")).unwrap();
    let file = format!("Sudoku X\n{}\n", record["puzzle"].as_str().unwrap());
    run_with("hamle sudoku solve", file.clone())
        .exits(2)
        .says("--diagonals");
    run_with("hamle sudoku solve --diagonals", file)
        .prints(&run_with("hamle sudoku solve", made("diagonal")).out);
}

#[test]
fn check_finds_a_wrong_entry_and_a_mistyped_sum() {
    let mut record: Value = serde_json::from_str(&made("killer")).unwrap();
    let first = run_with("hamle sudoku solve", made("killer"))
        .out
        .as_bytes()[0]
        - b'0';
    record["entries"] = format!("{}{}", first % 6 + 1, ".".repeat(35)).into();
    let report = run_with("hamle sudoku check --json", record.to_string())
        .exits(1)
        .record();
    assert_eq!(
        (&report["mistakes"][0]["row"], &report["mistakes"][0]["col"]),
        (&1.into(), &1.into())
    );

    let sum = record["cages"][0]["sum"].as_u64().unwrap();
    record["cages"][0]["sum"] = if sum > 8 { sum - 1 } else { sum + 1 }.into();
    let out = run_with("hamle sudoku check", record.to_string())
        .exits(1)
        .out;
    assert!(
        out.contains("cage at r1c1 from") && out.contains(&format!("to {sum}.")),
        "{out}"
    );
}

#[test]
fn what_variants_lack_is_refused() {
    run("hamle sudoku generate --variant thermo")
        .exits(2)
        .says("killer");
    run("hamle sudoku generate --variant killer,jigsaw")
        .exits(2)
        .says("jigsaw+diagonal");
    run("hamle sudoku generate --variant killer --rating 3")
        .exits(1)
        .says("classic");
}

#[test]
#[ignore = "needs the corpus"]
fn every_record_of_the_corpus() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus/sudoku/variants.jsonl");
    let text = fs::read_to_string(path).unwrap();
    let records: Vec<Value> = text
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let answer = |record: &Value| match record["solutions"].as_u64().unwrap() {
        0 => "none\n".to_owned(),
        1 => format!("{}\n", record["solution"].as_str().unwrap()),
        _ => "multiple\n".to_owned(),
    };
    assert_eq!(records.len(), 180);
    run_with("hamle sudoku solve", text).prints(&records.iter().map(answer).collect::<String>());

    let lines = |key: fn(&Value) -> String, kept: &dyn Fn(&Value) -> bool| -> String {
        records
            .iter()
            .filter(|record| kept(record))
            .map(|record| key(record) + "\n")
            .collect()
    };
    let has_id = |record: &Value| record["solo"].is_string();
    let ids = lines(
        |record| record["solo"].as_str().unwrap().to_owned(),
        &has_id,
    );
    let own = lines(Value::to_string, &has_id);
    run_with("hamle sudoku convert --to solo", own.clone()).prints(&ids);
    run_with("hamle sudoku convert --to line", ids)
        .prints(&run_with("hamle sudoku convert --to line", own).out);

    let is_taught = |record: &Value| {
        record["solutions"] == 1
            && (has_id(record) || record["puzzle"].as_str().unwrap().len() == 36)
    };
    let paths = run_with(
        "hamle sudoku explain --json",
        lines(Value::to_string, &is_taught),
    )
    .exits(0)
    .records();
    let searches = |path: &&Value| {
        path["steps"]
            .as_array()
            .unwrap()
            .iter()
            .any(|step| step["technique"] == "search")
    };
    assert!(paths.len() > 90 && 20 * paths.iter().filter(searches).count() <= paths.len());
}
