//! What an operation gives back.

use crate::words::WORDS;
use crate::{context::Context, error::Error, in_memory::in_memory};
use hamle_coach::{Notice, say};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};
use std::borrow::Cow;

/// A result, and what was odd about the request or its files.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report<T> {
    /// The result.
    #[serde(flatten)]
    pub body: T,
    /// JSON has them as sentences, and only if there are any.
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_sentences")]
    pub warnings: Vec<Notice>,
}

impl<T> Report<T> {
    pub(crate) fn new(body: T) -> Self {
        Self {
            body,
            warnings: Vec::new(),
        }
    }

    /// The report of what `work` makes of the body.
    pub(crate) fn map<U>(self, work: impl FnOnce(T) -> U) -> Report<U> {
        Report {
            body: work(self.body),
            warnings: self.warnings,
        }
    }

    pub(crate) fn try_map<U, E>(
        self,
        work: impl FnOnce(T) -> Result<U, E>,
    ) -> Result<Report<U>, E> {
        Ok(Report {
            body: work(self.body)?,
            warnings: self.warnings,
        })
    }

    /// The body, with its warnings added to those gathered so far.
    pub(crate) fn gather_into(self, warnings: &mut Vec<Notice>) -> T {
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
impl<T: JsonSchema> JsonSchema for Report<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Report_of_{}", T::schema_id()).into()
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

/// A report as bytes: its JSON, or the file that the request asked for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// Such as `application/json`.
    pub media_type: &'static str,
    /// The content.
    pub bytes: Vec<u8>,
    /// The warnings that a file has no room for. JSON holds its own.
    pub warnings: Vec<String>,
}

impl Answer {
    pub(crate) const JSON: &str = "application/json";

    pub(crate) fn json(report: &impl Serialize, context: &Context<'_>) -> Result<Self, Error> {
        Ok(Self {
            media_type: Self::JSON,
            bytes: in_memory(context, |out| Ok(serde_json::to_writer(out, report)?))?,
            warnings: Vec::new(),
        })
    }

    pub(crate) fn file(media_type: &'static str, file: Report<Vec<u8>>) -> Self {
        Self {
            media_type,
            warnings: sentences(&file.warnings),
            bytes: file.body,
        }
    }
}
