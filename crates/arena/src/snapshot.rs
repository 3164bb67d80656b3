//! A game as its players see it.

use crate::game::Game;
use crate::ratings::RatingChange;
use crate::rules::{Finish, Status};
use hamle_nim::{Mode, Move};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;
use std::collections::BTreeMap;

/// An online game at one moment. The fields that describe the play, such as `mode` and `heaps`,
/// appear once both players are ready.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Snapshot {
    /// The game's id.
    pub id: String,
    /// The stage that the game has reached.
    pub status: Status,
    /// A number that rises with every change. Of two snapshots of a game, the higher is the newer.
    pub version: i64,
    /// Whether the game's result changes the players' ratings.
    pub rated: bool,
    /// It is true if a game from the queue is unrated, because its pair has had twenty rated games in a day.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub over_daily_limit: bool,
    /// When the game was created, in milliseconds since 1970.
    pub created_at: i64,
    /// The players' names. There is only one until an invitation is accepted. A deleted account
    /// appears as `?1` or `?2`.
    pub players: Vec<String>,
    /// The names of the players who are ready.
    pub ready: Vec<String>,
    /// The milliseconds until the game is aborted, unless both players get ready. It is null unless
    /// the game is waiting.
    pub expires_ms: Option<i64>,
    /// How the game ended, or null if it has not.
    pub finish: Option<Finish>,
    /// The name of the player who is waiting for a rematch. Only `GET /games/{id}` has it, and it
    /// goes without a new `version`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rematch_by: Option<String>,
    /// The position and the clocks, which are revealed once both players are ready.
    #[serde(flatten)]
    pub play: Option<Play>,
}

/// The position, the moves and the clocks of a game that has started.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Play {
    /// The kind of Nim that is played.
    #[schemars(schema_with = "mode_ids")]
    pub mode: String,
    /// The number of stones in each heap at the start.
    pub start: Vec<u64>,
    /// The number of stones in each heap now.
    pub heaps: Vec<u64>,
    /// The most stones that one move may take, or null if there is no limit.
    pub limit: Option<u64>,
    /// Whether the player who takes the last stone loses.
    pub misere: bool,
    /// The name of the player who moves first.
    pub first: String,
    /// Every move so far, in order.
    #[schemars(schema_with = "inline_moves")]
    pub moves: Vec<Move>,
    /// The name of the player whose turn it is, or null once the game has ended.
    pub to_move: Option<String>,
    /// The name of the winner, or null if there is none.
    pub winner: Option<String>,
    /// Each player's remaining time in milliseconds, by name.
    pub clocks_ms: BTreeMap<String, i64>,
    /// Each player's change of rating, by name. It is null unless a rated game has finished.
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
        let expires_ms = if play.is_none() {
            state.deadline().map(|deadline| (deadline - now).max(0))
        } else {
            None
        };
        Snapshot {
            id: self.id.clone(),
            status: state.status,
            version: self.version,
            rated: state.rated,
            over_daily_limit: state.over_daily_limit,
            created_at: self.created_at,
            players: self
                .names
                .iter()
                .filter(|name| !name.is_empty())
                .cloned()
                .collect(),
            ready: (0..2).filter(|&seat| state.ready[seat]).map(name).collect(),
            expires_ms,
            finish: state.finish,
            rematch_by: None,
            play,
        }
    }
}
