//! Cells, boards and puzzles as JSON has them.

use crate::{Board, Cell, Puzzle, Target};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};
use std::borrow::Cow;

impl Serialize for Cell {
    /// As `[x, y]`.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(serializer)
    }
}

impl JsonSchema for Cell {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Lamp".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        <[usize; 2]>::json_schema(generator)
    }
}

impl Serialize for Board {
    /// As the list of its cells, which is never held in memory.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cells())
    }
}

impl JsonSchema for Board {
    fn schema_name() -> Cow<'static, str> {
        "Lamps".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = <Vec<Cell>>::json_schema(generator);
        schema.insert(
            "description".into(),
            "Cells as x and y, from the bottom left.".into(),
        );
        schema
    }
}

/// A board with its lit lamps, and the state that all must reach.
#[derive(Serialize, JsonSchema)]
struct PuzzleFields<'a> {
    width: usize,
    height: usize,
    target: Target,
    lit: &'a Board,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = PuzzleFields {
            width: self.size().width(),
            height: self.size().height(),
            target: self.target(),
            lit: self.lit(),
        };
        fields.serialize(serializer)
    }
}

impl JsonSchema for Puzzle {
    fn schema_name() -> Cow<'static, str> {
        "Board".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        PuzzleFields::json_schema(generator)
    }
}
