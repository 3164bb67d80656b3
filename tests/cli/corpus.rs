//! Other people's files, from `../shared/corpus`.

use crate::*;

fn copied(name: &str) -> Folder {
    let folder = Folder::new();
    folder.write(
        "file",
        fs::read(
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("../shared/corpus")
                .join(name),
        )
        .unwrap(),
    );
    folder
}

fn table(name: &str) -> Vec<Vec<String>> {
    let rows: Vec<_> = copied(name)
        .read("file")
        .lines()
        .skip(1)
        .map(|row| row.split('\t').map(String::from).collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs the corpus"]
fn messy_files() {
    for row in table("sudoku/messy/expected.tsv") {
        copied(&format!("sudoku/messy/{}", row[0]))
            .run("hamle sudoku solve file")
            .prints(&(row[1].replace(' ', "\n") + "\n"));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn real_formats() {
    for row in table("sudoku/formats-expected.tsv") {
        let out = copied(&format!("sudoku/formats/{}", row[0]))
            .run("hamle sudoku solve file")
            .exits(0)
            .out;
        assert_eq!(
            [out.lines().count().to_string(), out[..81].to_owned()],
            row[1..],
            "{}",
            row[0]
        );
    }
    let solo = copied("sudoku/formats/solo-ids.txt")
        .run("hamle sudoku solve file")
        .says("5×5");
    assert_eq!(
        solo.out.lines().map(str::len).collect::<Vec<_>>(),
        [81, 81, 81, 36, 256, 81, 7, 16]
    );
}

#[test]
#[ignore = "needs the corpus"]
fn counts_of_the_hard_cases() {
    for row in table("sudoku/hard-cases.tsv") {
        run(&format!("hamle sudoku count --limit 200 {}", row[0]))
            .prints(&(row[1].replace('+', "") + "\n"));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_contest_problems_files() {
    copied("lambada/statement-9x9.gir")
        .run("hamle lambada solve file")
        .exits(1)
        .prints("-1\n")
        .says("5 9");
    assert!(
        copied("lambada/picture-9x8.gir")
            .run("hamle lambada solve file")
            .out
            .starts_with("30\n")
    );
}

#[test]
#[ignore = "needs the corpus"]
fn ratings_match_sudoku_explainer() {
    let folder = copied("sudoku/rated.txt");
    let found = folder
        .run("hamle sudoku rate file --json")
        .exits(0)
        .records();
    let expected: Vec<f64> = folder
        .read("file")
        .lines()
        .map(|line| line[82..].trim().parse().unwrap())
        .collect();
    let share = |tolerance: f64| {
        let errors = found
            .iter()
            .zip(&expected)
            .map(|(own, its)| own["rating"].as_f64().unwrap() - its);
        errors.filter(|error| error.abs() < tolerance).count() as f64 / expected.len() as f64
    };
    assert!(
        share(0.05) >= 0.995 && share(0.25) >= 0.996,
        "{} {}",
        share(0.05),
        share(0.25)
    );
}

#[test]
#[ignore = "needs the corpus"]
fn puzzles_that_broke_other_programs_are_checked() {
    let check = |row: &Vec<String>| {
        let report = run(&format!("hamle sudoku check {} --json", row[0])).record();
        let status = ["none", "unique", "multiple"][row[1].parse().unwrap_or(2).min(2)];
        assert_eq!(
            (&report["status"], &report["complete"]),
            (&status.into(), &true.into())
        );
        report
    };
    let reports: Vec<Value> = table("sudoku/hard-cases.tsv").iter().map(check).collect();
    let repairs = |at: usize| reports[at]["repairs"].as_array().unwrap();
    assert_eq!(repairs(0).len(), 5);
    assert!(repairs(0).contains(&serde_json::json!({"row": 6, "col": 3, "digit": 5})));
    assert_eq!(reports[3]["clashes"].as_array().unwrap().len(), 2);
    assert_eq!(
        repairs(6)[0],
        serde_json::json!({"row": 4, "col": 1, "digit": 8})
    );
}

/// The puzzles of a file whose ratings, in tenths, are within a range; and those ratings.
fn rated(name: &str, range: std::ops::RangeInclusive<i64>) -> (String, Vec<i64>) {
    let text = copied(name).read("file");
    let tenths = |rating: &str| rating.trim().replace('.', "").parse::<i64>().unwrap();
    let rows = text
        .lines()
        .map(|line| (format!("{}\n", &line[..81]), tenths(&line[81..])));
    rows.filter(|(_, rating)| range.contains(rating)).unzip()
}

/// For each puzzle, the techniques of its steps beyond singles.
fn paths(puzzles: &str, flag: &str) -> Vec<Vec<String>> {
    let techniques = |path: &Value| {
        assert_eq!(path["status"], "solved");
        let steps = path["steps"].as_array().unwrap().iter();
        let beyond =
            steps.filter(|step| step["placements"][0].is_null() || step["technique"] == "search");
        beyond
            .map(|step| step["technique"].as_str().unwrap().to_owned())
            .collect()
    };
    run_with(&format!("hamle sudoku explain --json{flag}"), puzzles)
        .records()
        .iter()
        .map(techniques)
        .collect()
}

#[test]
#[ignore = "needs the corpus"]
fn short_paths_have_at_most_a_third_of_the_steps() {
    let (all, _) = rated("sudoku/rated.txt", 65..=75);
    let puzzles: String = all.split_inclusive('\n').step_by(10).collect();
    let [short, long] = [" --short", ""].map(|flag| paths(&puzzles, flag).concat().len());
    assert!(short > 0 && 3 * short <= long, "{short} {long}");
}

#[test]
#[ignore = "needs the corpus"]
fn at_most_a_fifth_of_hard_puzzles_need_a_forcing_chain() {
    let paths = paths(&rated("sudoku/rated.txt", 76..=84).0, "");
    let is_trial =
        |own: &String| ["forcing-chain", "nested-chain", "search"].contains(&own.as_str());
    let forced = paths
        .iter()
        .filter(|path| path.iter().any(is_trial))
        .count();
    assert!(
        paths.len() > 50 && 5 * forced <= paths.len(),
        "{forced} of {}",
        paths.len()
    );
}

#[test]
#[ignore = "needs the corpus"]
fn the_hardest_puzzles_are_rated_and_explained() {
    let (puzzles, expected) = rated("sudoku/nested.txt", 94..=120);
    let found = run_with("hamle sudoku rate --json", puzzles.clone())
        .exits(0)
        .records();
    let is_near = |&(record, &tenths): &(&Value, &i64)| {
        ((10.0 * record["rating"].as_f64().unwrap()).round() as i64 - tenths).abs() <= 2
    };
    let near = found.iter().zip(&expected).filter(is_near).count();
    assert!(
        expected.len() == 61 && 5 * near >= 4 * expected.len(),
        "{near}"
    );
    let some: String = puzzles.split_inclusive('\n').step_by(6).collect();
    assert!(
        paths(&some, "")
            .concat()
            .iter()
            .all(|technique| technique != "search")
    );
}
