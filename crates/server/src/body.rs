//! Reads a request's body: a JSON object of bounded size, in bounded time.

use crate::byte_budget::{ByteBudget, Reservation};
use crate::problem::{Problem, Reply};
use crate::request::language_of;
use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use hamle_ops::sudoku::holds_picture;
use hamle_ops::{Fields, read_fields};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use std::future::poll_fn;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Mutex;
use tokio::time::timeout;

const MAX_BODY_BYTES: usize = 256 << 10;
/// A phone's photo of 12 MB is this long in base64.
const MAX_PICTURE_BODY_BYTES: usize = 16 << 20;
const BODY_TIMEOUT: Duration = Duration::from_secs(20);

/// A body that the handler did not read is read and discarded, up to this size and for this long.
const MAX_DRAINED_BYTES: usize = 64 * MAX_BODY_BYTES;
const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);

/// The unread rest of a request's body, or `None` once it has ended. The handler and the router's
/// middleware share it, so that the middleware can drain what the handler leaves.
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

    /// Discards what the handler left, and returns whether the connection can take another request.
    /// Otherwise hyper would close it without notice, and a client that is still sending would lose
    /// the response.
    pub(crate) async fn drain(&self) -> bool {
        timeout(DRAIN_TIMEOUT, self.read(MAX_DRAINED_BYTES, |_| {})).await == Ok(true)
    }

    /// The most bytes that are still to come, if the request says.
    async fn declared_length(&self) -> Option<u64> {
        self.0.lock().await.as_ref()?.size_hint().upper()
    }

    /// Passes the rest to `consume`, chunk by chunk. Returns false if it is longer than `bytes_left`,
    /// or if the connection fails.
    async fn read(&self, mut bytes_left: usize, mut consume: impl FnMut(&[u8])) -> bool {
        let mut rest = self.0.lock().await;
        while let Some(body) = rest.as_mut() {
            if body.size_hint().lower() > bytes_left as u64 {
                return false;
            }
            let Some(frame) = poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await
            else {
                break;
            };
            match frame.map(|frame| frame.into_data().unwrap_or_default()) {
                Ok(chunk) if chunk.len() <= bytes_left => {
                    bytes_left -= chunk.len();
                    consume(&chunk);
                }
                _ => return false,
            }
        }
        *rest = None;
        true
    }
}

/// Extracts a JSON body as a `T`, and ignores fields that `T` lacks.
pub(crate) struct JsonBody<T>(pub(crate) T);

impl<S: Sync, T: DeserializeOwned + JsonSchema> FromRequest<S> for JsonBody<T> {
    type Rejection = Box<Problem>;

    async fn from_request(request: Request, _: &S) -> Reply<Self> {
        let language = language_of(request.uri(), request.headers());
        Ok(Self(read_fields(
            &read_json_fields(request).await?,
            language,
        )?))
    }
}

/// Reads the body as a JSON object. An empty body counts as `{}`.
pub(crate) async fn read_json_fields(request: Request) -> Reply<Fields> {
    let body: SharedBody = request.extensions().get().cloned().unwrap_or_default();
    parse(&read_bytes(&body, MAX_BODY_BYTES).await?)
}

/// The same, but the body may be long if its puzzle is a picture. It then counts against the budget.
pub(crate) async fn read_with_picture(
    request: Request,
    budget: &ByteBudget,
    address: IpAddr,
) -> Reply<(Fields, Option<Reservation>)> {
    let body: SharedBody = request.extensions().get().cloned().unwrap_or_default();
    let length = body.declared_length().await.unwrap_or(u64::MAX);
    let length = length.min(MAX_PICTURE_BODY_BYTES as u64) as usize;
    let reservation = (length > MAX_BODY_BYTES).then(|| budget.reserve(address, length));
    let reservation = reservation.transpose()?;
    let bytes = read_bytes(&body, MAX_PICTURE_BODY_BYTES).await?;
    // A list or an object takes many times its length once it is parsed. Base64 has none of their signs.
    let signs = bytes.iter().filter(|byte| b",[{".contains(byte));
    if signs.count() > MAX_BODY_BYTES {
        return Err(too_large(MAX_BODY_BYTES));
    }
    let fields = parse(&bytes);
    if bytes.len() > MAX_BODY_BYTES && !fields.as_ref().is_ok_and(holds_picture) {
        return Err(too_large(MAX_BODY_BYTES));
    }
    Ok((fields?, reservation))
}

async fn read_bytes(body: &SharedBody, most: usize) -> Reply<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = body.read(most, |chunk| bytes.extend_from_slice(chunk));
    match timeout(BODY_TIMEOUT, read).await {
        Err(_) => Err(Problem::new(StatusCode::REQUEST_TIMEOUT, "too-slow")),
        Ok(false) => Err(too_large(most)),
        Ok(true) => Ok(bytes),
    }
}

fn too_large(most: usize) -> Box<Problem> {
    Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large").with("most", most >> 10)
}

fn parse(bytes: &[u8]) -> Reply<Fields> {
    if bytes.is_empty() {
        return Ok(Fields::new());
    }
    serde_json::from_slice(bytes)
        .map_err(|error| Problem::new(StatusCode::BAD_REQUEST, "not-json").with("reason", error))
}
