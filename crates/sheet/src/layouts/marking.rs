//! What the workbook for marking has to know of the sheets.

use super::Job;
use crate::marks::{MarkBook, PupilRow, Question};
use crate::refusal::{Reason, Refusal};
use hamle_coach::{Ordinal, say};

impl Job<'_> {
    /// The workbook, if the order asks for one. `points` has each puzzle's points in a contest, and is
    /// otherwise empty.
    pub(super) fn workbook(&self, points: &[u64]) -> Result<Option<Vec<u8>>, Refusal> {
        if !self.order.has_workbook {
            return Ok(None);
        }
        let is_contest = !points.is_empty();
        let questions_of = |pupil: Ordinal| {
            let exercises = self.set(pupil.index() % self.deal.sets);
            let questions = exercises.map(|(number, exercise)| Question {
                answer: exercise.mark(),
                topic: exercise.topic(),
                points: points.get(number.index()).copied().unwrap_or(1),
                fewest_presses: exercise.fewest_presses().filter(|_| is_contest),
            });
            questions.collect()
        };
        let row = |number: Ordinal| {
            let listed = self.order.class.get(number.index());
            PupilRow {
                name: match listed {
                    Some(pupil) => pupil.name.clone(),
                    None => say!(self.words, "pupil-number", number = number),
                },
                team: listed.and_then(|pupil| pupil.team.clone()),
                questions: questions_of(number),
            }
        };
        let book = MarkBook {
            title: self.order.title_or(&self.content.usual_title),
            source: &self.imprint.for_key,
            marking: &self.content.marking,
            rows: Ordinal::first(self.deal.pupils).map(row).collect(),
            is_contest,
            words: self.words,
        };
        self.check_time()?;
        let bytes = book.to_xlsx();
        bytes
            .map(Some)
            .map_err(|error| Refusal::new(Reason::Invalid, error.to_string()))
    }
}
