//! A board as a list: its size, the lit lamps and the target.

use super::InputFormat;
use super::boards::{Boards, empty_board};
use super::numbers::{self, Numbers};
use crate::problem::Warnings;
use crate::text::{Line, Number, quoted};
use crate::{Cause, Problem};
use hamle_lambada::{Board, Cell, Size, Target};

pub(super) struct List {
    lit: Board,
    first_line: u64,
    last: Line,
    /// Whether blank lines have stood between the lines of this list. If so, a blank line does not
    /// mark its end.
    pub(super) is_spaced: bool,
    has_lamps: bool,
}

impl List {
    pub(super) fn new(
        line: &Line,
        width: Number<'_>,
        height: Number<'_>,
    ) -> Result<Self, Box<Problem>> {
        Ok(Self {
            lit: empty_board(width.value, height.value)
                .map_err(|cause| line.whole_problem(cause))?,
            first_line: line.number,
            last: line.clone(),
            is_spaced: false,
            has_lamps: false,
        })
    }

    pub(super) fn size(&self) -> Size {
        self.lit.size()
    }

    pub(super) fn has_lamps(&self) -> bool {
        self.has_lamps
    }

    pub(super) fn line(
        &mut self,
        line: &Line,
        numbers: Numbers<'_>,
        warnings: &mut Warnings,
    ) -> Result<(), Box<Problem>> {
        match numbers {
            Numbers::Two(x, y) => self.add(line, x, y, warnings),
            Numbers::One(number) => {
                let found = quoted(number.text);
                Err(line.problem_at(number.text, Cause::BadTarget { found }))
            }
            _ => Err(line.whole_problem(Cause::ExpectedCell)),
        }
    }

    pub(super) fn add(
        &mut self,
        line: &Line,
        x: Number<'_>,
        y: Number<'_>,
        warnings: &mut Warnings,
    ) -> Result<(), Box<Problem>> {
        let cell @ Cell { x, y } = numbers::cell(line, x, y, self.size())?;
        if self.lit.insert(cell) == Ok(false) {
            warnings.add(|| line.whole_problem(Cause::LampTwice { x, y }));
        }
        self.has_lamps = true;
        self.last.number = line.number;
        self.last.text.clone_from(&line.text);
        Ok(())
    }

    pub(super) fn finish(self, target: Option<Target>, boards: &mut Boards<'_>) {
        if target.or(boards.options.target).is_none() {
            let end = self.last.text.len();
            return boards.refuse(self.last.problem(end..end, Cause::MissingTarget));
        }
        boards.add(self.first_line, Ok(self.lit), target, InputFormat::Gir);
    }
}
