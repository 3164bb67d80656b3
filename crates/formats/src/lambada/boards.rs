//! Where the readers of every Lambada format deliver the boards that they find.

use super::{InputFormat, Options};
use crate::input::Syntax;
use crate::problem::Warnings;
use crate::text::Line;
use crate::{Cause, Id, Problem};
use hamle_lambada::{Board, Puzzle, Size, Target};
use std::ops::ControlFlow;

/// A puzzle, and what was odd about its file.
#[derive(Debug)]
pub struct PuzzleFile {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// What its record calls it.
    pub id: Option<Id>,
    /// The first twenty warnings.
    pub warnings: Vec<Problem>,
}

/// Hands on the boards that are found, each with the warnings since the one before.
pub(super) struct Boards<'a> {
    pub(super) visit: &'a mut dyn FnMut(Result<PuzzleFile, Box<Problem>>) -> ControlFlow<()>,
    pub(super) options: Options,
    pub(super) syntax: Syntax,
    pub(super) record: Around,
    pub(super) warnings: Warnings,
    pub(super) targets_above: Option<TargetsAbove>,
    pub(super) has_any: bool,
    pub(super) is_stopped: bool,
}

/// The targets of a file that writes each above its board.
#[derive(Default)]
pub(super) struct TargetsAbove {
    differ: bool,
    /// The last one's line, until a board follows it.
    waiting: Option<Line>,
}

/// What the record around a board says of it.
#[derive(Clone, Default)]
pub(super) struct Around {
    pub(super) line: Option<u64>,
    pub(super) id: Option<Id>,
    pub(super) target: Option<Target>,
    pub(super) size: Option<Size>,
}

impl Boards<'_> {
    pub(super) fn set_target_above(&mut self, target: Target, line: &Line) {
        let earlier = self.record.target.replace(target);
        let above = self.targets_above.get_or_insert_default();
        above.differ |= earlier.map_or(self.has_any, |earlier| earlier != target);
        above.waiting = Some(line.clone());
    }

    /// A last target with no board under it. It shows that the others may stand below theirs too.
    pub(super) fn take_stray_target(&mut self) -> Option<Line> {
        let above = self.targets_above.take()?;
        let matters = above.differ && self.options.target.is_none();
        above.waiting.filter(|_| matters)
    }

    pub(super) fn add(
        &mut self,
        line: u64,
        lit: Result<Board, Box<Problem>>,
        stated: Option<Target>,
        format: InputFormat,
    ) {
        if let Some(wanted) = self
            .options
            .from
            .filter(|wanted| !wanted.holds(format, self.syntax))
        {
            let cause = Cause::OtherFormat {
                format: wanted.into(),
            };
            return self.refuse(Problem::on_line(line, cause));
        }
        let target = self.options.target.or(stated).or(self.record.target);
        if target.is_none() {
            self.warnings
                .add(|| Problem::on_line(line, Cause::TargetAssumed));
        }
        let warnings = std::mem::take(&mut self.warnings.0);
        match lit {
            Ok(lit) => {
                let file = PuzzleFile {
                    puzzle: Puzzle::new(lit, target.unwrap_or(Target::Off)),
                    line: self.record.line.take().unwrap_or(line),
                    id: self.record.id.clone(),
                    warnings,
                };
                self.show(Ok(file));
            }
            Err(problem) => self.refuse(problem),
        }
    }

    pub(super) fn refuse(&mut self, mut problem: Box<Problem>) {
        problem.id = problem.id.or_else(|| self.record.id.clone());
        self.show(Err(problem));
    }

    fn show(&mut self, read: Result<PuzzleFile, Box<Problem>>) {
        self.has_any = true;
        if let Some(above) = &mut self.targets_above {
            above.waiting = None;
        }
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
