//! Who gets the sheets: a number of pupils, or a class list.

use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Report, WithWarnings};
use crate::source::{Encoding, Field, Source};
use crate::spelling::{Spelled, Unexpected};
use hamle_coach::say;
use hamle_formats::class_list::{self, Pupil};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use std::borrow::Cow;
use std::num::NonZeroUsize;

/// A number of pupils, or the pupils themselves.
#[derive(Clone, Debug)]
pub enum Pupils {
    /// So many, without names.
    Count(NonZeroUsize),
    /// A class list as a school has it.
    File(Source),
    /// Exactly these.
    Listed(Vec<Pupil>),
}

impl Pupils {
    /// The number that a text is meant as. `None` if it is meant as something else, such as a file.
    pub fn count_in(text: &str) -> Option<Result<Self, Unexpected>> {
        let is_of_a_number = |letter: char| letter.is_ascii_digit() || "+-.,^ ".contains(letter);
        let is_number = text.trim().chars().all(is_of_a_number) && text != "-";
        is_number.then(|| text.parse().map(|Spelled(count)| Self::Count(count)))
    }

    /// Their number, and the list if there is one.
    pub(super) fn read(
        &self,
        encoding: Option<Spelled<Encoding>>,
        context: &Context<'_>,
    ) -> Result<(usize, WithWarnings<Vec<Pupil>>), Error> {
        let list = match self {
            Self::Count(count) => return Ok((count.get(), WithWarnings::new(Vec::new()))),
            Self::File(source) => read_file(source, encoding, context)?,
            Self::Listed(pupils) => {
                if pupils.is_empty() || pupils.iter().any(|pupil| pupil.name.is_empty()) {
                    let text = say!(
                        context.words(),
                        "empty-name",
                        field = context.name("pupils")
                    );
                    return Err(context.bad_field("pupils", text));
                }
                WithWarnings::new(pupils.clone())
            }
        };
        Ok((list.body.len(), list))
    }
}

fn read_file(
    source: &Source,
    encoding: Option<Spelled<Encoding>>,
    context: &Context<'_>,
) -> Result<WithWarnings<Vec<Pupil>>, Error> {
    let file = Field {
        name: "pupils",
        source,
        encoding,
    };
    let list =
        class_list::read(file.open(context)?).map_err(|error| file.refusal(error, context))?;
    Ok(file.with_warnings(list.pupils, &list.warnings, context))
}

impl<'de> Deserialize<'de> for Pupils {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pupil = |item: Value| match item {
            Value::String(name) => Ok(Pupil::new(&name, None)),
            record => {
                Pupil::deserialize(record).map(|read| Pupil::new(&read.name, read.team.as_deref()))
            }
        };
        match Value::deserialize(deserializer)? {
            Value::Array(items) => {
                let pupils: Result<_, _> = items.into_iter().map(pupil).collect();
                pupils.map(Self::Listed).map_err(D::Error::custom)
            }
            Value::String(text) => match Self::count_in(&text) {
                Some(count) => count.map_err(D::Error::custom),
                None => Ok(Self::File(text.as_str().into())),
            },
            other => {
                let Spelled(count) = Spelled::deserialize(other).map_err(D::Error::custom)?;
                Ok(Self::Count(count))
            }
        }
    }
}

impl JsonSchema for Pupils {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Pupils".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let count = Spelled::<NonZeroUsize>::json_schema(generator);
        let text = json!({ "type": "string" });
        let list = json!({ "type": "array", "items": { "anyOf": [text, generator.subschema_for::<Pupil>()] } });
        json_schema!({ "anyOf": [count, text, list] })
    }
}

/// Read the names and any teams in a class list: a text, a CSV file or a workbook.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "pupils": "5-B\nNo;Name\n1;First pupil\n2;Second pupil" }))]
pub struct ReadClassList {
    /// The file.
    pub pupils: Source,
    /// For a file that is no text.
    encoding: Option<Spelled<Encoding>>,
}

/// The pupils of a class list.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ClassList {
    /// In the order of the file.
    pub pupils: Vec<Pupil>,
}

impl Report for ClassList {}

impl Operation for ReadClassList {
    type Report = WithWarnings<ClassList>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        Ok(read_file(&self.pupils, self.encoding, context)?.map(|pupils| ClassList { pupils }))
    }
}
