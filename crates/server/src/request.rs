//! Works out who sent a request, and which language they want.

use crate::scheduler::Flow;
use axum::extract::Query;
use axum::http::{HeaderMap, Uri};
use hamle_coach::Language;
use serde::Deserialize;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::net::{IpAddr, Ipv6Addr};

#[derive(Clone, Copy)]
pub(crate) struct Client {
    pub(crate) address: IpAddr,
    pub(crate) uses_https: bool,
}

/// The header's last value, since a proxy adds its own after any that the client sent.
pub(crate) fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()
}

impl Client {
    pub(crate) fn of(peer: IpAddr, headers: &HeaderMap, behind_proxy: bool) -> Self {
        let mut address = peer;
        if behind_proxy && let Some(forwarded) = forwarded_address(headers) {
            address = forwarded;
        }
        let address = match address.to_canonical() {
            // One subscriber usually has a whole /64, so all of it counts as one address.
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

    /// Classifies a request for the scheduler.
    pub(crate) fn flow(&self, operation: &str, headers: &HeaderMap) -> Flow {
        let identity = ["authorization", "cookie", "user-agent"].map(|name| headers.get(name));
        Flow {
            address: self.address,
            key: BuildHasherDefault::<DefaultHasher>::new().hash_one((operation, identity)),
        }
    }
}

/// Only the last entry of `X-Forwarded-For` comes from our proxy. The client could forge the others.
fn forwarded_address(headers: &HeaderMap) -> Option<IpAddr> {
    let entries = header_text(headers, "x-forwarded-for")?;
    parse_forwarded_entry(entries.rsplit(',').next()?)
}

/// Some proxies add a port, brackets, a zone or quotes to the address.
fn parse_forwarded_entry(entry: &str) -> Option<IpAddr> {
    let entry = entry.trim().trim_matches('"');
    let parsed = |host: &str| {
        host.trim_matches(['[', ']'])
            .split('%')
            .next()?
            .parse()
            .ok()
    };
    parsed(entry).or_else(|| parsed(entry.rsplit_once(':')?.0))
}

/// The language that `?lang=` names.
pub(crate) fn query_language(uri: &Uri) -> Option<Language> {
    #[derive(Deserialize)]
    struct LanguageQuery {
        lang: String,
    }
    let Query(LanguageQuery { lang }) = Query::try_from_uri(uri).ok()?;
    Language::from_tag(&lang)
}

/// The language of `?lang=`, or else the first supported one in `Accept-Language`.
pub(crate) fn language_of(uri: &Uri, headers: &HeaderMap) -> Language {
    let accepted = header_text(headers, "accept-language").unwrap_or_default();
    let mut tags = accepted.split([',', ';']).map(str::trim);
    query_language(uri)
        .or_else(|| tags.find_map(Language::from_tag))
        .unwrap_or_default()
}

#[test]
fn a_forwarded_address_is_read_however_a_proxy_writes_it() {
    let client = |entry: &str, behind_proxy| {
        let mut headers = HeaderMap::new();
        headers.insert(
            "x-forwarded-for",
            format!("198.51.100.1, {entry}").parse().unwrap(),
        );
        Client::of([10, 0, 0, 1].into(), &headers, behind_proxy)
            .address
            .to_string()
    };
    for entry in [
        "192.0.2.7",
        "192.0.2.7:51234",
        "\"192.0.2.7:80\"",
        "::ffff:192.0.2.7",
        "[::ffff:192.0.2.7]:80",
        "::ffff:192.0.2.7:80",
    ] {
        assert_eq!(client(entry, true), "192.0.2.7", "{entry}");
    }
    for entry in [
        "2001:db8:1:2::7",
        "[2001:db8:1:2::7]",
        "[2001:db8:1:2::7]:51234",
        "2001:db8:1:2::7:51234",
        "2001:db8:1:2:3:4:5:6:443",
        "[2001:db8:1:2::7%eth0]:80",
    ] {
        assert_eq!(client(entry, true), "2001:db8:1:2::", "{entry}");
    }
    assert_eq!(
        [client("unknown", true), client("192.0.2.7:80", false)],
        ["10.0.0.1"; 2]
    );
}
