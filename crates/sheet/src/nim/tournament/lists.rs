//! The pages for the wall, with the rules, the groups and the matches, and the teacher's key.

use super::Tournament;
use super::draw::Match;
use crate::block::{Block, HEADING, SMALL};
use crate::exercise::Exercise;
use crate::layouts::GAP;
use crate::nim::task::Task;
use crate::page::Flow;
use crate::table::Table;
use hamle_coach::{Ordinal, say};
use hamle_draw::Drawing;

impl Tournament<'_> {
    pub(super) fn draw_pages(&self) -> Vec<Drawing> {
        let mut flow = self.flow("draw");
        flow.add_text(&say!(self.words, "match-rules"));
        let rules = match self.draw.groups.len() {
            0 => "knock-out-rules",
            1 => "one-group-rules",
            _ => "groups-rules",
        };
        flow.add_text(&say!(self.words, rules));
        flow.page.top += 6.0;
        if self.imprint.names.is_empty() {
            self.add_table(&mut flow, "players", &self.players_to_fill_in());
        }
        for (members, number) in self.draw.groups.iter().zip(Ordinal::all()) {
            let pieces = self
                .group(members, number)
                .pieces(self.frame.width, self.frame.height);
            flow.add_all(&pieces, GAP);
        }
        self.add_table(&mut flow, "all-matches", &self.matches());
        self.pages(flow, &self.imprint.for_pupils)
    }

    pub(super) fn key_pages(&self) -> Vec<Drawing> {
        let mut flow = self.flow("key");
        let help = format!(
            "{} {}",
            say!(self.words, "tournament-key"),
            say!(self.words, "nim-marking")
        );
        flow.add(Block::of_text(self.frame.width, &help, SMALL), 8.0);
        let start = |task: &Task| {
            if task.is_counting {
                task.rules()
            } else {
                task.heaps()
            }
        };
        let line = |([games, tie_break], number): (&[Task; 2], Ordinal)| {
            vec![
                number.to_string(),
                start(games),
                games.mark(),
                start(tie_break),
                tie_break.mark(),
            ]
        };
        let lines = self.starts.iter().zip(Ordinal::all()).map(line);
        let head = ["match", "both-games", "best-play", "tie-break", "best-play"];
        let table = self.table(&head, lines, 0.23);
        flow.add_all(&table.pieces(self.frame.width, flow.room()), GAP);
        self.pages(flow, &self.imprint.for_key)
    }

    pub(super) fn flow(&self, badge: &str) -> Flow {
        Flow::new(
            self.frame,
            self.frame
                .head(&self.imprint.title, &say!(self.words, badge)),
        )
    }

    pub(super) fn pages(&self, flow: Flow, foot: &str) -> Vec<Drawing> {
        self.frame
            .loose(&flow.finish(), &self.imprint.title, foot, "")
    }

    /// A heading, and a table that starts on its page.
    fn add_table(&self, flow: &mut Flow, heading: &str, table: &Table) {
        const LEAST_ROOM: f32 = 110.0;
        if flow.room() < LEAST_ROOM {
            flow.turn();
        }
        flow.add(
            Block::of_text(self.frame.width, &say!(self.words, heading), HEADING),
            4.0,
        );
        let full_page = self.frame.height - flow.head.top;
        flow.add_all(
            &table.pieces_from(self.frame.width, flow.room(), full_page),
            GAP,
        );
    }

    /// No cell is wider than this share of the page.
    fn table(&self, head: &[&str], lines: impl Iterator<Item = Vec<String>>, share: f32) -> Table {
        let head = head.iter().map(|id| say!(self.words, id)).collect();
        Table {
            rows: [head].into_iter().chain(lines).collect(),
            widest_cell: share * self.frame.width - 8.0,
            widest_word: 0.0,
            row_height: 19.0,
        }
    }

    fn players_to_fill_in(&self) -> Table {
        let line = |number| vec![self.player(number), Table::blank()];
        self.table(
            &["player", "player-name"],
            Ordinal::first(self.players).map(line),
            0.6,
        )
    }

    /// A line for each member, with a cell for the games won against each other one.
    fn group(&self, members: &[Ordinal], number: Ordinal) -> Table {
        let places = || Ordinal::first(members.len());
        let totals = ["matches-won", "games-won", "place"].map(|id| say!(self.words, id));
        let head = [say!(self.words, "group", number = number)].into_iter();
        let head = head
            .chain(places().map(|place| place.to_string()))
            .chain(totals);
        let line = |(&member, own): (&Ordinal, Ordinal)| {
            let against = places().map(|other| if other == own { "×" } else { "" }.to_owned());
            let name = format!("{own}. {}", self.player(member));
            [name]
                .into_iter()
                .chain(against)
                .chain(vec![String::new(); 3])
                .collect()
        };
        let lines = members.iter().zip(places()).map(line);
        let mut table = Table {
            rows: [head.collect()].into_iter().chain(lines).collect(),
            widest_cell: 0.28 * self.frame.width,
            widest_word: 0.0,
            row_height: 19.0,
        };
        table.widen_first_column();
        table
    }

    fn matches(&self) -> Table {
        let line = |(Match { stage, seats }, number): (&Match, Ordinal)| {
            let [one, other] = seats.map(|seat| self.seat(seat));
            vec![
                number.to_string(),
                self.stage(*stage),
                one,
                other,
                Table::blank(),
            ]
        };
        let lines = self.draw.matches.iter().zip(Ordinal::all()).map(line);
        self.table(
            &["match", "round", "seat-a", "seat-b", "winner"],
            lines,
            0.22,
        )
    }
}
