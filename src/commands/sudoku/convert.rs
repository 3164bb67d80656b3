use super::source::Puzzles;
use super::stream::{self, Answers, Plan};
use crate::{cli::values, commands::Outcome, session::Session};
use clap::Args;
use hamle_coach::{Status, say};
use hamle_formats::sudoku::{Format, Puzzle, Writer};
use hamle_sudoku::Position;
use serde_json::json;
use std::sync::{Mutex, PoisonError};

#[derive(Args)]
pub(crate) struct Convert {
    #[arg(long, value_name = "FORMAT", value_parser = values::choice(Format::ALL, Format::id))]
    to: Format,
    #[command(flatten)]
    puzzles: Puzzles,
}

impl Convert {
    pub(super) fn run(self, session: &Session) -> Outcome {
        let (format, id) = (self.to, self.to.id());
        // With whether the user has been told that the format drops progress.
        let state = Mutex::new((Writer::new(format), format.keeps_progress()));
        let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
            let (writer, is_told) = &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
            for position in puzzles.iter().map(|puzzle| puzzle.position()) {
                let Some(mut text) = writer.next(&position) else {
                    answers.refuse(say!(
                        session.words,
                        "format-lacks-size",
                        format = id,
                        size = position.size().to_string()
                    ));
                    continue;
                };
                if session.json {
                    // Each record is then a whole file of its own.
                    text += std::mem::replace(writer, Writer::new(format)).finish();
                }
                let drops_progress =
                    !*is_told && position != Position::new(position.givens().clone());
                *is_told |= drops_progress;
                let remark = drops_progress
                    .then(|| say!(session.words, "format-drops-progress", format = id));
                let report = session
                    .json
                    .then(|| json!({ "status": "converted", "format": id, "text": text }));
                answers.add(&report, Status::Done, remark.as_deref(), |out| {
                    out.extend_from_slice(text.as_bytes())
                });
            }
        };
        let placeholder = if matches!(format, Format::Line | Format::Sdm) {
            "invalid\n"
        } else {
            ""
        };
        stream::run(
            &self.puzzles,
            &Plan {
                work: &work,
                is_parallel: false,
                placeholder,
            },
            session,
            |output| {
                let writer = &mut state.lock().unwrap_or_else(PoisonError::into_inner).0;
                output.bytes(
                    std::mem::replace(writer, Writer::new(format))
                        .finish()
                        .as_bytes(),
                )
            },
        )
    }
}
