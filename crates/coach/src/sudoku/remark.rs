//! What is said around steps, or in their place.

use super::violations::describe_violations;
use super::voice::Voice;
use crate::say;
use hamle_sudoku::{Logic, Selector, Technique, Verdict};

/// How a hint or a list of steps ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The grid was full and right from the start.
    AlreadySolved,
    /// The steps have filled the grid.
    Solved {
        /// How many there were.
        steps: usize,
        /// The last of their techniques in teaching order.
        hardest: Technique,
    },
    /// The allowed techniques find nothing more.
    Stuck {
        /// The number of cells that are still empty.
        open: usize,
        /// The easiest technique that would lead on.
        next: Technique,
    },
    /// This technique applies nowhere.
    NoInstance(Selector),
    /// No technique applies.
    NoStep,
    /// The work was cut short.
    TimeRanOut,
}

impl Remark {
    /// The remark in words.
    pub fn text(self, voice: Voice) -> String {
        let words = voice.words();
        match self {
            Self::AlreadySolved => say!(words, "already-solved"),
            Self::Solved { steps, hardest } => {
                say!(
                    words,
                    "solved-with",
                    count = steps,
                    name = voice.technique(hardest)
                )
            }
            Self::Stuck { open, next } => {
                say!(words, "stuck", count = open, name = voice.technique(next))
            }
            Self::NoInstance(selector) => {
                say!(words, "no-instance", name = voice.technique(selector))
            }
            Self::NoStep => say!(words, "no-step"),
            Self::TimeRanOut => say!(words, "time-ran-out"),
        }
    }
}

/// Why a puzzle cannot be taught; `None` if it is proved to have one solution.
pub fn describe_flaw(logic: &Logic<'_>, voice: Voice) -> Option<String> {
    match logic.solutions().verdict() {
        Verdict::Unique => None,
        Verdict::None => Some(no_solution(logic, voice)),
        Verdict::Multiple => Some(several_solutions(logic, voice)),
        Verdict::Solvable | Verdict::Unknown => Some(Remark::TimeRanOut.text(voice)),
    }
}

fn no_solution(logic: &Logic<'_>, voice: Voice) -> String {
    let words = voice.words();
    let start = logic.start();
    let reason = describe_violations(start.givens(), start.rules(), voice)
        .unwrap_or_else(|| say!(words, "no-solution-hidden"));
    format!("{} {reason}", say!(words, "no-solution"))
}

fn several_solutions(logic: &Logic<'_>, voice: Voice) -> String {
    let words = voice.words();
    let several = say!(words, "several-solutions");
    let Some([one, other]) = logic.free_choice() else {
        return several;
    };
    let choice = say!(
        words,
        "free-choice",
        cell = voice.cell(one.cell),
        one = voice.digit(one.digit),
        other = voice.digit(other.digit)
    );
    format!("{several} {choice}")
}
