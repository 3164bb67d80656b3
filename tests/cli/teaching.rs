use crate::*;
use serde_json::json;

const STUCK: &str =
    "....8..71..83......2......841....68723.87....78.......6.3248......5..82.8.2......";
const HARDEST: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn a_hint_tells_only_what_was_asked() {
    let stage = |depth: u8| {
        run(&format!(
            "hamle sudoku hint {STUCK} --depth {depth} --json --lang tr"
        ))
        .exits(0)
        .record()
    };
    assert_eq!(
        stage(1),
        json!({"status": "hint", "depth": 1, "text": "Ortadaki bölgeye bak.", "stages": ["Ortadaki bölgeye bak."], "unit": {"kind": "box", "number": 5}})
    );
    assert_eq!(stage(2)["technique"], "naked-single");
    assert_eq!(
        stage(3)["text"],
        "d4 karesine bak. Satırında 1, 4, 6, 7 ve 8; sütununda 2, 3 ve 5 zaten var. Geriye ne kalıyor?"
    );
    assert!(stage(3)["step"].is_null());
    assert_eq!(
        stage(4)["step"]["placements"],
        json!([{"row": 4, "col": 4, "digit": 9}])
    );
    assert!(
        run(&format!("hamle sudoku hint {STUCK} --depth 4 --cells b4"))
            .out
            .ends_with("Only 9 fits d4.\n")
    );
    assert!(
        !run(&format!("hamle sudoku hint {STUCK} --depth 3 --draw"))
            .out
            .contains("[9]")
    );
}

#[test]
fn mistakes_come_first() {
    let hint = |position: String, depth: u8| {
        run_with(
            &format!("hamle sudoku hint --json --depth {depth}"),
            position,
        )
        .exits(1)
        .record()
    };
    let wrong = hint(format!(":0000:x:53+1{}:::", &PUZZLE[3..]), 1);
    assert_eq!(
        wrong["mistakes"],
        json!([{"kind": "wrong-entry", "row": 1, "col": 3, "digit": 1}])
    );
    let erased = |depth| hint(format!(":0000:x:{PUZZLE}:413::"), depth)["mistakes"][0].clone();
    assert_eq!(
        (erased(3), &erased(4)["digit"]),
        (
            json!({"kind": "erased-candidate", "row": 1, "col": 3}),
            &json!(4)
        )
    );
    assert_eq!(
        run(&format!("hamle sudoku hint {SOLUTION} --json"))
            .exits(0)
            .record()["status"],
        "solved"
    );
}

#[test]
fn an_explanation_reaches_the_solution() {
    let record = run(&format!("hamle sudoku explain {HARDEST} --json"))
        .exits(0)
        .record();
    let mut grid = HARDEST.as_bytes().to_vec();
    for placed in record["steps"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|step| step["placements"].as_array().unwrap())
    {
        let [row, col, digit] =
            ["row", "col", "digit"].map(|key| placed[key].as_u64().unwrap() as usize);
        grid[9 * row + col - 10] = b'0' + digit as u8;
    }
    run(&format!("hamle sudoku solve {HARDEST}"))
        .prints(&(String::from_utf8(grid).unwrap() + "\n"));
    assert!(
        record["steps"][0]["text"]
            .as_str()
            .unwrap()
            .contains("found by search")
    );
}

#[test]
fn techniques_can_be_limited() {
    let explain = |names: &str| {
        run(&format!(
            "hamle sudoku explain {PUZZLE} --json --techniques {names}"
        ))
    };
    assert!(
        explain("SIKIŞTIRMA").exits(0).record()["steps"]
            .as_array()
            .unwrap()
            .iter()
            .all(|step| step["technique"] == "hidden-single")
    );
    assert_eq!(
        explain("full-house,hidden-pair-box").exits(1).record()["status"],
        "stuck"
    );
    explain("guessing").exits(2).says("techniques --list");
}

#[test]
fn improper_puzzles_are_explained_as_such() {
    for command in ["explain", "hint"] {
        let status = |puzzle: &str| {
            run(&format!("hamle sudoku {command} {puzzle} --json"))
                .exits(1)
                .record()["status"]
                .clone()
        };
        assert_eq!(
            [
                status(&PUZZLE.replacen('3', "5", 1)),
                status(&".".repeat(256))
            ],
            ["none", "multiple"]
        );
    }
}

#[test]
fn each_example_can_be_fed_back() {
    let folder = Folder::new();
    let lessons = run("hamle sudoku techniques --json").records();
    assert_eq!(lessons.len(), hamle_sudoku::Selector::taught().count());
    for lesson in lessons {
        let line = format!(
            "hamle sudoku steps --json --technique {}",
            lesson["id"].as_str().unwrap()
        );
        assert_eq!(
            folder
                .run_with(&line, lesson["example"]["position"].as_str().unwrap())
                .exits(0)
                .record()["steps"][0],
            lesson["example"]["step"]
        );
    }
    folder
        .run(&format!("hamle sudoku explain {STUCK} -o path.svg"))
        .exits(0);
    assert!(folder.read("path.svg").ends_with("</svg>\n"));
}
