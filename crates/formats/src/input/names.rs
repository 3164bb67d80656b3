//! The names of fields, and what they say in any of the three games.

use crate::text::{fold, words};

/// A key, a column's heading, an attribute or a parameter.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub(crate) written: String,
    /// Folded, and with `_` between its words: `puzzleId` and `Puzzle ID` are both `puzzle_id`.
    pub(crate) key: String,
}

/// The first letters of words for a solution, and for an answer that somebody handed in.
const SOLUTIONS: &[&str] = &["solution", "solved", "cozum"];
const ANSWERS: &[&str] = &["answer", "cevap", "yanit", "submission"];

/// Words for who made a record, when and where.
const ORIGINS: &str = "id uuid guid hash sha md checksum fingerprint slug key index idx no seed url \
    link href author authors setter creator by user username player pupil student date time \
    timestamp created updated modified played year license licence version schema lang language \
    symmetry symmetric symmetrical simetri canonical utm yazar tarih ogrenci kimlik sira";

/// Words for how a puzzle was solved. Such fields name cells and patterns, and are no rules.
const WORKINGS: &str = "technique techniques strategy strategies hardest step steps trace history \
    log command stack hint hints moves presses mistakes guesses guessing backtracks stats \
    statistics reasoning explanation response prediction advice error errors warnings teknik";

/// Words for the rest that data sets and apps say about a puzzle.
const DESCRIPTIONS: &str = "name title label description comment comments note notes remark source \
    collection category tag tags split set level difficulty rating grade score rank count number \
    total metadata meta info status state message text unique uniqueness valid correct minimal \
    optimal proven solvable solved solution completed complete finished published public featured \
    favorite favourite daily verified active deleted success ok test train model elapsed duration \
    timer seconds ms winner outcome result results nullity ad adi baslik aciklama not kaynak seviye \
    zorluk puan sure kazanan sonuc";

/// Words that only join the others, as in `is_unique` or `number_of_steps`.
const FILLERS: &str = "is has was of at on in num last needs requires required used uniquely \
    puzzle sudoku game board";

impl Name {
    pub(crate) fn new(written: &str) -> Self {
        let written = written.trim().trim_start_matches('\u{feff}');
        let mut spaced = String::new();
        let mut previous = ' ';
        for symbol in written.chars() {
            if symbol.is_uppercase() && previous.is_lowercase() {
                spaced.push(' ');
            }
            spaced.push(symbol);
            previous = symbol;
        }
        let folded = fold(&spaced);
        let words = folded.split(|c: char| !c.is_alphanumeric());
        Self {
            written: written.to_owned(),
            key: Vec::from_iter(words.filter(|word| !word.is_empty())).join("_"),
        }
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        words(&self.key)
    }

    /// Whether one of its words is in a list of words with spaces between them.
    pub(crate) fn has_word_in(&self, list: &str) -> bool {
        mentions(&self.key, list)
    }

    /// Whether one of its words starts with one of these.
    pub(crate) fn has_stem(&self, stems: &[&str]) -> bool {
        self.words()
            .any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    }

    /// The name without its numbers, if it ends in one as `heap2` and `r1c2` do.
    pub(crate) fn stem(&self) -> Option<String> {
        let is_numbered = self.key.ends_with(|c: char| c.is_ascii_digit());
        is_numbered.then(|| Vec::from_iter(self.words()).join("_"))
    }

    pub(crate) fn is_solution(&self) -> bool {
        self.has_stem(SOLUTIONS)
    }

    pub(crate) fn is_answer(&self) -> bool {
        self.has_stem(ANSWERS)
    }

    /// Only the last word counts, since `king_id` is an id but `no_touch` is none.
    pub(crate) fn is_origin(&self) -> bool {
        let last = self
            .words()
            .filter(|word| !matches!(*word, "at" | "on"))
            .last();
        last.is_some_and(|word| is_listed(word, ORIGINS))
    }

    /// Whether it is one of the ordinary extra columns of a data set.
    pub(crate) fn is_ordinary(&self) -> bool {
        let lists = [DESCRIPTIONS, ORIGINS, WORKINGS, FILLERS];
        let is_known = |word| lists.iter().any(|list| is_listed(word, list));
        let is_tracking = self.key.starts_with("utm_");
        is_tracking
            || self.words().all(is_known) && self.words().any(|word| !is_listed(word, FILLERS))
    }

    /// Whether it is ordinary, and no value could make it a rule.
    pub(crate) fn is_bookkeeping(&self) -> bool {
        (self.has_word_in(ORIGINS) || self.has_word_in(WORKINGS)) && self.is_ordinary()
    }

    /// How well the field at this place serves as an id. The least is best.
    pub(crate) fn id_rank(&self, place: usize) -> Option<u8> {
        match self.key.as_str() {
            "id" => Some(0),
            "puzzle_id" | "puzzleid" | "uuid" | "uid" | "kimlik" => Some(1),
            key if key.ends_with("_id") => Some(2),
            "no" | "index" | "idx" | "sira" | "sira_no" | "number" => Some(3),
            // A data frame writes its index under no name.
            "" | "unnamed_0" if place == 0 => Some(3),
            _ => None,
        }
    }
}

/// Whether the word is in a list of words with spaces between them.
pub(crate) fn is_listed(word: &str, list: &str) -> bool {
    !word.is_empty()
        && list.match_indices(word).any(|(at, _)| {
            let after = list.as_bytes().get(at + word.len());
            (at == 0 || list.as_bytes()[at - 1] == b' ') && after.is_none_or(|&byte| byte == b' ')
        })
}

/// Whether some word of a folded text is in the list.
pub(crate) fn mentions(text: &str, list: &str) -> bool {
    words(text).any(|word| is_listed(word, list))
}
