//! What a text about Nim refers to, and the sentences that name a move.

use super::game::Game;
use super::position::Position;
use crate::oracle::nim::Move;
use crate::reader::{self, Check, Said, ensure, same};
use std::fmt;

pub(super) type Form = reader::Form<Scene>;

#[derive(Clone)]
pub(super) struct Scene {
    pub(super) game: Game,
    /// The position that the text speaks of.
    pub(super) position: Position,
    /// The move that the learner has tried there.
    pub(super) attempt: Option<Move>,
    /// The number of the move that the text is to retell next.
    pub(super) next_ply: usize,
    /// A heap, and the value that the text wants it to have.
    pub(super) wanted: Option<(usize, u64)>,
    /// How many heaps a table has listed so far.
    pub(super) heaps_listed: u64,
    /// The moves that the text may name next, and how many of them it must.
    offered: Vec<Move>,
    owed: usize,
    /// Every move that it has named so far.
    pub(super) named: Vec<Move>,
}

impl Scene {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            game: game.clone(),
            position: game.now(),
            attempt: None,
            next_ply: 1,
            wanted: None,
            heaps_listed: 0,
            offered: Vec::new(),
            owed: 0,
            named: Vec::new(),
        }
    }

    pub(super) fn at(position: &Position) -> Self {
        Self::of(&Game::new(position))
    }

    /// A sentence has announced `count` different moves out of `moves`.
    pub(super) fn announce(&mut self, count: usize, moves: Vec<Move>) -> Check {
        self.owed = count;
        self.offered = moves;
        ensure(
            (1..=self.offered.len()).contains(&count),
            "there are no such moves",
        )
    }

    /// A sentence has announced every winning move, and that there are `count`.
    pub(super) fn announce_all_wins(&mut self, count: usize) -> Check {
        let wins = self.position.winning_moves();
        same(count, wins.len())?;
        self.announce(count, wins)
    }

    /// A sentence has called the position lost, and announced a move all the same.
    pub(super) fn announce_best_try(&mut self) -> Check {
        ensure(!self.position.is_won(), "the position is won")?;
        self.announce(1, self.position.moves())
    }

    fn name(&mut self, chosen: Move) -> Check {
        let is_offered = self.owed > 0 && self.offered.contains(&chosen);
        ensure(
            is_offered,
            &format!("{chosen:?} is not one of {:?}", self.offered),
        )?;
        self.offered.retain(|&other| other != chosen);
        self.owed -= 1;
        self.named.push(chosen);
        Ok(())
    }

    /// In counting, the last number said before this position.
    pub(super) fn count_at(&self, position: &Position) -> Result<u64, String> {
        ensure(self.game.is_counting, "nobody is counting")?;
        Ok(self.game.start.stones() - position.stones())
    }
}

impl reader::Scene for Scene {
    fn at_end(&self) -> Check {
        ensure(self.owed == 0, "a move was announced, but not named")
    }
}

impl fmt::Debug for Scene {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.game.json())?;
        self.attempt.map_or(Ok(()), |(heap, take)| {
            write!(formatter, ", trying {heap}:{take}")
        })
    }
}

/// The move in the groups `heap` and `take`. It must be legal, and leave `left` if that is said.
pub(super) fn legal_move(position: &Position, said: &Said) -> Result<Move, String> {
    ensure(
        said.has("heap") || position.heaps.len() == 1,
        "no heap is named",
    )?;
    let heap = if said.has("heap") {
        said.size("heap")
    } else {
        1
    };
    let take = said.number("take");
    if !position.moves().contains(&(heap, take)) {
        return Err(format!("{heap}:{take} is illegal in {:?}", position.heaps));
    }
    if said.has("left") {
        same(said.number("left"), position.heaps[heap - 1] - take)?;
    }
    Ok((heap, take))
}

pub(super) const MOVES: &[Form] = &[Form {
    en: "(- )?take {take}( from heap {heap})?, leaving {left}[.;]?",
    tr: "(- )?({heap}. yığından )?{take} taş al, {left} kalsın[.;]?",
    check: |scene, said| scene.name(legal_move(&scene.position, said)?),
}];

pub(super) const COUNTING_MOVES: &[Form] = &[Form {
    en: "stop on {number}.",
    tr: "{number}'_ dur.",
    check: |scene, said| {
        let count = scene.count_at(&scene.position)?;
        scene.name((1, said.number("number").saturating_sub(count)))
    },
}];
