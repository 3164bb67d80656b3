//! A report as the bytes that a door hands over.

use crate::context::Context;
use crate::error::Error;
use crate::in_memory::in_memory;
use crate::report::{WithWarnings, sentences};
use serde::Serialize;

/// A report as bytes: its JSON, or the file that the request asked for.
#[derive(Clone, Debug)]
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

    pub(crate) fn file(media_type: &'static str, file: WithWarnings<Vec<u8>>) -> Self {
        Self {
            media_type,
            warnings: sentences(&file.warnings),
            bytes: file.body,
        }
    }
}
