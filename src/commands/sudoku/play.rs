use super::{generate::Wanted, source::Puzzles};
use crate::commands::Outcome;
use crate::session::{Failure, Session};
use clap::Args;
use hamle_coach::say;
use hamle_coach::sudoku::{self, Voice};
use hamle_sudoku::{Level, Position, Wish};
use std::path::PathBuf;

#[derive(Args)]
pub(crate) struct Play {
    #[arg(value_name = "FILE|PUZZLE", conflicts_with_all = ["level", "rating", "technique", "symmetry"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    wanted: Wanted,
    #[arg(long)]
    new: bool,
}

impl Play {
    pub(super) fn run(self, voice: Voice, session: &Session) -> Outcome {
        let wants_new =
            self.new || self.file.is_some() || self.wanted.is_chosen() || session.is_seeded();
        crate::play::sudoku(wants_new, || self.position(voice, session), voice, session)
    }

    fn position(&self, voice: Voice, session: &Session) -> Result<Position, Failure> {
        if let Some(file) = &self.file {
            let puzzle = Puzzles::named(vec![file.clone()])
                .read_some(1, session)?
                .swap_remove(0)
                .1;
            let report = sudoku::check(&puzzle, &session.allowance, voice);
            if report.status != "unique" {
                session.console.say(&report.describe());
                return Err(session.error(say!(session.words, "play-not-unique")).into());
            }
            return Ok(puzzle.position().with_marks_completed());
        }
        let (wish, mut position): (Wish, _) = (self.wanted.wish_or(Level::Easy), None);
        let keep = |mut made: Vec<hamle_sudoku::Generated>| {
            position = made.pop().map(|made| Position::new(made.puzzle));
            true
        };
        let (seed, label) = (session.seed()?, || say!(session.words, "progress-generate"));
        let made = session.console.progress.during(None, label, || {
            sudoku::generate(&wish, 1, seed, &session.allowance, voice, keep)
        });
        position.ok_or_else(|| {
            session
                .error(made.err().map(|unmet| unmet.text).unwrap_or_default())
                .into()
        })
    }
}
