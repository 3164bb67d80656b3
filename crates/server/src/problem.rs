//! Errors as `application/problem+json`. `code` is for programs, and `detail` is in the user's language.

use crate::words::WORDS;
use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use hamle_arena::Error;
use hamle_coach::{Argument, Language};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    status: StatusCode,
    code: &'static str,
    /// The id of its words, which is usually the code.
    message: &'static str,
    /// Without one, the message is worded when the request's language is at hand.
    detail: Option<String>,
    arguments: Vec<(&'static str, String)>,
    place: Place,
    retry_after: Option<u64>,
    /// For the log alone.
    pub(crate) cause: Option<String>,
}

/// An error, as RFC 9457 has it.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Problem")]
pub(crate) struct ProblemBody {
    title: &'static str,
    status: u16,
    /// For programs.
    code: &'static str,
    /// For people.
    detail: String,
    #[serde(flatten)]
    place: Place,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
struct Place {
    /// The field at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    /// In the file of that field.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    /// The id of the reader's problem.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
}

pub(crate) type Reply<T = Response> = Result<T, Box<Problem>>;

impl Problem {
    pub(crate) fn new(status: StatusCode, code: &'static str) -> Box<Self> {
        Box::new(Self {
            status,
            code,
            message: code,
            detail: None,
            arguments: Vec::new(),
            place: Place::default(),
            retry_after: None,
            cause: None,
        })
    }

    pub(crate) fn invalid(code: &'static str) -> Box<Self> {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code)
    }

    pub(crate) fn wait(code: &'static str, seconds: u64) -> Box<Self> {
        Box::new(Self {
            retry_after: Some(seconds),
            ..*Self::new(StatusCode::TOO_MANY_REQUESTS, code)
        })
        .with("seconds", seconds)
    }

    pub(crate) fn with(mut self: Box<Self>, name: &'static str, value: impl ToString) -> Box<Self> {
        self.arguments.push((name, value.to_string()));
        self
    }

    /// Fixes the words, for a request that names its language in its body.
    pub(crate) fn said_in(mut self: Box<Self>, language: Language) -> Box<Self> {
        let arguments = self
            .arguments
            .iter()
            .map(|(name, value)| (*name, Argument::from(&**value)));
        self.detail = self
            .detail
            .take()
            .or_else(|| Some(WORDS.words(language).say(self.message, arguments)));
        self
    }

    pub(crate) fn respond(self: Box<Self>, language: Language) -> Response {
        let Self {
            status,
            code,
            detail,
            place,
            retry_after,
            ..
        } = *self.said_in(language);
        let body = ProblemBody {
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code,
            detail: detail.unwrap_or_default(),
            place,
        };
        let retry = retry_after.map(|seconds| [(header::RETRY_AFTER, seconds.to_string())]);
        let challenge =
            (status == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (
            status,
            [(header::CONTENT_TYPE, "application/problem+json")],
            retry,
            challenge,
            Json(body),
        )
            .into_response()
    }
}

/// The outermost layer finishes it with `Problem::respond`.
impl IntoResponse for Box<Problem> {
    fn into_response(self) -> Response {
        (self.status, axum::Extension(self)).into_response()
    }
}

impl From<hamle_ops::Error> for Box<Problem> {
    fn from(error: hamle_ops::Error) -> Self {
        let notice = error.notice();
        let mut problem = Problem::invalid(error.code().into());
        problem.detail = Some(match error.background() {
            Some(background) => format!("{}\n{background}", notice.text()),
            None => notice.text().to_owned(),
        });
        problem.place = Place {
            field: error.field().map(str::to_owned),
            line: notice.line(),
            column: notice.column(),
            cause: notice.cause().map(str::to_owned),
        };
        problem
    }
}

impl From<Error> for Box<Problem> {
    fn from(error: Error) -> Self {
        let (status, code) = match error {
            Error::BadName => (StatusCode::UNPROCESSABLE_ENTITY, "bad-name"),
            Error::BadPassword => (StatusCode::UNPROCESSABLE_ENTITY, "bad-password"),
            Error::Illegal => (StatusCode::UNPROCESSABLE_ENTITY, "illegal-move"),
            Error::NameTaken => (StatusCode::CONFLICT, "name-taken"),
            Error::Seated => (StatusCode::CONFLICT, "seated"),
            Error::NotPlaying => (StatusCode::CONFLICT, "not-playing"),
            Error::Stale => (StatusCode::CONFLICT, "stale"),
            Error::OutOfTurn => (StatusCode::CONFLICT, "out-of-turn"),
            Error::WrongLogin => (StatusCode::UNAUTHORIZED, "wrong-login"),
            Error::NotSignedIn => (StatusCode::UNAUTHORIZED, "not-signed-in"),
            Error::NotYours => (StatusCode::FORBIDDEN, "not-yours"),
            Error::NotFound => (StatusCode::NOT_FOUND, "not-found"),
            Error::TooManyAttempts(seconds) => return Problem::wait("too-many-attempts", seconds),
            Error::Lapsed => {
                return Box::new(Problem {
                    message: "invitation-over",
                    ..*Problem::new(StatusCode::FORBIDDEN, "not-yours")
                });
            }
            Error::Busy => return Problem::wait("busy", 1),
            other => {
                let problem = Problem::new(StatusCode::SERVICE_UNAVAILABLE, "database-away");
                return Box::new(Problem {
                    retry_after: Some(1),
                    cause: Some(other.to_string()),
                    ..*problem
                });
            }
        };
        Problem::new(status, code)
    }
}
