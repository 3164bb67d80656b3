//! `sudoku check`, and what the teaching commands say of a mistake or a miscopied puzzle.

use super::argument::{Argument, Verdict, ensure};
use super::board::Board;
use super::cases::{PUZZLES, ask};
use super::evidence;
use super::forms::{flaws, repairs};
use super::puzzle::{grid, line, list, number, solve};
use super::reader::Reader;
use super::sets::{every, those};
use crate::LANGUAGES;
use crate::support::command::run_with;
use serde_json::{Value, json};

/// The oracle tries every correction, which takes too long in a large or a sparse grid.
fn small_puzzles() -> impl Iterator<Item = &'static Board> {
    let is_quick = |board: &&Board| {
        board.side == 4 || board.side == 6 && board.empty(&board.cells()).len() < 30
    };
    PUZZLES.iter().filter(is_quick)
}

fn with(board: &Board, key: &str, value: impl Into<Value>) -> Value {
    let mut record = board.record.clone();
    record[key] = value.into();
    record
}

/// The grid with the next digit in each of these cells.
fn raised(grid: &[usize], cells: &[usize]) -> String {
    let mut grid = grid.to_vec();
    for &cell in cells {
        grid[cell] = grid[cell] % grid.len().isqrt() + 1;
    }
    line(&grid)
}

/// Right, wrong and unfinished attempts at a sound puzzle.
fn attempts(board: &Board) -> Vec<Value> {
    let solution = board.solution().unwrap();
    let empty = board.empty(&board.cells());
    let [first, last] = [empty[0], empty[empty.len() - 1]];
    let mut unfinished = solution.to_vec();
    unfinished[last] = 0;
    let mut marks = vec![Vec::new(); solution.len()];
    for cell in [first, last] {
        marks[cell] = those(&board.digits(), |digit| digit != solution[cell]);
    }
    vec![
        with(board, "entries", line(solution)),
        with(board, "entries", line(&unfinished)),
        with(board, "entries", raised(&unfinished, &[first])),
        with(board, "entries", raised(solution, &empty[1..3])),
        with(
            board,
            "entries",
            raised(solution, &empty[..empty.len() / 2]),
        ),
        with(board, "marks", marks),
    ]
}

/// The puzzle with one clue, sum, bar or mark copied wrongly or left out.
fn miscopies(board: &Board) -> Vec<Value> {
    let mut records = Vec::new();
    let given = those(&board.cells(), |cell| board.givens[cell] != 0);
    if let Some(&cell) = given.last() {
        let mut fewer = board.givens.clone();
        fewer[cell] = 0;
        records.push(with(board, "puzzle", line(&fewer)));
        records.push(with(board, "puzzle", raised(&board.givens, &[cell])));
    }
    if let Some(cage) = list(&board.record["cages"]).get(1) {
        records.push(board.record.clone());
        records.last_mut().unwrap()["cages"][1]["sum"] = (number(&cage["sum"]) - 1).into();
    }
    if let [_, others @ ..] = list(&board.record["consecutive"]) {
        records.push(with(board, "consecutive", others));
        let mut bars = list(&board.record["consecutive"]).to_vec();
        let name = |cell: usize| format!("r{}c{}", cell / board.side + 1, cell % board.side + 1);
        let cell = board
            .cells()
            .into_iter()
            .find(|&cell| board.lacks_bar(cell, cell + 1));
        bars.extend(cell.map(|cell| json!([name(cell), name(cell + 1)])));
        records.push(with(board, "consecutive", bars));
    }
    if let Some(parity) = board.record["parity"].as_str() {
        records.push(with(board, "parity", parity.replacen('e', "o", 1)));
    }
    records
}

/// Cases that no change to those puzzles gives.
fn others() -> Vec<Value> {
    let classic =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let bent_cage = json!({ "sum": 7, "cells": ["r1c2", "r1c3", "r2c3"] });
    vec![
        json!({ "puzzle": classic.replacen("8...6", "1...6", 1) }),
        json!({ "puzzle": classic.replacen("8...6", "....6", 1).replacen('7', "4", 1) }),
        json!({ "puzzle": ".....1..1.43.31." }),
        json!({ "puzzle": "1..............." }),
        json!({ "puzzle": "1111222233334444" }),
        json!({ "puzzle": ".2.....43.....4.", "answer": "1243213434212.1." }),
        json!({ "puzzle": ".1....1.........", "cages": [bent_cage] }),
    ]
}

/// Each record with its board and the command's answer in JSON.
pub(super) fn answers(command: &str, records: &[Value]) -> Vec<(Board, Value)> {
    let answer = |record: &Value| {
        let mut record = record.clone();
        if let Some(answer) = record["answer"].as_str().map(grid) {
            let givens = grid(record["puzzle"].as_str().unwrap());
            let entries = answer
                .iter()
                .zip(givens)
                .map(|(&digit, given)| if given == 0 { digit } else { 0 });
            record["entries"] = line(&entries.collect::<Vec<_>>()).into();
        }
        Board::new(&record)
    };
    let lines: Vec<String> = records.iter().map(Value::to_string).collect();
    let run = run_with(&format!("hamle sudoku {command} --json"), lines.join("\n"));
    assert_eq!(run.records().len(), records.len(), "{}", run.err);
    records.iter().map(answer).zip(run.records()).collect()
}

fn records() -> Vec<Value> {
    let cases = small_puzzles().flat_map(|board| [attempts(board), miscopies(board)].concat());
    cases.chain(others()).collect()
}

#[test]
fn a_check_names_real_faults_and_corrections_that_work() {
    for language in LANGUAGES {
        let mut reader = Reader::new(language);
        for (board, answer) in answers(&format!("check --lang {language}"), &records()) {
            let text = answer["text"].as_str().unwrap();
            let mut argument = reader.read(&board, text);
            for advice in list(&answer["advice"]) {
                reader.read_on(&mut argument, advice.as_str().unwrap());
            }
            reader.judge(counts_its_corrections(&argument), &board, text);
        }
        reader.finish(&[flaws::FORMS, repairs::FORMS]);
    }
}

pub(super) fn counts_its_corrections(argument: &Argument) -> Verdict {
    let corrections = argument
        .said
        .iter()
        .filter(|said| said.form.starts_with("repair-"));
    // Turkish has no word for the number when there is one.
    let count = |lead: super::pattern::Said| lead["count"].first().copied().unwrap_or(1);
    ensure!(argument.last("repairs").map_or(0, count) == corrections.count());
    Ok(())
}

#[test]
fn two_solutions_differ_where_a_check_says() {
    let cases = small_puzzles()
        .flat_map(miscopies)
        .map(|record| Board::new(&record));
    let boards: Vec<Board> = cases.filter(|board| board.solutions.len() > 1).collect();
    for language in LANGUAGES {
        let mut reader = Reader::new(language);
        let answers = ask("check --json", &boards).records();
        for (board, answer) in boards.iter().zip(&answers) {
            let printed = ask(
                &format!("check --lang {language}"),
                std::slice::from_ref(board),
            )
            .out;
            let sentence = printed.split("\n\n").nth(1).unwrap();
            let argument = reader.read(board, sentence);
            reader.judge(differences(answer, &argument), board, &printed);
        }
        reader.finish(&[repairs::DIFFERENCES]);
    }
}

fn differences(answer: &Value, argument: &Argument) -> Verdict {
    let board = &argument.board;
    let [one, other] = [0, 1].map(|at| grid(answer["solutions"][at].as_str().unwrap()));
    for solution in [&one, &other] {
        ensure!(!solution.contains(&0) && solve(&board.rules, solution).len() == 1);
        ensure!(every(&board.cells(), |cell| [0, solution[cell]]
            .contains(&board.givens[cell])));
    }
    let differing = those(&board.cells(), |cell| one[cell] != other[cell]);
    ensure!(argument.last("solutions-differ")?["cells"] == differing);
    ensure!(evidence::cells(&answer["differences"], board) == differing);
    Ok(())
}

#[test]
fn a_hint_names_the_mistake_or_the_flaw_that_comes_first() {
    for language in LANGUAGES {
        let mut reader = Reader::new(language);
        for (board, hint) in answers(&format!("hint --depth 4 --lang {language}"), &records()) {
            // An answer beside the puzzle is for `check` alone.
            if board.record["answer"].is_null() && !has_a_next_step(&board) {
                let text = hint["text"].as_str().unwrap();
                reader.judge(refuses(&hint), &board, text);
                reader.read(&board, text);
            }
        }
        reader.finish(&[flaws::MISTAKES]);
    }
}

fn has_a_next_step(board: &Board) -> bool {
    let is_on_course = |solution: &[usize]| {
        every(&board.cells(), |cell| {
            board.possible(&[cell]).contains(&solution[cell])
        })
    };
    board.filled.contains(&0) && board.solution().is_ok_and(is_on_course)
}

fn refuses(hint: &Value) -> Verdict {
    ensure!(hint["status"] != "hint");
    Ok(())
}
