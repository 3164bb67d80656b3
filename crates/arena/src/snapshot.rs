//! A game as its players see it.

use crate::game::Game;
use crate::ratings::RatingChange;
use crate::rules::{Finish, Status};
use hamle_nim::{Mode, Move};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;
use std::collections::BTreeMap;

/// A whole game at one moment. Of two, the one with the higher version is newer. The fields of
/// play, such as `mode` and `heaps`, appear once both players are ready.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Snapshot {
    /// The game's id.
    pub id: String,
    /// Where it stands.
    pub status: Status,
    /// Rises with every change.
    pub version: i64,
    /// Whether its result changes ratings.
    pub rated: bool,
    /// When it was made, in milliseconds since 1970.
    pub created_at: i64,
    /// Only one while an invitation is open. A deleted account is `?1` or `?2`.
    pub players: Vec<String>,
    /// Those who are ready.
    pub ready: Vec<String>,
    /// While waiting, the time until it is aborted.
    pub expires_ms: Option<i64>,
    /// How it ended.
    pub finish: Option<Finish>,
    /// Who has asked to play again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch_by: Option<String>,
    /// What is revealed once both are ready.
    #[serde(flatten)]
    pub play: Option<Play>,
}

/// The stones and the clocks.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Play {
    /// A Nim mode's id.
    #[schemars(schema_with = "mode_ids")]
    pub mode: String,
    /// The heaps at the start.
    pub start: Vec<u64>,
    /// The heaps now.
    pub heaps: Vec<u64>,
    /// The most that a move takes.
    pub limit: Option<u64>,
    /// Whether the last stone loses.
    pub misere: bool,
    /// Who made the first move.
    pub first: String,
    /// Every move so far.
    #[schemars(schema_with = "inline_moves")]
    pub moves: Vec<Move>,
    /// Whose turn it is.
    pub to_move: Option<String>,
    /// Who has won.
    pub winner: Option<String>,
    /// The time left, by name.
    pub clocks_ms: BTreeMap<String, i64>,
    /// By name, once a rated game has finished.
    pub ratings: Option<BTreeMap<String, RatingChange>>,
}

fn mode_ids(_: &mut SchemaGenerator) -> Schema {
    let ids: Vec<&str> = Mode::ALL.iter().map(|mode| mode.id()).collect();
    json_schema!({ "type": "string", "enum": ids })
}

/// The API's document spells a move out here, where schemars would refer to it by name.
fn inline_moves(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({ "type": "array", "items": Move::json_schema(generator) })
}

impl Game {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let state = &self.state;
        let now = self.now();
        let name = |seat: usize| self.names[seat].clone();
        let play = state
            .start
            .clone()
            .zip(state.position())
            .map(|(start, position)| Play {
                mode: start.mode,
                start: start.heaps,
                heaps: position.heaps().to_vec(),
                limit: start.limit,
                misere: start.misere,
                first: name(start.starter),
                moves: state.moves.clone(),
                to_move: state.to_move().map(name),
                winner: state.winner.map(name),
                clocks_ms: [0, 1]
                    .map(|seat| (name(seat), state.clock(seat, now)))
                    .into(),
                ratings: state
                    .ratings
                    .map(|changes| [0, 1].map(|seat| (name(seat), changes[seat])).into()),
            });
        Snapshot {
            id: self.id.clone(),
            status: state.status,
            version: self.version,
            rated: state.rated,
            created_at: self.created_at,
            players: self
                .names
                .iter()
                .filter(|name| !name.is_empty())
                .cloned()
                .collect(),
            ready: (0..2).filter(|&seat| state.ready[seat]).map(name).collect(),
            expires_ms: state
                .deadline()
                .filter(|_| play.is_none())
                .map(|deadline| (deadline - now).max(0)),
            finish: state.finish,
            rematch_by: state.rematch.as_ref().map(|rematch| name(rematch.seat)),
            play,
        }
    }
}
