//! A card for each match, on which the pupils play by striking out stones.

use super::Tournament;
use super::draw::{Match, Seat};
use crate::block::{BODY, Block, GREY, HEADING, THIN, at, columns_in};
use crate::engines::Engines;
use crate::nim::stones::{Stones, numbers};
use crate::nim::task::Task;
use crate::refusal::{Refusal, check_time};
use hamle_coach::{Ordinal, say};
use hamle_draw::{Drawing, Paint, TextStyle};

const GAP: f32 = 14.0;
const NARROWEST_GAME: f32 = 150.0;
const RULES: TextStyle = TextStyle::sized(9.0);

impl Tournament<'_> {
    pub(super) fn card_pages(&self, engines: &dyn Engines) -> Result<Vec<Drawing>, Refusal> {
        let mut flow = self.flow("match-cards");
        for ((pairing, starts), number) in self
            .draw
            .matches
            .iter()
            .zip(self.starts)
            .zip(Ordinal::all())
        {
            check_time(engines, self.words)?;
            flow.add(self.card(number, pairing, starts), 10.0);
        }
        Ok(self.pages(flow, &self.imprint.for_pupils))
    }

    /// It has all that its players need, since the cards are cut apart.
    fn card(&self, number: Ordinal, pairing: &Match, [games, tie_break]: &[Task; 2]) -> Block {
        let width = self.frame.width;
        let heading = say!(
            self.words,
            "match-heading",
            number = number,
            stage = self.stage(pairing.stage)
        );
        let mut card = Block::of_text(width, &heading, HEADING);
        let result = self.winner_boxes("match-winner");
        if HEADING.width(&heading) + GAP + result.width <= width {
            card.top = 1.0;
        }
        card.add(width - result.width, &result);
        card.top += 15.0;
        for (seat, letter, left) in [
            (pairing.seats[0], "A", 0.0),
            (pairing.seats[1], "B", 0.52 * width),
        ] {
            let right = left + 0.48 * width;
            if matches!(seat, Seat::Player(_)) && !self.imprint.names.is_empty() {
                card.blank(&format!("{letter}:"), left, right);
                card.fill_blank(&format!("{letter}:"), left, right, &self.seat(seat));
            } else {
                card.blank(&format!("{letter} ({}):", self.seat(seat)), left, right);
            }
        }
        card.top += 12.0;
        card.paragraph(0.0, &games.rules(), RULES);
        card.top += 5.0;

        let (columns, game_width) = columns_in(width, NARROWEST_GAME, GAP);
        let all = [
            ("first-game", games),
            ("second-game", games),
            ("tie-break-game", tie_break),
        ];
        let blocks =
            all.map(|(id, task)| self.game(id, task, task.rules() != games.rules(), game_width));
        for row in blocks.chunks(columns) {
            card.add(0.0, &Block::row(width, GAP, row));
            card.top += 4.0;
        }
        card.top += 3.0;
        let cut = Paint::default().outlined(GREY, THIN).dashed();
        card.drawing
            .line(at(0.0, card.top), at(width, card.top), cut);
        card
    }

    fn game(&self, heading: &str, task: &Task, has_own_rules: bool, width: f32) -> Block {
        let mut block = Block::of_text(width, &say!(self.words, heading), RULES.bold());
        if has_own_rules {
            block.paragraph(0.0, &task.rules(), RULES);
        }
        block.top += 3.0;
        let picture = match task.position.heaps() {
            &[target] if task.is_counting => numbers(target, width, |_| false),
            _ => Stones {
                // Small paper has two rows of games, and should still hold two cards.
                largest: if self.frame.width < 3.0 * NARROWEST_GAME {
                    11.5
                } else {
                    15.0
                },
                ..Stones::default()
            }
            .draw(task, width, f32::INFINITY),
        };
        block.add(0.0, &picture);
        block.top += 2.0;
        block.add(0.0, &self.winner_boxes("game-winner"));
        block
    }

    fn winner_boxes(&self, label: &str) -> Block {
        const CHOICE: f32 = 30.0;
        let label = say!(self.words, label);
        let left = BODY.width(&label) + 8.0;
        let mut block = Block::new(left + 2.0 * CHOICE - 8.0);
        block.top = 7.0;
        block.drawing.write(at(0.0, block.top), label, BODY);
        block.tick_box(left, "A");
        block.tick_box(left + CHOICE, "B");
        block.top = 14.0;
        block
    }
}
