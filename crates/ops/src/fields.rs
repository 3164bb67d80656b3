//! From a JSON object to a typed request, or to an error that names the field at fault.

use crate::context::Context;
use crate::error::{Code, Error};
use crate::spelling::Unexpected;
use hamle_coach::{Language, printable, say};
use schemars::{JsonSchema, Schema};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// The body of a request.
pub type Fields = Map<String, Value>;

/// Reads the fields that `T` has. One that is null counts as missing. The schema of `T` must hold
/// an example.
pub fn read_fields<T: DeserializeOwned + JsonSchema>(
    fields: &Fields,
    language: Language,
) -> Result<T, Error> {
    let mut fields = fields.clone();
    fields.retain(|_, value| !value.is_null());
    T::deserialize(&fields).map_err(|error| {
        let context = Context::unlimited(language);
        fault::<T>(&fields, &context)
            .unwrap_or_else(|| context.error(Code::BadField, error.to_string()))
    })
}

/// serde loses the path of an error inside flattened structs. So each field is tried on its own,
/// in a request that is otherwise the example.
fn fault<T: DeserializeOwned + JsonSchema>(
    fields: &Fields,
    context: &Context<'_>,
) -> Option<Error> {
    let schema = schemars::schema_for!(T);
    let required = schema.get("required").and_then(Value::as_array);
    let mut required = required.into_iter().flatten().filter_map(Value::as_str);
    if let Some(missing) = required.find(|name| !fields.contains_key(*name)) {
        return Some(context.missing(missing));
    }
    let example = schema.pointer("/examples/0")?.as_object()?;
    names(&schema).into_iter().find_map(|name| {
        let value = fields.get(&name)?;
        let mut trial = example.clone();
        trial.insert(name.clone(), value.clone());
        if T::deserialize(&trial).is_ok() {
            return None;
        }
        let expectation = Unexpected::of_field(schema.get("properties")?.get(&name)?);
        Some(bad_value(&name, value, expectation, context))
    })
}

fn bad_value(
    name: &str,
    value: &Value,
    expectation: Option<Unexpected>,
    context: &Context<'_>,
) -> Error {
    let words = context.words();
    let field = context.name(name);
    let value = excerpt(&value.to_string());
    let text = match expectation {
        Some(unexpected) => {
            let expected = unexpected.expected(context.language);
            say!(
                words,
                "bad-value",
                field = field,
                value = value,
                expected = expected
            )
        }
        None => say!(words, "bad-kind", field = field, value = value),
    };
    context.bad_field(name, text)
}

/// The start of someone's text, to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// The fields of an object's schema.
pub(crate) fn names(schema: &Schema) -> Vec<String> {
    let properties = schema.get("properties").and_then(Value::as_object);
    properties
        .into_iter()
        .flat_map(Map::keys)
        .cloned()
        .collect()
}
