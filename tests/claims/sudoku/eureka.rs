//! Chains as forums write them, such as `(4=7)r3c5-(7)r3c1=(7)r9c1 => r9c5<>7`.

use super::argument::{Argument, Verdict, ensure};
use super::board::{Board, Fact};
use super::names::{Read, number, series};
use super::sets::{same, those};

/// Each link is as strong or as weak as its sign says, and the results are those of the words.
pub(super) fn check(text: &str, argument: &Argument) -> Verdict {
    let board = &argument.board;
    let text = text.to_lowercase().replace(char::is_whitespace, "");
    let read = series(&text, "-", |text| strong_link(text, board));
    let (links, rest) = read.ok_or("the chain starts with no strong link")?;
    ensure!(
        links
            .windows(2)
            .all(|pair| board.is_weak_link(&pair[0][1], &pair[1][0]))
    );
    let [start, end] = [&links[0][0], &links[links.len() - 1][1]];
    let (is_loop, rest) = (rest.starts_with("-loop"), rest.trim_start_matches("-loop"));
    ensure!(!is_loop || board.is_weak_link(end, start));

    let rest = rest.strip_prefix("=>").ok_or("a link is not strong")?;
    let (results, rest) = series(rest, ",", |text| removal(text, board)).ok_or("no result")?;
    ensure!(rest.is_empty() && results.len() == argument.removed.len());
    ensure!(
        results
            .iter()
            .all(|result| argument.removed.contains(result))
    );
    // A loop removes more than its ends do, and a chain that proves several digits shows one.
    let follows = |&[cell, digit]: &[usize; 2]| {
        [start, end]
            .iter()
            .all(|end| board.rules_out(end, cell, digit))
    };
    ensure!(is_loop || results.iter().any(follows));
    Ok(())
}

/// Reads nothing if the link is not strong.
fn strong_link<'a>(text: &'a str, board: &Board) -> Read<'a, [Fact; 2]> {
    let ((digits, from), rest) = node(text, board)?;
    if let [lost, gained] = digits[..] {
        let ends = [lost, gained].map(|digit| board.fact(digit, &from));
        let has_both = lost != gained && ends.iter().all(|end| !end.cells.is_empty());
        return (has_both && board.is_almost_locked(&from)).then_some((ends, rest));
    }
    let ((again, to), rest) = node(rest.strip_prefix('=')?, board)?;
    let cells = [&from[..], &to].concat();
    let is_strong =
        (0..board.units.len()).any(|unit| same(&board.places_in(unit, digits[0]), &cells));
    (is_strong && again == digits)
        .then(|| ([from, to].map(|cells| board.fact(digits[0], &cells)), rest))
}

/// The digits in brackets, and their cells.
fn node<'a>(text: &'a str, board: &Board) -> Read<'a, (Vec<usize>, Vec<usize>)> {
    let (digits, rest) = series(text.strip_prefix('(')?, "=", |text| board.read_digit(text))?;
    let (cells, rest) = series(rest.strip_prefix(')')?, ",", |text| cells(text, board))?;
    Some(((digits, cells.concat()), rest))
}

/// `r1c23` is two cells. In a large grid, `r1c12` is one.
fn cells<'a>(text: &'a str, board: &Board) -> Read<'a, Vec<usize>> {
    let lines = |text: &'a str| {
        let (whole, rest) = number(text)?;
        let figures = whole.to_string().into_bytes().into_iter();
        let figures = figures.map(|figure| usize::from(figure - b'0')).collect();
        Some((
            if whole <= board.side {
                vec![whole]
            } else {
                figures
            },
            rest,
        ))
    };
    let (rows, rest) = lines(text.strip_prefix('r')?)?;
    let (columns, rest) = lines(rest.strip_prefix('c')?)?;
    let is_named = |cell| {
        rows.contains(&(cell / board.side + 1)) && columns.contains(&(cell % board.side + 1))
    };
    Some((those(&board.cells(), is_named), rest))
}

fn removal<'a>(text: &'a str, board: &Board) -> Read<'a, [usize; 2]> {
    let (cell, rest) = board.read_cell(text)?;
    let (digit, rest) = board.read_digit(rest.strip_prefix("<>")?)?;
    Some(([cell, digit], rest))
}
