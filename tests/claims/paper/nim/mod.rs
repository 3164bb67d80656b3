//! Nim on paper.

mod hard_steps;
mod lessons;
mod other_rules;
mod position;
mod question;
mod tournament;

use super::book::book;
use super::class::list_in;
use super::contest::contest;
use super::course::units_of;
use super::worksheets::worksheets;
use crate::support::command::Folder;
use position::{COUNTING, HEAPS_IN_WORDS, LISTED, STUCK};
use question::{
    FIRST_WINS, MARK_FIRST, MARK_MOVES, MARK_SECOND, MARK_STOP, MARK_TAKE, NimQuestion,
    SECOND_WINS, STOPS_ON,
};

/// The table once counted the heaps from 2, and so named a fourth heap of these three.
#[test]
fn the_table_counts_heaps_as_the_sheet_does() {
    worksheets::<NimQuestion>("nim 4-4-5").read(&[MARK_MOVES, FIRST_WINS]);
}

#[test]
fn each_mode_is_explained_rightly() {
    for ending in ["", " --misere"] {
        let sheets = |mode| {
            worksheets::<NimQuestion>(&format!("nim --mode {mode} --pupils 2 --seed 1{ending}"))
                .read(&[MARK_SECOND, SECOND_WINS])
        };
        sheets("21")
            .read(&[MARK_TAKE, FIRST_WINS])
            .saw(&["count-back"]);
        sheets("limit").read(&[MARK_TAKE, FIRST_WINS]);
        sheets("count").read(&[COUNTING, MARK_STOP, STOPS_ON]);
        sheets("heaps").read(&[MARK_MOVES, FIRST_WINS]);
    }
}

#[test]
fn other_rules_are_explained_rightly() {
    for ending in ["", " --misere"] {
        let sheets =
            |rules| worksheets::<NimQuestion>(&format!("nim {rules} --count 9 --seed 2{ending}"));
        sheets("--takes 1,3,4")
            .read(&[LISTED, MARK_TAKE, MARK_MOVES])
            .saw(&["count-back"]);
        sheets("--takes 2,5")
            .read(&[STUCK, MARK_TAKE, MARK_MOVES])
            .saw(&["count-back"]);
        sheets("--mode heaps --limit 2")
            .read(&[MARK_MOVES])
            .saw(&["count-back"]);
        sheets("--mode count --limit 6").read(&[MARK_STOP]);
    }
}

#[test]
fn given_positions_are_answered_rightly() {
    worksheets::<NimQuestion>("nim 1 0-3-5 1-1-1-2-2-3 100 60-7").read(&[HEAPS_IN_WORDS]);
    worksheets::<NimQuestion>("nim 1 2 1-1 1-1-1 1-1-5 --misere");
    worksheets::<NimQuestion>("nim 1 1-1 4 --takes 2,3 --misere").read(&[MARK_FIRST]);
    worksheets::<NimQuestion>("nim 1 20 3-5 --mode count --limit 1");
}

#[test]
fn a_class_has_a_line_for_each_pupil() {
    let marks = [MARK_SECOND, MARK_TAKE, MARK_MOVES];
    worksheets::<NimQuestion>("nim --pupils 25 --count 4 --paper a5 --seed 3 --key key.svg")
        .read(&marks);
    worksheets::<NimQuestion>("nim --pupils 2 --count 20 --seed 4").read(&marks);
    worksheets::<NimQuestion>("nim --pupils 3 --same --paper letter --seed 5");
}

#[test]
fn a_contest_adds_up() {
    for more in [
        "--pupils 2 --minutes 45",
        "--points 1,5,10,20 --misere --lesson",
        "--mode count --points 7 --count 24",
    ] {
        contest::<NimQuestion>(&format!("nim {more} --seed 6")).saw(&["example"]);
    }
}

#[test]
fn a_book_finds_its_solutions() {
    book::<NimQuestion>("nim --count 60 --seed 7")
        .read(&[MARK_MOVES, MARK_TAKE])
        .saw(&["example"]);
    book::<NimQuestion>("nim --count 9 --mode count --misere --paper 6x9 --seed 8")
        .read(&[MARK_STOP]);
}

#[test]
fn printed_lessons_are_true() {
    worksheets::<NimQuestion>("nim --lesson --count 0")
        .read(lessons::SENTENCES)
        .saw(&["ringed numbers", "rules said once"]);
    worksheets::<NimQuestion>("nim --lesson --misere --pupils 2 --paper a5 --seed 9")
        .saw(&["card"]);
}

#[test]
fn the_units_of_the_course_are_true() {
    for unit in units_of("nim") {
        worksheets::<NimQuestion>(&format!("course --unit {unit} --seed 1")).saw(&[
            "briefing",
            "card",
            "hard step",
        ]);
    }
}

#[test]
fn a_class_list_names_each_sheet_and_each_line() {
    let folder = Folder::new();
    let class = list_in(&folder, 5);
    worksheets::<NimQuestion>(&format!("nim --mode heaps --lesson {class} --seed 10")).saw(&[
        "named sheet",
        "named line",
        "rules said once",
    ]);
    worksheets::<NimQuestion>(&format!("nim --same --paper a5 {class} --seed 11"))
        .saw(&["named sheet", "mark list"]);
}
