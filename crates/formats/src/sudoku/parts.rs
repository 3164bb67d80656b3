//! The values of one JSON object that belong to one puzzle: its givens, the player's progress and
//! an answer.

use super::{Options, Parsed, PuzzleRecord, Record, parser::Parser, row::Row};
use crate::text::Line;
use crate::{Cause, Problem};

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

/// What a key or a column's heading says of its value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Start,
    #[default]
    Any,
    Progress,
    Solution,
    /// What somebody handed in, which counts before a solution.
    Answer,
    Notes,
}

impl Role {
    /// `key` is folded.
    pub(super) fn of(key: &str) -> Self {
        let has = |words: &[&str]| words.iter().any(|word| key.contains(word));
        match key {
            "id" | "puzzle" => Self::Any,
            _ if key.contains("unsolved") => Self::Any,
            _ if has(&["notes", "candidates"]) => Self::Notes,
            _ if has(&["answer", "cevap", "yanit", "submission"]) => Self::Answer,
            _ if has(&["solution", "solved", "cozum"]) => Self::Solution,
            _ if has(&["initial", "original", "given", "start", "clues"]) => Self::Start,
            _ if has(&[
                "current", "progress", "state", "entries", "user", "player", "attempt",
            ]) =>
            {
                Self::Progress
            }
            _ => Self::Any,
        }
    }

    pub(super) fn is_answer(self) -> bool {
        matches!(self, Self::Solution | Self::Answer)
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

/// `later` may repeat the givens or leave them out, but not change them.
pub(super) fn carried_on(puzzle: &PuzzleRecord, later: &PuzzleRecord) -> Option<PuzzleRecord> {
    let mut position = puzzle.position();
    let later = Some(later.position()).filter(|later| later.size() == position.size())?;
    for cell in later.size().cells() {
        match (puzzle.givens().get(cell), later.filled().get(cell)) {
            (Some(given), Some(digit)) if given != digit => return None,
            (None, Some(digit)) => position.enter(cell, digit).ok()?,
            _ => {}
        }
    }
    Some(puzzle.clone().played_to(position))
}

/// The record of a value, with the answer beside it.
pub(super) fn with_answer(own: Vec<Event>, answer: Vec<Event>, options: &Options) -> Vec<Event> {
    let mut all = records(own, options);
    if let [Ok(puzzle)] = &all[..]
        && let Some(answer) = records(answer, options).into_iter().next()
    {
        all = vec![answered(puzzle.clone(), answer)];
    }
    all.into_iter().map(Event::Record).collect()
}

pub(super) fn answered(puzzle: PuzzleRecord, answer: Parsed) -> Parsed {
    let answer = answer?;
    let [found, expected] = [&answer, &puzzle].map(|own| own.givens().size().cell_count());
    if found != expected {
        return Err(Problem::on_line(
            answer.line,
            Cause::CellCount { found, expected },
        ));
    }
    Ok(puzzle.answered(answer.position().filled().clone()))
}
