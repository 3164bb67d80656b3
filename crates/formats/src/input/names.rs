//! The names of fields, and what they say in any of the three games.

use crate::text::{fold, words};
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Deref;
use std::sync::Arc;

/// A key, a column's heading, an attribute or a parameter.
#[derive(Clone, Debug)]
pub(crate) struct Name(Arc<Parsed>);

#[derive(Debug)]
pub(crate) struct Parsed {
    pub(crate) written: String,
    /// Folded, and with `_` between its words: `puzzleId` and `Puzzle ID` are both `puzzle_id`.
    pub(crate) key: String,
    /// The key without its numbers, if it ends in one as `heap2` and `r1c2` do.
    stem: Option<String>,
    is_origin: bool,
    is_ordinary: bool,
    is_bookkeeping: bool,
}

thread_local! {
    /// A file has the same few names in each of its records.
    static KNOWN: RefCell<HashMap<String, Name>> = RefCell::default();
}

const MOST_KNOWN: usize = 256;
const LONGEST_KNOWN: usize = 64;

/// The first letters of words for a solution, and for an answer that somebody handed in.
const SOLUTIONS: &[&str] = &["solution", "solved", "cozum"];
const ANSWERS: &[&str] = &["answer", "cevap", "yanit", "submission"];

/// Words for who made a record, when and where.
const ORIGINS: &str = "id uuid guid hash sha md checksum fingerprint slug key index idx no seed url \
    link href author authors setter creator by user username player pupil student date time \
    timestamp created updated modified played year license licence version schema lang language \
    symmetry symmetric symmetrical simetri canonical utm fbclid gclid ref yazar tarih ogrenci kimlik sira";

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
    timer seconds ms elo winner outcome result results nullity ad adi baslik aciklama not kaynak seviye \
    zorluk puan sure kazanan sonuc checked reviewed approved easy medium hard prompt instruction \
    instructions task crossings aside";

/// Words that only join the others, as in `is_unique` or `number_of_steps`.
const FILLERS: &str = "is has was of at on in num last needs requires required used uniquely \
    puzzle sudoku game board";

impl Parsed {
    fn new(written: &str) -> Self {
        let written = written.trim().trim_start_matches('\u{feff}');
        let key = key_of(written);
        // Only the last word counts, since `king_id` is an id but `no_touch` is none.
        let last = words(&key)
            .filter(|word| !matches!(*word, "at" | "on"))
            .last();
        let lists = [DESCRIPTIONS, ORIGINS, WORKINGS, FILLERS];
        let is_known = |word| lists.iter().any(|list| is_listed(word, list));
        let is_ordinary = key.starts_with("utm_")
            || words(&key).all(is_known) && words(&key).any(|word| !is_listed(word, FILLERS));
        let is_numbered = key.ends_with(|c: char| c.is_ascii_digit());
        Self {
            written: written.to_owned(),
            stem: is_numbered.then(|| Vec::from_iter(words(&key)).join("_")),
            is_origin: last.is_some_and(|word| is_listed(word, ORIGINS)),
            is_ordinary,
            is_bookkeeping: is_ordinary && (mentions(&key, ORIGINS) || mentions(&key, WORKINGS)),
            key,
        }
    }
}

fn key_of(written: &str) -> String {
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
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("_")
}

impl Deref for Name {
    type Target = Parsed;

    fn deref(&self) -> &Parsed {
        &self.0
    }
}

impl Name {
    pub(crate) fn new(written: &str) -> Self {
        KNOWN.with_borrow_mut(|known| {
            if let Some(name) = known.get(written) {
                return name.clone();
            }
            let name = Self(Arc::new(Parsed::new(written)));
            if known.len() == MOST_KNOWN {
                known.clear();
            }
            if written.len() <= LONGEST_KNOWN {
                known.insert(written.to_owned(), name.clone());
            }
            name
        })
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

    pub(crate) fn stem(&self) -> Option<&str> {
        self.stem.as_deref()
    }

    /// Whether the two differ only in their numbers.
    pub(crate) fn is_numbered_like(&self, other: &Self) -> bool {
        self.stem.is_some() && self.stem == other.stem
    }

    pub(crate) fn is_solution(&self) -> bool {
        self.has_stem(SOLUTIONS)
    }

    pub(crate) fn is_answer(&self) -> bool {
        self.has_stem(ANSWERS)
    }

    /// Whether it tells who made the record, when or where.
    pub(crate) fn is_origin(&self) -> bool {
        self.is_origin
    }

    /// Whether it is one of the ordinary extra columns of a data set.
    pub(crate) fn is_ordinary(&self) -> bool {
        self.is_ordinary
    }

    /// Whether it is ordinary, and no value could make it a rule.
    pub(crate) fn is_bookkeeping(&self) -> bool {
        self.is_bookkeeping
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
    // The first test is far quicker, and nearly always fails.
    list.contains(word)
        && list
            .as_bytes()
            .split(|&byte| byte == b' ')
            .any(|listed| listed == word.as_bytes())
}

/// Whether some word of a folded text is in the list.
pub(crate) fn mentions(text: &str, list: &str) -> bool {
    words(text).any(|word| is_listed(word, list))
}
