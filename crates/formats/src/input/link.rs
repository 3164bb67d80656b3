//! The parts of a link.

use percent_encoding::percent_decode_str;

pub(crate) struct Link {
    pub(crate) host: String,
    pub(crate) path: String,
    /// Those of the query and of the fragment. A fragment that is no list of them has no name.
    pub(crate) parameters: Vec<(String, String)>,
}

impl Link {
    /// The first link in a line, up to the space or the quote that ends it.
    pub(crate) fn find(text: &str) -> Option<&str> {
        // Every line comes here, and few have either of these.
        memchr::memchr2(b'/', b'w', text.as_bytes())?;
        let starts = ["https://", "http://", "www."].map(|start| text.find(start));
        let start = starts.into_iter().flatten().min()?;
        let link = text[start..].split([' ', '\t', '"', '<', '>']).next()?;
        Some(link.trim_end_matches([',', ';', ')']))
    }

    pub(crate) fn of(link: &str) -> Self {
        let link = link.split_once("://").map_or(link, |(_, rest)| rest);
        let (link, fragment) = link.split_once('#').unwrap_or((link, ""));
        let (address, query) = link.split_once('?').unwrap_or((link, ""));
        let (host, path) = address.split_once('/').unwrap_or((address, ""));
        let pairs = [query, fragment].map(|part| form_urlencoded::parse(part.as_bytes()));
        let parameters = pairs.into_iter().flatten().map(|(name, value)| {
            if value.is_empty() {
                (String::new(), name.into_owned())
            } else {
                (name.into_owned(), value.into_owned())
            }
        });
        Self {
            host: host.to_lowercase(),
            path: percent_decode_str(path).decode_utf8_lossy().into_owned(),
            parameters: parameters.collect(),
        }
    }
}
