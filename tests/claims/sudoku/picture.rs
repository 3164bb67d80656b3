//! The drawing in a lesson, which is all that its reader sees of the position.

use super::argument::{Argument, Verdict, ensure};
use super::sets::{same, those, within};

const SMALL: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// Its digits are the board's with the step's own, its small digits are candidates, and those after
/// a minus sign are the ones that the words remove.
pub(super) fn check(picture: &str, argument: &Argument) -> Verdict {
    let (board, after) = (&argument.board, argument.board_after());
    let drawn = cells(picture, board.side);
    ensure!(drawn.len() == board.filled.len());
    for (cell, text) in drawn.iter().enumerate() {
        let large = text.chars().find_map(|sign| sign.to_digit(10));
        ensure!(large.unwrap_or(0) as usize == after.filled[cell]);
        let (kept, gone) = text.split_once('⁻').unwrap_or((text, ""));
        let is_removed = |digit| argument.removed.contains(&[cell, digit]);
        ensure!(within(&small_digits(kept), &after.candidates(cell)));
        ensure!(same(
            &small_digits(gone),
            &those(&board.digits(), is_removed)
        ));
    }
    Ok(())
}

fn small_digits(text: &str) -> Vec<usize> {
    let digit = |sign| SMALL.chars().position(|small| small == sign);
    text.chars().filter_map(digit).collect()
}

/// The text of each cell. A sign belongs to the column whose heading is nearest.
fn cells(picture: &str, side: usize) -> Vec<String> {
    let mut lines = picture.lines();
    let heading = lines.next().unwrap_or_default().char_indices();
    let middles: Vec<usize> = heading
        .filter(|(_, sign)| *sign != ' ')
        .map(|(at, _)| at)
        .collect();
    let mut cells = Vec::new();
    for line in lines.filter(|line| {
        line.chars()
            .nth(4)
            .is_some_and(|sign| sign.is_ascii_digit())
    }) {
        let mut row = vec![String::new(); side];
        let signs: Vec<char> = line.chars().collect();
        let mut at = 5;
        let is_text = |sign: &char| sign.is_ascii_digit() || *sign == '⁻' || SMALL.contains(*sign);
        for run in signs[at..].chunk_by(|one, next| is_text(one) == is_text(next)) {
            let distance = |&column: &usize| middles[column].abs_diff(at + run.len() / 2);
            row[(0..side).min_by_key(distance).unwrap()].extend(run);
            at += run.len();
        }
        cells.extend(row);
    }
    cells
}
