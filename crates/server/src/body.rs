//! Reads a request's body: a JSON object of bounded size, in bounded time.

use crate::problem::{Problem, Reply};
use crate::request::language_of;
use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use hamle_ops::{Fields, read_fields};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Mutex;
use tokio::time::timeout;

const LARGEST_BODY: usize = 256 << 10;
const SLOWEST_BODY: Duration = Duration::from_secs(20);

/// How much of a body that nobody wants is read all the same, and for how long.
const LARGEST_SKIPPED: usize = 64 * LARGEST_BODY;
const LONGEST_SKIP: Duration = Duration::from_secs(5);

/// What is left of a request's body, or `None` once it has ended. A handler may read it, and the
/// outermost layer then sees to the rest.
#[derive(Clone, Default)]
pub(crate) struct SharedBody(Arc<Mutex<Option<Body>>>);

impl SharedBody {
    /// Moves the request's body into its extensions.
    pub(crate) fn attach(request: &mut Request) -> Self {
        let body = Self(Arc::new(Mutex::new(Some(std::mem::take(
            request.body_mut(),
        )))));
        request.extensions_mut().insert(body.clone());
        body
    }

    /// Reads past what the handler left, and tells whether the connection can take another request.
    /// hyper would close it unannounced, and a client that is still sending would lose the answer.
    pub(crate) async fn skip_rest(&self) -> bool {
        timeout(LONGEST_SKIP, self.read(LARGEST_SKIPPED, |_| {})).await == Ok(true)
    }

    /// Gives the rest to `take`, part by part. False if it is longer than `most`, or broken off.
    async fn read(&self, mut most: usize, mut take: impl FnMut(&[u8])) -> bool {
        let mut rest = self.0.lock().await;
        while let Some(body) = rest.as_mut() {
            if body.size_hint().lower() > most as u64 {
                return false;
            }
            let Some(frame) = poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await
            else {
                break;
            };
            match frame.map(|frame| frame.into_data().unwrap_or_default()) {
                Ok(part) if part.len() <= most => {
                    most -= part.len();
                    take(&part);
                }
                _ => return false,
            }
        }
        *rest = None;
        true
    }
}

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
    let body: SharedBody = request.extensions().get().cloned().unwrap_or_default();
    let mut bytes = Vec::new();
    let read = body.read(LARGEST_BODY, |part| bytes.extend_from_slice(part));
    match timeout(SLOWEST_BODY, read).await {
        Err(_) => Err(Problem::new(StatusCode::REQUEST_TIMEOUT, "too-slow")),
        Ok(false) => Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large")
            .with("most", LARGEST_BODY >> 10)),
        Ok(true) if bytes.is_empty() => Ok(Fields::new()),
        Ok(true) => serde_json::from_slice(&bytes).map_err(|error| {
            Problem::new(StatusCode::BAD_REQUEST, "not-json").with("reason", error)
        }),
    }
}
