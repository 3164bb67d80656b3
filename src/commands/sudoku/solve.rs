use super::source::Puzzles;
use super::stream::{self, Answers, Plan};
use crate::{cli::values, commands::Outcome, session::Session};
use clap::Args;
use hamle_coach::sudoku::{self, Proof, Voice};
use hamle_coach::{Status, say};
use hamle_formats::sudoku::{Format, Puzzle, Writer};
use hamle_sudoku::Position;
use std::io::Write;
use std::num::NonZeroU64;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

#[derive(Args)]
pub(crate) struct Solve {
    #[arg(long)]
    first: bool,
    #[command(flatten)]
    puzzles: Puzzles,
}

#[derive(Args)]
pub(crate) struct Count {
    #[arg(long, value_name = "N", value_parser = values::positive::<NonZeroU64>)]
    limit: Option<NonZeroU64>,
    #[command(flatten)]
    puzzles: Puzzles,
}

impl Solve {
    pub(super) fn run(self, voice: Voice, session: &Session) -> Outcome {
        let proof = if self.first {
            Proof::FirstSolution
        } else {
            Proof::Uniqueness
        };
        let (seen, lone_solution) = (AtomicUsize::new(0), OnceLock::new());
        let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
            seen.fetch_add(puzzles.len(), Relaxed);
            for report in sudoku::solve(puzzles, proof, &session.allowance, voice) {
                answers.add(&report, report.status(), report.remark(), |text| {
                    report.write_line(text);
                    text.push(b'\n');
                });
                if puzzles.len() == 1 {
                    lone_solution.get_or_init(|| report.solution().cloned());
                }
            }
        };
        stream::run(&self.puzzles, &Plan::parallel(&work), session, |output| {
            let is_wanted = output.is_terminal() && !session.json && seen.load(Relaxed) == 1;
            let solution = lone_solution.get().cloned().flatten().filter(|_| is_wanted);
            let drawing = solution
                .and_then(|solution| Writer::new(Format::Grid).next(&Position::new(solution)));
            drawing.map_or(Ok(()), |drawing| {
                output.write(|out| write!(out, "\n{drawing}"))
            })
        })
    }
}

impl Count {
    /// Low enough for an empty grid of any size to answer at once.
    const DEFAULT_LIMIT: u64 = 10_000;

    pub(super) fn run(self, voice: Voice, session: &Session) -> Outcome {
        let limit = self.limit.map_or(Self::DEFAULT_LIMIT, NonZeroU64::get);
        let met_default_limit = AtomicBool::new(false);
        let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
            for report in sudoku::count(puzzles, limit, &session.allowance, voice) {
                // Reaching a limit that the user set is what they asked for.
                let is_cut = report.count == limit && self.limit.is_none();
                met_default_limit.fetch_or(is_cut, Relaxed);
                let status = if is_cut || report.status == "unknown" {
                    Status::Unproven
                } else {
                    Status::Done
                };
                answers.add(&report, status, report.remark.as_deref(), |text| {
                    _ = writeln!(text, "{}", report.count)
                });
            }
        };
        stream::run(&self.puzzles, &Plan::parallel(&work), session, |_| {
            if met_default_limit.load(Relaxed) {
                session.warn(say!(session.words, "count-stopped", limit = limit));
            }
            Ok(())
        })
    }
}
