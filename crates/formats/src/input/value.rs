//! The one shape in which every format hands its content to the games.

use super::names::Name;
use crate::text::{Line, fold, number, quoted};
use crate::{Id, Problem};

#[derive(Clone, Debug)]
pub(crate) struct Value {
    /// The line on which it starts.
    pub(crate) line: u64,
    pub(crate) shape: Shape,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// Something written without quotes, such as a number or `null`.
    Word(String),
    Text(String),
    List(Vec<Value>),
    Object(Vec<Field>),
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) name: Name,
    pub(crate) value: Value,
}

/// A JSON object, a row under a header, an XML element or a link.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub(crate) line: u64,
    pub(crate) fields: Vec<Field>,
    /// The text of a table's row.
    pub(crate) row: Option<Line>,
}

impl Value {
    pub(crate) fn of_text(line: u64, text: impl Into<String>) -> Self {
        let shape = Shape::Text(text.into());
        Self { line, shape }
    }

    /// A word or a text, without the spaces around it.
    pub(crate) fn text(&self) -> Option<&str> {
        match &self.shape {
            Shape::Word(text) | Shape::Text(text) => Some(text.trim()),
            _ => None,
        }
    }

    /// A whole number, whether it is written as `9`, `9.0` or `"9"`.
    pub(crate) fn number(&self) -> Option<u64> {
        let text = self.text()?;
        let fraction = || number(text).filter(|found| found.value < i64::MAX);
        text.parse()
            .ok()
            .or_else(|| fraction()?.value.try_into().ok())
    }

    pub(crate) fn list(&self) -> Option<&[Self]> {
        match &self.shape {
            Shape::List(values) => Some(values),
            _ => None,
        }
    }

    pub(crate) fn fields(&self) -> Option<&[Field]> {
        match &self.shape {
            Shape::Object(fields) => Some(fields),
            _ => None,
        }
    }

    /// The value of an object's field, unless it is empty.
    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        let field = self.fields()?.iter().find(|field| field.name.key == key)?;
        Some(&field.value).filter(|value| !value.is_empty())
    }

    /// The words and texts in it, at any depth.
    pub(crate) fn texts(&self) -> Vec<&str> {
        let mut texts = Vec::new();
        self.gather_texts(&mut texts);
        texts
    }

    fn gather_texts<'a>(&'a self, texts: &mut Vec<&'a str>) {
        match &self.shape {
            Shape::Word(text) | Shape::Text(text) => texts.push(text),
            Shape::List(values) => {
                texts.reserve(values.len());
                values.iter().for_each(|value| value.gather_texts(texts));
            }
            Shape::Object(fields) => fields
                .iter()
                .for_each(|field| field.value.gather_texts(texts)),
        }
    }

    /// Whether it is missing, or a list or an object with nothing in it.
    pub(crate) fn is_empty(&self) -> bool {
        match &self.shape {
            Shape::Word(text) | Shape::Text(text) => is_missing(text.trim()),
            Shape::List(values) => values.is_empty(),
            Shape::Object(fields) => fields.is_empty(),
        }
    }

    /// What it says as a switch. Something empty is off.
    pub(crate) fn switch(&self) -> Option<bool> {
        if self.is_empty() {
            return Some(false);
        }
        match self.number() {
            Some(number) => (number <= 1).then_some(number == 1),
            None => switch_named(&fold(self.text()?)),
        }
    }

    /// Whether it is a switch that is on and no number.
    pub(crate) fn is_switched_on(&self) -> bool {
        self.number().is_none() && self.switch() == Some(true)
    }
}

/// Whether the text is a program's way to write no value.
pub(crate) fn is_missing(text: &str) -> bool {
    const MISSING: [&str; 8] = ["", "null", "none", "nan", "nil", "na", "n/a", "<na>"];
    MISSING.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// `word` has been through [`fold`].
fn switch_named(word: &str) -> Option<bool> {
    match word {
        "true" | "yes" | "y" | "on" | "enabled" | "evet" | "dogru" | "var" => Some(true),
        "false" | "no" | "n" | "off" | "disabled" | "hayir" | "yanlis" | "yok" | "-" => Some(false),
        _ => None,
    }
}

impl Field {
    pub(crate) fn new(name: &str, value: Value) -> Self {
        let name = Name::new(name);
        Self { name, value }
    }

    /// What a message calls it: its name, or else its value.
    pub(crate) fn label(&self) -> String {
        match self.name.written.as_str() {
            "" => quoted(self.value.texts().first().unwrap_or(&"").trim()),
            name => quoted(name),
        }
    }
}

impl Record {
    /// The first field with this key.
    pub(crate) fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name.key == key)
    }

    /// The value of the field that best serves as its id.
    pub(crate) fn id(&self) -> Option<Id> {
        let ranked = self.fields.iter().enumerate().filter_map(|(place, field)| {
            let text = field.value.text().filter(|_| !field.value.is_empty())?;
            Some((field.name.id_rank(place)?, text, &field.value.shape))
        });
        let (_, text, shape) = ranked.min_by_key(|&(rank, ..)| rank)?;
        Some(match shape {
            Shape::Word(_) => Id::of_number(text),
            _ => Id::of_text(text),
        })
    }

    /// Joins each run of at least `fewest` columns such as `c1, c2, …` into one list.
    pub(crate) fn join_numbered_columns(&mut self, fewest: usize) {
        if self.fields.len() < fewest {
            return;
        }
        let is_same_run = |a: &Field, b: &Field| a.name.is_numbered_like(&b.name);
        let lengths = Vec::from_iter(self.fields.chunk_by(is_same_run).map(<[Field]>::len));
        let mut fields = std::mem::take(&mut self.fields).into_iter();
        for length in lengths {
            let name = fields.as_slice()[0].name.clone();
            let run = fields.by_ref().take(length);
            match name.stem().filter(|_| length >= fewest) {
                Some(stem) => {
                    let shape = Shape::List(run.map(|field| field.value).collect());
                    let line = self.line;
                    self.fields.push(Field::new(stem, Value { line, shape }));
                }
                None => self.fields.extend(run),
            }
        }
    }

    /// Makes a problem with one of its fields point into the row, and gives it the record's id.
    pub(crate) fn place(&self, mut problem: Box<Problem>) -> Box<Problem> {
        if let Some(row) = &self.row {
            problem.line = row.number;
            if let Some(excerpt) = &problem.excerpt
                && let Some(start) = row.text.find(&excerpt.text)
            {
                let span = start + excerpt.span.start..start + excerpt.span.end;
                problem = row.problem(span, problem.cause);
            }
        }
        problem.id = problem.id.or_else(|| self.id());
        problem
    }
}
