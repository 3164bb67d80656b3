//! Values as people spell them. One parser for each serves flags and JSON alike.

use crate::words::WORDS;
use clap::builder::{PossibleValue, TypedValueParser, ValueParserFactory};
use hamle_coach::{Language, say};
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use std::borrow::Cow;
use std::ffi::OsStr;
use std::fmt;
use std::marker::PhantomData;
use std::num::{NonZeroU64, NonZeroUsize};
use std::str::FromStr;

/// A value that is read from any of its spellings, such as `6`, `"6"` or `6x6` for a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelled<T>(pub T);

/// How a type is spelled. It is public only so that it can bound public impls.
#[expect(unnameable_types)]
pub trait Spelling: Clone + Send + Sync + 'static {
    /// The message that says what is expected. By default it lists the ids.
    const EXPECTED: &str = "expect-one-of";

    /// The plain spelling of each value, if there are few.
    fn ids() -> Vec<&'static str> {
        Vec::new()
    }

    /// Reads text that is trimmed and in small ASCII letters.
    fn parse(text: &str) -> Option<Self>;

    /// Reads a JSON object, for the few types that are also written as one.
    fn parse_object(_: &Value) -> Option<Self> {
        None
    }

    /// The plain spelling in JSON.
    fn schema(_: &mut SchemaGenerator) -> Schema {
        match Self::ids() {
            ids if ids.is_empty() => json_schema!({ "type": "string" }),
            ids => json_schema!({ "type": "string", "enum": ids }),
        }
    }
}

/// The value of a field that may be missing.
pub(crate) fn given<T: Clone>(field: &Option<Spelled<T>>) -> Option<T> {
    field.as_ref().map(|value| value.0.clone())
}

/// The key under which the schema of a [`Spelled`] value has its [`Unexpected`].
const EXPECTATION: &str = "x-expected";

/// A request's schema as it is published. Only our own error messages need the expectations.
pub(crate) fn remove_expectations(mut schema: Schema) -> Schema {
    RecursiveTransform(|part: &mut Schema| _ = part.remove(EXPECTATION)).transform(&mut schema);
    schema
}

/// What a value should have been.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unexpected {
    message: String,
    ids: String,
}

impl Unexpected {
    fn of<T: Spelling>() -> Self {
        Self {
            message: T::EXPECTED.to_owned(),
            ids: T::ids().join(", "),
        }
    }

    /// What the field with this schema expects, if it is a [`Spelled`] value or a list of them.
    pub(crate) fn of_field(schema: &Value) -> Option<Self> {
        match schema {
            Value::Object(keys) => match keys.get(EXPECTATION) {
                Some(expectation) => Self::deserialize(expectation).ok(),
                None => keys.values().find_map(Self::of_field),
            },
            Value::Array(choices) => choices.iter().find_map(Self::of_field),
            _ => None,
        }
    }

    /// Such as "4, 6, 9, 12 or 16".
    pub fn expected(&self, language: Language) -> String {
        say!(WORDS.words(language), &self.message, names = &*self.ids)
    }
}

impl fmt::Display for Unexpected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.expected(Language::English))
    }
}

impl std::error::Error for Unexpected {}

impl<T: Spelling> FromStr for Spelled<T> {
    type Err = Unexpected;

    fn from_str(text: &str) -> Result<Self, Unexpected> {
        let value = T::parse(&text.trim().to_ascii_lowercase());
        value.map(Self).ok_or_else(Unexpected::of::<T>)
    }
}

impl<T: Spelling> Spelled<T> {
    fn from_json(value: &Value) -> Result<Self, Unexpected> {
        match value {
            Value::String(text) => text.parse(),
            Value::Object(_) => T::parse_object(value)
                .map(Self)
                .ok_or_else(Unexpected::of::<T>),
            other => other.to_string().parse(),
        }
    }
}

impl<'de, T: Spelling> Deserialize<'de> for Spelled<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Value::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// Reads an array, one text with commas as a flag takes it, or a single value.
pub(crate) fn list<'de, D: Deserializer<'de>, T: Spelling>(
    deserializer: D,
) -> Result<Vec<Spelled<T>>, D::Error> {
    let items: Result<_, Unexpected> = match Value::deserialize(deserializer)? {
        Value::Array(items) => items.iter().map(Spelled::from_json).collect(),
        Value::String(text) => text.split_terminator(',').map(str::parse).collect(),
        single => Spelled::from_json(&single).map(|item| vec![item]),
    };
    items.map_err(D::Error::custom)
}

/// A [`list`] that differs from a missing one when it is empty.
pub(crate) fn optional_list<'de, D: Deserializer<'de>, T: Spelling>(
    deserializer: D,
) -> Result<Option<Vec<Spelled<T>>>, D::Error> {
    list(deserializer).map(Some)
}

impl<T: Spelling> JsonSchema for Spelled<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        std::any::type_name::<T>().into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = T::schema(generator);
        schema.insert(EXPECTATION.to_owned(), json!(Unexpected::of::<T>()));
        schema
    }
}

/// clap's parser of a [`Spelled`] value, which also gives the shell its completions.
#[derive(Clone)]
#[expect(unnameable_types)]
pub struct Parser<T>(PhantomData<T>);

impl<T: Spelling> ValueParserFactory for Spelled<T> {
    type Parser = Parser<T>;

    fn value_parser() -> Parser<T> {
        Parser(PhantomData)
    }
}

impl<T: Spelling> TypedValueParser for Parser<T> {
    type Value = Spelled<T>;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Spelled<T>, clap::Error> {
        Spelled::<T>::from_str.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let ids = Some(T::ids()).filter(|ids| !ids.is_empty())?;
        Some(Box::new(ids.into_iter().map(PossibleValue::new)))
    }
}

impl Spelling for u64 {
    const EXPECTED: &str = "expect-number";

    /// Decimal digits, or a power such as `10^18`.
    fn parse(text: &str) -> Option<Self> {
        match text.split_once('^') {
            Some((base, exponent)) => base
                .parse::<u64>()
                .ok()?
                .checked_pow(exponent.parse().ok()?),
            None => text.parse().ok(),
        }
    }

    fn schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "minimum": 0 })
    }
}

impl Spelling for NonZeroU64 {
    const EXPECTED: &str = "expect-positive";

    fn parse(text: &str) -> Option<Self> {
        Self::new(u64::parse(text)?)
    }

    fn schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "minimum": 1 })
    }
}

impl Spelling for NonZeroUsize {
    const EXPECTED: &str = NonZeroU64::EXPECTED;

    fn parse(text: &str) -> Option<Self> {
        NonZeroU64::parse(text)?.try_into().ok()
    }

    fn schema(generator: &mut SchemaGenerator) -> Schema {
        NonZeroU64::schema(generator)
    }
}

/// The two ends of `3..5` or `3-5`. A single value is both.
pub(crate) fn ends_of(range: &str) -> (&str, &str) {
    let ends = range.split_once("..").or(range.split_once(['-', '–']));
    ends.unwrap_or((range, range))
}

/// One value, or several with commas between them or in an array.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mix<T>(pub Vec<T>);

impl<T: Spelling> Spelling for Mix<T> {
    const EXPECTED: &str = T::EXPECTED;

    fn ids() -> Vec<&'static str> {
        T::ids()
    }

    fn parse(text: &str) -> Option<Self> {
        let items = text.trim_matches(['[', ']']).split(',');
        let values = items.map(|item| T::parse(item.trim().trim_matches('"')));
        values.collect::<Option<_>>().map(Self)
    }

    fn schema(generator: &mut SchemaGenerator) -> Schema {
        let one = T::schema(generator);
        json_schema!({ "anyOf": [one, { "type": "array", "items": one }] })
    }
}

/// Spells an enum by the names that strum derives for it.
macro_rules! spelled_by_name {
    ($name:ty) => {
        impl $crate::spelling::Spelling for $name {
            fn ids() -> Vec<&'static str> {
                <Self as strum::VariantNames>::VARIANTS.to_vec()
            }

            fn parse(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    };
}

pub(crate) use spelled_by_name;
