//! The rules of an online match, as a pure function of its state, a command and the time.
//!
//! The players are known by their seats, 0 and 1. Times are game time (see `clock.rs`), in
//! milliseconds.

use crate::error::Error;
use crate::ratings::RatingChange;
use hamle_nim::{Ending, Mode, Move, Player, Position, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Each player's time for the whole game.
const CLOCK_MS: i64 = 60_000;
/// How long paired players have to say that they are ready.
const READY_MS: i64 = 20_000;
const INVITATION_MS: i64 = 600_000;
/// A friend who comes at an invitation's last moment still has this long to get ready.
const FRIEND_READY_MS: i64 = 120_000;
/// At most this much network lag is given back to a player for each move.
const MAX_LAG_REFUND_MS: i64 = 300;

/// The stage that a game has reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(inline)]
pub enum Status {
    /// The game starts once both players are ready. Leaving now costs nothing.
    #[default]
    Waiting,
    /// The game is being played, and the clocks run.
    Playing,
    /// The game has ended with a winner.
    Finished,
    /// The game has ended without a winner, and changes no rating.
    Aborted,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(inline)]
pub enum Finish {
    /// The last stone was taken.
    LastStone,
    /// A player ran out of time.
    Time,
    /// A player gave up.
    Resignation,
    /// A player left, or did not get ready, before the start.
    Absence,
    /// The server was down for more than ten minutes.
    Outage,
}

/// The starting position, and the seat that moves first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Start {
    pub(crate) mode: String,
    pub(crate) heaps: Vec<u64>,
    pub(crate) limit: Option<u64>,
    pub(crate) misere: bool,
    pub(crate) starter: usize,
}

/// The state of a game. It is stored as JSON, so fields cannot be renamed, and a new one needs a
/// default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Match {
    pub(crate) status: Status,
    pub(crate) rated: bool,
    /// It came from the queue, and is unrated only because its pair has played too often today.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) over_daily_limit: bool,
    pub(crate) ready: [bool; 2],
    pub(crate) start: Option<Start>,
    pub(crate) moves: Vec<Move>,
    /// Each seat's remaining time, as it stood at `since`.
    clocks: [i64; 2],
    /// During play, this is when the present turn began. Before play, it is the deadline for getting
    /// ready.
    since: i64,
    pub(crate) winner: Option<usize>,
    pub(crate) finish: Option<Finish>,
    pub(crate) ratings: Option<[RatingChange; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rematch: Option<Rematch>,
}

/// The invitation by which the players of a game that has ended meet again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rematch {
    pub(crate) game: String,
    /// The seat of the player who asked first.
    pub(crate) seat: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Command {
    /// It carries random bits, which choose the position if this is the second player to be ready.
    Ready(u64),
    Move {
        ply: u64,
        chosen: Move,
        lag: i64,
    },
    Resign,
}

impl Start {
    /// Separate bits choose the mode, the ending, whether the starter can force a win, and who
    /// starts. So neither seat has an advantage.
    fn from_random_bits(random: u64) -> Self {
        let bit = |index: u32| random >> index & 1 == 1;
        let mode = [Mode::TwentyOne, Mode::Count, Mode::Limit, Mode::Heaps][random as usize & 3];
        let misere = bit(2);
        let favoured = if bit(3) {
            Player::Mover
        } else {
            Player::Opponent
        };
        let position = mode.start(ending(misere), favoured, random >> 5);
        Self {
            mode: mode.id().to_owned(),
            heaps: position.heaps().to_vec(),
            limit: position.rules().limit(),
            misere,
            starter: bit(4).into(),
        }
    }

    fn position(&self) -> Option<Position> {
        let rules = match self.limit {
            Some(limit) => Rules::up_to(limit).ok()?,
            None => Rules::default(),
        };
        Position::new(&self.heaps[..], rules.with_ending(ending(self.misere))).ok()
    }
}

fn ending(misere: bool) -> Ending {
    if misere {
        Ending::Misere
    } else {
        Ending::Normal
    }
}

impl Match {
    pub(crate) fn paired(rated: bool, now: i64) -> Self {
        Self {
            rated,
            over_daily_limit: !rated,
            since: now + READY_MS,
            clocks: [CLOCK_MS; 2],
            ..Self::default()
        }
    }

    /// The host may be away sending the link, so the friend's arrival does not shorten the wait.
    pub(crate) fn invitation(now: i64) -> Self {
        Self {
            since: now + INVITATION_MS,
            over_daily_limit: false,
            ..Self::paired(false, now)
        }
    }

    pub(crate) fn welcome_friend(&mut self, now: i64) {
        self.since = self.since.max(now + FRIEND_READY_MS);
    }

    /// The position after all moves so far. It is `None` until the game has started.
    pub(crate) fn position(&self) -> Option<Position> {
        let mut position = self.start.as_ref()?.position()?;
        for &chosen in &self.moves {
            position = position.play(chosen).ok()?;
        }
        Some(position)
    }

    /// The seat whose turn it is after this many moves.
    fn mover_after(&self, move_count: usize) -> usize {
        (self.start.as_ref().map_or(0, |start| start.starter) + move_count) % 2
    }

    pub(crate) fn to_move(&self) -> Option<usize> {
        (self.status == Status::Playing).then(|| self.mover_after(self.moves.len()))
    }

    /// The time that a seat has left.
    pub(crate) fn clock(&self, seat: usize, now: i64) -> i64 {
        let running = if self.to_move() == Some(seat) {
            (now - self.since).max(0)
        } else {
            0
        };
        (self.clocks[seat] - running).max(0)
    }

    /// When the game will end unless someone acts. It is `None` once the game has ended.
    pub(crate) fn deadline(&self) -> Option<i64> {
        if self.status == Status::Waiting {
            return Some(self.since);
        }
        let seat = self.to_move()?;
        Some(self.since + self.clocks[seat] + MAX_LAG_REFUND_MS)
    }

    /// Ends the game if its deadline has passed.
    pub(crate) fn expire(&mut self, now: i64) {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        match self.to_move() {
            Some(seat) => self.end(Some(1 - seat), Finish::Time, now),
            None => self.end(None, Finish::Absence, now),
        }
    }

    pub(crate) fn end(&mut self, winner: Option<usize>, finish: Finish, now: i64) {
        self.clocks = [0, 1].map(|seat| self.clock(seat, now));
        self.status = if winner.is_some() {
            Status::Finished
        } else {
            Status::Aborted
        };
        self.winner = winner;
        self.finish = Some(finish);
    }

    /// Applies a command from a seat. Even a refused command can change the state, by finding that
    /// the time has run out.
    pub(crate) fn apply(&mut self, seat: usize, command: Command, now: i64) -> Result<(), Error> {
        self.expire(now);
        match (command, self.status) {
            (Command::Ready(random), Status::Waiting) => {
                self.ready[seat] = true;
                if self.ready == [true; 2] {
                    self.status = Status::Playing;
                    self.start = Some(Start::from_random_bits(random));
                    self.since = now;
                }
            }
            (Command::Resign, Status::Waiting) => self.end(None, Finish::Absence, now),
            (Command::Resign, Status::Playing) => {
                self.end(Some(1 - seat), Finish::Resignation, now)
            }
            (Command::Ready(_) | Command::Resign, _) => {}
            (Command::Move { ply, chosen, lag }, _) => {
                return self.play(seat, ply, chosen, lag, now);
            }
        }
        Ok(())
    }

    fn play(
        &mut self,
        seat: usize,
        ply: u64,
        chosen: Move,
        lag: i64,
        now: i64,
    ) -> Result<(), Error> {
        let index = usize::try_from(ply).ok().and_then(|ply| ply.checked_sub(1));
        // A client that got no response sends its move again, and that must succeed.
        if let Some(index) = index
            && self.moves.get(index) == Some(&chosen)
            && self.mover_after(index) == seat
        {
            return Ok(());
        }
        if self.status != Status::Playing {
            return Err(Error::NotPlaying);
        }
        let position = self.position().ok_or(Error::NotPlaying)?;
        if index != Some(self.moves.len()) {
            return Err(Error::Stale);
        }
        if self.to_move() != Some(seat) {
            return Err(Error::OutOfTurn);
        }
        let after = position.play(chosen).map_err(|_| Error::Illegal)?;
        let time_left = self.clock(seat, now - lag.clamp(0, MAX_LAG_REFUND_MS));
        if time_left == 0 {
            self.end(Some(1 - seat), Finish::Time, now);
            return Err(Error::NotPlaying);
        }
        self.moves.push(chosen);
        self.clocks[seat] = time_left;
        self.since = now;
        if after.is_over() {
            let winner = if after.rules().ending() == Ending::Misere {
                1 - seat
            } else {
                seat
            };
            self.end(Some(winner), Finish::LastStone, now);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
