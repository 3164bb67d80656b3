use hamle_coach::sudoku::{Unmet, UnmetStatus};
use hamle_coach::{Language, Notice, Status, lambada};
use serde::Serialize;
use std::fmt;
use strum::IntoStaticStr;

/// The kind of an [`Error`], for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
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
    status: Status,
    field: Option<String>,
    notice: Notice,
    background: Option<String>,
    record: Option<Record>,
}

/// The generators' refusals have records of their own.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Record {
    Lambada(lambada::Refusal),
    Sudoku(Unmet),
}

impl Error {
    pub(crate) fn new(code: Code, notice: Notice) -> Self {
        Self(Box::new(Details {
            code,
            status: Status::Invalid,
            field: None,
            notice,
            background: None,
            record: None,
        }))
    }

    /// For a sound request that cannot be met.
    pub(crate) fn refusal(code: Code, status: Status, text: &str, language: Language) -> Self {
        let mut error = Self::new(code, Notice::error(text, language));
        error.0.status = status;
        error
    }

    pub(crate) fn of_board(refusal: lambada::Refusal, language: Language) -> Self {
        let mut error = Self::refusal(Code::Impossible, refusal.status, &refusal.text, language);
        error.0.record = Some(Record::Lambada(refusal));
        error
    }

    pub(crate) fn of_puzzles(unmet: Unmet, language: Language) -> Self {
        let code = match unmet.finding() {
            UnmetStatus::Impossible => Code::Impossible,
            UnmetStatus::TooRare => Code::TooRare,
            UnmetStatus::TooFew => Code::TooFew,
            _ => Code::Stopped,
        };
        let mut error = Self::refusal(code, unmet.outcome, &unmet.text, language);
        error.0.record = Some(Record::Sudoku(unmet));
        error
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
    pub fn status(&self) -> Status {
        self.0.status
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
