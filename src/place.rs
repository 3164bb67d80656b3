//! Where a record stands in its input, so that its result can be joined to it.

use hamle_formats::Id;
use hamle_ops::InFile;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Place {
    pub(crate) line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) sheet: Option<String>,
    /// It is named only if the command has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) file: Option<String>,
}

impl Place {
    pub(crate) fn of<T>(record: &InFile<T>, file: Option<String>) -> Self {
        Self {
            line: record.line,
            id: record.id.clone(),
            sheet: None,
            file,
        }
    }
}

/// A report with the keys of its place after its own.
#[derive(Serialize)]
pub(crate) struct Placed<'a, R> {
    #[serde(flatten)]
    pub(crate) report: &'a R,
    #[serde(flatten)]
    pub(crate) place: &'a Place,
}
