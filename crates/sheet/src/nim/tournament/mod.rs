//! A Nim tournament on paper: the draw, a card for each match, and for the teacher the best play.

mod cards;
mod draw;
mod lists;

use super::order::NimOrder;
use super::task::Task;
use crate::booklet::Booklet;
use crate::deal::Deal;
use crate::engines::Engines;
use crate::exercise::Exercise;
use crate::imprint::{Contents, Imprint};
use crate::order::Order;
use crate::page::Frame;
use crate::refusal::{Reason, Refusal};
use crate::set::Set;
use draw::{Draw, Seat, Stage};
use hamle_coach::{Ordinal, Words, say};
use hamle_nim::{Mode, Position};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

const USUAL_PLAYERS: usize = 8;
const MOST_PLAYERS: usize = 800;

/// A tournament that is ready to be laid out.
struct Tournament<'a> {
    draw: Draw,
    players: usize,
    /// For each match, the start of its two games and that of its tie-break.
    starts: &'a [[Task; 2]],
    imprint: Imprint,
    frame: Frame,
    words: Words,
}

impl Order {
    pub(super) fn tournament(
        &self,
        wanted: &NimOrder,
        engines: &dyn Engines,
    ) -> Result<Booklet, Refusal> {
        let words = self.words();
        let count = self.pupils.unwrap_or(USUAL_PLAYERS);
        if !(2..=MOST_PLAYERS).contains(&count) {
            return Err(Refusal::new(
                Reason::Invalid,
                say!(words, "players-out-of-range", most = MOST_PLAYERS),
            ));
        }
        // Lots are drawn with or without names, so that a link, which has none, gives the same tournament.
        let rng = &mut Pcg64::seed_from_u64(self.seed);
        let mut players: Vec<Ordinal> = Ordinal::first(count).collect();
        players.shuffle(rng);
        let draw = Draw::new(&players, wanted.system);
        let deal = Deal {
            pupils: count,
            sets: draw.matches.len(),
            count: 2,
            per_page: 2,
        };
        let given = self.given_positions(wanted)?;
        let positions = match self.saved_positions(deal)? {
            Some(saved) => saved,
            None if given.is_empty() => wanted.starts(deal.total(), rng),
            None => given.iter().cycle().take(deal.total()).cloned().collect(),
        };
        let set = given.is_empty().then(|| Set::Nim(positions.clone()));
        let tasks = self.tasks(wanted, positions, deal, false, engines)?;
        let identities: Vec<String> = tasks.iter().map(Task::identity).collect();
        let order_drawn: Vec<usize> = players.iter().map(|player| player.number()).collect();
        let contents = Contents {
            amount: say!(words, "matches", count = deal.sets),
            identity: format!("{order_drawn:?} {}", identities.join(" ")),
            is_seeded: true,
        };
        let mut warnings = Vec::new();
        let tournament = Tournament {
            imprint: Imprint::new(
                self,
                &say!(words, "tournament-title"),
                Some(contents),
                &mut warnings,
            ),
            starts: tasks.as_chunks().0,
            frame: Frame::of(self),
            players: count,
            draw,
            words,
        };
        let mut sheets = tournament.draw_pages();
        let first_with_puzzles = sheets.len();
        sheets.extend(tournament.card_pages(engines)?);
        Ok(Booklet {
            key: tournament.key_pages(),
            sheets,
            warnings,
            first_with_puzzles,
            set,
            workbook: None,
        })
    }
}

impl NimOrder {
    /// Starts under one set of rules, which are too long to see through at a glance if the rules allow that.
    fn starts(&self, count: usize, rng: &mut Pcg64) -> Vec<Position> {
        const TRIES: usize = 30;
        const FEWEST_STONES: u64 = 12;
        let mode = self.mode.unwrap_or(Mode::Heaps);
        let order = Self {
            rules: Some(self.rules_for(mode, rng)),
            ..self.clone()
        };
        // Twin heaps cancel, which would leave a smaller game.
        let is_dull = |position: &Position| {
            let heaps = position.heaps();
            heaps.iter().sum::<u64>() < FEWEST_STONES || !heaps.is_sorted_by(|one, next| one < next)
        };
        let mut start = || {
            (0..TRIES)
                .filter_map(|_| order.draw(mode, 0, rng))
                .min_by_key(is_dull)
        };
        (0..count).filter_map(|_| start()).collect()
    }
}

impl Tournament<'_> {
    /// Namesakes are told apart by their places in the class list.
    fn player(&self, number: Ordinal) -> String {
        let names = &self.imprint.names;
        match names.get(number.index()) {
            Some(name) if names.iter().filter(|other| *other == name).count() > 1 => {
                format!("{name} ({number})")
            }
            Some(name) => name.clone(),
            None => say!(self.words, "player-number", number = number),
        }
    }

    fn seat(&self, seat: Seat) -> String {
        match seat {
            Seat::Player(number) => self.player(number),
            Seat::WinnerOfGroup(number) => say!(self.words, "winner-of-group", number = number),
            Seat::WinnerOfMatch(number) => say!(self.words, "winner-of-match", number = number),
        }
    }

    fn stage(&self, stage: Stage) -> String {
        match stage {
            Stage::Group { group, round } => {
                say!(self.words, "group-round", group = group, round = round)
            }
            Stage::KnockOut {
                round,
                later_rounds,
            } => {
                say!(
                    self.words,
                    "knock-out-round",
                    round = round,
                    later = later_rounds as usize
                )
            }
        }
    }
}
