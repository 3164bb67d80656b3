//! Formats that keep givens, entries and pencil marks apart.

use crate::*;
use hamle_formats::sudoku::{Format, Writer};
use hamle_sudoku::{Cell, Digits, Position};

fn cell(row: usize, col: usize) -> Cell {
    Cell::new(row, col).unwrap()
}

/// The first puzzle with 4 entered at r1c3, and the 2 erased from r1c4's marks.
fn begun() -> Position {
    let mut position = Position::new(FIRST.parse::<hamle_sudoku::Grid>().unwrap());
    position.enter(cell(1, 3), 4).unwrap();
    position.mark(cell(1, 4), Digits::only(6)).unwrap();
    position
}

fn written(format: Format, position: &Position) -> String {
    let mut writer = Writer::new(format);
    writer.next(position).unwrap() + writer.finish()
}

#[test]
fn a_library_line_keeps_all_three() {
    let line = format!(":0000:x:53+4{}:214::", &FIRST[3..]);
    assert_eq!(only_puzzle(&line).position(), begun());
    assert_eq!(written(Format::Hodoku, &begun()).trim(), line);
}

#[test]
fn open_sudoku_saves_of_every_version() {
    for (version, none, six, bar) in [
        (1, "-", "6,", "|"),
        (2, "0", "32", "||"),
        (3, "0", "32", "|"),
    ] {
        let cells = FIRST
            .chars()
            .enumerate()
            .map(|(at, digit)| match (at, digit) {
                (2, _) => format!("4|{none}{bar}1|"),
                (3, _) => format!("0|{six}{bar}1|"),
                (_, '.') => format!("0|{none}{bar}1|"),
                _ => format!("{digit}|{none}{bar}0|"),
            });
        let data = cells.collect::<String>();
        for newline in ["&#10;", "\n"] {
            let file = format!(
                "<opensudoku version=\"2\"><folder name=\"a &amp; b\"><game state=\"0\" data=\"version: {version}{newline}{data}\"/></folder></opensudoku>"
            );
            assert_eq!(only_puzzle(&file).position(), begun());
        }
    }
}

#[test]
fn simple_sudoku_saves_and_clipboards_are_one_record() {
    let framed = |puzzle: &str| {
        format!(
            " *-----------*\n{}\n *-----------*\n\n",
            drawn(puzzle, ".", " |@@@|@@@|@@@|").join("\n")
        )
    };
    let givens = framed(FIRST);
    let current = framed(&begun().filled().to_string());
    let marks = written(Format::Marks, &begun());
    for text in [
        format!("{givens}I024\nE030023\n"),
        format!("{givens}{current}"),
        format!("{givens}{current}{marks}"),
        format!("{givens}{marks}"),
    ] {
        let position = only_puzzle(&text).position();
        assert_eq!(
            (position.givens(), position.entry(cell(1, 3))),
            (begun().givens(), Some(4)),
            "{text}"
        );
    }
    assert_eq!(
        only_puzzle(&format!("{givens}{current}{marks}"))
            .position()
            .candidates(),
        begun().candidates()
    );
    assert_eq!(
        read(format!("{givens}{givens}{}", framed(SECOND))),
        [FIRST, FIRST, SECOND]
    );
}

#[test]
fn forum_markers_are_dropped() {
    let plain = written(Format::Marks, &begun());
    let marked = plain
        .replacen(" 27 ", "#27*", 1)
        .replacen("12 ", "a12 ", 1)
        .replacen("5 ", "*5 ", 1);
    assert_ne!(plain, marked);
    assert_eq!(
        only_puzzle(&marked).position(),
        only_puzzle(&plain).position()
    );
    assert_eq!(
        only_puzzle(&plain).position().candidates(),
        begun().candidates()
    );
    assert_eq!(
        only_puzzle(&written(Format::Sdx, &begun()))
            .position()
            .entry(cell(1, 3)),
        Some(4)
    );
}

#[test]
fn marks_are_clues_only_where_the_puzzle_needs_them() {
    assert!(
        only_puzzle(&written(Format::Marks, &begun()))
            .puzzle()
            .candidates()
            .is_none()
    );
    assert!(
        only_puzzle(&written(Format::Sukaku, &begun()))
            .puzzle()
            .candidates()
            .is_some()
    );
    assert!(
        only_puzzle(&format!("{}\n", ["123456789"; 9].join(" ")).repeat(9))
            .puzzle()
            .candidates()
            .is_some()
    );
}

#[test]
fn sections_after_the_puzzle_are_skipped_with_a_word() {
    let text = format!(
        "[Puzzle]\n{}[State]\n{}",
        grid(FIRST, ".", ""),
        grid(FIRST_SOLVED, ".", "")
    );
    assert_eq!(read(text), ["warning 11: SectionSkipped", FIRST]);
}

#[test]
fn marks_that_solo_fills_in_are_erased_one_by_one() {
    let save = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nPARAMS  :3:2x2\nDESC    :2:1o\n\
        STATEPOS:1:3\nMOVE    :1:M\nMOVE    :6:P1,0,1\n";
    let position = only_puzzle(save).position();
    let cells = position.size().cells().take(3);
    let marks = cells.map(|cell| Vec::from_iter(position.marks(cell).unwrap_or_default().iter()));
    assert_eq!(
        Vec::from_iter(marks),
        [vec![], vec![2, 3, 4], vec![1, 2, 3, 4]]
    );
}
