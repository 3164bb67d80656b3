//! Judges the lines and fields that are no board. A board has a solution under almost any rule, so
//! nothing would show a wrong one. Whatever could be lamps or a rule is therefore an error.

use crate::input::{Field, Name, Shape, Value, is_listed};
use crate::text::{Line, fold, is_date, number, quoted};
use crate::{Cause, Problem};

/// Words that name another game wherever they stand.
const RULES: &str = "wrap wraps wrapped wrapping wraparound torus toroidal modulo hexagonal";

/// Names of fields for the rules, and what such a field says of the usual game.
const RULE_FIELDS: &str = "rule rules ruleset variant periodic cyclic mod modulus states colors \
    colours neighborhood neighbourhood neighbors neighbours pattern shape topology toggle diagonal \
    diagonals kural";
const USUAL: &str = "classic standard normal default cross plus orthogonal von neumann square grid \
    plane flat rectangle lambada lights out lightsout klasik arti";

fn refusal(name: &str, line: u64) -> Box<Problem> {
    let name = quoted(name.trim());
    Problem::on_line(line, Cause::LambadaLeftOver { name })
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let words = text.split(|c: char| !c.is_alphabetic());
    words.filter(|word| !word.is_empty())
}

fn names_rule(text: &str) -> bool {
    // Millions of lines may come here, and few have a letter of these words.
    if memchr::memchr3(b'r', b'l', b'R', text.as_bytes()).is_none() && !text.contains('L') {
        return false;
    }
    let text = fold(text);
    let is_denied = words(&text).any(|word| is_listed(word, "no not non without false off yok"));
    !is_denied && words(&text).any(|word| is_listed(word, RULES))
}

pub(super) fn names_solution(name: &Name) -> bool {
    name.is_solution()
        || name.is_answer()
        || name.has_word_in("presses moves clicks output hamleler")
}

/// Whether the value may be lamps, or hold boards.
pub(super) fn may_be_lamps(value: &Value) -> bool {
    let is_lamps = |text: &str| {
        let lamps = text.chars().filter(|c| "01#.*xXoO_-".contains(*c)).count();
        lamps >= 4
            && text.chars().all(|c| "01#.*xXoO_-/;,| \r\n".contains(c))
            && text.parse::<f32>().map_or(true, |_| !text.contains('.'))
            && !is_date(text)
    };
    match &value.shape {
        Shape::Word(_) => false,
        Shape::Text(text) => is_lamps(text),
        Shape::List(items) => items.iter().any(|item| {
            item.text().is_none_or(|text| {
                text.len() <= 1
                    || number(text).is_some()
                    || item.switch().is_some()
                    || text.len() < 4 && !text.contains(char::is_alphabetic)
                    || is_lamps(text)
            })
        }),
        Shape::Object(fields) => fields.iter().any(|field| may_be_lamps(&field.value)),
    }
}

pub(super) fn in_any_line(line: &Line) -> Result<(), Box<Problem>> {
    if names_rule(&line.text) {
        return Err(refusal(&line.text, line.number));
    }
    Ok(())
}

/// A title may not be mostly numbers, hold a row of lamps, or set a rule as a field would.
pub(super) fn in_title(line: &Line) -> Result<(), Box<Problem>> {
    let parts = line
        .text
        .split([' ', '\t', ',', ';', '(', ')', '[', ']', '=']);
    let numbers = parts
        .clone()
        .filter(|part| part.parse::<u16>().is_ok())
        .count();
    let is_row = |part: &str| {
        part.len() >= 3
            && part.contains('#')
            && part.contains('.')
            && part.chars().all(|c| "#.".contains(c))
    };
    if numbers >= 2 && numbers > words(&line.text).count() || parts.into_iter().any(is_row) {
        return Err(refusal(&line.text, line.number));
    }
    match line.text.split_once([':', '=']) {
        Some((name, text)) if !text.trim().is_empty() => {
            in_field(&Field::new(name, Value::of_text(line.number, text)))
        }
        _ => Ok(()),
    }
}

pub(super) fn in_field(field: &Field) -> Result<(), Box<Problem>> {
    let Field { name, value } = field;
    let is_usual = || {
        let text = fold(&value.texts().join(" "));
        let is_count = matches!(value.number(), Some(2 | 4))
            && name.has_stem(&["mod", "states", "colo", "neighb"]);
        is_count && (value.number() == Some(4)) == name.has_stem(&["neighb"])
            || words(&text).next().is_some() && words(&text).all(|word| is_listed(word, USUAL))
    };
    let is_harmless =
        if value.switch() == Some(false) || name.is_bookkeeping() || names_solution(name) {
            true
        } else if name.has_word_in(RULES) || name.has_word_in(RULE_FIELDS) {
            is_usual()
        } else if let Some(fields) = value.fields().filter(|_| name.is_ordinary()) {
            return fields.iter().try_for_each(in_field);
        } else if value.texts().into_iter().any(names_rule) {
            false
        } else if name.is_ordinary() || name.is_origin() {
            value.text().is_some() || !may_be_lamps(value)
        } else {
            value.text().is_some() && !value.is_switched_on() && !may_be_lamps(value)
        };
    if is_harmless {
        Ok(())
    } else {
        Err(refusal(&field.label(), value.line))
    }
}
