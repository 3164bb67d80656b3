//! The examples that rule something out, and then find a digit by it.

use super::{Example, LessonPage};
use crate::say;
use crate::sudoku::closings::Closed;
use crate::sudoku::highlight::Highlight;
use crate::sudoku::reasons::{phrases, sets};
use crate::sudoku::step::Scene;
use hamle_sudoku::{Candidate, Cell, Pattern, Unit};

impl Example<'_> {
    /// The step without the single that it uncovers, and then that single.
    fn removal_and_single(&self) -> Option<[Scene; 2]> {
        let mut removal = self.scene.step.clone();
        let single = *removal.then.take()?;
        let scenes = Scene::along(self.logic.clone(), vec![removal, single], self.voice);
        scenes.try_into().ok()
    }

    /// The last page of an example without notes. It keeps the removal's pattern in view.
    fn by_eye_ending(&self, remark: &str, single: &Scene) -> LessonPage {
        let highlight = Highlight {
            candidates: self.scene.candidates(),
            ..single.highlight(true)
        };
        self.page([self.remark(remark), single.text()], highlight)
    }

    pub(super) fn intersection(&self) -> Option<Vec<LessonPage>> {
        let [removal, single] = self.removal_and_single()?;
        let position = &removal.position;
        let Pattern::Intersection {
            digit,
            source,
            target,
            cells,
        } = &removal.step.pattern
        else {
            return None;
        };
        let closed = Closed::of(&removal.step.pattern, position).pop()?;
        let reasons =
            sets::intersection(*digit, *source, *target, cells, position.size(), self.voice);
        let [places, conclusion] = reasons.try_into().ok()?;
        let confined = Highlight {
            units: vec![*source],
            ..removal.highlight(false)
        };
        let along_target = Highlight {
            units: vec![*target],
            closings: Vec::new(),
            ..removal.highlight(true)
        };
        let first = [
            vec![self.needs(*source, *digit)],
            closed.sentences(position, self.voice),
            vec![places],
        ];
        Some(vec![
            self.page(first.concat(), confined),
            self.page(
                [
                    self.remark("no-need-to-know"),
                    conclusion,
                    removal.result_by_eye(),
                ],
                along_target,
            ),
            self.by_eye_ending("helps-elsewhere", &single),
        ])
    }

    pub(super) fn naked_pair(&self) -> Option<Vec<LessonPage>> {
        let Pattern::NakedSet {
            units,
            cells,
            digits,
        } = &self.scene.step.pattern
        else {
            return None;
        };
        let &[unit] = &units[..] else { return None };
        let reasons = [
            phrases::hold_only(cells, *digits, self.voice),
            say!(
                self.voice.words(),
                "why-naked-set",
                count = cells.len(),
                units = self.name_of(unit)
            ),
        ];
        self.read_off_notes(unit, "ask-naked-pair", reasons)
    }

    /// In a box the pair is found from two digits alone, and in a line from all the notes.
    pub(super) fn hidden_pair(&self) -> Option<Vec<LessonPage>> {
        let Pattern::HiddenSet {
            unit,
            cells,
            digits,
        } = &self.scene.step.pattern
        else {
            return None;
        };
        let size = self.scene.position.size();
        let [confined, conclusion] = sets::hidden(*unit, cells, *digits, size, self.voice)
            .try_into()
            .ok()?;
        if !matches!(unit, Unit::Box(_)) {
            let written = say!(
                self.words(),
                "written-only-in",
                digits = self.voice.digits(*digits),
                cells = self.voice.cells(cells)
            );
            return self.read_off_notes(*unit, "ask-hidden-pair", [written, conclusion]);
        }

        let [removal, single] = self.removal_and_single()?;
        let position = &removal.position;
        let [first, second] = Closed::of(&removal.step.pattern, position)
            .try_into()
            .ok()?;
        let first_digit = digits.iter().next()?;
        let mut one_digit = removal.highlight(false);
        one_digit.closings.clone_from(&first.closings);
        one_digit
            .candidates
            .retain(|note| note.digit == first_digit);
        let both_digits = Highlight {
            closings: second.closings.clone(),
            ..removal.highlight(true)
        };
        let places = phrases::fits_only(first_digit, cells, *unit, size, self.voice);
        let opening = [
            vec![self.needs(*unit, first_digit)],
            first.sentences(position, self.voice),
            vec![places, self.remark("write-in-both")],
        ];
        let third = single.step.placements.first()?.digit;
        let lost = removal
            .step
            .eliminations
            .iter()
            .filter(|gone| gone.digit == third);
        let lost: Vec<Cell> = lost.map(|gone| gone.cell).collect();
        let seemed_open = say!(
            self.words(),
            "seemed-open",
            digit = self.voice.digit(third),
            cells = self.voice.cells(&lost)
        );
        let pairing = [
            vec![self.remark("second-digit")],
            second.sentences(position, self.voice),
            vec![confined, conclusion, seemed_open, removal.result_by_eye()],
        ];
        Some(vec![
            self.page(opening.concat(), one_digit),
            self.page(pairing.concat(), both_digits),
            self.by_eye_ending("third-digit", &single),
        ])
    }

    /// Shows a unit's notes and asks about them, then removes some, and finds a digit in those that stay.
    fn read_off_notes(
        &self,
        unit: Unit,
        question: &str,
        reasons: [String; 2],
    ) -> Option<Vec<LessonPage>> {
        let [removal, single] = self.removal_and_single()?;
        let gone = &removal.step.eliminations;
        let notes = self.notes_of(unit);
        let crossed = Highlight {
            cells: removal.cells(true),
            candidates: removal.candidates(),
            eliminations: gone.clone(),
            ..notes.clone()
        };
        let found = single.step.placements.first()?.digit;
        let kept =
            (notes.written.iter()).filter(|note| !gone.contains(note) && note.digit != found);
        let placed = Highlight {
            written: kept.copied().collect::<Vec<Candidate>>(),
            placements: single.step.placements.clone(),
            ..Highlight::of_units([unit])
        };
        let task = say!(self.words(), "write-the-unit", unit = self.name_of(unit));
        Some(vec![
            self.page([task, self.remark(question)], notes),
            self.page(reasons.into_iter().chain([removal.result()]), crossed),
            self.page(
                [self.remark("look-again"), removal.uncovering(&single.step)?],
                placed,
            ),
        ])
    }
}
