//! Takes the heaps from a record by the names of its fields, and judges the others. Every position
//! has a winner under any rule, so whatever could be heaps or a rule is an error.

use super::Options;
use super::typed::{is_total, words};
use crate::input::{Field, Header, Name, Record, Shape, Value, is_listed};
use crate::text::{Line, fold, number, quoted};
use crate::{Cause, Problem};

const HEAP_WORDS: [&str; 9] = [
    "heap", "pile", "stack", "stone", "yigin", "obek", "kume", "tas", "position",
];
/// Columns that number the rows, or give what is to be found.
const LABELS: &str = "game position oyun soru konum question case round n";
const RESULTS: &str = "xor nimsum sum grundy winning win wins loser losing move take advice hamle first player turn mover";
const MISERE: &str = "misere mizer";
const LIMITS: &str = "limit max maximum most k sinir";
const TAKES: &str = "takes allowed subtraction subtract amounts";

pub(super) enum Content<'a> {
    /// Texts that each hold one heap or several.
    Heaps(Vec<&'a str>),
    /// A list of positions or of records.
    Positions(&'a Value),
    /// The row that adds up the others.
    Total,
}

pub(super) fn left_over(name: &str, line: u64) -> Box<Problem> {
    let name = quoted(name.trim());
    Problem::on_line(line, Cause::NimLeftOver { name })
}

/// A title with a comma in it is no header, so one of the names must be known or numbered.
pub(super) fn header_in(line: &Line, options: &Options) -> Option<Header> {
    line.text.find(char::is_alphabetic)?;
    let is_known = |name: &Name| {
        let is_short =
            name.words().count() <= 1 || name.is_ordinary() || is_rule(name) || is_result(name);
        is_short && !name.written.starts_with(|c: char| c.is_ascii_digit())
    };
    let header = Header::of(line).or_else(|| {
        let spaced = Header::split_at(line, b' ')?;
        spaced
            .names
            .iter()
            .any(|name| name.stem().is_some() && is_heaps(name) || name.key == "id")
            .then_some(spaced)
    })?;
    let is_title = header.names.iter().all(|name| !is_known(name))
        || header.names.iter().any(|name| {
            name.words().count() > 1
                && judge_title(&Line::new(1, &name.written), options).is_err()
                && !is_known(name)
        });
    (!is_title && header.names.iter().filter(|name| is_known(name)).count() >= 2).then_some(header)
}

pub(super) fn is_row(line: &Line, header: &Header) -> bool {
    let fields = header.fields_of(&line.text);
    let is_comment = line.text.starts_with("# ") || line.text.starts_with("//");
    let has_number = fields
        .iter()
        .flat_map(|field| words(field))
        .any(|word| number(word).is_some());
    fields.len() >= 2 && has_number && !is_comment && line.text != header.line.text
}

fn is_heaps(name: &Name) -> bool {
    let is_count = name.has_word_in("num number count n total sayisi");
    name.has_stem(&HEAP_WORDS)
        && !is_count
        && !name.is_origin()
        && !is_result(name)
        && !is_rule(name)
}

fn is_rule(name: &Name) -> bool {
    [MISERE, LIMITS, TAKES]
        .iter()
        .any(|words| name.has_word_in(words))
}

pub(super) fn is_result(name: &Name) -> bool {
    name.is_solution()
        || name.is_answer()
        || name.is_bookkeeping()
        || name.has_word_in(RESULTS) && !is_rule(name)
}

pub(super) fn holds_positions(field: &Field) -> bool {
    let is_nested = |item: &Value| item.text().is_none_or(|text| words(text).len() > 1);
    let holds_many = field
        .value
        .list()
        .is_some_and(|items| items.iter().any(is_nested));
    let has_numbers = || {
        field
            .value
            .texts()
            .into_iter()
            .flat_map(words)
            .any(|word| number(word).is_some())
    };
    holds_many && !is_result(&field.name) && !is_rule(&field.name) && has_numbers()
}

pub(super) fn read<'a>(record: &'a Record, options: &Options) -> Result<Content<'a>, Box<Problem>> {
    let fields = &record.fields;
    if record.row.is_some()
        && fields
            .iter()
            .take(2)
            .any(|field| field.value.text().is_some_and(is_total))
    {
        return Ok(Content::Total);
    }
    // `position` numbers the rows if other columns hold the heaps.
    let is_label =
        |field: &Field| is_listed(&field.name.key, LABELS) && field.value.number().is_some();
    let is_named =
        |field: &Field| is_heaps(&field.name) && !is_label(field) && field.value.fields().is_none();
    let has_named = fields.iter().any(is_named);
    let is_unknown = |place: usize, Field { name, value }: &Field| {
        let is_words = value
            .text()
            .is_some_and(|text| text.contains(char::is_alphabetic));
        let is_known =
            name.is_ordinary() || name.id_rank(place).is_some() || is_result(name) || is_rule(name);
        !is_known
            && !is_words
            && (place > 0 || !is_listed(&name.key, LABELS) && name.written != "#")
    };
    let many = fields
        .iter()
        .filter(|field| holds_positions(field))
        .min_by_key(|field| !is_heaps(&field.name))
        .filter(|field| !has_named || is_named(field));
    let mut heaps = Vec::new();
    let mut has_list = false;
    for (place, field) in fields.iter().enumerate() {
        let is_last_number = field.name.written.is_empty() && place > 0;
        let is_heap = if has_named {
            is_named(field)
        } else {
            is_unknown(place, field) && !has_list
        };
        if many.is_some_and(|many| std::ptr::eq(many, field)) || field.value.is_empty() {
            continue;
        } else if many.is_none()
            && (is_heap || is_last_number && !has_named)
            && field.value.fields().is_none()
        {
            has_list = field.value.list().is_some();
            heaps.extend(field.value.texts());
        } else if is_last_number && field.value.number().is_some() {
            return Err(left_over(&field.label(), record.line));
        } else {
            judge(field, options)?;
        }
    }
    Ok(many.map_or(Content::Heaps(heaps), |field| {
        Content::Positions(&field.value)
    }))
}

/// Judges a field that holds no heaps.
pub(super) fn judge(field: &Field, options: &Options) -> Result<(), Box<Problem>> {
    let Field { name, value } = field;
    let numbers = || {
        let words = value.texts().into_iter().flat_map(words);
        let mut numbers =
            Vec::from_iter(words.map(|word| number(word).map(|found| found.value.unsigned_abs())));
        numbers.sort_unstable();
        numbers.into_iter().collect::<Option<Vec<u64>>>()
    };
    let agrees = if value.is_empty() {
        true
    } else if name.has_word_in(MISERE) {
        value.switch() == Some(options.is_misere)
    } else if value.switch() == Some(false) {
        true
    } else if name.has_word_in(LIMITS) {
        options.limit.is_some() && value.number() == options.limit
    } else if name.has_word_in(TAKES) {
        let mut takes = options
            .takes
            .clone()
            .or(options.limit.map(|limit| (1..=limit.min(1000)).collect()));
        takes.iter_mut().for_each(|takes| takes.sort_unstable());
        takes.is_some() && numbers() == takes
    } else {
        return judge_unknown(field, options);
    };
    if agrees {
        Ok(())
    } else {
        Err(Problem::on_line(
            value.line,
            Cause::NimRule {
                name: field.label(),
            },
        ))
    }
}

fn judge_unknown(field: &Field, options: &Options) -> Result<(), Box<Problem>> {
    let Field { name, value } = field;
    if is_result(name) || name.is_origin() {
        return Ok(());
    }
    let text = value.texts().join(" ");
    judge_title(&Line::new(value.line, &text), options)?;
    let is_usual = |word| {
        is_listed(
            word,
            "normal classic standard nim play last stone wins klasik misere",
        ) || number(word).is_some()
    };
    let is_harmless = match &value.shape {
        _ if name.has_word_in("rule rules variant ending convention kural") => {
            words(&fold(&text).replace('è', "e"))
                .into_iter()
                .all(is_usual)
        }
        Shape::Object(fields) if name.is_ordinary() => {
            return fields.iter().try_for_each(|inner| judge(inner, options));
        }
        _ if name.is_ordinary() => true,
        Shape::Word(_) | Shape::Text(_) => {
            let is_list = words(&text).len() >= 2
                && words(&text).into_iter().all(|word| number(word).is_some());
            !value.is_switched_on() && !(is_list && !crate::text::is_date(text.trim()))
        }
        _ => false,
    };
    if is_harmless {
        Ok(())
    } else {
        Err(left_over(&field.label(), value.line))
    }
}

/// Refuses words that state another rule than those asked for.
pub(super) fn judge_title(line: &Line, options: &Options) -> Result<(), Box<Problem>> {
    if !line.text.contains(char::is_alphabetic) {
        return Ok(());
    }
    let text = fold(&line.text).replace(['è', 'È'], "e");
    let has = |list| {
        text.split(|c: char| !c.is_alphabetic())
            .any(|word| !word.is_empty() && is_listed(word, list))
    };
    let is_misere =
        (has(MISERE) || has("last son") && has("loses kaybeder")) && !has("no not non false off");
    let is_limited = has("limit takes take most subtraction fazla")
        && text.contains(|c: char| c.is_ascii_digit())
        && !has("time");
    let is_other = has("wythoff kayles fibonacci moore");
    if is_misere && !options.is_misere
        || is_limited && options.limit.is_none() && options.takes.is_none()
    {
        return Err(line.whole_problem(Cause::NimRule {
            name: quoted(line.text.trim()),
        }));
    }
    let setting = line
        .text
        .split_once([':', '='])
        .map(|(name, text)| Field::new(name, Value::of_text(line.number, text)));
    let is_switch = setting.is_some_and(|field| {
        field.value.is_switched_on() && !field.name.is_ordinary() && !is_misere
    });
    if is_other || is_switch {
        return Err(left_over(&line.text, line.number));
    }
    Ok(())
}
