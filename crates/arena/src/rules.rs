//! A match as a pure function of its state, a command and the time. Seats are 0 and 1.

use crate::error::Error;
use crate::ratings::RatingChange;
use hamle_nim::{Ending, Mode, Move, Player, Position, Rules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const CLOCK_MS: i64 = 60_000;
const READY_MS: i64 = 20_000;
const INVITATION_MS: i64 = 600_000;
/// The most lag that one move is refunded.
const LAG_MS: i64 = 300;

/// Where a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(inline)]
pub enum Status {
    /// For the players to be ready. Leaving is free.
    #[default]
    Waiting,
    /// The clocks run.
    Playing,
    /// Someone has won.
    Finished,
    /// Nobody has.
    Aborted,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(inline)]
#[non_exhaustive]
pub enum Finish {
    /// No stone is left.
    LastStone,
    /// A clock ran out.
    Time,
    /// A player gave up.
    Resignation,
    /// A player left, or did not get ready, before the start.
    Absence,
    /// The service was down for long.
    Outage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Start {
    pub(crate) mode: String,
    pub(crate) heaps: Vec<u64>,
    pub(crate) limit: Option<u64>,
    pub(crate) misere: bool,
    pub(crate) starter: usize,
}

/// Stored as JSON, so a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Match {
    pub(crate) status: Status,
    pub(crate) rated: bool,
    pub(crate) ready: [bool; 2],
    pub(crate) start: Option<Start>,
    pub(crate) moves: Vec<Move>,
    /// As they stood at `since`.
    clocks: [i64; 2],
    /// While waiting, the deadline; then the start of the turn.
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
    /// Who asked first.
    pub(crate) seat: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Command {
    /// With the random bits for the draw, which only the second to be ready sets off.
    Ready(u64),
    Move {
        ply: u64,
        chosen: Move,
        lag: i64,
    },
    Resign,
}

impl Start {
    /// The mode, the ending, whether the starter can win, and who starts are independent.
    fn draw(random: u64) -> Self {
        let bit = |at: u32| random >> at & 1 == 1;
        let mode = [Mode::TwentyOne, Mode::Count, Mode::Limit, Mode::Heaps][random as usize & 3];
        let ending = if bit(2) {
            Ending::Misere
        } else {
            Ending::Normal
        };
        let position = mode.start(
            ending,
            if bit(3) {
                Player::Mover
            } else {
                Player::Opponent
            },
            random >> 5,
        );
        let heaps = position.heaps().to_vec();
        let limit = position.rules().limit();
        Self {
            mode: mode.id().to_owned(),
            heaps,
            limit,
            misere: bit(2),
            starter: bit(4).into(),
        }
    }
}

impl Match {
    pub(crate) fn paired(rated: bool, now: i64) -> Self {
        Self {
            rated,
            since: now + READY_MS,
            clocks: [CLOCK_MS; 2],
            ..Self::default()
        }
    }

    /// The host may be away sending the link, so the friend's arrival does not shorten the wait.
    pub(crate) fn invitation(now: i64) -> Self {
        Self {
            since: now + INVITATION_MS,
            ..Self::paired(false, now)
        }
    }

    pub(crate) fn position(&self) -> Option<Position> {
        let Start {
            heaps,
            limit,
            misere,
            ..
        } = self.start.as_ref()?;
        let rules = limit.map_or(Ok(Rules::default()), Rules::up_to).ok()?;
        let start = Position::new(
            &heaps[..],
            rules.with_ending(if *misere {
                Ending::Misere
            } else {
                Ending::Normal
            }),
        );
        self.moves
            .iter()
            .try_fold(start.ok()?, |position, &made| position.play(made).ok())
    }

    /// Who makes the move that follows `made` others.
    fn mover_after(&self, made: usize) -> usize {
        (self.start.as_ref().map_or(0, |start| start.starter) + made) % 2
    }

    pub(crate) fn to_move(&self) -> Option<usize> {
        (self.status == Status::Playing).then(|| self.mover_after(self.moves.len()))
    }

    pub(crate) fn clock(&self, seat: usize, now: i64) -> i64 {
        let running = if self.to_move() == Some(seat) {
            (now - self.since).max(0)
        } else {
            0
        };
        (self.clocks[seat] - running).max(0)
    }

    /// When the game ends unless someone acts.
    pub(crate) fn deadline(&self) -> Option<i64> {
        let waiting = (self.status == Status::Waiting).then_some(self.since);
        self.to_move()
            .map(|seat| self.since + self.clocks[seat] + LAG_MS)
            .or(waiting)
    }

    pub(crate) fn expire(&mut self, now: i64) {
        match (
            self.deadline().is_some_and(|deadline| now >= deadline),
            self.to_move(),
        ) {
            (true, Some(seat)) => self.end(Some(1 - seat), Finish::Time, now),
            (true, None) => self.end(None, Finish::Absence, now),
            (false, _) => {}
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

    /// A refused command may still have found the time run out.
    pub(crate) fn apply(&mut self, seat: usize, command: Command, now: i64) -> Result<(), Error> {
        self.expire(now);
        match (command, self.status) {
            (Command::Ready(random), Status::Waiting) => {
                self.ready[seat] = true;
                if self.ready == [true; 2] {
                    self.status = Status::Playing;
                    self.start = Some(Start::draw(random));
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
        let made = usize::try_from(ply).ok().and_then(|ply| ply.checked_sub(1));
        if made.is_some_and(|made| {
            self.moves.get(made) == Some(&chosen) && self.mover_after(made) == seat
        }) {
            return Ok(());
        }
        let position = self
            .position()
            .filter(|_| self.status == Status::Playing)
            .ok_or(Error::NotPlaying)?;
        (made == Some(self.moves.len()))
            .then_some(())
            .ok_or(Error::Stale)?;
        (self.to_move() == Some(seat))
            .then_some(())
            .ok_or(Error::OutOfTurn)?;
        let after = position.play(chosen).map_err(|_| Error::Illegal)?;
        let left = self.clock(seat, now - lag.clamp(0, LAG_MS));
        if left == 0 {
            self.end(Some(1 - seat), Finish::Time, now);
            return Err(Error::NotPlaying);
        }
        self.moves.push(chosen);
        self.clocks[seat] = left;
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
