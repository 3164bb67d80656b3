//! Parts the fields of a record that hold heaps from the others.

use super::fields::{Role, holds_positions};
use super::series::{self, Series};
use super::typed::words;
use crate::input::{Field, Name, Record, holds_numbers, is_listed, mentions};
use crate::text::fold;
use std::collections::HashSet;

/// Words for one whole position, and for one heap of it.
const POSITION: &str = "game oyun soru question case round position konum";
const HEAP: &str = "heap pile yigin kume obek deste";

pub(super) struct Columns<'a> {
    /// In the order of the heaps.
    pub(super) of_heaps: Vec<&'a Field>,
    pub(super) others: Vec<&'a Field>,
    /// A field that could as well hold the heaps, or that shows the table to be laid out otherwise.
    pub(super) rival: Option<&'a Field>,
    is_series: bool,
}

impl<'a> Columns<'a> {
    pub(super) fn of(record: &'a Record) -> Self {
        // The first column may number the rows, under a name such as `position` or under none.
        let label = record.fields.first().filter(|first| {
            let is_label = first.name.key.is_empty() || is_listed(&first.name.key, POSITION);
            is_label && record.fields.len() > 1 && first.value.number().is_some()
        });
        let fields = &record.fields[usize::from(label.is_some())..];
        let filled = || fields.iter().filter(|field| !field.value.is_empty());
        let mut all_series = series::among(fields.iter().filter(|field| may_be_heap(field)));
        all_series.retain(may_be_heaps);
        let is_named_series = |series: &Series<'_>| Role::of(&series.stem) == Role::Heaps;
        if all_series.iter().any(is_named_series) {
            all_series.retain(is_named_series);
        }
        let named = Vec::from_iter(filled().filter(|field| is_named(field)));
        // One list is a whole position or many, and a second may be anything.
        let list = filled().find(|field| {
            holds_positions(field) || is_unknown(field) && field.value.list().is_some()
        });
        let has_whole = named.iter().any(|field| field.value.number().is_none());
        let mut all_series = all_series.into_iter();
        let series = all_series.next().filter(|series| {
            let is_in_series =
                |list: &Field| series.fields.iter().any(|&own| std::ptr::eq(own, list));
            is_named_series(series) || !has_whole && list.is_none_or(is_in_series)
        });
        let is_series = series.is_some();
        let of_heaps = match (series, list) {
            (Some(series), _) => series.fields,
            _ if !named.is_empty() => named,
            (_, Some(list)) if is_group(list) => filled().filter(|field| is_group(field)).collect(),
            (_, Some(list)) => vec![list],
            _ => filled().filter(|field| is_unclaimed(field)).collect(),
        };
        let taken: HashSet<_> = of_heaps.iter().copied().map(std::ptr::from_ref).collect();
        let others = filled().filter(|&field| !taken.contains(&std::ptr::from_ref(field)));
        let mut columns = Self {
            of_heaps,
            others: others.collect(),
            rival: None,
            is_series,
        };
        let other_series = all_series.next().filter(|_| is_series);
        columns.rival = (other_series.map(|series| series.fields[0]))
            .or(record.fields.first().filter(|first| labels_one_heap(first)))
            .or_else(|| columns.second_list())
            .or_else(|| columns.size_of_heap())
            .or_else(|| columns.stray_heap());
        columns
    }

    /// Whether each field for heaps is a position or a record of its own, or lists several.
    pub(super) fn hold_positions(&self) -> bool {
        let is_whole = |field: &&Field| {
            let is_listed = field.value.list().is_some() && is_position(&field.name);
            is_listed || field.value.column().is_none() && field.value.fields().is_some()
        };
        self.is_series && self.of_heaps.iter().all(is_whole)
            || self.of_heaps.iter().any(|field| holds_positions(field))
    }

    /// What the fields for heaps hold. In a series, an empty one before the last has no stones.
    pub(super) fn texts(&self) -> Vec<&'a str> {
        let last = (self.of_heaps.iter()).rposition(|field| !field.value.is_empty());
        let texts = |field: &&'a Field| {
            if field.value.is_empty() {
                vec!["0"]
            } else {
                field.value.texts()
            }
        };
        let fields = &self.of_heaps[..last.map_or(0, |last| last + 1)];
        fields.iter().flat_map(texts).collect()
    }

    /// Two lists may be two positions, or two columns of heaps. They are never one position.
    fn second_list(&self) -> Option<&'a Field> {
        let fields = self.of_heaps.iter().copied();
        let mut lists = fields.filter(|field| field.value.texts().len() > 1);
        lists.nth(1).filter(|_| !self.hold_positions())
    }

    /// A field that may hold the stones, beside one that may only number the heaps.
    fn size_of_heap(&self) -> Option<&'a Field> {
        let may_number =
            |field: &&Field| is_listed(&field.name.key, HEAP) && field.value.number().is_some();
        let numbering = self.of_heaps.iter().copied().find(may_number)?;
        let mut fields = self.of_heaps.iter().chain(&self.others).copied();
        fields.find(|&field| {
            let is_size = is_unknown(field) || is_named(field) || field.name.key == "count";
            is_size && field.value.number().is_some() && !std::ptr::eq(field, numbering)
        })
    }

    /// A number that is named for heaps and is not in their series. It may count or add them up.
    fn stray_heap(&self) -> Option<&'a Field> {
        let heaps = self.texts().into_iter();
        let heaps = Vec::from_iter(heaps.filter_map(|text| text.parse::<f64>().ok()));
        let tallies = [heaps.len() as f64, heaps.iter().sum()];
        let is_stray = |number: u64| !tallies.contains(&(number as f64));
        let mut others = self.others.iter().copied();
        others.find(|field| is_named(field) && field.value.number().is_some_and(is_stray))
    }
}

/// The record's rows, if it is a data frame with a column for each heap, or one of whole positions.
pub(super) fn frame_rows(record: &Record) -> Option<Vec<Record>> {
    let rows = record.frame_rows()?;
    let columns = Columns::of(&rows[0]);
    let is_listed = |field: &&Field| field.value.texts().into_iter().flat_map(words).count() > 1;
    let has_positions = match columns.of_heaps[..] {
        [only] => is_named(only) && is_listed(&only),
        _ => columns.is_series && !columns.of_heaps.iter().any(is_listed),
    };
    has_positions.then_some(rows)
}

fn is_unknown(field: &Field) -> bool {
    Role::of(&field.name) == Role::Unknown
}

fn is_named(field: &Field) -> bool {
    // A state may as well be "finished".
    let is_state = field.name.key == "state" && holds_numbers(&field.value.texts().join(" "), 2);
    Role::of(&field.name) == Role::Heaps || is_state
}

/// Whether the field lists positions under a name such as `easy` or `train`, as its neighbours may.
fn is_group(field: &Field) -> bool {
    Role::of(&field.name) == Role::Ordinary && holds_positions(field)
}

/// Whether the name is that of one position among others, as `Game 2` is.
fn is_position(name: &Name) -> bool {
    series::split(name).is_some_and(|(stem, _)| is_listed(&stem, POSITION))
}

/// Where no field is named for heaps, those are taken that are named for nothing else.
fn is_unclaimed(field: &Field) -> bool {
    let has_no_words =
        |text: &str| !text.contains(char::is_alphabetic) || field.name.stem().is_some();
    is_unknown(field) && !is_position(&field.name) && field.value.text().is_some_and(has_no_words)
}

/// The letters `k`, `m` and `n` stand for a limit or a count.
fn may_be_heap(field: &Field) -> bool {
    field.name.key.len() > 1 || is_unknown(field)
}

fn may_be_heaps(series: &Series<'_>) -> bool {
    let values = || series.fields.iter().map(|field| &field.value);
    match Role::of(&series.stem) {
        Role::Heaps => values().any(|value| !value.is_empty()),
        Role::Unknown if values().all(|value| value.text().is_none()) => true,
        Role::Unknown => {
            !is_position(&series.fields[0].name) && values().any(|value| value.number().is_some())
        }
        _ => false,
    }
}

/// A row that is called `Heap 2` holds that heap of each position, and is no position itself.
fn labels_one_heap(first: &Field) -> bool {
    let label = first
        .value
        .text()
        .filter(|text| mentions(&fold(text), HEAP));
    let label = label.filter(|_| Role::of(&first.name) != Role::Result);
    let stem = label.and_then(|label| series::split(&Name::new(label)));
    stem.is_some_and(|(stem, _)| is_listed(&stem, HEAP))
}
