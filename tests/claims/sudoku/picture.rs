//! The drawing in a lesson, which is all that its reader sees of the position.

use super::argument::{Argument, Verdict, ensure};
use super::sets::{every, those, within};

const SMALL: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// Its digits are the board's with those found so far, and its small digits are candidates. It crosses out
/// what the words of its page remove, and nothing that may still be true. `forms` are those of that page.
pub(super) fn check(picture: &str, argument: &Argument, forms: &[&str]) -> Verdict {
    let board = &argument.board;
    let mut after = argument.board_after();
    // A digit that follows from a removal is drawn if it has a page of its own.
    let removes = forms.contains(&"remove") || forms.contains(&"cannot-be");
    if let [[cell, digit]] = argument.uncovered[..]
        && !removes
    {
        after.place(cell, digit);
    }
    let drawn = cells(picture, board.side);
    ensure!(drawn.len() == board.filled.len());
    // Two lessons start by writing more than the candidates, and cross the rest out.
    let writes_more = forms.contains(&"every-digit") || argument.last("two-empty").is_ok();
    for (cell, text) in drawn.iter().enumerate() {
        let large = text.chars().find_map(|sign| sign.to_digit(10));
        ensure!(large.unwrap_or(0) as usize == after.filled[cell]);
        let (kept, gone) = text.split_once('⁻').unwrap_or((text, ""));
        let [kept, gone] = [kept, gone].map(small_digits);
        let is_open =
            |digit| after.has(cell, digit) || writes_more && !argument.is_ruled_out(cell, digit);
        ensure!(every(&kept, is_open));
        ensure!(every(&gone, |digit| !after.has(cell, digit)));
        let is_removed = |digit| argument.removed.contains(&[cell, digit]);
        ensure!(!removes || within(&those(&board.digits(), is_removed), &gone));
        ensure!(!text.contains('×') || argument.digits_left(cell).len() < board.side);
    }
    if forms.contains(&"write-the-unit") {
        let unit = board.unit(argument.last("write-the-unit")?.one("unit"));
        ensure!(every(unit, |cell| small_digits(&drawn[cell])
            == board.candidates(cell)));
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
        let is_text =
            |sign: &char| sign.is_ascii_digit() || "⁻×".contains(*sign) || SMALL.contains(*sign);
        for run in signs[at..].chunk_by(|one, next| is_text(one) == is_text(next)) {
            let distance = |&column: &usize| middles[column].abs_diff(at + run.len() / 2);
            row[(0..side).min_by_key(distance).unwrap()].extend(run);
            at += run.len();
        }
        cells.extend(row);
    }
    cells
}
