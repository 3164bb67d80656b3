//! What an operation gives back.

use crate::words::WORDS;
use hamle_coach::{Notice, say};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};
use std::borrow::Cow;

/// How a request ended. It is the command's exit code, and of several the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// It is done.
    #[default]
    Done = 0,
    /// The answer is no: unsolvable, not unique, a wrong submission, or no such puzzle.
    No = 1,
    /// The input or the request is bad.
    Invalid = 2,
    /// A limit ran out; the result is valid but unproven or incomplete.
    Unproven = 3,
}

/// What an operation gives. Its JSON is the same at every door, and has the same keys and ids in every
/// language.
pub trait Report: Serialize + JsonSchema {
    /// How the request ended. Most operations either give their report or fail.
    fn outcome(&self) -> Outcome {
        Outcome::Done
    }
}

impl<T: Report> Report for Vec<T> {
    fn outcome(&self) -> Outcome {
        self.iter().map(T::outcome).max().unwrap_or_default()
    }
}

impl<T: Report> Report for WithWarnings<T> {
    fn outcome(&self) -> Outcome {
        self.body.outcome()
    }
}

/// A result, and what was odd about the request or its files.
#[derive(Clone, Debug, Serialize)]
pub struct WithWarnings<T> {
    /// The result.
    #[serde(flatten)]
    pub body: T,
    /// JSON has them as sentences, and only if there are any.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_sentences")]
    pub warnings: Vec<Notice>,
}

impl<T> WithWarnings<T> {
    pub(crate) fn new(body: T) -> Self {
        Self {
            body,
            warnings: Vec::new(),
        }
    }

    /// What `work` makes of the body, with the same warnings.
    pub fn map<U>(self, work: impl FnOnce(T) -> U) -> WithWarnings<U> {
        WithWarnings {
            body: work(self.body),
            warnings: self.warnings,
        }
    }

    pub(crate) fn try_map<U, E>(
        self,
        work: impl FnOnce(T) -> Result<U, E>,
    ) -> Result<WithWarnings<U>, E> {
        Ok(WithWarnings {
            body: work(self.body)?,
            warnings: self.warnings,
        })
    }

    /// The body, with its warnings added to those gathered so far.
    pub(crate) fn move_warnings_to(self, warnings: &mut Vec<Notice>) -> T {
        warnings.extend(self.warnings);
        self.body
    }
}

pub(crate) fn sentences(warnings: &[Notice]) -> Vec<String> {
    let sentence = |warning: &Notice| match warning.line() {
        Some(line) => say!(
            WORDS.words(warning.language()),
            "on-line",
            line = line,
            text = warning.text()
        ),
        None => warning.text().to_owned(),
    };
    warnings.iter().map(sentence).collect()
}

fn as_sentences<S: Serializer>(warnings: &[Notice], serializer: S) -> Result<S::Ok, S::Error> {
    sentences(warnings).serialize(serializer)
}

/// By hand, so that the body keeps the name of its schema.
impl<T: JsonSchema> JsonSchema for WithWarnings<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("WithWarnings_of_{}", T::schema_id()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "allOf": [generator.subschema_for::<T>(), generator.subschema_for::<Warnings>()] })
    }
}

#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Warnings {
    /// What was odd about the request or its files.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}
