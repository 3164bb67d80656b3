//! The schemas of report fields that hold one of a list of ids.

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use std::borrow::Cow;

macro_rules! ids {
    ($name:ident, $ids:expr) => {
        pub(crate) struct $name;

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": "string", "enum": Vec::<&str>::from_iter($ids) })
            }
        }
    };
}

ids!(Level, hamle_sudoku::Level::ALL.map(hamle_sudoku::Level::id));
ids!(UnitKind, ["row", "column", "box", "diagonal"]);
ids!(Target, ["on", "off"]);
ids!(Mode, hamle_nim::Mode::ALL.iter().map(|mode| mode.id()));
ids!(Opponent, ["easy", "medium", "hard", "friend", "online"]);
ids!(Side, ["you", "bot", "opponent", "first", "second"]);
ids!(Winner, ["mover", "opponent", "unknown"]);
