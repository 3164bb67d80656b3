//! Files of Nim positions: the heaps of one position on each line.

pub use crate::rows::ReadError;

use crate::limits::MOST_HEAPS;
use crate::rows::{self, Item, Warnings, is_title, not_a_number, number};
use crate::text::{self, Line, fold, is_date};
use crate::{Cause, Problem};
use std::io::Read;

/// Positions, and what was odd about their file.
#[derive(Debug)]
pub struct PositionsFile {
    /// The heaps of each position. There is at least one.
    pub positions: Vec<Vec<u64>>,
    /// The first twenty warnings.
    pub warnings: Vec<Problem>,
}

/// Reads positions such as `3 5 7` or `3-5-7` from text, a sheet or a list of lists.
pub fn read_positions(source: impl Read + Send) -> Result<PositionsFile, ReadError> {
    let mut parser = Parser::default();
    rows::for_each(text::sniff(source)?, &mut |item| parser.item(item))?;
    parser.drop_counts();
    if parser.positions.is_empty() {
        return Err(Problem::on_line(1, Cause::ExpectedHeaps).into());
    }
    Ok(PositionsFile {
        positions: parser.positions,
        warnings: parser.warnings.0,
    })
}

#[derive(Default)]
struct Parser {
    positions: Vec<Vec<u64>>,
    first_line: u64,
    heap_count: usize,
    has_id_column: bool,
    warnings: Warnings,
}

const FIELD_SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

impl Parser {
    fn item(&mut self, item: Item) -> Result<(), Box<Problem>> {
        match item {
            Item::Row(line) => return self.line(&line),
            Item::Warning(warning) => self.warnings.add(|| warning),
            Item::EndOfTable => {}
        }
        Ok(())
    }

    fn line(&mut self, line: &Line) -> Result<(), Box<Problem>> {
        let text = line.text.split('#').next().unwrap_or_default();
        let text = text.split("//").next().unwrap_or_default();
        let words = words(without_label(text));
        let leading = words.iter().take_while(|word| is_number(word)).count();
        if !words
            .iter()
            .any(|word| word.contains(char::is_alphanumeric))
        {
            self.note_header(&line.text);
        } else if is_date(text.trim_matches([' ', '\t', ',', ';', '"'])) {
            self.warnings.add(|| line.whole_problem(Cause::LineSkipped));
        } else if leading < words.len() && leading < 2 && is_title(line) {
            self.note_header(text);
            let trailing = words.iter().rev().take_while(|word| is_number(word));
            if leading > 0 || trailing.count() >= 2 {
                self.warnings.add(|| line.whole_problem(Cause::LineSkipped));
            }
        } else {
            let is_labelled = without_label(text).len() < text.len();
            let id_fields = usize::from(self.has_id_column && !is_labelled);
            self.add(line, &words[id_fields..])?;
        }
        Ok(())
    }

    fn note_header(&mut self, text: &str) {
        const ID_NAMES: [&str; 9] = [
            "id", "no", "#", "game", "position", "oyun", "sira", "soru", "konum",
        ];
        let mut names = text
            .split(FIELD_SEPARATORS)
            .map(|name| fold(name.trim_matches([' ', '"', '.'])))
            .filter(|name| !name.is_empty());
        if let (Some(first), Some(_)) = (names.next(), names.next()) {
            self.has_id_column |= ID_NAMES.contains(&first.as_str());
        }
    }

    fn add(&mut self, line: &Line, words: &[&str]) -> Result<(), Box<Problem>> {
        self.heap_count += words.len();
        if self.heap_count > MOST_HEAPS {
            return Err(line.whole_problem(Cause::TooManyHeaps { most: MOST_HEAPS }));
        }
        if words.is_empty() {
            return Err(line.whole_problem(Cause::ExpectedHeaps));
        }
        let heap = |word: &&str| match number(word) {
            Some(number) => {
                (number.whole().parse()).map_err(|_| line.problem_at(word, Cause::ExpectedHeaps))
            }
            None => Err(not_a_number(line, word)),
        };
        let heaps = words.iter().map(heap).collect::<Result<_, _>>()?;
        if self.positions.is_empty() {
            self.first_line = line.number;
        }
        self.positions.push(heaps);
        Ok(())
    }

    /// Contest files start with the number of positions, and some give the number of heaps on a line
    /// before each.
    fn drop_counts(&mut self) {
        let all = &self.positions;
        if all.iter().all(|heaps| heaps.len() == 1) {
            return;
        }
        let counts = |line: &[u64], count: usize| line == [count as u64];
        let are_pairs = |lines: &[Vec<u64>]| {
            let (pairs, rest) = lines.as_chunks::<2>();
            rest.is_empty()
                && pairs
                    .iter()
                    .all(|[count, heaps]| counts(count, heaps.len()))
        };
        let rest = all.len() - 1;
        let (first, step) = if counts(&all[0], rest / 2) && are_pairs(&all[1..]) {
            (2, 2)
        } else if are_pairs(all) {
            (1, 2)
        } else if counts(&all[0], rest) {
            (1, 1)
        } else {
            return;
        };
        self.positions = self.positions.drain(first..).step_by(step).collect();
        self.warnings
            .add(|| Problem::on_line(self.first_line, Cause::CountSkipped));
    }
}

fn is_number(word: &str) -> bool {
    number(word).is_some()
}

/// The text after a label such as `2)`, `2. `, `Heaps:` or a name in the first field.
fn without_label(text: &str) -> &str {
    let is_list = |rest: &str| {
        let words = words(rest);
        !words.is_empty() && words.iter().all(|word| is_number(word))
    };
    let numbered = [") ", ". ", ": "].into_iter().find_map(|end| {
        text.split_once(end)
            .filter(|(label, _)| is_number(label.trim()))
    });
    let named = || {
        let (name, rest) = text
            .rsplit_once(':')
            .or(text.split_once(FIELD_SEPARATORS))?;
        let has_heaps = words(rest).len() >= 2 && !is_date(rest.trim());
        (name.contains(char::is_alphabetic) && has_heaps).then_some((name, rest))
    };
    numbered
        .or_else(named)
        .map(|(_, rest)| rest)
        .filter(|rest| is_list(rest))
        .unwrap_or(text)
}

/// A dash parts two heaps, unless it starts a word: `3 -5` has a negative heap.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || ",;|[](){}\"'".contains(c)) {
        if is_number(word) {
            words.push(word);
        } else {
            words.extend(word.split('-').filter(|part| !part.is_empty()));
        }
    }
    words
}
