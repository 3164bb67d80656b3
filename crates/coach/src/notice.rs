//! Errors and warnings, in words and with their place.

use crate::words::{COMMON, INPUT};
use crate::{Argument, Language, say};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use hamle_formats::{Excerpt, Problem};
use serde::{Serialize, Serializer, ser::SerializeMap};
use serde_json::Value;

/// How a request ended. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// It is done.
    #[default]
    Done = 0,
    /// The answer is no: unsolvable, not unique, a wrong submission, or no such puzzle.
    No = 1,
    /// The input or the request is bad.
    Invalid = 2,
    /// A limit ran out; the result is valid but unproven or incomplete.
    Unproven = 3,
}

/// An error or a warning. It serialises as the record of input that could not be read.
#[derive(Clone, Debug)]
pub struct Notice {
    is_error: bool,
    language: Language,
    text: String,
    cause: Option<String>,
    source: Option<String>,
    line: Option<u64>,
    excerpt: Option<Excerpt>,
}

impl Notice {
    /// An error with this text.
    pub fn error(text: impl Into<String>, language: Language) -> Self {
        Self {
            is_error: true,
            language,
            text: text.into(),
            cause: None,
            source: None,
            line: None,
            excerpt: None,
        }
    }

    /// An error that puts a reader's problem into words. `source` names the input.
    pub fn of(problem: &Problem, source: &str, language: Language) -> Self {
        let Ok(Value::Object(fields)) = serde_json::to_value(&problem.cause) else {
            return Self::error(problem.to_string(), language);
        };
        let cause = fields
            .get("cause")
            .and_then(Value::as_str)
            .unwrap_or_default();
        let arguments = fields.iter().map(|(name, value)| match value.as_u64() {
            Some(number) => (name.as_str(), Argument::from(number)),
            None => (
                name.as_str(),
                printable(value.as_str().unwrap_or_default()).into(),
            ),
        });
        let source = problem
            .sheet
            .as_ref()
            .map_or_else(|| source.to_owned(), |sheet| format!("{source}[{sheet}]"));
        let notice = Self::error(INPUT.words(language).say(cause, arguments), language)
            .at(&source, problem.line);
        Self {
            cause: Some(cause.to_owned()),
            excerpt: problem.excerpt.clone(),
            ..notice
        }
    }

    /// The same, about this line of this input.
    #[must_use]
    pub fn at(self, source: &str, line: u64) -> Self {
        Self {
            source: Some(source.to_owned()),
            line: Some(line),
            ..self
        }
    }

    /// The same as a warning.
    #[must_use]
    pub fn as_warning(self) -> Self {
        Self {
            is_error: false,
            ..self
        }
    }

    /// What is wrong, without the place.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The language of its words.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The column at fault, from 1.
    pub fn column(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.column)
    }

    /// The id of the reader's problem.
    pub fn cause(&self) -> Option<&str> {
        self.cause.as_deref()
    }

    /// The place and the text on one line, without control characters.
    pub fn brief(&self) -> String {
        let place = self
            .source
            .as_ref()
            .zip(self.line)
            .map(|(source, line)| format!("{source}:{line}: "));
        printable(&format!("{}{}", place.unwrap_or_default(), self.text))
    }

    /// The notice as a terminal shows it, with ANSI colours. With `shows_line`, the line at fault
    /// follows with the place marked.
    pub fn render(&self, shows_line: bool) -> String {
        let (level, name) = if self.is_error {
            (Level::ERROR, "error")
        } else {
            (Level::WARNING, "warning")
        };
        let level = level.with_name(say!(COMMON.words(self.language), name));
        let mut group = Group::with_title(level.primary_title(self.brief()));
        if let Some((excerpt, line)) = self.excerpt.as_ref().zip(self.line).filter(|_| shows_line) {
            let length = |end: usize| printable(&excerpt.text[..end]).len();
            let mark =
                AnnotationKind::Primary.span(length(excerpt.span.start)..length(excerpt.span.end));
            group = group.element(
                Snippet::source(printable(&excerpt.text))
                    .line_start(line as usize)
                    .annotation(mark),
            );
        }
        Renderer::styled().term_width(120).render(&[group])
    }
}

impl Serialize for Notice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("status", "invalid")?;
        map.serialize_entry("line", &self.line)?;
        map.serialize_entry("error", &self.text)?;
        if let Some(cause) = &self.cause {
            map.serialize_entry("cause", cause)?;
        }
        if let Some(excerpt) = &self.excerpt {
            map.serialize_entry("column", &excerpt.column)?;
        }
        if let Some(source) = &self.source {
            map.serialize_entry("file", source)?;
        }
        map.end()
    }
}

/// Someone's text made safe for a terminal: characters that move the cursor, change colours or
/// reverse the writing direction become `�`.
pub fn printable(text: &str) -> String {
    let shown = |symbol: char| match symbol {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    text.chars().map(shown).collect()
}
