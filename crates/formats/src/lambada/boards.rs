//! Where the readers of every Lambada format deliver the boards that they find.

use crate::rows::Warnings;
use crate::{Cause, Problem};
use hamle_lambada::{Board, Puzzle, Size, Target};
use std::ops::ControlFlow;

/// A puzzle, and what was odd about its file.
#[derive(Debug)]
pub struct PuzzleFile {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// The first twenty warnings.
    pub warnings: Vec<Problem>,
}

/// Hands on the boards that are found, each with the warnings since the one before.
pub(super) struct Boards<'a> {
    pub(super) visit: &'a mut dyn FnMut(Result<PuzzleFile, Box<Problem>>) -> ControlFlow<()>,
    pub(super) target: Option<Target>,
    pub(super) warnings: Warnings,
    pub(super) has_any: bool,
    pub(super) is_stopped: bool,
}

impl Boards<'_> {
    pub(super) fn add(
        &mut self,
        line: u64,
        lit: Result<Board, Box<Problem>>,
        stated: Option<Target>,
    ) {
        if self.target.or(stated).is_none() {
            self.warnings
                .add(|| Problem::on_line(line, Cause::TargetAssumed));
        }
        let warnings = std::mem::take(&mut self.warnings.0);
        let target = self.target.or(stated).unwrap_or(Target::Off);
        self.show(lit.map(|lit| PuzzleFile {
            puzzle: Puzzle::new(lit, target),
            line,
            warnings,
        }));
    }

    pub(super) fn refuse(&mut self, problem: Box<Problem>) {
        self.show(Err(problem));
    }

    fn show(&mut self, read: Result<PuzzleFile, Box<Problem>>) {
        self.has_any = true;
        self.is_stopped = self.is_stopped || (self.visit)(read).is_break();
    }
}

pub(super) fn empty_board(width: i64, height: i64) -> Result<Board, Cause> {
    let side = |side: i64| usize::try_from(side).unwrap_or(0);
    Size::new(side(width), side(height))
        .map(Board::empty)
        .map_err(|_| TOO_LARGE)
}

pub(super) const TOO_LARGE: Cause = Cause::BoardSize {
    most: Size::LONGEST_SIDE,
};
