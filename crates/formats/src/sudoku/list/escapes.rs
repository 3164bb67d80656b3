//! The backslash escapes in a list's strings.

/// Of `\n`, of `\u00e7`, and of a surrogate pair.
const ESCAPE_LENGTHS: [usize; 3] = [2, 6, 12];

/// The text between a string's quotes, with JSON's escapes undone.
pub(super) fn unescape(raw: &str) -> String {
    as_json(raw).unwrap_or_else(|| one_by_one(raw))
}

/// Escaped control characters other than the line feed become spaces.
fn as_json(raw: &str) -> Option<String> {
    let text: String = serde_json::from_str(&["\"", raw, "\""].concat()).ok()?;
    let mut bytes = text.into_bytes();
    for byte in &mut bytes {
        *byte = if *byte < b' ' && *byte != b'\n' {
            b' '
        } else {
            *byte
        };
    }
    String::from_utf8(bytes).ok()
}

/// For what is not JSON as a whole, such as Python's `'it\'s'`. An unknown escape loses its backslash.
fn one_by_one(mut raw: &str) -> String {
    let mut text = String::new();
    while let Some(at) = raw.find('\\') {
        let (plain, rest) = raw.split_at(at);
        text.push_str(plain);
        let known = ESCAPE_LENGTHS
            .into_iter()
            .find_map(|length| Some((as_json(rest.get(..length)?)?, length)));
        let (meaning, length) = known.unwrap_or((String::new(), 1));
        text.push_str(&meaning);
        raw = &rest[length..];
    }
    text + raw
}
