//! What the keys of JSON objects and the headings of columns say about their values.

/// The keys that name a puzzle, in English and in Turkish.
pub(super) const PUZZLE_WORDS: [&str; 14] = [
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "problem",
    "givens",
    "clues",
    "sudoku",
    "grid",
    "board",
    "bulmaca",
    "soru",
    "verilenler",
];

/// What a key or a column's heading says of its value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Start,
    #[default]
    Any,
    Progress,
    Solution,
    /// What somebody handed in, which counts before a solution.
    Answer,
    Notes,
}

impl Role {
    /// `key` must have been through [`fold`](crate::text::fold).
    pub(super) fn of(key: &str) -> Self {
        // Nearly every record has one of these keys, so they skip the searches below.
        if matches!(key, "id" | "puzzle") {
            return Self::Any;
        }
        let has = |words: &[&str]| words.iter().any(|word| key.contains(word));
        if key.contains("unsolved") {
            Self::Any
        } else if has(&["notes", "candidates"]) {
            Self::Notes
        } else if has(&["answer", "cevap", "yanit", "submission"]) {
            Self::Answer
        } else if has(&["solution", "solved", "cozum"]) {
            Self::Solution
        } else if has(&["initial", "original", "given", "start", "clues"]) {
            Self::Start
        } else if has(&[
            "current", "progress", "state", "entries", "user", "player", "attempt",
        ]) {
            Self::Progress
        } else {
            Self::Any
        }
    }

    pub(super) fn is_answer(self) -> bool {
        matches!(self, Self::Solution | Self::Answer)
    }
}
