use crate::spelling::{Spelled, Spelling, remove_expectations};
use clap::Args;
use hamle_coach::Language;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Deserialize;
use serde_json::json;

/// The options of every operation.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(rename = "Request", example = json!({}))]
pub struct Common {
    /// The language of the words.
    #[arg(long, global = true, value_name = "tr|en")]
    pub lang: Option<Spelled<Language>>,
    /// Makes random choices repeatable.
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<Spelled<u64>>,
}

impl Common {
    /// The schema of these fields as it is published: whole, or as a reference if `generator` makes those.
    pub fn schema(generator: &mut SchemaGenerator) -> Schema {
        let schema = generator.subschema_for::<Self>();
        let whole = remove_expectations(Self::json_schema(generator));
        if let Some(definition) = generator.definitions_mut().get_mut(&*Self::schema_name()) {
            *definition = whole.into();
        }
        remove_expectations(schema)
    }

    /// The seed asked for, or a new one that is small enough for any JSON reader.
    pub fn seed_or_random(&self) -> u64 {
        match self.seed {
            Some(Spelled(seed)) => seed,
            None => getrandom::u64().unwrap_or_default() >> 11,
        }
    }
}

impl Spelling for Language {
    const EXPECTED: &str = "expect-language";

    fn ids() -> Vec<&'static str> {
        vec![Self::English.tag(), Self::Turkish.tag()]
    }

    fn parse(text: &str) -> Option<Self> {
        Self::from_tag(text)
    }
}
