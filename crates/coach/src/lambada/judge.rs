use super::{cell_list, minimise, target_id};
use crate::words::LAMBADA;
use crate::{Allowance, Language, Notice, Status, Words, say};
use hamle_formats::{Cause, lambada::Answer};
use hamle_lambada::{Board, Outcome, Puzzle, Slip, Submission};
use schemars::JsonSchema;
use serde::Serialize;

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It has the fewest presses, or rightly says that there is no solution.
    Optimal,
    /// It reaches the target with more presses, or the minimum is unproven.
    Valid,
    /// It is well formed but misses the target, or says `-1` of a solvable board.
    Wrong,
    /// It is not numbers, its count differs from its lines, or a cell is off the board.
    Malformed,
}

impl Verdict {
    /// The id in JSON and CSV.
    pub fn id(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Valid => "valid",
            Self::Wrong => "wrong",
            Self::Malformed => "malformed",
        }
    }
}

/// The answer to `lambada judge`, for one output.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Judgement {
    /// What the answer is worth.
    pub verdict: Verdict,
    /// The minimum divided by the presses, from 0 to 1. Without a proved minimum, the fewest
    /// presses found stand in for it.
    pub score: f64,
    /// `None` if the board is unsolvable or its minimum unproven.
    pub minimum: Option<usize>,
    /// The number of presses listed.
    pub count: Option<u64>,
    /// The first thousand lamps that a wrong answer leaves wrong.
    pub lamps_left: Vec<[usize; 2]>,
    /// Ids of the slips that together would explain the failure.
    pub slips: Vec<&'static str>,
    /// The reason in words, on one line.
    pub text: String,
    /// How the request ended.
    #[serde(skip)]
    pub status: Status,
}

/// Judges answers to one puzzle, against the minimum that it computes.
#[derive(Debug)]
pub struct Judge {
    puzzle: Puzzle,
    best: Outcome,
    language: Language,
}

impl Judge {
    /// Solves the puzzle.
    pub fn new(puzzle: Puzzle, allowance: &Allowance, language: Language) -> Self {
        Self {
            best: minimise(&puzzle, allowance),
            puzzle,
            language,
        }
    }

    /// The puzzle that answers are for.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether the minimum, or that there is no solution, is proved.
    pub fn is_certain(&self) -> bool {
        !matches!(self.best, Outcome::BestFound(_))
    }

    /// Judges what was read from a file.
    pub fn judge(&self, answer: &Answer) -> Judgement {
        let words = LAMBADA.words(self.language);
        let mut judgement = match (&answer.problem, &answer.submission) {
            (Some(problem), _) => {
                let reason = Notice::of(problem, "", self.language);
                self.unreadable(say!(
                    words,
                    "judge-malformed",
                    line = problem.line,
                    reason = reason.text()
                ))
            }
            (None, Some(submission)) => self.replay(submission, words),
            (None, None) if self.best.presses().is_none() => {
                self.judgement(Verdict::Optimal, 1.0, say!(words, "judge-rightly-none"))
            }
            (None, None) => self.judgement(Verdict::Wrong, 0.0, say!(words, "judge-wrongly-none")),
        };
        judgement.count = answer.submission.as_ref().map(Submission::count);
        if let Some(submission) = answer
            .submission
            .as_ref()
            .filter(|_| matches!(judgement.verdict, Verdict::Wrong | Verdict::Malformed))
        {
            judgement.slips = submission
                .slips(&self.puzzle)
                .into_iter()
                .map(slip_id)
                .collect();
            let is_miscounted = answer
                .problem
                .as_ref()
                .is_some_and(|problem| matches!(problem.cause, Cause::CountDiffers { .. }));
            let solves = || {
                submission
                    .replay(&self.puzzle)
                    .is_some_and(|after| after.is_solved())
            };
            if is_miscounted && (!judgement.slips.is_empty() || solves()) {
                judgement.slips.push("wrong-count");
            }
        }
        if !judgement.slips.is_empty() {
            let slips = self.language.list(
                judgement
                    .slips
                    .iter()
                    .map(|id| say!(words, &format!("slip-{id}"))),
            );
            judgement.text += &format!(" {}", say!(words, "judge-slips", slips = slips));
        }
        judgement
    }

    /// The judgement on an output that is missing or cannot be opened, for this reason.
    pub fn unreadable(&self, reason: String) -> Judgement {
        self.judgement(Verdict::Malformed, 0.0, reason)
    }

    fn replay(&self, submission: &Submission, words: Words) -> Judgement {
        let left = submission
            .replay(&self.puzzle)
            .as_ref()
            .unwrap_or(&self.puzzle)
            .wrong_lamps();
        let Some(fewest) = self
            .best
            .presses()
            .map(|presses| presses.count() as u64)
            .filter(|_| left.count() == 0)
        else {
            let mut text = say!(
                words,
                "judge-wrong",
                left = left.count(),
                target = target_id(self.puzzle.target()),
                lamps = cell_list(&left, 12)
            );
            if self.best.presses().is_none() {
                text += &format!(" {}", say!(words, "judge-has-none"));
            }
            let lamps_left = left
                .cells()
                .take(1000)
                .map(|cell| [cell.x, cell.y])
                .collect();
            return Judgement {
                lamps_left,
                ..self.judgement(Verdict::Wrong, 0.0, text)
            };
        };
        let count = submission.count();
        let score = if count <= fewest {
            1.0
        } else {
            fewest as f64 / count as f64
        };
        match self.is_certain() {
            true if count == fewest => self.judgement(
                Verdict::Optimal,
                score,
                say!(words, "judge-optimal", count = count),
            ),
            true => self.judgement(
                Verdict::Valid,
                score,
                say!(words, "judge-valid", count = count, fewest = fewest),
            ),
            false => self.judgement(
                Verdict::Valid,
                score,
                say!(words, "judge-unproven", count = count, fewest = fewest),
            ),
        }
    }

    fn judgement(&self, verdict: Verdict, score: f64, text: String) -> Judgement {
        let status = match verdict {
            Verdict::Wrong | Verdict::Malformed => Status::No,
            _ if self.is_certain() => Status::Done,
            _ => Status::Unproven,
        };
        let minimum = self
            .best
            .presses()
            .filter(|_| self.is_certain())
            .map(Board::count);
        Judgement {
            verdict,
            score,
            minimum,
            count: None,
            lamps_left: Vec::new(),
            slips: Vec::new(),
            text,
            status,
        }
    }
}

impl Judgement {
    /// The verdict and the score, and on a second line the reason.
    pub fn describe(&self, language: Language) -> String {
        let words = LAMBADA.words(language);
        let heading = say!(
            words,
            "judge-heading",
            verdict = self.verdict.id(),
            score = super::ranking::points(self.score)
        );
        format!("{heading}\n{}", self.text)
    }
}

fn slip_id(slip: Slip) -> &'static str {
    match slip {
        Slip::SwappedAxes => "swapped-axes",
        Slip::YFromTop => "y-from-top",
        Slip::FromZero => "from-zero",
        _ => "opposite-target",
    }
}
