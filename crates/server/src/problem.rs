//! Sends errors as `application/problem+json`. `code` is for programs, and `detail` is in the
//! user's language.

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
    /// The id of its message in `words/`, which is usually the same as the code.
    message_id: &'static str,
    /// The text for the user. If it is `None`, [`Problem::localized`] fills it in from `message_id`.
    detail: Option<String>,
    arguments: Vec<(&'static str, String)>,
    location: ErrorLocation,
    retry_after: Option<u64>,
    /// The underlying failure. It is logged, and never sent to the client.
    pub(crate) cause: Option<String>,
}

/// An error, in the format of RFC 9457.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Problem")]
pub(crate) struct ProblemBody {
    /// The name of the HTTP status, such as `Not Found`.
    title: &'static str,
    /// The HTTP status code.
    status: u16,
    /// A stable identifier of the kind of error, for programs to test.
    code: &'static str,
    /// An explanation for people, in the request's language.
    detail: String,
    #[serde(flatten)]
    location: ErrorLocation,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
struct ErrorLocation {
    /// The field of the request that caused the error.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    /// If that field holds a file, the line of the file on which the error is, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    /// The column in that line, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    /// If a file could not be read, a stable identifier of what is wrong with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
}

pub(crate) type Reply<T = Response> = Result<T, Box<Problem>>;

impl Problem {
    pub(crate) fn new(status: StatusCode, code: &'static str) -> Box<Self> {
        Box::new(Self {
            status,
            code,
            message_id: code,
            detail: None,
            arguments: Vec::new(),
            location: ErrorLocation::default(),
            retry_after: None,
            cause: None,
        })
    }

    pub(crate) fn invalid(code: &'static str) -> Box<Self> {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code)
    }

    pub(crate) fn too_many_requests(code: &'static str, seconds: u64) -> Box<Self> {
        Box::new(Self {
            retry_after: Some(seconds),
            ..*Self::new(StatusCode::TOO_MANY_REQUESTS, code)
        })
        .with("seconds", seconds)
    }

    /// Sets a variable of the message.
    pub(crate) fn with(mut self: Box<Self>, name: &'static str, value: impl ToString) -> Box<Self> {
        self.arguments.push((name, value.to_string()));
        self
    }

    /// Writes the `detail` in this language, unless it has been written already. A handler calls this
    /// when the request's body names a language, which the middleware cannot see.
    pub(crate) fn localized(mut self: Box<Self>, language: Language) -> Box<Self> {
        let arguments = self
            .arguments
            .iter()
            .map(|(name, value)| (*name, Argument::from(&**value)));
        if self.detail.is_none() {
            self.detail = Some(WORDS.words(language).say(self.message_id, arguments));
        }
        self
    }

    pub(crate) fn respond(self: Box<Self>, language: Language) -> Response {
        let Self {
            status,
            code,
            detail,
            location,
            retry_after,
            ..
        } = *self.localized(language);
        let body = ProblemBody {
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code,
            detail: detail.unwrap_or_default(),
            location,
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

/// This only attaches the problem to an empty response. The router's middleware, which knows the
/// request's language, then writes the body with `Problem::respond`.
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
        problem.location = ErrorLocation {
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
            Error::TooManyAttempts(seconds) => {
                return Problem::too_many_requests("too-many-attempts", seconds);
            }
            Error::Lapsed => {
                return Box::new(Problem {
                    message_id: "invitation-over",
                    ..*Problem::new(StatusCode::FORBIDDEN, "not-yours")
                });
            }
            Error::Busy => return Problem::too_many_requests("busy", 1),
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
