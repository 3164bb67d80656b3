//! A player's wrong entries and wrongly erased candidates, in words.

use super::voice::Voice;
use crate::say;
use hamle_sudoku::{Candidate, Cell, Mistake};

/// Names the cells of the mistakes. With `tells_digits` it also says which candidates to put back,
/// which gives those cells away.
pub fn describe_mistakes(mistakes: &[Mistake], tells_digits: bool, voice: Voice) -> String {
    let words = voice.words();
    let mut wrong = Vec::new();
    let mut erased = Vec::new();
    for mistake in mistakes {
        match *mistake {
            Mistake::WrongEntry(entry) => wrong.push(entry.cell),
            Mistake::ErasedCandidate(truth) => erased.push(truth),
        }
    }
    let mut sentences = Vec::new();
    if !wrong.is_empty() {
        sentences.push(say!(
            words,
            "wrong-entries",
            count = wrong.len(),
            cells = voice.cells(&wrong)
        ));
    }
    if !erased.is_empty() {
        let cells: Vec<Cell> = erased.iter().map(|truth| truth.cell).collect();
        sentences.push(say!(
            words,
            "erased-candidates",
            cells = voice.cells(&cells)
        ));
    }
    if !erased.is_empty() && tells_digits {
        let mark = |truth: &Candidate| {
            say!(
                words,
                "put-back-mark",
                digit = voice.digit(truth.digit),
                cell = voice.cell(truth.cell)
            )
        };
        let marks = voice.language.list(erased.iter().map(mark));
        sentences.push(say!(words, "put-back", marks = marks));
    }
    sentences.join(" ")
}

/// Says that an explanation starts again from the givens, because of these mistakes.
pub fn describe_restart(mistakes: &[Mistake], voice: Voice) -> String {
    let restart = say!(voice.words(), "from-the-givens");
    format!("{} {restart}", describe_mistakes(mistakes, true, voice))
}
