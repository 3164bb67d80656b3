//! Columns whose names differ only in an ordinal: `heap1, heap2`, `a, b, c` or `First pile, Second pile`.

use crate::input::{Field, Name, is_listed};

const ORDINALS: [&str; 6] = [
    "first left birinci sol",
    "second middle ikinci orta",
    "third right ucuncu sag",
    "fourth dorduncu",
    "fifth besinci",
    "sixth altinci",
];

/// Two fields or more, in the order of their ordinals.
pub(super) struct Series<'a> {
    /// What their names share. It may be empty.
    pub(super) stem: Name,
    pub(super) fields: Vec<&'a Field>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ordinal {
    Number(u64),
    Word(usize),
    Letter(u32),
}

impl Ordinal {
    fn of(part: &str) -> Option<Self> {
        let word = ORDINALS.iter().position(|words| is_listed(part, words));
        let letter = part.parse::<char>().ok();
        (part.parse().ok().map(Self::Number))
            .or(word.map(Self::Word))
            .or(letter.map(|letter| Self::Letter(letter.into())))
    }

    /// A letter on its own means something, as `y` does after `a, b, c`. So letters leave no gaps.
    fn leads_to(self, next: Self) -> bool {
        match (self, next) {
            (Self::Letter(letter), Self::Letter(next)) => next - letter <= 1,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&next),
        }
    }
}

/// The name without its ordinal, and that ordinal. In `h1` it is the number, and not the letter.
pub(super) fn split(name: &Name) -> Option<(String, Ordinal)> {
    let numbers = name.key.split(|c: char| !c.is_ascii_digit());
    let words = name.words().filter(|word| !is_listed(word, "st nd rd th"));
    let mut parts = Vec::from_iter(words.chain(numbers.filter(|number| !number.is_empty())));
    let ordinals = parts.iter().enumerate();
    let ordinals = ordinals.filter_map(|(at, part)| Some((Ordinal::of(part)?, at)));
    let (ordinal, at) = ordinals.min()?;
    parts.remove(at);
    Some((parts.join("_"), ordinal))
}

pub(super) fn among<'a>(fields: impl Iterator<Item = &'a Field>) -> Vec<Series<'a>> {
    let mut members = Vec::from_iter(fields.filter_map(|field| Some((split(&field.name)?, field))));
    members.sort_by(|(a, _), (b, _)| a.cmp(b));
    let runs = members.chunk_by(|((stem, ordinal), _), ((next_stem, next), _)| {
        stem == next_stem && ordinal.leads_to(*next)
    });
    let series = runs.filter(|run| run.len() >= 2).map(|run| {
        let ((stem, _), _) = &run[0];
        Series {
            stem: Name::new(stem),
            fields: run.iter().map(|&(_, field)| field).collect(),
        }
    });
    series.collect()
}
