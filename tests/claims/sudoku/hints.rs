//! `sudoku hint`, for players with and without pencil marks.

use super::argument::{Argument, Verdict, ensure};
use super::board::Board;
use super::cases::{EXAMPLES, PATHS, PUZZLES, RARE, answers, ask};
use super::evidence::{self, read_step};
use super::forms::nudges;
use super::puzzle::list;
use super::reader::Reader;
use super::sets::common;
use super::techniques::TECHNIQUES;
use crate::LANGUAGES;
use serde_json::Value;

/// Every few steps along each path, the lessons and the rare cases; then the same without marks.
fn positions() -> Vec<Board> {
    let along = PATHS
        .iter()
        .flat_map(|path| path.iter().step_by(path.len().div_ceil(8)));
    let marked = along
        .chain(&*EXAMPLES)
        .chain(RARE.iter().map(|(_, board)| board));
    let has_marks = |board: &&Board| board.to_record()["marks"].is_array();
    let unmarked = marked.clone().filter(has_marks).map(Board::unmarked);
    marked.cloned().chain(unmarked).collect()
}

fn stages(hint: &Value) -> Vec<&str> {
    let stages = list(&hint["stages"]).iter();
    stages.map(|stage| stage.as_str().unwrap()).collect()
}

/// The stages, the walk and the steps must each be true, and must all lead to the same position.
pub(super) fn read_hint(reader: &mut Reader, board: &Board, hint: &Value) {
    let stages = stages(hint);
    let text = stages.join("\n");
    let mut lines: Vec<&str> = stages[2].lines().collect();
    let reasoning = lines.pop().unwrap();
    read_reminders(reader, board, &lines);
    let mut argument = reader.read(board, &[stages[0], stages[1], reasoning].join(" "));
    reader.judge(points_to_the_step(hint, &argument), board, &text);
    reader.read_on(&mut argument, stages[3]);

    let mut stepped = read_step(reader, board, &hint["step"]).board_after();
    for step in list(&hint["further"]) {
        stepped = read_step(reader, &stepped, step).board_after();
    }
    let walk = list(&hint["walk"]).iter();
    let walk: Vec<&str> = walk.map(|stage| stage["text"].as_str().unwrap()).collect();
    let walked = reader.read(board, &walk.join(" "));
    for told in [argument, walked] {
        reader.judge(ends_as_listed(hint, &told, &stepped), board, &text);
    }
}

/// These start from the digits alone, and explain removals that the position already has.
fn read_reminders(reader: &mut Reader, board: &Board, lines: &[&str]) {
    let mut earlier = board.unmarked();
    for (index, line) in lines.iter().enumerate() {
        let reminder = reader.read(&earlier, line);
        let has_lead = !reminder.all("recall").is_empty();
        assert_eq!(has_lead, index == 0, "only the first has a lead: {line}");
        earlier = reminder.board_after();
    }
}

/// The first three stages name no result, and are about the step that the fourth takes.
fn points_to_the_step(hint: &Value, argument: &Argument) -> Verdict {
    let board = &argument.board;
    let unit = argument.last("look")?.one("unit");
    ensure!(
        !stages(hint)[..2]
            .concat()
            .replace("BUG+1", "")
            .contains(|sign: char| sign.is_ascii_digit())
    );
    ensure!(argument.placed.is_empty() && argument.removed.is_empty());
    ensure!(unit == evidence::unit(&hint["unit"], board));
    let after_nudges = 2 + argument.all("cell-later").len();
    let reasoning = argument.said[after_nudges..]
        .iter()
        .find(|said| !said.cells(board).is_empty());
    let named = reasoning.ok_or("the reasoning names no cell")?.cells(board);
    ensure!(!common(&named, board.unit(unit)).is_empty());
    for nudge in argument.all("pattern-there") {
        ensure!(TECHNIQUES[nudge.one("technique")].id == hint["technique"]);
    }
    let written = argument.all("write-first");
    let written = written.iter().flat_map(|said| said.items("marks"));
    let written = written.flat_map(|marks| marks[1..].iter().map(|&digit| [marks[0], digit]));
    ensure!(written.eq(evidence::marks(&hint["write"], board)));
    Ok(())
}

fn ends_as_listed(hint: &Value, told: &Argument, stepped: &Board) -> Verdict {
    let [cell, digit] = evidence::mark(&hint["digit"], stepped);
    ensure!(told.placed == [[cell, digit]]);
    let mut end = stepped.clone();
    end.place(cell, digit);
    ensure!(told.board_after().to_record() == end.to_record());
    Ok(())
}

fn read_hints_about_a_cell(reader: &mut Reader, language: &str) {
    let is_open = |board: &&Board| board.side <= 9 && board.filled[board.side + 1] == 0;
    let boards: Vec<Board> = PUZZLES
        .iter()
        .chain(&EXAMPLES[..12])
        .filter(is_open)
        .cloned()
        .collect();
    let command = format!("hint --cell b2 --depth 4 --json --lang {language}");
    for (board, hint) in boards.iter().zip(ask(&command, &boards).exits(0).records()) {
        assert_eq!(evidence::cell(&hint["digit"], board), board.side + 1);
        read_hint(reader, board, &hint);
    }
}

#[test]
fn every_stage_of_a_hint_is_true_of_the_position() {
    let boards = positions();
    for language in LANGUAGES {
        let mut reader = Reader::new(language);
        let hints = ask(&format!("hint --depth 4 --json --lang {language}"), &boards)
            .exits(0)
            .records();
        assert_eq!(hints.len(), boards.len());
        for (board, hint) in boards.iter().zip(&hints) {
            read_hint(&mut reader, board, hint);
        }
        read_hints_about_a_cell(&mut reader, language);
        reader.finish(&[nudges::FORMS]);
    }
}

#[test]
fn a_hint_of_any_depth_prints_the_first_of_those_stages() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for language in LANGUAGES {
        let whole = ask(
            &format!("hint --depth 4 --json --lang {language}"),
            &PUZZLES,
        )
        .records();
        for depth in 1..=4 {
            let printed = answers(&format!("hint --depth {depth} --lang {language}"), &PUZZLES);
            for (at, (_, text)) in printed.iter().enumerate() {
                assert_eq!(words(text), words(&stages(&whole[at])[..depth].join(" ")));
            }
        }
    }
}
