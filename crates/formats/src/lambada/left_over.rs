//! Judges the lines and fields that are no board. A board has a solution under almost any rule, so
//! nothing would show a wrong one. Whatever could be lamps or a rule is therefore an error.

use super::target::{TARGET_NAMES, target_named};
use crate::input::{Field, Shape, Value, holds_numbers, is_listed, mentions};
use crate::text::{Line, fold, is_date, number, quoted, refuse_error_cell, words};
use crate::{Cause, Problem};
use hamle_lambada::Target;

/// Words that name another game wherever they stand.
const RULES: &str = "wrap wraps wrapped wrapping wraparound torus toroidal modulo hexagonal";

/// Names of fields for the rules, and what such a field says of the usual game.
const RULE_FIELDS: &str = "rule rules ruleset variant periodic cyclic mod modulus states colors \
    colours neighborhood neighbourhood neighbors neighbours pattern shape topology toggle toggles \
    flip flips radius reach diagonal diagonals kural";
const USUAL: &str = "classic standard normal default cross plus orthogonal von neumann square grid \
    plane flat rectangle lambada lights out lightsout klasik arti";

/// Prose tells another rule if it has a word for a press's effect, and one for lamps that a press
/// leaves alone.
const EFFECTS: &str = "flip flips flipped toggle toggles toggled changes switches neighbor neighbors \
    neighbour neighbours komsu komsular degisir degistirir";
const FAR_LAMPS: &str = "diagonal diagonals diagonally knight whole entire eight corners capraz \
    caprazdaki kosegen";

pub(super) fn refusal(name: &str, line: u64) -> Box<Problem> {
    let name = quoted(name.trim());
    Problem::on_line(line, Cause::LambadaLeftOver { name })
}

fn names_rule(text: &str) -> bool {
    // Millions of lines may come here, and few have a letter other than `o` and `x` for lamps.
    let is_letter = |byte: u8| matches!(byte | 0x20, b'a'..=b'n' | b'p'..=b'w');
    if !text.bytes().fold(false, |any, byte| any | is_letter(byte)) {
        return false;
    }
    let text = fold(text);
    let is_told = mentions(&text, EFFECTS) && mentions(&text, FAR_LAMPS);
    (is_told || mentions(&text, RULES)) && !mentions(&text, "no not non without false off yok")
        || reverses_symbol(&text)
}

/// Whether a legend such as `X = off` calls a symbol dark that is read as lit, or the other way round.
fn reverses_symbol(text: &str) -> bool {
    let spaced = text.replace(['=', ':'], " is ");
    let parts = spaced.split(|c: char| c.is_whitespace() || ",;()'\"".contains(c));
    let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
    let is_reversed = |symbol: &str, state: &str| match target_named(state.trim_end_matches('.')) {
        Some(Target::Off) => is_listed(symbol, "# 1 x *"),
        Some(Target::On) => is_listed(symbol, ". 0 _ -"),
        None => false,
    };
    parts.array_windows().any(|&[left, link, right]| {
        is_listed(link, "is means for") && (is_reversed(left, right) || is_reversed(right, left))
    })
}

pub(super) fn in_any_line(line: &Line) -> Result<(), Box<Problem>> {
    if names_rule(&line.text) {
        return Err(refusal(&line.text, line.number));
    }
    refuse_error_cell(line)
}

/// A title may not be mostly numbers, hold a row of lamps, or set a rule as a field would.
pub(super) fn in_title(line: &Line) -> Result<(), Box<Problem>> {
    let is_row = |word: &str| {
        word.contains('#') && word.contains('.') && word.trim_matches(['#', '.']).is_empty()
    };
    // A target that is not understood must not give way to the default.
    let is_target = words(&fold(&line.text))
        .next()
        .is_some_and(|word| is_listed(word, TARGET_NAMES));
    if is_target || holds_numbers(&line.text, 2) || line.text.split_whitespace().any(is_row) {
        return Err(refusal(&line.text, line.number));
    }
    match line.text.split_once([':', '=']) {
        Some((name, text)) if text.len() < 40 => {
            in_field(&Field::new(name, Value::of_text(line.number, text)))
        }
        _ => Ok(()),
    }
}

pub(super) fn in_field(field: &Field) -> Result<(), Box<Problem>> {
    // That a press leaves its own lamp alone is told by a switch that is off.
    if field.name.has_word_in("self center centre") && field.value.switch() == Some(false) {
        return Err(refusal(&field.label(), field.value.line));
    }
    match field
        .telling_parts()
        .into_iter()
        .find(|part| !is_harmless(part))
    {
        Some(part) => Err(refusal(&part.label(), part.value.line)),
        None => Ok(()),
    }
}

fn is_harmless(field: &Field) -> bool {
    let Field { name, value } = field;
    let text = fold(&value.texts().join(" "));
    if !name.has_word_in(RULES) && !name.has_word_in(RULE_FIELDS) {
        let has_lamps = may_be_lamps(value) && (value.text().is_none() || !name.is_ordinary());
        return !field.is_left_over() && !has_lamps && !names_rule(&text);
    }
    match value.number() {
        // This counts a solution's presses.
        Some(_) if name.has_word_in("flips toggles") => true,
        Some(1) => name.has_word_in("radius reach"),
        Some(2) => name.has_stem(&["mod", "states", "colo"]),
        Some(4) => name.has_stem(&["neighb"]),
        _ => words(&text).next().is_some() && words(&text).all(|word| is_listed(word, USUAL)),
    }
}

/// Whether the value may be lamps, or hold boards.
pub(super) fn may_be_lamps(value: &Value) -> bool {
    let is_cell = |item: &Value| {
        item.switch().is_some()
            || item
                .text()
                .is_some_and(|text| number(text).is_some() || is_picture(text))
    };
    match &value.shape {
        Shape::Word(_) => false,
        Shape::Text(text) => text.trim().len() >= 4 && is_picture(text),
        Shape::List(items) => items.iter().any(|item| is_cell(item) || may_be_lamps(item)),
        Shape::Object(fields) => fields.iter().any(|field| may_be_lamps(&field.value)),
    }
}

fn is_picture(text: &str) -> bool {
    let is_decimal = text.contains('.') && text.parse::<f32>().is_ok();
    text.chars().all(|c| "01#.*xXoO_-/;,| \r\n".contains(c)) && !is_decimal && !is_date(text)
}
