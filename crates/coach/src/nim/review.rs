//! The moves that gave a win away, in words.

use super::commentary::Commentary;
use super::counting::round;
use super::side::Side;
use crate::say;
use crate::words::NIM;
use hamle_nim::{Mistake, Move};

/// A mistake in its game.
#[derive(Clone, Copy, Debug)]
pub struct ReviewedMove<'a> {
    /// The position, the move, and the better ones.
    pub mistake: &'a Mistake,
    /// Who made it.
    pub side: Side,
    /// The other player's answer, if the game went on.
    pub reply: Option<(Side, Move)>,
    /// Whether the win never came back.
    pub is_decisive: bool,
    /// Whether the game was played to its last stone.
    pub is_played_out: bool,
}

impl Commentary {
    /// The summary of a review. Between two people at one screen, `has_learner` is false.
    pub fn review_summary(
        self,
        mistakes: usize,
        has_learner: bool,
        winner: Option<Side>,
    ) -> String {
        let id = match (mistakes, winner) {
            (0, Some(Side::Bot | Side::Opponent)) => "review-no-chance",
            (0, None) if has_learner => "review-so-far",
            (0, _) if has_learner => "review-flawless",
            (0, _) => "review-none",
            _ if has_learner => "review-yours",
            _ => "review-theirs",
        };
        say!(self.words, id, count = mistakes)
    }

    /// Says that a review was cut short.
    pub fn time_ran_out(self) -> String {
        say!(NIM.words(self.words.language()), "time-ran-out")
    }

    /// What happened, and the rule that finds the better moves.
    pub fn mistake(self, reviewed: ReviewedMove<'_>) -> String {
        let ReviewedMove { mistake, side, .. } = reviewed;
        let position = &mistake.position;
        let id = if !reviewed.is_decisive {
            "mistake-earlier"
        } else if side == Side::You && !reviewed.is_played_out {
            // The clock or a resignation may have decided the game, even for this player.
            "mistake-unfinished"
        } else {
            "mistake-decisive"
        };
        let by_multiples = self.better_by_multiples(mistake, side);
        let needs_rule = by_multiples.is_none();
        let mut sentences = vec![
            say!(self.words, id, ply = mistake.ply, who = side.id()),
            by_multiples.unwrap_or_else(|| self.better_moves(mistake)),
            self.played(position, mistake.played, side),
        ];
        if let (Ok(after), Some((other, reply))) = (position.play(mistake.played), reviewed.reply) {
            sentences.push(self.played(&after, reply, other));
        }
        if needs_rule {
            sentences.push(say!(self.words, "remember", rule = self.rule(position)));
        }
        sentences.join(" ")
    }

    /// With one heap and a limit, one sentence holds both the better move and its rule.
    fn better_by_multiples(self, mistake: &Mistake, side: Side) -> Option<String> {
        let position = &mistake.position;
        let (&[stones], &[only], None) = (position.heaps(), &mistake.better[..], self.target)
        else {
            return None;
        };
        Some(say!(
            self.words,
            "better-multiple",
            stones = stones,
            take = only.take,
            left = stones - only.take,
            round = round(position)?,
            ending = position.rules().ending().id(),
            who = side.id()
        ))
    }

    fn better_moves(self, mistake: &Mistake) -> String {
        let position = &mistake.position;
        let advice: Vec<String> = mistake
            .better
            .iter()
            .map(|&chosen| self.advice(position, chosen))
            .collect();
        let better = say!(
            self.words,
            "better",
            count = advice.len(),
            advice = advice.join("; ")
        );
        format!("{} {better}", self.standing(position, "was"))
    }
}
