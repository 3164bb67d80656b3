//! The values of a report, to be added to a row.

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;
use std::io::{self, Write};

/// A report's JSON with each of its own entries on a line, so that one is found without parsing it all.
#[derive(Debug, Default)]
pub struct Results {
    entries: Vec<u8>,
}

impl Results {
    /// Takes the values of a report, which must be an object, in place of those so far.
    pub fn set(&mut self, report: &impl Serialize) {
        self.entries.clear();
        let mut json = Serializer::with_formatter(&mut self.entries, EntryLines { depth: 0 });
        if report.serialize(&mut json).is_err() {
            self.entries.clear();
        }
    }

    /// The JSON of the value with this key, which is `null` if there is none.
    pub(super) fn get(&self, key: &str) -> &[u8] {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', &self.entries) {
            let after_key = self.entries[start + 1..end].strip_prefix(key.as_bytes());
            if let Some(value) = after_key.and_then(|rest| rest.strip_prefix(b"\":")) {
                return value;
            }
            start = end + 1;
        }
        b"null"
    }
}

/// Writes the outermost object without braces or commas, and ends each of its entries with a line
/// ending. Compact JSON has none of its own.
struct EntryLines {
    depth: usize,
}

impl EntryLines {
    fn write_if_nested<W: Write + ?Sized>(&self, out: &mut W, sign: &[u8]) -> io::Result<()> {
        if self.depth > 1 {
            out.write_all(sign)
        } else {
            Ok(())
        }
    }
}

impl Formatter for EntryLines {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        self.write_if_nested(out, b"{")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.write_if_nested(out, b"}")?;
        self.depth -= 1;
        Ok(())
    }

    fn begin_object_key<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        if is_first {
            Ok(())
        } else {
            self.write_if_nested(out, b",")
        }
    }

    fn end_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        if self.depth == 1 {
            out.write_all(b"\n")
        } else {
            Ok(())
        }
    }
}

#[test]
fn only_the_outermost_keys_are_found() {
    let report = serde_json::json!({ "a": { "b": [1, {}], "c": 2 }, "ab": "x\n\"b\":", "c": 2.5 });
    let mut results = Results::default();
    results.set(&report);
    for key in ["a", "ab", "b", "c"] {
        assert_eq!(
            results.get(key),
            report[key].to_string().as_bytes(),
            "{key}"
        );
    }
}
