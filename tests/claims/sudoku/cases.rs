//! The puzzles and positions that the tests ask about.

use super::board::Board;
use super::evidence::marks;
use super::puzzle::list;
use crate::support::command::{Run, run, run_with};
use std::sync::LazyLock;

/// Each language with each way to name cells, as the value of `--lang` and what follows it.
pub(super) const VOICES: [&str; 4] = ["en", "tr", "en --cells b4", "tr --cells r4c2"];

/// Every size and variant, from `sudoku generate`. Some have extra givens, to spare the oracle.
pub(super) static PUZZLES: LazyLock<Vec<Board>> = LazyLock::new(|| {
    include_str!("puzzles.jsonl")
        .lines()
        .map(Board::read)
        .collect()
});

/// Positions with a pattern that is too rare to turn up in the others, each with what to ask for.
pub(super) static RARE: LazyLock<Vec<(&str, Board)>> = LazyLock::new(|| {
    let lines = include_str!("rare.txt").lines();
    let cases = lines
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split_once(' ').unwrap());
    cases
        .map(|(wanted, position)| (wanted, Board::read(position)))
        .collect()
});

/// The positions of the lessons, in which each technique is due.
pub(super) static EXAMPLES: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let lessons = run("hamle sudoku techniques --json").exits(0).records();
    let position =
        |lesson: &serde_json::Value| Board::read(lesson["example"]["position"].as_str().unwrap());
    lessons.iter().map(position).collect()
});

/// For each of the puzzles, the position before each step of its explanation.
pub(super) static PATHS: LazyLock<Vec<Vec<Board>>> = LazyLock::new(|| {
    let answers = ask("explain --json", &PUZZLES).exits(0).records();
    let path = |(puzzle, answer): (&Board, &serde_json::Value)| {
        let mut board = puzzle.clone();
        let mut path = Vec::new();
        for step in list(&answer["steps"]) {
            path.push(board.clone());
            for [cell, digit] in marks(&step["eliminations"], puzzle) {
                board.erase(cell, digit);
            }
            for [cell, digit] in marks(&step["placements"], puzzle) {
                board.place(cell, digit);
            }
        }
        path
    };
    PUZZLES.iter().zip(&answers).map(path).collect()
});

/// Runs one Sudoku command on all the positions.
pub(super) fn ask(command: &str, boards: &[Board]) -> Run {
    let records: Vec<String> = boards
        .iter()
        .map(|board| board.to_record().to_string())
        .collect();
    run_with(&format!("hamle sudoku {command}"), records.join("\n"))
}

/// Each position with the plain text that is printed for it.
pub(super) fn answers<'a>(command: &str, boards: &'a [Board]) -> Vec<(&'a Board, String)> {
    let run = ask(command, boards);
    let texts: Vec<String> = run.out.split("\n\n").map(str::to_owned).collect();
    assert_eq!(texts.len(), boards.len(), "{command}: {}", run.err);
    boards.iter().zip(texts).collect()
}
