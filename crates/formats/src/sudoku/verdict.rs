//! The last word on each record: what its remarks mean for it.
//!
//! No list of rules is complete, but a variant almost never has just one solution without its rule.
//! So a puzzle with something left over is answered if it has one solution, and refused otherwise.

use super::record::Pending;
use super::remarks::LeftOver;
use super::{Options, PuzzleRecord, Record};
use crate::problem::Warnings;
use crate::{Cause, Problem, VariantName};
use hamle_sudoku::{Budget, Grid, Search, Verdict};
use std::mem::{Discriminant, discriminant};

/// This settles any 9×9, and bounds what a sparse 16×16 can cost a reader.
const STEPS_FOR_EACH: u64 = 200_000;

#[derive(Default)]
pub(super) struct Verdicts {
    warned: Vec<Discriminant<Cause>>,
}

impl Verdicts {
    /// Settles the records from `start` on, and adds their warnings before them.
    #[inline]
    pub(super) fn settle(&mut self, records: &mut Vec<Record>, start: usize, options: &Options) {
        let is_settled =
            |record: &Record| matches!(record, Record::Puzzle(puzzle) if puzzle.is_bare());
        if options.diagonals || !records[start..].iter().all(is_settled) {
            let unsettled = records.split_off(start);
            self.settle_all(unsettled, records, options);
        }
    }

    fn settle_all(&mut self, unsettled: Vec<Record>, out: &mut Vec<Record>, options: &Options) {
        let ruled: Vec<_> = unsettled
            .into_iter()
            .map(|record| with_rules(record, options))
            .collect();
        let doubtful = ruled.iter().filter_map(|(record, pending)| match record {
            Record::Puzzle(puzzle) if pending.remarks.left_over.is_some() => Some(puzzle.puzzle()),
            _ => None,
        });
        let steps = STEPS_FOR_EACH * doubtful.clone().count() as u64;
        let mut found = Search::new()
            .within(Budget::steps(steps))
            .run_all(doubtful)
            .into_iter();
        for (record, pending) in ruled {
            match record {
                Record::Puzzle(puzzle) => {
                    let is_needed = pending.remarks.left_over.is_some()
                        && found
                            .next()
                            .is_none_or(|found| found.verdict() != Verdict::Unique);
                    self.add_puzzle(puzzle, pending, is_needed, out);
                }
                Record::Warning(warning) => self.warn(warning, out),
                invalid => out.push(invalid),
            }
        }
    }

    /// With `is_needed`, what is left over keeps the puzzle from having one solution.
    fn add_puzzle(
        &mut self,
        puzzle: PuzzleRecord,
        pending: Pending,
        is_needed: bool,
        out: &mut Vec<Record>,
    ) {
        match pending.remarks.left_over {
            Some(LeftOver { name, line: at, .. }) if is_needed => {
                return out.push(Record::Invalid(
                    puzzle.problem(Cause::LeftOver { name, at }),
                ));
            }
            Some(LeftOver {
                name,
                line,
                is_quiet: false,
                ..
            }) => {
                let mut warning = puzzle.problem(Cause::LeftOverUnneeded { name });
                warning.line = line;
                self.warn(warning, out);
            }
            _ => {}
        }
        if let Some(warning) = pending.warning {
            self.warn(warning, out);
        }
        let rules = puzzle.puzzle().rules();
        let solves = |grid: &Grid| {
            if rules.is_classic() {
                return grid.solves(puzzle.givens());
            }
            puzzle.givens().is_part_of(grid) && rules.violations(grid).is_empty()
        };
        if pending.solution.as_ref().is_some_and(|grid| !solves(grid)) {
            self.warn(puzzle.problem(Cause::WrongSolution), out);
        }
        out.push(Record::Puzzle(puzzle));
    }

    /// Each kind comes once, but a data set's wrong solutions are worth knowing one by one.
    fn warn(&mut self, warning: Box<Problem>, out: &mut Vec<Record>) {
        let kind = discriminant(&warning.cause);
        let most = if warning.cause == Cause::WrongSolution {
            Warnings::MOST
        } else {
            1
        };
        if self.warned.iter().filter(|&&other| other == kind).count() < most {
            self.warned.push(kind);
            out.push(Record::Warning(warning));
        }
    }
}

/// Refuses a puzzle that lacks a rule that it is said to have.
fn with_rules(record: Record, options: &Options) -> (Record, Pending) {
    let Record::Puzzle(mut puzzle) = record else {
        return (record, Pending::default());
    };
    let mut pending = puzzle.take_pending();
    if options.classic {
        pending.remarks = Default::default();
    }
    if options.diagonals || pending.remarks.is_diagonal {
        let rules = puzzle.puzzle().rules().with_diagonals();
        puzzle = puzzle.under(rules);
    }
    if let Some(misdrawn) = puzzle.misdrawn() {
        // The remarks cannot be judged without the rules.
        let record = match options.with_misdrawn {
            true => Record::Puzzle(puzzle),
            false => Record::Invalid(puzzle.problem(misdrawn.cause.clone())),
        };
        return (record, Pending::default());
    }
    let rules = puzzle.puzzle().rules();
    let is_explained = |left: &LeftOver| left.topic.is_some_and(|topic| rules.has(topic));
    pending.remarks.left_over.take_if(|left| is_explained(left));
    let remarks = &pending.remarks;
    let is_lacking =
        |name: &&VariantName| !matches!(name, VariantName::Known(variant) if rules.has(*variant));
    let unwanted = rules
        .variants()
        .next()
        .filter(|_| !options.variants && !options.diagonals);
    let cause = if let Some(variant) = unwanted.map(VariantName::Known) {
        Cause::Variant { variant }
    } else if let Some(&variant) = remarks.declared.iter().find(is_lacking) {
        Cause::Variant { variant }
    } else if let Some(&variant) = remarks.titled.iter().find(is_lacking) {
        Cause::VariantTitle { variant }
    } else if let Some(name) = remarks.told.clone().filter(|_| rules.is_classic()) {
        Cause::ToldRule { name }
    } else {
        return (Record::Puzzle(puzzle), pending);
    };
    (Record::Invalid(puzzle.problem(cause)), pending)
}
