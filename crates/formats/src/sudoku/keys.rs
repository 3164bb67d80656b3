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
    /// `key` is folded.
    pub(super) fn of(key: &str) -> Self {
        let has = |words: &[&str]| words.iter().any(|word| key.contains(word));
        match key {
            "id" | "puzzle" => Self::Any,
            _ if key.contains("unsolved") => Self::Any,
            _ if has(&["notes", "candidates"]) => Self::Notes,
            _ if has(&["answer", "cevap", "yanit", "submission"]) => Self::Answer,
            _ if has(&["solution", "solved", "cozum"]) => Self::Solution,
            _ if has(&["initial", "original", "given", "start", "clues"]) => Self::Start,
            _ if has(&[
                "current", "progress", "state", "entries", "user", "player", "attempt",
            ]) =>
            {
                Self::Progress
            }
            _ => Self::Any,
        }
    }

    pub(super) fn is_answer(self) -> bool {
        matches!(self, Self::Solution | Self::Answer)
    }
}
