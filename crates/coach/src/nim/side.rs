use schemars::JsonSchema;
use serde::Serialize;

/// A player, as sentences name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The learner.
    You,
    /// The computer.
    Bot,
    /// Someone at another screen.
    Opponent,
    /// Of two people at one screen, the one who starts.
    First,
    /// Of two people at one screen, the one who answers.
    Second,
}

impl Side {
    /// The name by which sentences choose their wording.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Bot => "bot",
            Self::Opponent => "opponent",
            Self::First => "first",
            Self::Second => "second",
        }
    }
}
