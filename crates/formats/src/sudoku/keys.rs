//! What the name of a field says of its value, in a record of Sudoku.

use crate::input::Name;

/// The names of a puzzle, in English and in Turkish. Of two in one record, the earlier counts.
const PUZZLE_WORDS: [&str; 14] = [
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "problem",
    "sudoku",
    "bulmaca",
    "soru",
    "verilenler",
    "grid",
    "board",
    "grids",
    "boards",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// The givens, such as `initial`. It may also be their number, or a time.
    Start,
    /// With the place of its name among the others.
    Puzzle(usize),
    Unknown,
    /// The player's digits.
    Progress,
    /// What somebody handed in, which counts before a solution.
    Answer,
    Solution,
    Marks,
    /// The marks of a variant, as our record has them.
    Rule,
    /// Rules, by their names or in words.
    Told,
    /// A name such as `type`, which may be that of a variant or of anything else.
    Kind,
    Colours,
    Origin,
}

impl Role {
    pub(super) fn of(name: &Name) -> Self {
        let key = name.key.as_str();
        if let Some(place) = PUZZLE_WORDS.iter().position(|&word| word == key) {
            return Self::Puzzle(place);
        }
        if name.is_origin() && !matches!(key, "user" | "player") {
            Self::Origin
        } else if matches!(
            key,
            "regions" | "jigmap" | "diagonals" | "parity" | "consecutive" | "cages"
        ) {
            Self::Rule
        } else if name.has_word_in(
            "rule rules ruleset variant variants constraint constraints kural kurallar varyant",
        ) {
            Self::Told
        } else if name.has_stem(&["color", "colour", "shading", "renk"]) {
            Self::Colours
        } else if name
            .words()
            .last()
            .is_some_and(|word| matches!(word, "type" | "kind" | "mode" | "tur" | "turu"))
        {
            Self::Kind
        } else if name.has_stem(&["notes", "candidates", "marks", "pencil"]) {
            Self::Marks
        } else if name.is_answer() {
            Self::Answer
        } else if name.is_solution() {
            Self::Solution
        } else if name.has_stem(&["initial", "original", "given", "start", "clues", "unsolved"]) {
            Self::Start
        } else if name.has_stem(&[
            "current", "progress", "state", "entries", "user", "player", "attempt",
        ]) {
            Self::Progress
        } else {
            Self::Unknown
        }
    }

    /// Whether the name says that this is the puzzle.
    pub(super) fn names_puzzle(self) -> bool {
        self < Self::Unknown
    }

    pub(super) fn may_be_puzzle(self) -> bool {
        self <= Self::Progress
    }

    pub(super) fn is_answer(self) -> bool {
        matches!(self, Self::Answer | Self::Solution)
    }

    /// Whether it tells how far the puzzle has been played, and so no rule.
    pub(super) fn is_of_play(self) -> bool {
        matches!(self, Self::Answer | Self::Solution | Self::Marks)
    }
}
