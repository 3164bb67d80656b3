//! What the name of a field says of its value, in a record of Sudoku.

use crate::input::{Field, Name, is_listed};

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

/// Words for what was handed in, for who did so, and for the answer that is known to be right.
const ATTEMPTS: &str = "attempt response prediction submission";
const SOLVERS: &str =
    "my your user player pupil student model predicted submitted ogrenci ogrencinin";
const KEYS: &str = "correct expected true reference key dogru anahtari";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// The givens, such as `initial`. It may also be their number, or a time.
    Start,
    /// With the place of its name among the others.
    Puzzle(usize),
    Unknown,
    /// The player's digits.
    Progress,
    /// What a pupil or a model handed in. Only a reader of answers tells it from the other roles.
    Attempt,
    /// What was handed in or else the key, which counts before a solution.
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

    /// The role of a field where answers are judged. The key must not be judged in place of an answer.
    pub(super) fn when_judging(field: &Field) -> Self {
        let Field { name, value } = field;
        let is_grid_name = name.is_answer() || name.is_solution();
        let is_handed_in = is_grid_name && name.has_word_in(SOLVERS)
            || name
                .words()
                .last()
                .is_some_and(|word| is_listed(word, ATTEMPTS));
        // Under such a name may also stand a count, a yes or a word.
        let is_short = |text: &str| (1..=8).contains(&text.len());
        if is_handed_in && !value.text().is_some_and(is_short) {
            Self::Attempt
        } else if name.is_answer() && name.has_word_in(KEYS) {
            Self::Solution
        } else {
            Self::of(name)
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
        matches!(self, Self::Attempt | Self::Answer | Self::Solution)
    }

    /// Whether it tells how far the puzzle has been played, and so no rule.
    pub(super) fn is_of_play(self) -> bool {
        matches!(self, Self::Answer | Self::Solution | Self::Marks)
    }
}
