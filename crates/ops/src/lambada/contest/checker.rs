//! Judges answers against the minimum.

use super::judgement::{Judgement, Verdict};
use crate::context::Context;
use crate::report::Outcome;
use crate::words::CONTEST;
use hamle_coach::lambada::cell_list;
use hamle_coach::{Notice, Words, say};
use hamle_formats::Cause;
use hamle_formats::lambada::Answer;
use hamle_lambada::{Board, Puzzle, Slip, Submission};

/// The lamps that the reason for a wrong answer names, and those that its JSON lists.
const MOST_NAMED: usize = 12;
const MOST_LISTED: usize = 1000;

/// Judges answers to one puzzle, against the minimum that it computes.
pub struct Checker {
    puzzle: Puzzle,
    /// The fewest presses that were found; `None` if there is no solution.
    fewest: Option<usize>,
    /// Whether that is proved.
    is_certain: bool,
    words: Words,
}

impl Checker {
    /// Solves the puzzle.
    pub(in crate::lambada) fn new(puzzle: Puzzle, context: &Context<'_>) -> Self {
        let best = context.allowance.lambada_search().run(&puzzle);
        Self {
            fewest: best.presses().map(Board::count),
            is_certain: !matches!(best, hamle_lambada::Outcome::BestFound(_)),
            puzzle,
            words: CONTEST.words(context.language),
        }
    }

    pub(in crate::lambada) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Judges what was read from a file.
    pub(in crate::lambada) fn judge(&self, answer: &Answer) -> Judgement {
        let words = self.words;
        let mut judgement = match (&answer.problem, &answer.submission) {
            (Some(problem), _) => {
                let reason = Notice::of(problem, "", words.language());
                self.unreadable(say!(
                    words,
                    "judge-malformed",
                    line = problem.line,
                    reason = reason.text()
                ))
            }
            (None, Some(submission)) => self.replay(submission),
            (None, None) if self.fewest.is_none() => {
                self.judgement(Verdict::Optimal, 1.0, say!(words, "judge-rightly-none"))
            }
            (None, None) => self.judgement(Verdict::Wrong, 0.0, say!(words, "judge-wrongly-none")),
        };
        judgement.count = answer.submission.as_ref().map(Submission::count);
        if matches!(judgement.verdict, Verdict::Wrong | Verdict::Malformed) {
            judgement.slips = self.slips(answer);
        }
        if !judgement.slips.is_empty() {
            let slips = judgement
                .slips
                .iter()
                .map(|id| say!(words, &format!("slip-{id}")));
            let slips = say!(words, "judge-slips", slips = words.language().list(slips));
            judgement.text = format!("{} {slips}", judgement.text);
        }
        judgement
    }

    /// The judgement on an output that is missing or cannot be opened, for this reason.
    pub fn unreadable(&self, reason: String) -> Judgement {
        self.judgement(Verdict::Malformed, 0.0, reason)
    }

    /// The ids of the misreadings that together would explain a failure.
    fn slips(&self, answer: &Answer) -> Vec<&'static str> {
        let Some(submission) = &answer.submission else {
            return Vec::new();
        };
        let mut slips: Vec<_> = submission
            .slips(&self.puzzle)
            .into_iter()
            .map(slip_id)
            .collect();
        let is_miscounted = (answer.problem.as_ref())
            .is_some_and(|problem| matches!(problem.cause, Cause::CountDiffers { .. }));
        let solves = || {
            submission
                .replay(&self.puzzle)
                .is_some_and(|after| after.is_solved())
        };
        if is_miscounted && (!slips.is_empty() || solves()) {
            slips.push("wrong-count");
        }
        slips
    }

    fn replay(&self, submission: &Submission) -> Judgement {
        let after = submission.replay(&self.puzzle);
        let left = after.as_ref().unwrap_or(&self.puzzle).wrong_lamps();
        match self.fewest {
            Some(fewest) if left.count() == 0 => self.score(submission.count(), fewest as u64),
            _ => self.wrong(&left),
        }
    }

    fn wrong(&self, left: &Board) -> Judgement {
        let mut text = say!(
            self.words,
            "judge-wrong",
            left = left.count(),
            target = self.puzzle.target().id(),
            lamps = cell_list(left, MOST_NAMED)
        );
        if self.fewest.is_none() {
            text = format!("{text} {}", say!(self.words, "judge-has-none"));
        }
        Judgement {
            lamps_left: left.cells().take(MOST_LISTED).collect(),
            ..self.judgement(Verdict::Wrong, 0.0, text)
        }
    }

    /// For an answer that reaches the target in `count` presses.
    fn score(&self, count: u64, fewest: u64) -> Judgement {
        let score = if count <= fewest {
            1.0
        } else {
            fewest as f64 / count as f64
        };
        let (verdict, id) = if !self.is_certain {
            (Verdict::Valid, "judge-unproven")
        } else if count == fewest {
            (Verdict::Optimal, "judge-optimal")
        } else {
            (Verdict::Valid, "judge-valid")
        };
        self.judgement(
            verdict,
            score,
            say!(self.words, id, count = count, fewest = fewest),
        )
    }

    fn judgement(&self, verdict: Verdict, score: f64, text: String) -> Judgement {
        let outcome = match verdict {
            Verdict::Wrong | Verdict::Malformed => Outcome::No,
            _ if self.is_certain => Outcome::Done,
            _ => Outcome::Unproven,
        };
        Judgement {
            verdict,
            score,
            minimum: if self.is_certain { self.fewest } else { None },
            count: None,
            lamps_left: Vec::new(),
            slips: Vec::new(),
            text,
            outcome,
        }
    }
}

fn slip_id(slip: Slip) -> &'static str {
    match slip {
        Slip::SwappedAxes => "swapped-axes",
        Slip::YFromTop => "y-from-top",
        Slip::FromZero => "from-zero",
        Slip::OppositeTarget => "opposite-target",
    }
}
