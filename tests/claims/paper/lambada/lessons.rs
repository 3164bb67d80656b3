//! A card of a printed lesson. Its sentences are held to the boards that are drawn on it.

use super::board::Board;
use crate::oracle::lambada::{Cells, Lambada};
use crate::paper::reader::{Area, Form, Said, View};

pub(super) const PATTERN: Form = Form(
    "^Pattern {number}: {count} presses$",
    "^{number}. desen: {count} basış$",
);

type Check = fn(&Said, &Board) -> bool;

pub(super) const SENTENCES: &[(Form, Check)] = &[
    (
        Form(
            "(with|in) one press|One press is enough",
            "Tek hamle|tek hamlede",
        ),
        |_, board| board.crossed.len() == 1,
    ),
    (
        Form(
            "Two presses made|Two neighbouring buttons",
            "iki hamleyle yapıldı|yan yana iki düğmeye",
        ),
        |_, board| board.crossed.len() == 2,
    ),
    (
        Form(
            "only {count} crosses are left",
            "yalnızca {count} çarpı kalana",
        ),
        |said, board| board.crossed.len() == said.number("count"),
    ),
    (
        Form(
            "The {made} crosses have solved this board, but {most} can|brings the {made} crosses down to {most}.",
            "{made} çarpıyla çözülmüş, oysa {most} çarpı|{made} çarpıyı {most}'~ indiriyor",
        ),
        |said, board| {
            let fewest = board.before_crosses().solutions()[0].len();
            [board.crossed.len(), fewest] == [said.number("made"), said.number("most")]
        },
    ),
    (
        Form(
            "On a {side}×{side}, {count} top rows",
            "{side}×{side} tahtada {count} üst satır",
        ),
        |said, _| quiet_patterns(said.number("side")) + 1 == said.number("count"),
    ),
    (
        Form("press button {button}", "{button}. düğmeye bas"),
        |said, board| !changed_by(&said.numbers("button"), board.width).is_empty(),
    ),
    (
        Form(
            "pressed the marked button three times|The three marked presses solve",
            "işaretli düğmeye üç kez|İşaretli üç düğme bu tahtayı çözer",
        ),
        |_, board| board.game(false).solutions().contains(&board.ringed),
    ),
    (
        Form(
            "On a {side}×{side} board that has a solution, the chase alone finds one",
            "{side}×{side} tahtada yalnızca kovalamak yeter",
        ),
        |said, _| quiet_patterns(said.number("side")) + 1 == 1 << said.number("side"),
    ),
    (Form("x = {x}", "x = {x}"), |said, board| {
        let pressed = (said.number("x"), board.height);
        board.lit == board.game(false).cross(pressed) && board.ringed == Cells::from([pressed])
    }),
    (
        Form(
            "[Bb]utton {button} changes lamps {lamps*}.",
            "{button}. düğme,? {lamps*} numaralı lambaları değiştirir.",
        ),
        |said, board| changed_by(&said.numbers("button"), board.width) == said.numbers("lamps"),
    ),
    (
        Form(
            "Buttons {button} and {button} both change lamp {both}, so together they change only {lamps*}.",
            "{button}. ve {button}. düğmelerin ikisi de ortadaki lambayı değiştirir; birlikte yalnızca iki uçtakini",
        ),
        |said, board| {
            let buttons = said.numbers("button");
            let both = said
                .numbers("both")
                .pop()
                .unwrap_or(board.width.div_ceil(2));
            let lamps = if said.has("lamps") {
                said.numbers("lamps")
            } else {
                vec![1, board.width]
            };
            buttons
                .iter()
                .all(|&button| changed_by(&[button], board.width).contains(&both))
                && changed_by(&buttons, board.width) == lamps
                && row(&board.lit, 1) == lamps
        },
    ),
    (
        Form(
            "Buttons {button} and {button} together change just lamps {lamps*}.",
            "{button}. ve {button}. düğmeler birlikte yalnızca {lamps*} numaralı lambaları değiştirir.",
        ),
        |said, board| {
            let lamps = said.numbers("lamps");
            changed_by(&said.numbers("button"), board.width) == lamps && row(&board.lit, 1) == lamps
        },
    ),
    (
        Form(
            "(the table for|solves? every|pattern of the|table of the|A contest board:) {side}×{side}",
            "İşte {side}×{side} için|olan her {side}×{side} tahta|{side}×{side} tahtanın|tahtası: {side}×{side}",
        ),
        |said, board| said.numbers("side") == [board.width, board.height],
    ),
    (
        Form(
            "A {none}×{none} has no quiet pattern, and a {three}×{three} has three.",
            "{none}×{none}'~ sessiz desen yoktur, {three}×{three}'~ üç tane vardır.",
        ),
        |said, _| {
            quiet_patterns(said.number("none")) == 0 && quiet_patterns(said.number("three")) == 3
        },
    ),
    (
        Form(
            "Only one {side}×{side} in four does.",
            "{side}×{side} tahtaların yalnızca dörtte biri çözülür.",
        ),
        |said, _| quiet_patterns(said.number("side")) + 1 == 4,
    ),
    (
        Form(
            "One corner is lit. Switching two at a time keeps that number odd, so it never becomes 0.",
            "Bir köşe yanıyor. İkişer ikişer değiştirdikçe bu sayı hep tek kalır, hiç 0 olmaz.",
        ),
        |_, board| board.are_rings_quiet() && (&board.lit & &board.ringed).len() == 1,
    ),
    (
        Form(
            "changes an even number of lamps {lamps*}, and so does any mix of them. Here just one is lit.",
            "her satırı {lamps*} numaralı lambalardan çift sayıda lambayı değiştirir; birkaçı birlikte de öyle. Burada ise yalnızca biri yanıyor.",
        ),
        |said, board| {
            let named = |lamps: Vec<usize>| {
                lamps
                    .iter()
                    .filter(|x| said.numbers("lamps").contains(x))
                    .count()
            };
            (1..=board.width).all(|button| named(changed_by(&[button], board.width)) % 2 == 0)
                && named(row(&board.lit, 1)) == 1
        },
    ),
];

pub(super) fn check_card(card: View) {
    let boards = Board::all_in(card);
    let mut board = &boards[0];
    match boards.get(1) {
        None => check_crosses(board),
        Some(answered) if board.crossed.is_empty() && !answered.crossed.is_empty() => {
            assert_eq!(
                (&board.lit, &board.ringed),
                (&answered.lit, &answered.ringed)
            );
            board = answered;
            check_crosses(board);
        }
        Some(quiet) if !board.lit.is_empty() && !quiet.crossed.is_empty() => {
            let mut game = board.game(false);
            assert!(game.solutions().contains(&board.crossed));
            assert_eq!(quiet.crossed, &board.crossed | &game.chase());
            assert!(game.wrong.is_empty() && quiet.lit.is_empty());
        }
        Some(shorter) if !shorter.crossed.is_empty() => {
            let solutions = board.before_crosses().solutions();
            assert!(
                board.lit.is_empty() && solutions.contains(&shorter.crossed),
                "{card:?}"
            );
            assert_eq!(shorter.crossed.len(), solutions[0].len());
            card.note("shorter");
        }
        Some(second) if second.row_labels(card).is_empty() => {
            check_chase(board, second);
            card.note("chase");
        }
        Some(table) => {
            check_crosses(board);
            check_table(card, board, table);
            card.note("table");
        }
    }
    check_sentences(card, board);
}

fn check_sentences(card: View, board: &Board) {
    for (form, is_true) in SENTENCES {
        for said in card.take_all(*form) {
            assert!(is_true(&said, board), "{form:?} in {card:?} with {board:?}");
        }
    }
}

/// Each pattern is drawn under its title. They must be quiet, and all differ.
pub(super) fn check_patterns(page: View) {
    let mut patterns = Vec::new();
    while let Some((title, said)) = page.locate(PATTERN) {
        let under = page.at(Area {
            left: title.place.x - 1.0,
            top: title.place.y,
            ..page.area
        });
        let pattern = Board::all_in(under).remove(0);
        assert!(pattern.lit.is_empty() && pattern.before_crosses().wrong.is_empty());
        assert_eq!(pattern.crossed.len(), said.number("count"));
        patterns.retain(|_| said.number("number") > 1);
        assert!(!patterns.contains(&pattern.crossed));
        // The summary may stand under them, on a page that has no step.
        check_sentences(under, &pattern);
        patterns.push(pattern.crossed);
        assert_eq!(said.number("number"), patterns.len());
        page.note("pattern");
    }
}

/// A card that only asks whether its board can be solved has no crosses.
fn check_crosses(board: &Board) {
    if !board.crossed.is_empty() {
        let solutions = board.game(false).solutions();
        assert!(solutions.contains(&board.crossed), "{board:?}");
        assert_eq!(board.crossed.len(), solutions[0].len(), "{board:?}");
    }
}

fn check_chase(board: &Board, left: &Board) {
    let mut game = board.game(false);
    assert_eq!(game.chase(), board.crossed);
    assert_eq!(game, left.game(false));
}

/// Beside each button's number are the bottom lamps that it changes.
fn check_table(card: View, board: &Board, table: &Board) {
    let buttons = table.row_labels(card);
    assert_eq!(buttons, Vec::from_iter((1..=board.width).rev()));
    for (y, button) in (1..).zip(buttons) {
        assert_eq!(row(&table.lit, y), changed_by(&[button], board.width));
    }
}

pub(super) fn row(cells: &Cells, y: usize) -> Vec<usize> {
    cells
        .iter()
        .filter(|cell| cell.1 == y)
        .map(|cell| cell.0)
        .collect()
}

fn dark_square(side: usize) -> Lambada {
    Lambada::new(side, side, &Cells::new(), false)
}

/// The lamps of the bottom row that are lit after pressing these top buttons, and chasing.
fn changed_by(buttons: &[usize], side: usize) -> Vec<usize> {
    let mut game = dark_square(side);
    buttons.iter().for_each(|&x| game.press((x, side)));
    game.chase();
    row(&game.wrong, 1)
}

/// Pressing nothing does not count as one.
fn quiet_patterns(side: usize) -> usize {
    dark_square(side).solutions().len() - 1
}
