//! Who sent a request, and in which language.

use axum::extract::Query;
use axum::http::{HeaderMap, Uri};
use hamle_coach::Language;
use serde::Deserialize;
use std::net::{IpAddr, Ipv6Addr};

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

/// From `?lang=`.
pub(crate) fn asked_language(uri: &Uri) -> Option<Language> {
    #[derive(Deserialize)]
    struct Asked {
        lang: String,
    }
    let Query(Asked { lang }) = Query::try_from_uri(uri).ok()?;
    Language::from_tag(&lang)
}

/// From `?lang=`, else `Accept-Language`.
pub(crate) fn language_of(uri: &Uri, headers: &HeaderMap) -> Language {
    let accepted = header_text(headers, "accept-language").unwrap_or_default();
    let mut tags = accepted.split([',', ';']).map(str::trim);
    asked_language(uri)
        .or_else(|| tags.find_map(Language::from_tag))
        .unwrap_or_default()
}
