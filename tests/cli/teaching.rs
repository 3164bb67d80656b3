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
        json!({"status": "hint", "depth": 1, "text": "Ortadaki bölgeye bak.", "stages": ["Ortadaki bölgeye bak."], "unit": {"kind": "box", "number": 5}, "highlights": [{"units": [{"kind": "box", "number": 5}], "notes": "listed"}]})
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
            .contains("for that would")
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
    assert_eq!(lessons.len(), hamle_sudoku::Selector::all().count());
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

const UNMARKED: &str =
    "..59..8..1....6...67......2..4..9..88..3249..7.......1.634...+8.......3..4..8..6.5";

#[test]
fn without_pencil_marks_a_hint_leads_to_a_digit_and_names_the_givens() {
    let hint = run(&format!("hamle sudoku hint --depth 4 --json {UNMARKED}")).record();
    let solution = run(&format!("hamle sudoku solve {UNMARKED}")).out;
    let [row, col, digit] =
        ["row", "col", "digit"].map(|key| hint["digit"][key].as_u64().unwrap() as usize);
    assert_eq!(solution[9 * (row - 1) + col - 1..][..1], digit.to_string());
    assert!(!hint["text"].as_str().unwrap().contains("Remove"), "{hint}");
    assert!(
        hint["stages"][2]
            .as_str()
            .unwrap()
            .contains("already stands"),
        "{hint}"
    );
}

#[test]
fn practice_for_beginners_ends_in_a_digit() {
    for technique in ["pointing", "claiming", "naked-pair", "hidden-pair-box"] {
        let positions = run(&format!(
            "hamle sudoku generate --technique {technique} --practice --count 10 --seed 1"
        ))
        .out;
        let hints = run_with("hamle sudoku hint --depth 4 --json", positions).records();
        assert!(
            hints.len() == 10 && hints.iter().all(|hint| hint["step"]["then"].is_object()),
            "{technique}"
        );
    }
}

#[test]
fn each_step_of_a_short_path_is_among_all_steps_of_its_position() {
    let made = run("hamle sudoku generate --rating 7..7.5 --seed 1 --json").record();
    let puzzle = made["puzzle"].as_str().unwrap();
    let path = |flag: &str| {
        run(&format!("hamle sudoku explain --json{flag} {puzzle}"))
            .exits(0)
            .record()
    };
    let beyond_singles = |path: &Value| {
        path["steps"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|step| step["placements"][0].is_null())
            .count()
    };
    let short = path(" --short");
    assert_eq!(short["solution"], made["solution"]);
    assert!(beyond_singles(&short) < beyond_singles(&path("")));

    let mut line = puzzle.as_bytes().to_vec();
    for step in short["steps"].as_array().unwrap() {
        let placed = ["row", "col", "digit"].map(|key| step["placements"][0][key].as_u64());
        let [Some(row), Some(col), Some(digit)] = placed else {
            let all = run_with("hamle sudoku steps --json", line).record();
            assert!(all["steps"].as_array().unwrap().contains(step));
            assert!(all["steps"].as_array().unwrap().iter().any(|own| {
                own["eureka"]
                    .as_str()
                    .is_some_and(|text| text.contains(" => "))
            }));
            return;
        };
        line[(9 * (row - 1) + col - 1) as usize] = b'0' + digit as u8;
    }
    panic!("singles solved it");
}

#[test]
fn undoing_the_ringed_press_is_no_chase() {
    let lesson = run_with("hamle lambada learn table", "1 3\nq\n")
        .exits(1)
        .out;
    assert!(
        lesson.contains("never presses the top row. Press under"),
        "{lesson}"
    );
    assert!(!lesson.contains("Write it down"), "{lesson}");
}

#[test]
fn lambada_is_taught_line_by_line() {
    let lesson = run_with("hamle lambada learn quiet", "1 2\n3 2\n1 1\n9 9\n3 1\nq\n")
        .exits(1)
        .out;
    for said in [
        "it can be done in 1",
        "such as 2 1",
        "Three corners do the same",
    ] {
        assert!(lesson.contains(said), "{lesson}");
    }
    let lesson = run_with(
        "hamle lambada learn unsolvable --lang tr",
        "evet\nhayır\nn\ne\n",
    )
    .exits(0)
    .out;
    assert!(
        lesson.contains("Bir daha bak") && lesson.contains("dörtte biri"),
        "{lesson}"
    );
}

#[test]
fn a_hint_about_a_cell_ends_there_or_says_why_not() {
    let ask = |cell: &str| {
        run(&format!(
            "hamle sudoku hint --depth 4 --json --cell {cell} {UNMARKED}"
        ))
    };
    let digit = &ask("I1").exits(0).record()["digit"];
    assert_eq!([&digit["row"], &digit["col"]], [1, 9]);
    assert_eq!(ask("r1c3").exits(0).record()["status"], "solved");
    assert!(ask("r10c1").exits(2).err.contains("r10c1"));
}
