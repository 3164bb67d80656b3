//! What a released JSON answer promises: every key, with its value. New keys may come.

use serde_json::Value;
use std::collections::BTreeSet;

/// Keys of sentences, pictures and the choice of steps, all of which may improve, and of chance.
pub(crate) const WORDING: &[&str] = &[
    "advice",
    "detail",
    "differences",
    "error",
    "example",
    "files",
    "key",
    "lesson",
    "name",
    "pages",
    "password",
    "position",
    "recent",
    "remark",
    "rules",
    "sheet",
    "solutions",
    "stages",
    "step",
    "steps",
    "summary",
    "technique",
    "text",
    "title",
    "unit",
    "warnings",
];

#[derive(Clone, Copy)]
pub(crate) struct Promise {
    /// Under these keys only the shape is promised: the keys and the types.
    pub(crate) loose_keys: &'static [&'static str],
}

/// Fails with the place and the kind of the first break.
type Kept = Result<(), String>;

impl Promise {
    pub(crate) fn check(self, released: &Value, today: &Value, path: &str) -> Kept {
        match (released, today) {
            (Value::Object(released), Value::Object(today)) => {
                for (key, released) in released {
                    let path = format!("{path}/{key}");
                    let today = today.get(key).ok_or(format!("{path} is gone"))?;
                    if !self.loose_keys.contains(&key.as_str()) {
                        self.check(released, today, &path)?;
                    } else if is_empty(today) && !is_empty(released) {
                        return Err(format!("{path} is now empty"));
                    } else {
                        check_shape(&[released], today, &path)?;
                    }
                }
                Ok(())
            }
            (Value::Array(released), Value::Array(today)) => self.check_list(released, today, path),
            _ if released == today || are_close(released, today) => Ok(()),
            _ => Err(format!("{path} was {released}, and is {today}")),
        }
    }

    /// A list of things with ids, such as lessons, may grow.
    fn check_list(self, released: &[Value], today: &[Value], path: &str) -> Kept {
        let has_ids = released.first().is_some_and(|item| item["id"].is_string());
        if !has_ids && released.len() != today.len() {
            return Err(format!(
                "{path} had {} items, and has {}",
                released.len(),
                today.len()
            ));
        }
        for (index, item) in released.iter().enumerate() {
            let path = format!("{path}/{index}");
            let same = if has_ids {
                today.iter().find(|other| other["id"] == item["id"])
            } else {
                today.get(index)
            };
            self.check(item, same.ok_or(format!("{path} is gone"))?, &path)?;
        }
        Ok(())
    }

    /// Cuts what is not promised, which keeps the recordings short.
    pub(crate) fn abridge(self, value: &mut Value) {
        match value {
            Value::Object(fields) => {
                for (key, value) in fields {
                    if self.loose_keys.contains(&key.as_str()) {
                        abridge_to_shape(value);
                    } else {
                        self.abridge(value);
                    }
                }
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.abridge(item)),
            _ => {}
        }
    }
}

fn is_empty(value: &Value) -> bool {
    value == "" || value.as_array().is_some_and(Vec::is_empty)
}

/// The last digits of a rating depend on the platform's `exp` and `ln`.
fn are_close(released: &Value, today: &Value) -> bool {
    released.is_f64()
        && today.is_f64()
        && (released.as_f64().unwrap() - today.as_f64().unwrap()).abs() < 1e-9
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "a boolean",
        Value::Number(number) if number.is_f64() => "a fraction",
        Value::Number(_) => "an integer",
        Value::String(_) => "a text",
        Value::Array(_) => "a list",
        Value::Object(_) => "an object",
    }
}

/// `samples` are all that the release had at this path. A key that some of them lack is optional.
fn check_shape(samples: &[&Value], today: &Value, path: &str) -> Kept {
    let Some(first) = samples.first() else {
        return Ok(());
    };
    if samples
        .iter()
        .all(|sample| type_of(sample) != type_of(today))
    {
        return Err(format!(
            "{path} was {}, and is {}",
            type_of(first),
            type_of(today)
        ));
    }
    if let Value::Array(items) = today {
        let lists = samples.iter().filter_map(|sample| sample.as_array());
        let samples: Vec<&Value> = lists.flatten().collect();
        for (index, item) in items.iter().enumerate() {
            check_shape(&samples, item, &format!("{path}/{index}"))?;
        }
    }
    if let Value::Object(fields) = today {
        let objects: Vec<_> = samples
            .iter()
            .filter_map(|sample| sample.as_object())
            .collect();
        let keys: BTreeSet<&String> = objects.iter().flat_map(|object| object.keys()).collect();
        for key in keys {
            let path = format!("{path}/{key}");
            let samples: Vec<_> = objects
                .iter()
                .filter_map(|object| object.get(key))
                .collect();
            match fields.get(key) {
                Some(value) => check_shape(&samples, value, &path)?,
                None if samples.len() == objects.len() => return Err(format!("{path} is gone")),
                None => {}
            }
        }
    }
    Ok(())
}

/// Leaves the start of each text, and in each list one item of each shape.
fn abridge_to_shape(value: &mut Value) {
    const LETTERS_KEPT: usize = 24;
    match value {
        Value::String(text) if text.chars().count() > LETTERS_KEPT => {
            *text = text.chars().take(LETTERS_KEPT).chain(['…']).collect();
        }
        Value::Array(items) => {
            items.iter_mut().for_each(abridge_to_shape);
            let mut seen = BTreeSet::new();
            items.retain(|item| seen.insert(outline(item)));
        }
        Value::Object(fields) => fields.values_mut().for_each(abridge_to_shape),
        _ => {}
    }
}

fn outline(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.iter().map(outline).collect::<String>()),
        Value::Object(fields) => fields
            .iter()
            .map(|(key, value)| format!("({key} {})", outline(value)))
            .collect(),
        _ => type_of(value).to_owned(),
    }
}

#[test]
fn additions_and_new_words_pass_and_nothing_else_does() {
    let check = |today: &str| {
        let released = r#"{"status":"hint","text":"Look","steps":[{"row":1,"then":2},{"row":3}]}"#;
        let promise = Promise {
            loose_keys: WORDING,
        };
        promise.check(&released.parse().unwrap(), &today.parse().unwrap(), "")
    };
    assert_eq!(
        check(r#"{"status":"hint","text":"See","steps":[{"row":9,"col":1}],"new":1}"#),
        Ok(())
    );
    for (today, place) in [
        (
            r#"{"status":"tip","text":"See","steps":[{"row":1}]}"#,
            "/status",
        ),
        (r#"{"status":"hint","steps":[{"row":1}]}"#, "/text"),
        (
            r#"{"status":"hint","text":null,"steps":[{"row":1}]}"#,
            "/text",
        ),
        (r#"{"status":"hint","text":"See","steps":[]}"#, "/steps"),
        (
            r#"{"status":"hint","text":"See","steps":[{"row":1},{}]}"#,
            "/steps/1/row",
        ),
        (
            r#"{"status":"hint","text":"See","steps":[{"row":1,"then":"2"}]}"#,
            "/steps/0/then",
        ),
    ] {
        assert_eq!(check(today).unwrap_err().split(' ').next(), Some(place));
    }
}
