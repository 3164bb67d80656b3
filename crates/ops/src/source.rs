//! The files in a request.

use crate::allowance::Allowance;
use crate::context::Context;
use crate::error::{Code, Error};
use crate::report::WithWarnings;
use crate::spelling::{Spelled, spelled_by_name};
use base64::prelude::*;
use hamle_coach::{Notice, say};
use hamle_formats::{Id, Problem, ReadError};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use std::fmt;
use std::io::{self, Cursor, Read};
use std::sync::Arc;
use strum::{EnumString, VariantNames};

/// A file that a door has, and that is read only when an operation gets to it.
pub trait Open: Send + Sync {
    /// What messages call it.
    fn name(&self) -> String;
    /// Its bytes.
    fn open(&self) -> io::Result<Box<dyn Read + Send + '_>>;
    /// A failure to read it, in words.
    fn failure(&self, error: &io::Error) -> Notice;
}

/// The content of a file. In JSON it is a text; any other value stands for its own JSON.
#[derive(Clone, JsonSchema)]
#[schemars(with = "String", inline)]
pub struct Source(Content);

#[derive(Clone)]
enum Content {
    Text(String),
    File(Arc<dyn Open>),
}

/// What was read from one record of a file.
#[derive(Clone, Debug)]
pub struct InFile<T> {
    /// What the record holds.
    pub content: T,
    /// The line on which it starts.
    pub line: u64,
    /// What the file calls it.
    pub id: Option<Id>,
}

/// How the text of a [`Source`] holds bytes that are no text.
#[derive(Clone, Copy, Debug, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Encoding {
    Base64,
}

spelled_by_name!(Encoding);

/// A [`Source`] in its place in a request.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub(crate) name: &'static str,
    pub(crate) source: &'a Source,
    pub(crate) encoding: Option<Spelled<Encoding>>,
}

/// Bytes that can no longer be read once the time is over. A few compressed ones may unpack to a great
/// many, and the reader has no other way to stop.
struct Timed<'a> {
    bytes: Cursor<Vec<u8>>,
    allowance: &'a Allowance,
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes.position() > 0 && self.allowance.is_over() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        let length = buffer.len().min(4096);
        self.bytes.read(&mut buffer[..length])
    }
}

impl<'a> Field<'a> {
    pub(crate) fn open(self, context: &Context<'a>) -> Result<Box<dyn Read + Send + 'a>, Error> {
        match (&self.source.0, self.encoding) {
            (Content::File(file), _) => file.open().map_err(|error| self.failure(&error, context)),
            (Content::Text(text), None) => Ok(Box::new(text.as_bytes())),
            (Content::Text(text), Some(Spelled(Encoding::Base64))) => {
                // Most tools wrap base64 in lines.
                match BASE64_STANDARD.decode(text.replace(['\r', '\n'], "")) {
                    Ok(bytes) => Ok(Box::new(Timed {
                        bytes: Cursor::new(bytes),
                        allowance: context.allowance,
                    })),
                    Err(error) => Err(self.failure(&io::Error::other(error), context)),
                }
            }
        }
    }

    /// What messages call the file.
    pub(crate) fn file_name(self) -> String {
        match &self.source.0 {
            Content::File(file) => file.name(),
            Content::Text(_) => self.name.to_owned(),
        }
    }

    pub(crate) fn failure(self, error: &io::Error, context: &Context<'_>) -> Error {
        if let Content::File(file) = &self.source.0 {
            return Error::new(Code::Unreadable, file.failure(error)).in_field(self.name);
        }
        let text = say!(
            context.words(),
            "bad-bytes",
            field = context.name(self.name),
            reason = error.to_string()
        );
        context.bad_field(self.name, text)
    }

    pub(crate) fn unreadable(self, problem: &Problem, context: &Context<'_>) -> Error {
        let notice = Notice::of(problem, &self.file_name(), context.language);
        Error::new(Code::Unreadable, notice).in_field(self.name)
    }

    pub(crate) fn refusal(self, error: ReadError, context: &Context<'_>) -> Error {
        match error {
            ReadError::Invalid(problem) => self.unreadable(&problem, context),
            ReadError::Io(error) => self.failure(&error, context),
        }
    }

    pub(crate) fn with_warnings<T>(
        self,
        body: T,
        warnings: &[Problem],
        context: &Context<'_>,
    ) -> WithWarnings<T> {
        let warnings = warnings
            .iter()
            .map(|problem| self.warning(problem, context))
            .collect();
        WithWarnings { body, warnings }
    }

    pub(crate) fn warning(self, problem: &Problem, context: &Context<'_>) -> Notice {
        Notice::of(problem, &self.file_name(), context.language).as_warning()
    }
}

impl Source {
    /// A door's file.
    pub fn file(file: impl Open + 'static) -> Self {
        Self(Content::File(Arc::new(file)))
    }

    pub(crate) fn of_json(value: Value) -> Self {
        match value {
            Value::String(text) => Self(Content::Text(text)),
            other => Self(Content::Text(other.to_string())),
        }
    }
}

impl From<&str> for Source {
    fn from(text: &str) -> Self {
        Self(Content::Text(text.to_owned()))
    }
}

impl Default for Source {
    fn default() -> Self {
        "".into()
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Content::Text(text) => text.fmt(f),
            Content::File(file) => f.write_str(&file.name()),
        }
    }
}

impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Value::deserialize(deserializer).map(Self::of_json)
    }
}
