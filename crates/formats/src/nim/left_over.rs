//! Judges the lines and fields that hold no heaps. Every position has a winner under any rule, so
//! nothing would show a wrong one. Whatever could be heaps or another rule is therefore an error.

use super::Options;
use super::fields::Role;
use super::typed;
use crate::input::{Field, Value, holds_numbers, is_listed, mentions};
use crate::text::{Line, fold, quoted, words};
use crate::{Cause, Problem};

/// What a field for the rules says of plain Nim, or of misère play.
const USUAL: &str = "normal classic standard nim play last stone wins klasik misere";

pub(super) fn refusal(name: &str, line: u64) -> Box<Problem> {
    let name = quoted(name.trim());
    Problem::on_line(line, Cause::NimLeftOver { name })
}

fn other_rule(name: &str, line: u64) -> Box<Problem> {
    let name = quoted(name.trim());
    Problem::on_line(line, Cause::NimRule { name })
}

pub(super) fn in_field(field: &Field, options: &Options) -> Result<(), Box<Problem>> {
    // Here a switch that is off says something too.
    if Role::of(&field.name) == Role::Misere
        && field.value.switch() != Some(options.is_misere)
        && !field.value.is_empty()
    {
        return Err(other_rule(&field.label(), field.value.line));
    }
    field
        .telling_parts()
        .into_iter()
        .try_for_each(|part| in_part(part, options))
}

fn in_part(field: &Field, options: &Options) -> Result<(), Box<Problem>> {
    let Field { name, value } = field;
    let text = value.texts().join(" ");
    let (is_harmless, refuse): (bool, fn(&str, u64) -> _) = match Role::of(name) {
        Role::Result => return Ok(()),
        Role::Misere => (options.is_misere, other_rule),
        Role::Limit => (
            options.limit.is_some() && value.number() == options.limit,
            other_rule,
        ),
        Role::Takes => (are_takes_of(options, &text), other_rule),
        Role::Rules => (
            words(&fold(&text)).all(|word| is_listed(word, USUAL)),
            refusal,
        ),
        // A number under no name is one too many for the header.
        Role::Unknown if name.written.is_empty() && value.number().is_some() => (false, refusal),
        Role::Unknown | Role::Heaps => (!field.is_left_over() && !holds_numbers(&text, 2), refusal),
        Role::Ordinary => (true, refusal),
    };
    if !is_harmless {
        return Err(refuse(&field.label(), value.line));
    }
    in_words(&Line::new(value.line, text), options)
}

fn are_takes_of(options: &Options, text: &str) -> bool {
    let amounts = typed::words(text).into_iter().map(str::parse);
    let Ok(mut amounts) = amounts.collect::<Result<Vec<u64>, _>>() else {
        return false;
    };
    amounts.sort_unstable();
    options.takes.as_ref() == Some(&amounts)
        || options
            .limit
            .is_some_and(|limit| amounts.into_iter().eq(1..=limit))
}

/// A title may not state other rules than those asked for, or switch something on as a field would.
pub(super) fn in_title(line: &Line, options: &Options) -> Result<(), Box<Problem>> {
    in_words(line, options)?;
    let setting = line.text.split_once([':', '=']);
    let field = setting.map(|(name, text)| Field::new(name, Value::of_text(line.number, text)));
    match field.filter(|field| field.value.is_switched_on()) {
        Some(switch) => in_field(&switch, options),
        None => Ok(()),
    }
}

fn in_words(line: &Line, options: &Options) -> Result<(), Box<Problem>> {
    let text = &fold(&line.text);
    let says_misere = mentions(text, "misere mizer")
        || mentions(text, "last son") && mentions(text, "loses kaybeder");
    let is_misere = says_misere && !mentions(text, "no not non false off");
    let numbers = text.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<u64> = numbers.filter_map(|digits| digits.parse().ok()).collect();
    let is_limited = mentions(text, "limit take takes most subtraction fazla")
        && !mentions(text, "time")
        && !numbers.is_empty();
    let mut asked = options
        .limit
        .iter()
        .chain(options.takes.iter().flatten())
        .peekable();
    let is_as_asked = asked.peek().is_some() && asked.all(|amount| numbers.contains(amount));
    if is_misere && !options.is_misere || is_limited && !is_as_asked {
        return Err(other_rule(&line.text, line.number));
    }
    if mentions(text, "wythoff kayles fibonacci moore") {
        return Err(refusal(&line.text, line.number));
    }
    Ok(())
}
