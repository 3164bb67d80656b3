//! Reads a request's body: a JSON object of bounded size, in bounded time.

use crate::problem::{Problem, Reply};
use crate::request::{header_text, language_of};
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, header};
use hamle_ops::{Fields, read_fields};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use std::future::poll_fn;
use std::pin::Pin;
use std::time::Duration;

const LARGEST_BODY: usize = 256 << 10;
const SLOWEST_BODY: Duration = Duration::from_secs(20);

/// A body of this type. Other fields are ignored.
pub(crate) struct Typed<T>(pub(crate) T);

impl<S: Sync, T: DeserializeOwned + JsonSchema> FromRequest<S> for Typed<T> {
    type Rejection = Box<Problem>;

    async fn from_request(request: Request, _: &S) -> Reply<Self> {
        let language = language_of(request.uri(), request.headers());
        Ok(Self(read_fields(&fields_of(request).await?, language)?))
    }
}

/// An empty body has no fields.
pub(crate) async fn fields_of(request: Request) -> Reply<Fields> {
    let Ok(bytes) = tokio::time::timeout(SLOWEST_BODY, bytes_of(request)).await else {
        return Err(Problem::new(StatusCode::REQUEST_TIMEOUT, "too-slow"));
    };
    match bytes.as_deref() {
        None => Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large")
            .with("most", LARGEST_BODY >> 10)),
        Some([]) => Ok(Fields::new()),
        Some(bytes) => serde_json::from_slice(bytes).map_err(|error| {
            Problem::new(StatusCode::BAD_REQUEST, "not-json").with("reason", error)
        }),
    }
}

/// `None` if there are too many.
async fn bytes_of(request: Request) -> Option<Bytes> {
    let declared = header_text(request.headers(), header::CONTENT_LENGTH.as_str());
    match declared.and_then(|text| text.parse().ok()) {
        Some(length) if length > LARGEST_BODY => {
            // A client that is still sending would get a broken pipe instead of the answer.
            if length <= 64 * LARGEST_BODY {
                drain(request.into_body(), length).await;
            }
            None
        }
        _ => to_bytes(request.into_body(), LARGEST_BODY).await.ok(),
    }
}

async fn drain(mut body: Body, mut most: usize) {
    while most > 0
        && let Some(Ok(frame)) = poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await
    {
        most = most.saturating_sub(frame.data_ref().map_or(0, |data| data.len()));
    }
}
