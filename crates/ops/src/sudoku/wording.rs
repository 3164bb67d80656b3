use crate::context::Context;
use crate::spelling::Spelled;
use clap::Args;
use hamle_coach::sudoku::{Notation, Voice};
use schemars::JsonSchema;
use serde::Deserialize;

/// How Sudoku is put into words.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
pub struct Wording {
    /// How cells are named: by default `r4c2` in English, and `b4` in Turkish.
    #[arg(long, global = true, value_name = "r4c2|b4")]
    pub cells: Option<Spelled<Notation>>,
}

impl Wording {
    /// With the context's language.
    pub fn voice(&self, context: &Context<'_>) -> Voice {
        let voice = Voice::new(context.language);
        match self.cells {
            Some(Spelled(notation)) => voice.with_notation(notation),
            None => voice,
        }
    }
}
