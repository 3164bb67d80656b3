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

fn read_hint(reader: &mut Reader, board: &Board, hint: &Value) {
    let stages = stages(hint);
    let text = stages.join("\n");
    let mut argument = reader.read(board, &stages[..3].join(" "));
    reader.judge(points_to_the_step(hint, &argument), board, &text);
    reader.read_on(&mut argument, stages[3]);
    reader.judge(ends_as_listed(hint, &argument), board, &text);

    let mut board = read_step(reader, board, &hint["step"]).board_after();
    for step in list(&hint["further"]) {
        board = read_step(reader, &board, step).board_after();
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
    let reasoning = argument.said[2..]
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

fn ends_as_listed(hint: &Value, argument: &Argument) -> Verdict {
    let last = list(&hint["further"]).last().unwrap_or(&hint["step"]);
    evidence::results(last, argument)?;
    if let Some(digit) = hint.get("digit") {
        ensure!(argument.uncovered == [evidence::mark(digit, &argument.board)]);
    }
    for next in argument.all("keep-in-mind") {
        ensure!(TECHNIQUES[next.one("technique")].id == last["technique"]);
    }
    Ok(())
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
                assert_eq!(words(text), stages(&whole[at])[..depth].join(" "));
            }
        }
    }
}
