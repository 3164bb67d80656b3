//! The lists and objects that Python, NumPy, MATLAB, MiniZinc and C print, and JSON that has been
//! typed or pasted. Any bracket closes any other, and commas are optional.

use super::json;
use super::value::{Field, Shape, Value};
use crate::limits::DEEPEST_NESTING;
use crate::text::{count_endings, decode};

/// Why there is no value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// The text ends too soon.
    Cut,
    Broken,
    TooDeep,
}

/// Each opening quote with the one that closes it.
const QUOTES: [(&str, &str); 4] = [("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")];

pub(super) struct Cursor<'a> {
    pub(super) rest: &'a [u8],
    pub(super) line: u64,
    /// How many brackets are open.
    pub(super) depth: usize,
}

impl Cursor<'_> {
    /// Reads one value, by the library if it is JSON.
    pub(super) fn value(&mut self) -> Result<Value, Stop> {
        if matches!(self.peek()?, b'{' | b'[' | b'"')
            && let Some((value, length)) =
                json::read(self.rest, self.line, DEEPEST_NESTING - self.depth)
        {
            self.advance(length);
            return Ok(value);
        }
        self.literal()
    }

    /// Reads a name and its colon.
    pub(super) fn name(&mut self) -> Result<String, Stop> {
        let name = self.literal()?;
        match (name.text(), self.peek()?) {
            (Some(name), b':') => {
                self.advance(1);
                Ok(name.to_owned())
            }
            _ => Err(Stop::Broken),
        }
    }

    /// Goes past spaces, commas and comments, and gives the next byte.
    pub(super) fn peek(&mut self) -> Result<u8, Stop> {
        loop {
            let length = match self.rest {
                [] | [b'\r' | b'/' | 0xc2] => return Err(Stop::Cut),
                [b'\r', b'\n', ..] | [0xc2, 0xa0, ..] => 2,
                [b' ' | b'\t' | b'\r' | b'\n' | b',' | 0xa0, ..] => 1,
                [b'#' | b'%', ..] | [b'/', b'/', ..] => match self.comment_length()? {
                    0 => return Ok(self.rest[0]),
                    length => length,
                },
                [next, ..] => return Ok(*next),
            };
            self.advance(length);
        }
    }

    pub(super) fn advance(&mut self, length: usize) {
        let (passed, rest) = self.rest.split_at(length);
        self.line += count_endings(passed);
        self.rest = rest;
    }

    /// A `#` among other lamps is a lamp, and has the length 0.
    fn comment_length(&self) -> Result<usize, Stop> {
        let lamps = self
            .rest
            .iter()
            .take(256)
            .take_while(|byte| b"#.,_- ".contains(byte))
            .count();
        if self.rest.starts_with(b"#,") || self.rest.get(lamps) == Some(&b']') {
            return Ok(0);
        }
        memchr::memchr2(b'\n', b'\r', self.rest).ok_or(Stop::Cut)
    }

    fn literal(&mut self) -> Result<Value, Stop> {
        let first = self.peek()?;
        let line = self.line;
        let quotes = QUOTES
            .iter()
            .find(|(opening, _)| self.rest.starts_with(opening.as_bytes()));
        let shape = match (first, quotes) {
            (_, Some(quotes)) => Shape::Text(self.string(quotes)?),
            (b'[' | b'{' | b'(', _) => self.brackets()?,
            _ => {
                let word = self.word()?;
                // A call, such as `array([…], dtype=int8)` or `np.int64(5)`, stands for its data.
                if self.rest.starts_with(b"(") {
                    return self.call(line);
                }
                Shape::Word(word)
            }
        };
        Ok(Value { line, shape })
    }

    fn call(&mut self, line: u64) -> Result<Value, Stop> {
        let Shape::List(mut arguments) = self.brackets()? else {
            return Err(Stop::Broken);
        };
        let data = arguments.iter().position(|value| value.text().is_none());
        arguments.push(Value::of_text(line, ""));
        Ok(arguments.swap_remove(data.unwrap_or(0)))
    }

    fn brackets(&mut self) -> Result<Shape, Stop> {
        if self.depth == DEEPEST_NESTING {
            return Err(Stop::TooDeep);
        }
        let is_brace = self.rest[0] == b'{';
        self.advance(1);
        self.depth += 1;
        let mut fields = Vec::new();
        // MATLAB parts a matrix's rows with semicolons, and MiniZinc with bars.
        let mut rows = vec![Vec::new()];
        loop {
            match self.peek()? {
                b']' | b'}' | b')' => break,
                b';' | b'|' => {
                    self.advance(1);
                    rows.push(Vec::new());
                }
                _ => {
                    let value = self.literal()?;
                    match (value.text(), self.peek()?, rows.last_mut()) {
                        (Some(name), b':', _) => {
                            self.advance(1);
                            fields.push(Field::new(name, self.literal()?));
                        }
                        (_, _, Some(row)) if fields.is_empty() => row.push(value),
                        _ => return Err(Stop::Broken),
                    }
                }
            }
        }
        self.advance(1);
        self.depth -= 1;
        rows.retain(|row| !row.is_empty());
        let as_list = |row: Vec<Value>| Value {
            line: row[0].line,
            shape: Shape::List(row),
        };
        Ok(match (rows.len(), fields.is_empty()) {
            (0, false) => Shape::Object(fields),
            (_, false) => return Err(Stop::Broken),
            (0, true) if is_brace => Shape::Object(fields),
            (0 | 1, true) => Shape::List(rows.pop().unwrap_or_default()),
            (_, true) => Shape::List(rows.into_iter().map(as_list).collect()),
        })
    }

    fn word(&mut self) -> Result<String, Stop> {
        let ends_word = |byte: &u8| b" \t\r\n,;|:[]{}()\"'".contains(byte);
        let mut length = self.rest.iter().position(ends_word).ok_or(Stop::Cut)?;
        length = memchr::memmem::find(&self.rest[..length], "\u{a0}".as_bytes()).unwrap_or(length);
        if length == 0 {
            return Err(Stop::Broken);
        }
        let mut word = decode(&self.rest[..length]);
        self.advance(length);
        // NumPy prints the float 5 as `5.`.
        if word
            .strip_suffix('.')
            .is_some_and(|digits| digits.parse::<i32>().is_ok())
        {
            word.pop();
        }
        Ok(word)
    }

    fn string(&mut self, (opening, closing): &(&str, &str)) -> Result<String, Stop> {
        let inner = &self.rest[opening.len()..];
        let mut length = 0;
        while !inner[length..].starts_with(closing.as_bytes()) {
            length += match inner[length..] {
                [] | [b'\\'] => return Err(Stop::Cut),
                [b'\n' | b'\r', ..] | [b'\\', b'\n' | b'\r', ..] => return Err(Stop::Broken),
                [b'\\', ..] => 2,
                _ => 1,
            };
        }
        let text = unescape(&decode(&inner[..length]));
        self.advance(opening.len() + length + closing.len());
        Ok(text)
    }
}

/// Undoes JSON's escapes. Any other, such as Python's `\'`, loses its backslash.
fn unescape(mut raw: &str) -> String {
    /// Those of `\n`, of `\u00e7`, and of a surrogate pair.
    const LENGTHS: [usize; 3] = [2, 6, 12];
    let mut text = String::new();
    while let Some(at) = raw.find('\\') {
        let (plain, rest) = raw.split_at(at);
        let known = LENGTHS.into_iter().find_map(|length| {
            let meaning = serde_json::from_str(&format!("\"{}\"", rest.get(..length)?));
            Some((meaning.ok()?, length))
        });
        let (meaning, length): (String, usize) = known.unwrap_or((String::new(), 1));
        text.extend([plain, &meaning]);
        raw = &rest[length..];
    }
    text + raw
}

/// The list or the object that a field's text spells, as tables store them.
pub(crate) fn value_in(text: &str, line: u64) -> Option<Value> {
    let text = text.trim();
    if !text.starts_with(['[', '{']) || !text.ends_with([']', '}']) {
        return None;
    }
    let mut cursor = Cursor {
        rest: text.as_bytes(),
        line,
        depth: 0,
    };
    cursor.value().ok().filter(|_| cursor.rest.is_empty())
}
