//! Reading a request: who sent it, in which language, and its body.

use crate::problem::{Problem, Reply};
use axum::body::{Body, to_bytes};
use axum::extract::{FromRequest, Request};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use hamle_coach::Language;
use serde::de::{Deserialize, DeserializeOwned};
use serde_json::{Map, Value};
use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

const LARGEST_BODY: usize = 256 << 10;
const SLOWEST_BODY: Duration = Duration::from_secs(20);

#[derive(Clone, Copy)]
pub(crate) struct Client {
    pub(crate) address: IpAddr,
    pub(crate) uses_https: bool,
}

pub(crate) fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()
}

impl Client {
    pub(crate) fn of(peer: IpAddr, headers: &HeaderMap, behind_proxy: bool) -> Self {
        let forwarded = header_text(headers, "x-forwarded-for").filter(|_| behind_proxy);
        let address = match forwarded
            .and_then(|all| all.rsplit(',').next()?.trim().parse().ok())
            .unwrap_or(peer)
            .to_canonical()
        {
            // One household has a whole /64.
            IpAddr::V6(full) if !full.is_loopback() => {
                Ipv6Addr::from_bits(full.to_bits() >> 64 << 64).into()
            }
            address => address,
        };
        let from_https =
            header_text(headers, "origin").is_some_and(|origin| origin.starts_with("https://"));
        Self {
            address,
            uses_https: from_https || header_text(headers, "x-forwarded-proto") == Some("https"),
        }
    }
}

pub(crate) fn query_value<'a>(uri: &'a Uri, name: &str) -> Option<&'a str> {
    uri.query()?
        .split('&')
        .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// From `?lang=`, else `Accept-Language`.
pub(crate) fn language_of(uri: &Uri, headers: &HeaderMap) -> Language {
    let accepted = header_text(headers, "accept-language")
        .unwrap_or_default()
        .split([',', ';'])
        .map(str::trim);
    query_value(uri, "lang")
        .into_iter()
        .chain(accepted)
        .find_map(Language::from_tag)
        .unwrap_or_default()
}

/// The fields of a JSON object. An empty body has none.
pub(crate) struct Fields(Map<String, Value>);

impl<S: Sync> FromRequest<S> for Fields {
    type Rejection = Box<Problem>;

    async fn from_request(request: Request<Body>, _: &S) -> Reply<Self> {
        let too_large = || {
            Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large")
                .with("most", LARGEST_BODY >> 10)
        };
        let declared = header_text(request.headers(), header::CONTENT_LENGTH.as_str())
            .and_then(|text| text.parse().ok());
        let is_too_large = declared > Some(LARGEST_BODY);
        // A client that is still sending would get a broken pipe instead of the answer.
        let most = declared
            .filter(|&length| length <= 64 * LARGEST_BODY)
            .unwrap_or(0);
        let read = async {
            match is_too_large {
                true => {
                    drain(request.into_body(), most).await;
                    Err(())
                }
                false => to_bytes(request.into_body(), LARGEST_BODY)
                    .await
                    .map_err(drop),
            }
        };
        let bytes = tokio::time::timeout(SLOWEST_BODY, read)
            .await
            .map_err(|_| Problem::new(StatusCode::REQUEST_TIMEOUT, "too-slow"))?;
        match &bytes.map_err(|()| too_large())?[..] {
            [] => Ok(Self(Map::new())),
            bytes => serde_json::from_slice(bytes).map(Self).map_err(|error| {
                Problem::new(StatusCode::BAD_REQUEST, "not-json").with("reason", error)
            }),
        }
    }
}

async fn drain(mut body: Body, mut most: usize) {
    use axum::body::HttpBody;
    while most > 0
        && let Some(Ok(frame)) =
            std::future::poll_fn(|context| std::pin::Pin::new(&mut body).poll_frame(context)).await
    {
        most = most.saturating_sub(frame.data_ref().map_or(0, |data| data.len()));
    }
}

impl Fields {
    /// A misspelt field would otherwise get the answer to another question.
    pub(crate) fn refuse_others(&self, known: &BTreeSet<&str>) -> Reply<()> {
        // Flags of every command, which the server sets itself.
        let is_known =
            |name: &str| known.contains(name) || ["json", "threads", "time_limit"].contains(&name);
        self.0
            .keys()
            .find(|name| !is_known(name))
            .map_or(Ok(()), |name| {
                Err(Problem::invalid("unknown-field")
                    .with("field", name.chars().take(40).collect::<String>())
                    .with("known", Vec::from_iter(known.iter().copied()).join(", ")))
            })
    }

    /// `None` if the field is missing or null.
    pub(crate) fn get<T: DeserializeOwned>(&self, name: &str) -> Reply<Option<T>> {
        self.0.get(name).map_or(Ok(None), |value| {
            Option::<T>::deserialize(value).map_err(|_| Problem::field(name))
        })
    }

    pub(crate) fn need<T: DeserializeOwned>(&self, name: &str) -> Reply<T> {
        self.get(name)?
            .ok_or_else(|| Problem::invalid("missing-field").with("field", name))
    }

    pub(crate) fn flag(&self, name: &str) -> Reply<bool> {
        Ok(self.get(name)?.unwrap_or(false))
    }

    /// A number within limits, since more would be too much work.
    pub(crate) fn count(&self, name: &str, most: u64) -> Reply<Option<u64>> {
        let count = self.get::<std::num::NonZeroU64>(name)?.map(u64::from);
        Problem::at_most(name, count.unwrap_or(0), most).map(|()| count)
    }

    /// A text, or a number as its text, that `find` knows.
    pub(crate) fn named<T>(
        &self,
        name: &str,
        find: impl FnOnce(&str) -> Option<T>,
    ) -> Reply<Option<T>> {
        self.text(name)
            .map(|text| find(&text).ok_or_else(|| Problem::field(name)))
            .transpose()
    }

    /// Any value but a text gives its JSON.
    pub(crate) fn text(&self, name: &str) -> Option<String> {
        self.0
            .get(name)
            .filter(|value| !value.is_null())
            .map(|value| {
                value
                    .as_str()
                    .map_or_else(|| value.to_string(), str::to_owned)
            })
    }

    /// The content of a file: text, or with `"encoding": "base64"` any bytes.
    pub(crate) fn file(&self, name: &str) -> Reply<Vec<u8>> {
        use base64::prelude::*;
        let text = self
            .text(name)
            .ok_or_else(|| Problem::invalid("missing-field").with("field", name))?;
        match self.named("encoding", |encoding| (encoding == "base64").then_some(()))? {
            Some(()) => BASE64_STANDARD
                .decode(text)
                .map_err(|_| Problem::field(name)),
            None => Ok(text.into_bytes()),
        }
    }
}
