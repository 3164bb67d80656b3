//! Why an operation has no report.

use crate::report::Outcome;
use hamle_coach::Notice;
use serde::Serialize;
use std::fmt;
use strum::IntoStaticStr;

/// The kind of an [`Error`], for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    /// A field that is needed is not there.
    MissingField,
    /// A field has a value that it cannot take, or contradicts another.
    BadField,
    /// The operation has no such field.
    UnknownField,
    /// The request goes beyond the limits.
    TooMuchWork,
    /// A file cannot be read.
    Unreadable,
    /// A file holds several puzzles where one is wanted.
    SeveralPuzzles,
    /// A move breaks the rules.
    IllegalMove,
    /// What is asked for cannot be made.
    Impossible,
    /// The search for such puzzles gave up.
    TooRare,
    /// There are not that many different puzzles.
    TooFew,
    /// The time ran out.
    Stopped,
}

/// Why an operation has no report: the one refusal that doors see. It serialises as the command
/// line's record of it.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    code: Code,
    outcome: Outcome,
    field: Option<String>,
    notice: Notice,
    background: Option<String>,
    record: Option<Record>,
}

/// The JSON of a generator's refusal, which has a status of its own.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Record {
    Board { status: &'static str, error: String },
    Puzzles { status: &'static str, text: String },
}

impl Error {
    pub(crate) fn new(code: Code, notice: Notice) -> Self {
        Self(Box::new(Details {
            code,
            outcome: Outcome::Invalid,
            field: None,
            notice,
            background: None,
            record: None,
        }))
    }

    pub(crate) fn with_outcome(mut self, outcome: Outcome) -> Self {
        self.0.outcome = outcome;
        self
    }

    pub(crate) fn with_record(mut self, record: Record) -> Self {
        self.0.record = Some(record);
        self
    }

    pub(crate) fn in_field(mut self, field: &str) -> Self {
        self.0.field = Some(field.to_owned());
        self
    }

    pub(crate) fn with_background(mut self, background: String) -> Self {
        self.0.background = Some(background);
        self
    }

    /// Its kind.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// How the request ended.
    pub fn outcome(&self) -> Outcome {
        self.0.outcome
    }

    /// The field at fault, if one is.
    pub fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    /// The reason in the request's language, with its place if it lies in a file.
    pub fn notice(&self) -> &Notice {
        &self.0.notice
    }

    /// Further lines that help to put it right.
    pub fn background(&self) -> Option<&str> {
        self.0.background.as_deref()
    }
}

impl From<Notice> for Error {
    /// For a door's own faults, such as a file that cannot be opened.
    fn from(notice: Notice) -> Self {
        Self::new(Code::Unreadable, notice)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.notice.brief())
    }
}

impl std::error::Error for Error {}

impl Serialize for Error {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0.record {
            Some(record) => record.serialize(serializer),
            None => self.0.notice.serialize(serializer),
        }
    }
}
