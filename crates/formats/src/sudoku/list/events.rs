//! What the scanner finds in a list, and how the values of one JSON object are joined into one
//! puzzle with its progress and its answer.

use crate::Problem;
use crate::sudoku::join::{answered, carried_on};
use crate::sudoku::keys::Role;
use crate::sudoku::parser::Parser;
use crate::sudoku::row::Row;
use crate::sudoku::{Options, Parsed, PuzzleRecord, Record};
use crate::text::Line;

/// What a list's scanner finds.
pub(super) enum Event {
    Row(Row),
    /// A string, and whether its key says that it is a puzzle.
    Text(Line, bool),
    EndOfGrid,
    Record(Parsed),
    /// A classic 9×9 with a blank, from the shortcut.
    Clean(PuzzleRecord),
    /// It also ends the grid in progress.
    Problem(Box<Problem>),
}

impl Event {
    pub(super) fn pass_to(self, parser: &mut Parser) {
        match self {
            Self::Row(row) => parser.row(row),
            Self::Text(line, false) => parser.line(line, false),
            Self::Text(line, true) => parser.whole_line(line),
            Self::EndOfGrid => parser.flush(),
            Self::Record(record) => parser.record(record),
            Self::Clean(puzzle) => parser.record(Ok(puzzle)),
            Self::Problem(problem) => parser.interrupt(problem),
        }
    }
}

fn records(events: Vec<Event>, options: &Options) -> Vec<Parsed> {
    let mut parser = Parser::new(options.clone());
    events
        .into_iter()
        .for_each(|event| event.pass_to(&mut parser));
    parser.flush();
    let records = parser.records.ready.into_iter();
    records
        .filter_map(|record| match record {
            Record::Puzzle(puzzle) => Some(Ok(puzzle)),
            Record::Invalid(problem) => Some(Err(problem)),
            Record::Warning(_) => None,
        })
        .collect()
}

/// The records of two values, joined if the one with the later role is the other further along.
pub(super) fn with_progress(
    [(first_role, first), (second_role, second)]: [(Role, Vec<Event>); 2],
    options: &Options,
) -> Vec<Event> {
    let [first, second] = [first, second].map(|events| records(events, options));
    let joined = match (&first[..], &second[..]) {
        ([Ok(start)], [Ok(later)]) if first_role < second_role => carried_on(start, later),
        ([Ok(later)], [Ok(start)]) => carried_on(start, later),
        _ => None,
    };
    match joined {
        Some(puzzle) => vec![Event::Record(Ok(puzzle))],
        None => first.into_iter().chain(second).map(Event::Record).collect(),
    }
}

/// The record of a value, with the answer beside it.
pub(super) fn with_answer(
    puzzle_events: Vec<Event>,
    answer: Vec<Event>,
    options: &Options,
) -> Vec<Event> {
    let mut all = records(puzzle_events, options);
    if let [Ok(puzzle)] = &all[..]
        && let Some(answer) = records(answer, options).into_iter().next()
    {
        all = vec![answered(puzzle.clone(), answer)];
    }
    all.into_iter().map(Event::Record).collect()
}
