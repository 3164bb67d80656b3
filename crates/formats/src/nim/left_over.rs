//! Judges the lines and fields that hold no heaps. Every position has a winner under any rule, so
//! nothing would show a wrong one. Whatever could be heaps or another rule is therefore an error.

use super::fields::Role;
use super::{Options, rules};
use crate::input::{Field, Value, holds_numbers, is_listed};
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
    if Role::of(&field.name) == Role::Misere && !field.value.is_empty() {
        return match rules::is_misere(field) {
            Some(is_misere) if is_misere == options.is_misere => Ok(()),
            Some(_) => Err(other_rule(&field.label(), field.value.line)),
            None => Err(refusal(&field.label(), field.value.line)),
        };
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
        Role::Misere => (
            rules::is_misere(field) == Some(options.is_misere),
            other_rule,
        ),
        Role::Limit => (
            options.limit.is_some() && value.number() == options.limit,
            other_rule,
        ),
        Role::Takes => (rules::are_takes_of(options, &text), other_rule),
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
    if rules::contradicts(text, options) {
        return Err(other_rule(&line.text, line.number));
    }
    if rules::names_other_game(text) {
        return Err(refusal(&line.text, line.number));
    }
    Ok(())
}
