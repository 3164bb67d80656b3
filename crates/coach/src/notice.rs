//! Errors and warnings, in words and with their place.

use crate::words::{COMMON, INPUT};
use crate::{Argument, Language, printable, say};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use hamle_formats::{Excerpt, Id, Problem};
use serde::Serialize;
use serde_json::Value;

/// An error or a warning. In JSON it is the record that stands for input that could not be read.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "status", rename = "invalid")]
pub struct Notice {
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Id>,
    #[serde(rename = "error")]
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(rename = "file", skip_serializing_if = "Option::is_none")]
    source: Option<String>,
    #[serde(skip)]
    excerpt: Option<Excerpt>,
    #[serde(skip)]
    is_error: bool,
    #[serde(skip)]
    language: Language,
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
            id: None,
            column: None,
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
            id: problem.id.clone(),
            cause: Some(cause.to_owned()),
            column: problem.excerpt.as_ref().map(|excerpt| excerpt.column),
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

    /// The same, about the record with this id.
    #[must_use]
    pub fn with_id(self, id: Option<&Id>) -> Self {
        let id = id.cloned();
        Self { id, ..self }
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
        self.column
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
        if shows_line && let Some((excerpt, line)) = self.excerpt.as_ref().zip(self.line) {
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
