use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use std::fmt;

/// What a file calls a record. It serialises as a number if it was one in JSON, and else as a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Id {
    text: Box<str>,
    is_number: bool,
}

impl Id {
    pub(crate) fn of_text(text: &str) -> Self {
        Self {
            text: text.into(),
            is_number: false,
        }
    }

    pub(crate) fn of_number(text: &str) -> Self {
        Self {
            text: text.into(),
            is_number: true,
        }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A raw value keeps every digit of a number that no integer type holds.
        if self.is_number
            && let Ok(number) = serde_json::from_str::<&RawValue>(&self.text)
        {
            return number.serialize(serializer);
        }
        serializer.serialize_str(&self.text)
    }
}
