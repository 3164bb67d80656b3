//! Sudoku on paper.

pub(super) mod grid;
mod lessons;
mod notes;
mod patterns;
mod question;
mod step;
mod teaching;

use super::book::book;
use super::class::list_in;
use super::contest::contest;
use super::course::units_of;
use super::reader::Met;
use super::worksheets::worksheets;
use crate::support::command::Folder;
use notes::NotesQuestion;
use question::SudokuQuestion;
use step::REMOVES;

const VARIANTS: [&str; 5] = ["jigsaw", "diagonal", "odd-even", "consecutive", "killer"];

#[test]
fn each_size_is_solved_rightly() {
    for more in [
        "--size 4",
        "--size 6",
        "--size 12 --level easy",
        "--size 16 --level easy",
        "--size 4,6,9 --count 3 --paper a5",
    ] {
        worksheets::<SudokuQuestion>(&format!("sudoku {more} --seed 1")).saw(&["marked rows"]);
    }
}

#[test]
fn a_key_explains_the_hardest_step() {
    worksheets::<SudokuQuestion>("sudoku --pupils 2 --seed 2")
        .read(&[REMOVES])
        .saw(&["explained step"]);
    worksheets::<SudokuQuestion>("sudoku --level expert,extreme --count 2 --seed 3")
        .saw(&["explained step"]);
}

#[test]
fn each_variant_is_solved_rightly() {
    for more in [
        "--size 4",
        "--size 6 --level easy,medium --count 10",
        "--size 9 --level easy",
        "--size 12 --level easy",
    ] {
        let count = if more.contains("--count") {
            ""
        } else {
            " --count 5"
        };
        let arguments = format!(
            "sudoku --variant {} {more}{count} --seed 4",
            VARIANTS.join(",")
        );
        worksheets::<SudokuQuestion>(&arguments).saw(&VARIANTS);
    }
}

#[test]
fn the_marks_of_joined_variants_can_be_told_apart() {
    let all = VARIANTS.join("+");
    let kinds = format!("jigsaw+killer,diagonal+odd-even,consecutive+killer,{all}");
    worksheets::<SudokuQuestion>(&format!(
        "sudoku --variant {kinds} --size 6 --level easy --count 4 --seed 5"
    ))
    .saw(&VARIANTS);
}

#[test]
fn a_class_has_a_line_for_each_pupil() {
    worksheets::<SudokuQuestion>("sudoku --size 6 --pupils 4 --count 7 --seed 6 --key key.svg");
    worksheets::<SudokuQuestion>("sudoku --size 4 --pupils 3 --same --paper letter --seed 7");
    worksheets::<SudokuQuestion>("sudoku --technique hidden-pair --lesson --pupils 7 --seed 8")
        .saw(&["short step", "lesson"]);
}

#[test]
fn practice_has_every_right_answer() {
    for technique in patterns::KNOWN {
        let arguments = format!("sudoku --technique {technique} --practice --count 4 --seed 9");
        worksheets::<SudokuQuestion>(&arguments).saw(&["practice", "explained step"]);
    }
    worksheets::<SudokuQuestion>("sudoku --technique claiming --practice --count 4 --seed 9")
        .saw(&["recalled step"]);
    worksheets::<SudokuQuestion>(
        "sudoku --technique pointing --practice --pupils 7 --count 2 --seed 9",
    )
    .saw(&["practice", "rings alone"]);
}

#[test]
fn a_contest_adds_up() {
    contest::<SudokuQuestion>("sudoku --minutes 45 --seed 10").saw(&["example"]);
    let kinds = VARIANTS.join(",");
    contest::<SudokuQuestion>(&format!(
        "sudoku --size 6 --variant {kinds} --level easy --points 1,2,3,5,8 --pupils 2 --seed 11"
    ))
    .saw(&VARIANTS)
    .saw(&["example"]);
}

#[test]
fn a_book_finds_its_solutions() {
    book::<SudokuQuestion>("sudoku --count 9 --paper 6x9 --seed 12").saw(&["example"]);
    book::<SudokuQuestion>(
        "sudoku --count 30 --size 6 --variant classic,jigsaw --level easy,medium --seed 13",
    )
    .saw(&["jigsaw"]);
    book::<SudokuQuestion>(
        "sudoku --count 3 --technique pointing --level medium --lesson --seed 14",
    )
    .saw(&["short step", "lesson"]);
    book::<SudokuQuestion>(
        "sudoku --count 3 --technique pointing --level medium --practice --seed 15",
    )
    .saw(&["short step"]);
}

#[test]
fn printed_lessons_are_true() {
    for technique in [
        "full-house",
        "hidden-single",
        "naked-single",
        "claiming",
        "naked-triple",
        "x-wing",
        "xy-wing",
        "unique-rectangle",
        "aic",
        "cage-last-cell",
        "innie-outie",
        "bar-run",
        "parity",
        "common-sight",
        "leftovers",
    ] {
        worksheets::<SudokuQuestion>(&format!(
            "sudoku --technique {technique} --lesson --count 0"
        ))
        .saw(&["lesson"]);
    }
    for more in [
        "--size 4",
        "--size 6 --technique hidden-single",
        "--size 6 --variant jigsaw",
        "--size 6 --variant killer",
    ] {
        worksheets::<SudokuQuestion>(&format!("sudoku {more} --lesson --count 2 --seed 1"))
            .saw(&["lesson in their size"]);
    }
}

#[test]
fn the_units_of_the_course_are_true() {
    for unit in units_of("sudoku").iter().filter(|unit| *unit != "notes") {
        worksheets::<SudokuQuestion>(&format!("course --unit {unit} --count 3 --seed 1")).saw(&[
            "briefing",
            "lesson in their size",
            "explained step",
        ]);
    }
    worksheets::<NotesQuestion>("course --unit notes --pupils 2 --seed 1")
        .saw(&["briefing", "notes"]);
}

#[test]
fn a_class_has_like_work() {
    let folder = Folder::new();
    let class = list_in(&folder, 12);
    for more in [
        "sudoku --technique hidden-pair --lesson",
        "sudoku --technique pointing,naked-pair,xy-wing",
        "course --unit naked-pair --count 1",
    ] {
        worksheets::<SudokuQuestion>(&format!("{more} {class} --seed 16")).saw(&[
            "like work",
            "named sheet",
            "named line",
            "named solution",
        ]);
    }
}

#[test]
fn a_revision_may_ask_for_single_steps() {
    worksheets::<SudokuQuestion>(
        "sudoku --technique pointing,hidden-pair --practice --lesson --seed 17",
    )
    .saw(&["practice", "lesson"]);
}

#[test]
fn a_book_of_variants_is_fit_to_print() {
    let kinds = VARIANTS.join(",");
    book::<SudokuQuestion>(&format!("sudoku --count 5 --variant {kinds} --level easy --author Deneme --preface Merhaba --seed 18")).saw(&VARIANTS);
}

fn worksheet_of(record: &str) -> Met {
    let folder = Folder::new();
    folder.write("given.json", record);
    worksheets::<SudokuQuestion>(&format!("sudoku {}", folder.path("given.json").display()))
}

#[test]
fn a_given_killer_may_leave_cells_out_of_its_cages() {
    worksheet_of(r#"{"puzzle":"....3..221.3.3.1","cages":[{"sum":3,"cells":["r1c1","r1c2"]}]}"#)
        .saw(&["killer"]);
}

/// On paper, each part of a cage that has a sum in its corner reads as a cage of its own.
#[test]
fn a_given_cage_in_two_parts_can_be_read() {
    worksheet_of(r#"{"puzzle":"....3..2.1.3.3.1","cages":[{"sum":3,"cells":["r1c1","r3c1"]}]}"#)
        .saw(&["killer"]);
}
