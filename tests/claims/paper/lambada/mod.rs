//! Lambada on paper.

pub(super) mod board;
mod hard_steps;
mod lessons;
mod question;

use super::book::book;
use super::class::list_in;
use super::contest::contest;
use super::course::units_of;
use super::worksheets::worksheets;
use crate::support::command::Folder;
use question::{CAN_IT_BE_DONE, FOR_POINTS, LambadaQuestion, MARK_NO, MARK_YES};

#[test]
fn a_sheet_is_explained_rightly() {
    for more in [
        "",
        " --target on",
        " --size 3x3",
        " --size 6x4 --per-page 2",
        " --size 2x7 --paper a5",
    ] {
        worksheets::<LambadaQuestion>(&format!("lambada --seed 1{more}"))
            .saw(&["listed presses", "named presses"]);
    }
}

#[test]
fn a_star_means_other_answers_as_short() {
    worksheets::<LambadaQuestion>("lambada --size 4x4 --count 12 --seed 2")
        .saw(&["star", "other solutions"]);
    worksheets::<LambadaQuestion>("lambada --size 4x4 --presses 7 --target on --seed 3")
        .saw(&["star"]);
    worksheets::<LambadaQuestion>("lambada --presses 13 --pupils 3 --seed 4")
        .saw(&["star", "other solutions"]);
}

#[test]
fn large_boards_are_solved_rightly() {
    worksheets::<LambadaQuestion>("lambada --size 9x9 --presses 8 --count 1 --seed 5")
        .saw(&["listed presses"]);
    worksheets::<LambadaQuestion>("lambada --size 5x17 --presses 12 --count 2 --seed 6")
        .saw(&["named presses"]);
    worksheets::<LambadaQuestion>("lambada --size 11x2 --presses 5 --count 1 --seed 7")
        .saw(&["named presses"]);
}

#[test]
fn rings_prove_that_a_board_has_no_solution() {
    for more in ["--size 4x4", "--target on --pupils 3", "--size 5x3"] {
        worksheets::<LambadaQuestion>(&format!("lambada --unsolvable {more} --seed 8"))
            .read(&[CAN_IT_BE_DONE, MARK_NO])
            .saw(&["rings"]);
    }
}

#[test]
fn a_class_has_a_line_for_each_pupil() {
    worksheets::<LambadaQuestion>("lambada --size 4x4 --pupils 8 --seed 9 --key key.svg")
        .saw(&["star", "other solutions"]);
    worksheets::<LambadaQuestion>("lambada --pupils 2 --same --paper letter --seed 10");
}

#[test]
fn a_contest_adds_up() {
    for more in [
        "--pupils 2 --minutes 30",
        "--size 4x4 --target on --points 3,4,5 --lesson",
        "--unsolvable",
    ] {
        contest::<LambadaQuestion>(&format!("lambada {more} --seed 11")).saw(&["example"]);
    }
}

#[test]
fn a_book_finds_its_solutions() {
    book::<LambadaQuestion>("lambada --count 40 --seed 12").saw(&["example"]);
    book::<LambadaQuestion>("lambada --count 5 --size 4x4 --unsolvable --paper 6x9 --seed 13")
        .saw(&["rings"]);
}

#[test]
fn printed_lessons_are_true() {
    let forms: Vec<_> = lessons::SENTENCES.iter().map(|(form, _)| *form).collect();
    worksheets::<LambadaQuestion>("lambada --lesson --count 0")
        .read(&forms)
        .saw(&["chase", "table", "shorter", "pattern"]);
    worksheets::<LambadaQuestion>("lambada --lesson --pupils 2 --paper a5 --seed 14")
        .saw(&["card"]);
}

#[test]
fn given_boards_may_differ_in_size_and_target() {
    let folder = Folder::new();
    let boards = [
        "3 2\n1 1\n2 1\n1 2\n0\n",
        "5 5\n1 1\n0\n",
        "4 3\n2 2\n1\n",
        "3 3\n0\n",
    ];
    let mut arguments = "lambada".to_owned();
    for (number, board) in boards.into_iter().enumerate() {
        let name = format!("{number}.gir");
        folder.write(&name, board);
        arguments += &format!(" {}", folder.path(name).display());
    }
    worksheets::<LambadaQuestion>(&arguments).saw(&["rings", "named presses"]);
    book::<LambadaQuestion>(&arguments).saw(&["rings", "example"]);
}

#[test]
fn the_units_of_the_course_are_true() {
    for unit in units_of("lambada") {
        worksheets::<LambadaQuestion>(&format!("course --unit {unit} --seed 1")).saw(&[
            "briefing",
            "card",
            "hard step",
        ]);
    }
}

#[test]
fn a_class_has_like_boards_with_one_shortest_answer() {
    let folder = Folder::new();
    worksheets::<LambadaQuestion>(&format!(
        "lambada --size 4x4 {} --seed 15",
        list_in(&folder, 30)
    ))
    .saw(&[
        "one shortest answer",
        "named sheet",
        "named line",
        "named solution",
    ]);
    worksheets::<LambadaQuestion>("course --unit table --pupils 6 --seed 16")
        .saw(&["one shortest answer"]);
}

#[test]
fn a_sheet_rises_in_size_and_presses() {
    for more in [
        "--size 5,3,4 --presses 2..7 --target on,off --pupils 4",
        "--size 4x3,6 --presses 1..14 --count 4",
    ] {
        worksheets::<LambadaQuestion>(&format!("lambada {more} --seed 17")).saw(&[
            "rising",
            "one shortest answer",
            "listed presses",
        ]);
    }
    book::<LambadaQuestion>("lambada --size 3,5,9 --presses 2..9 --count 20 --seed 18");
}

#[test]
fn on_fair_sheets_half_of_the_boards_can_be_solved() {
    for more in ["--pupils 5", "--size 4x4 --count 5 --lesson"] {
        worksheets::<LambadaQuestion>(&format!("lambada --unsolvable --fair {more} --seed 19"))
            .read(&[MARK_YES, MARK_NO])
            .saw(&["half solvable"]);
    }
}

#[test]
fn a_contest_has_its_names_and_says_what_fewer_presses_earn() {
    let folder = Folder::new();
    contest::<LambadaQuestion>(&format!(
        "lambada --size 3,4,5 --presses 2..7 {} --seed 20",
        list_in(&folder, 5)
    ))
    .read(&[FOR_POINTS])
    .saw(&["named sheet", "mark list"]);
}
