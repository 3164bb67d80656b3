//! Parsers of argument values. Each fails with the id of a message that says what it expects.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hamle_coach::Language;
use std::str::FromStr;
use std::time::Duration;

pub(crate) type Parsed<T> = Result<T, &'static str>;

pub(super) fn language(text: &str) -> Parsed<Language> {
    Language::from_tag(text).ok_or("expect-language")
}

pub(super) fn seconds(text: &str) -> Parsed<Duration> {
    let seconds = text.replace(',', ".").parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expect-seconds")
}

/// Decimal digits, or a power such as `10^18`.
pub(crate) fn number(text: &str) -> Parsed<u64> {
    let power = |(base, exponent): (&str, &str)| {
        base.parse::<u64>()
            .ok()?
            .checked_pow(exponent.parse().ok()?)
    };
    text.split_once('^')
        .map_or(text.parse().ok(), power)
        .ok_or("expect-number")
}

/// For the `NonZero` types.
pub(crate) fn positive<T: FromStr>(text: &str) -> Parsed<T> {
    number(text)
        .ok()
        .and_then(|number| number.to_string().parse().ok())
        .ok_or("expect-positive")
}

/// One of `all`, by its id.
pub(crate) fn choice<T: Copy + Send + Sync>(
    all: &'static [T],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |name: String| all.iter().copied().find(|&item| id(item) == name).ok_or("");
    PossibleValuesParser::new(all.iter().map(|&item| id(item))).try_map(named)
}
