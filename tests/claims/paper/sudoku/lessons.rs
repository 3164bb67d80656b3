//! A printed lesson. Its words and pictures must be those of `sudoku techniques`, which `claims::sudoku` tests.

use super::grid::{Candidate, Grid, digit_of};
use crate::paper::reader::{Text, View};
use crate::support::command::run;
use serde_json::Value;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// In English and in Turkish, each lesson in each size.
static LESSONS: LazyLock<[Vec<Value>; 2]> = LazyLock::new(|| {
    ["en", "tr"].map(|language| {
        let topics = ["", " rules jigsaw diagonal odd-even consecutive killer"];
        let of_size = |size| {
            topics.map(|topics| {
                let line = format!(
                    "hamle sudoku techniques{topics} --size {size} --json --lang {language}"
                );
                run(&line).exits(0).records()
            })
        };
        [4, 6, 9].map(of_size).concat().concat()
    })
});

/// `side` is that of the puzzles on the sheet.
pub(super) fn check(view: View, side: Option<usize>) {
    let lessons = &LESSONS[usize::from(view.language() == "tr")];
    for text in view.texts() {
        if lessons.iter().any(|lesson| lesson["lesson"] == text.words) {
            text.read();
        }
        // The pages of an example are numbered if there are several.
        let words = text
            .words
            .split_once(") ")
            .filter(|(number, _)| number.len() == 1);
        let (number, words) = words.unwrap_or(("1", &text.words));
        let index = number.parse::<usize>().unwrap_or(1) - 1;
        let mut telling = lessons
            .iter()
            .filter(|lesson| lesson["pages"][index]["text"] == words)
            .peekable();
        if telling.peek().is_none() {
            continue;
        }
        let grid = grid_of(text, view);
        assert!(
            telling.any(|lesson| shows(&grid, lesson, index)),
            "{words} beside {grid:?}"
        );
        text.read();
        view.note("lesson");
        if side == Some(grid.rules.side) {
            view.note("lesson in their size");
        }
    }
}

/// The picture is above its words, or to their left.
fn grid_of(text: &Text, view: View) -> Grid {
    let distance = |grid: &Grid| {
        let area = grid.area();
        let corners = [(area.left, area.bottom), (area.right, area.top)];
        let [under, beside] = corners.map(|(x, y)| (x - text.place.x).hypot(y - text.place.y));
        under.min(beside)
    };
    let grids = Grid::all_in(view).into_iter();
    grids
        .min_by(|one, other| distance(one).total_cmp(&distance(other)))
        .unwrap()
}

fn shows(grid: &Grid, lesson: &Value, index: usize) -> bool {
    let side = grid.rules.side;
    let highlight = &lesson["pages"][index]["highlight"];
    let marks = |name: &str| -> BTreeSet<Candidate> {
        let mark = |mark: &Value| {
            let [row, col, digit] =
                ["row", "col", "digit"].map(|key| mark[key].as_u64().unwrap() as usize);
            ((row - 1) * side + col - 1, digit as u8)
        };
        highlight[name]
            .as_array()
            .into_iter()
            .flatten()
            .map(mark)
            .collect()
    };
    let placed = marks("placements");
    let mut listed = &(&marks("written") | &marks("candidates")) | &marks("eliminations");
    listed.retain(|mark| placed.iter().all(|digit| digit.0 != mark.0));
    grid.digits == digits_of(lesson["example"]["position"].as_str().unwrap())
        && grid.placed == placed
        && grid.removed == marks("eliminations")
        && (listed == grid.pencil_marks
            || highlight["notes"] == "all" && listed.is_subset(&grid.pencil_marks))
}

/// The position is a line of cells, a library line or a record.
fn digits_of(position: &str) -> Vec<u8> {
    let record: Value = position.parse().unwrap_or_default();
    let cells = record["puzzle"]
        .as_str()
        .or(position.split(':').nth(3))
        .unwrap_or(position);
    let cells = cells.chars().filter(|&sign| sign != '+');
    cells
        .map(|sign| digit_of(&sign.to_string()).unwrap_or(0))
        .collect()
}
