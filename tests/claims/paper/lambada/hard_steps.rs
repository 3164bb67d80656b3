//! The hard step that the key of a unit has beside each solution.

use super::board::Board;
use super::lessons::{PATTERN as TITLE_OF_PATTERN, row};
use crate::oracle::lambada::{Cells, Lambada};
use crate::paper::reader::{Form, View};

const OVERLAP: Form = Form(
    "Two plus signs overlap at (?<lamps>[^.]+), where the lamp stays dark.",
    "İki artı şurada üst üste gelir ve lamba sönük kalır: (?<lamps>[^.]+).",
);
const CHASE: Form = Form(
    "The chase starts under x = {lamps*} of the top row.",
    "Kovalama, üst satırdaki şu lambaların altından başlar: x = {lamps*}.",
);
const TABLE: Form = Form(
    "The chase leaves x = {lamps*} lit, and the top row then needs x = {buttons*}.",
    "Kovalayınca x = {lamps*} yanık kalır; üst satırda x = {buttons*} gerekir.",
);
const PATTERN: Form = Form(
    "(The chase alone|Starting with x = {buttons*}) takes {long} presses, and pattern {number} shortens that to {short}.",
    "(Yalnızca kovalamak|x = {buttons*} ile başlamak) {long} basış sürer; {number}. desen bunu {short}'~ indirir.",
);

/// The board after these buttons of the top row and a chase, and all those presses.
fn chased(board: &Board, buttons: &[usize]) -> (Lambada, Cells) {
    let mut game = board.game(false);
    let top: Cells = buttons.iter().map(|&x| (x, board.height)).collect();
    top.iter().for_each(|&cell| game.press(cell));
    let chase = game.chase();
    (game, &top | &chase)
}

/// `board` has a shortest solution crossed.
pub(super) fn check(view: View, board: &Board) {
    if let Some(said) = view.take(OVERLAP) {
        for &[x, y] in said.numbers("lamps").as_chunks().0 {
            assert_eq!((&board.game(false).cross((x, y)) & &board.crossed).len(), 2);
            assert!(!board.lit.contains(&(x, y)));
        }
    } else if let Some(said) = view.take(CHASE) {
        assert_eq!(said.numbers("lamps"), row(&board.lit, board.height));
        assert_eq!(chased(board, &[]).1, board.crossed);
    } else if let Some(said) = view.take(TABLE) {
        assert_eq!(said.numbers("lamps"), row(&chased(board, &[]).0.wrong, 1));
        assert_eq!(chased(board, &said.numbers("buttons")).1, board.crossed);
    } else if let Some(said) = view.take(PATTERN) {
        let (end, long) = chased(board, &said.numbers("buttons"));
        assert!(end.wrong.is_empty());
        assert_eq!(
            [long.len(), board.crossed.len()],
            [said.number("long"), said.number("short")]
        );
        // The patterns stand under their titles, below the lesson's steps.
        let first_page = view.printout.pages()[0];
        let title = first_page
            .texts()
            .find(|text| first_page.peek(text, TITLE_OF_PATTERN).is_some());
        let mut patterns =
            Board::all_in(first_page.between(title.unwrap().place.y, first_page.area.bottom))
                .into_iter();
        assert_eq!(
            patterns.nth(said.number("number") - 1).unwrap().crossed,
            &long ^ &board.crossed
        );
    } else {
        return assert!(
            view.printout.option("--unit").is_none(),
            "{view:?} has no hard step"
        );
    }
    view.note("hard step");
}
