//! The examples that work out one cell: the rules, the singles, and writing candidates.

use super::{Example, LessonPage};
use crate::say;
use crate::sudoku::closings::{Closed, Closing, ruled_out};
use crate::sudoku::highlight::{Highlight, marks_in};
use crate::sudoku::notes_drill::NotesDrill;
use crate::sudoku::reasons::phrases;
use crate::sudoku::reasons::singles::{naked, not_in_cell};
use hamle_sudoku::{Candidate, Cell, Digits, Pattern, Unit};

impl Example<'_> {
    /// The example must have a full row, a full column and a full box.
    pub(super) fn rules(&self) -> Option<Vec<LessonPage>> {
        let position = &self.scene.position;
        let size = position.size();
        let is_full = |&unit: &Unit| self.empty_cells(unit).is_empty();
        let on_full = |id, kind: fn(usize) -> Unit| {
            let unit = (1..=size.side()).map(kind).find(is_full)?;
            let rule = say!(self.words(), id, last = self.voice.digit(size.side() as u8));
            let proof = say!(self.words(), "unit-is-full", unit = self.name_of(unit));
            Some(self.page([rule, proof], Highlight::of_units([unit])))
        };
        let cell = self.scene.step.placements.first()?.cell;
        let naming = say!(
            self.words(),
            "cell-name",
            row = self.name_of(Unit::Row(cell.row())),
            column = self.name_of(Unit::Column(cell.col())),
            cell = self.voice.cell(cell)
        );
        let last = [
            naming,
            self.scene.reasoning(),
            self.lacking()?,
            self.scene.result(),
        ];
        Some(vec![
            on_full("rule-rows", Unit::Row)?,
            on_full("rule-columns", Unit::Column)?,
            on_full("rule-boxes", Unit::Box)?,
            self.page(last, self.scene.highlight(true)),
        ])
    }

    pub(super) fn full_house(&self) -> Option<Vec<LessonPage>> {
        let scene = self.scene;
        Some(vec![
            self.page(
                [scene.reasoning(), self.remark("count-through")],
                scene.highlight(false),
            ),
            self.page([self.lacking()?, scene.result()], scene.highlight(true)),
        ])
    }

    /// The line must lack two digits, so that both get their cells.
    pub(super) fn missing_digits(&self) -> Option<Vec<LessonPage>> {
        let scene = self.scene;
        let Pattern::MissingDigits {
            line,
            cell,
            missing,
            blockers,
        } = &scene.step.pattern
        else {
            return None;
        };
        let &[blocker] = &blockers[..] else {
            return None;
        };
        let cells = self.empty_cells(*line);
        let other = Candidate {
            cell: *cells.iter().find(|&other| other != cell)?,
            ..blocker
        };
        let both = Highlight {
            written: cells
                .iter()
                .flat_map(|&cell| marks_in(cell, *missing))
                .collect(),
            cells: cells.clone(),
            ..Highlight::of_units([*line])
        };
        let rules = scene.position.rules();
        let crossing = rules
            .units_of(*cell)
            .find(|&unit| rules.is_in(blocker.cell, unit))?;
        let blocked = Highlight {
            closings: vec![Closing {
                copy: blocker,
                unit: crossing,
                cells: vec![*cell],
            }],
            eliminations: vec![Candidate {
                cell: *cell,
                ..blocker
            }],
            ..both.clone()
        };
        let placed = Highlight {
            placements: vec![*scene.step.placements.first()?, other],
            ..both.clone()
        };
        let empty = say!(
            self.words(),
            "two-empty",
            unit = self.name_of(*line),
            cells = self.voice.cells(&cells)
        );
        let rest = say!(
            self.words(),
            "other-cell",
            digit = self.voice.digit(other.digit),
            cell = self.voice.cell(other.cell)
        );
        let reason = not_in_cell(*cell, blocker.digit, &scene.position, self.voice);
        Some(vec![
            self.page(
                [empty, self.lacking()?, self.remark("which-goes-where")],
                both,
            ),
            self.page([self.remark("look-across"), reason], blocked),
            self.page([scene.result(), rest], placed),
        ])
    }

    pub(super) fn hidden_single(&self) -> Option<Vec<LessonPage>> {
        let scene = self.scene;
        let Pattern::HiddenSingle { unit, digit, .. } = scene.step.pattern else {
            return None;
        };
        let position = &scene.position;
        let cells = position.size().cells();
        let copies = Highlight {
            cells: cells
                .filter(|&cell| position.filled().get(cell) == Some(digit))
                .collect(),
            ..Highlight::of_units([unit])
        };
        let chosen = say!(self.words(), "take-digit", digit = self.voice.digit(digit));
        let closed = Closed::of(&scene.step.pattern, position).pop()?;
        let reasons = [
            closed.sentences(position, self.voice),
            vec![self.remark("follow-lines")],
        ];
        let one_left = say!(self.voice.words(), "why-one-left");
        Some(vec![
            self.page(
                [chosen, self.needs(unit, digit), self.remark("which-cell")],
                copies,
            ),
            self.page(reasons.concat(), scene.highlight(false)),
            self.page([one_left, scene.result()], scene.highlight(true)),
        ])
    }

    pub(super) fn naked_single(&self) -> Option<Vec<LessonPage>> {
        let scene = self.scene;
        let &Candidate { cell, digit } = scene.step.placements.first()?;
        let (reasons, crossed) = self.crossing_off(cell, Digits::only(digit));
        let untouched = Highlight {
            written: marks_in(cell, Digits::all(scene.position.size())).collect(),
            cells: vec![cell],
            ..Highlight::default()
        };
        Some(vec![
            self.page(
                [self.remark("choose-cell"), self.remark("every-digit")],
                untouched,
            ),
            self.page(reasons, crossed),
            self.page(
                [self.remark("one-digit-left"), scene.result()],
                scene.highlight(true),
            ),
        ])
    }

    /// It works one cell through, then writes the cell's line, and finds a digit there.
    pub(super) fn candidates(&self) -> Option<Vec<LessonPage>> {
        let NotesDrill { line, cells } = NotesDrill::of(&self.scene.position)?;
        let &(cell, digits) = cells.iter().rev().max_by_key(|(_, digits)| digits.len())?;
        let (reasons, crossed) = self.crossing_off(cell, digits);
        let kept = say!(
            self.words(),
            "write-what-is-left",
            cell = self.voice.cell(cell),
            digits = self.voice.digits(digits)
        );
        let first = [vec![self.remark("one-cell-first")], reasons, vec![kept]];

        let single = |&(cell, digits): &(Cell, Digits)| {
            Some(Candidate {
                cell,
                digit: digits.single()?,
            })
        };
        let found = cells.iter().find_map(single)?;
        let notes = self.notes_of(line);
        let stale = notes
            .written
            .iter()
            .filter(|note| note.digit == found.digit && **note != found);
        let placed = Highlight {
            placements: vec![found],
            eliminations: stale.copied().collect(),
            ..notes.clone()
        };
        let lone = say!(
            self.words(),
            "lone-note",
            cell = self.voice.cell(found.cell),
            digit = self.voice.digit(found.digit)
        );
        Some(vec![
            self.page(first.concat(), crossed),
            self.page(
                [say!(
                    self.words(),
                    "same-for-line",
                    unit = self.name_of(line)
                )],
                notes,
            ),
            self.page([lone, self.remark("clean-notes")], placed),
        ])
    }

    /// Writes every digit into a cell, and crosses out all but `kept`.
    fn crossing_off(&self, cell: Cell, kept: Digits) -> (Vec<String>, Highlight) {
        let position = &self.scene.position;
        let (by_unit, in_cage, erased) = ruled_out(position, cell, kept);
        let mut reasons = naked(cell, &by_unit, in_cage, erased, self.voice);
        reasons.push(self.remark("cross-them-out"));
        let highlight = Highlight {
            cells: vec![cell],
            candidates: marks_in(cell, kept).collect(),
            eliminations: marks_in(cell, Digits::all(position.size()) - kept).collect(),
            ..Highlight::of_units(position.rules().units_of(cell))
        };
        (reasons, highlight)
    }

    fn empty_cells(&self, unit: Unit) -> Vec<Cell> {
        let position = &self.scene.position;
        let is_empty = |&cell: &Cell| {
            position.rules().is_in(cell, unit) && position.filled().get(cell).is_none()
        };
        position.size().cells().filter(is_empty).collect()
    }

    /// Names the digits that the step's unit lacks.
    fn lacking(&self) -> Option<String> {
        let step = &self.scene.step;
        let (unit, digits) = match step.pattern {
            Pattern::MissingDigits { line, missing, .. } => (line, missing),
            Pattern::FullHouse { unit, .. } => (unit, Digits::only(step.placements.first()?.digit)),
            _ => return None,
        };
        let size = self.scene.position.size();
        Some(phrases::lacks(unit, digits, size, self.voice))
    }

    pub(super) fn needs(&self, unit: Unit, digit: u8) -> String {
        phrases::needs(unit, digit, self.scene.position.size(), self.voice)
    }
}
