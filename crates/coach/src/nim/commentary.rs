//! The words for a game in play, told in stones or as counting.

use super::analysis;
use super::counting::{nim_sum, round, wins_by_second_large};
use super::rules::{move_text, rules_text, takes_text};
use super::side::Side;
use crate::words::{NIM, NIM_PLAY};
use crate::{Language, Words, joined, say};
use hamle_nim::{Analysis, Ending, Move, MoveError, Position};

/// Tells a game in one language.
#[derive(Clone, Copy)]
pub struct Commentary {
    /// In counting, the number to reach.
    pub(super) target: Option<u64>,
    pub(super) words: Words,
}

impl Commentary {
    /// With a `target`, the game is told as counting up to that number.
    pub fn new(target: Option<u64>, language: Language) -> Self {
        Self {
            target,
            words: NIM_PLAY.words(language),
        }
    }

    fn language(self) -> Language {
        self.words.language()
    }

    /// In counting, the last number said.
    fn said(self, position: &Position) -> Option<u64> {
        self.target.map(|target| target - position.heaps()[0])
    }

    /// Such as `5, 6, 7`.
    fn numbers(after: u64, take: u64) -> String {
        match take {
            ..=6 => (1..=take)
                .map(|step| (after + step).to_string())
                .collect::<Vec<_>>()
                .join(", "),
            _ => format!("{}, …, {}", after + 1, after + take),
        }
    }

    /// The rules, and whether the bot makes the first move.
    pub fn rules(self, start: &Position, bot_starts: bool) -> String {
        let rules = match self.target.zip(start.rules().limit()) {
            Some((target, limit)) => {
                say!(
                    self.words,
                    "count-rules",
                    target = target,
                    limit = limit,
                    ending = start.rules().ending().id()
                )
            }
            None => rules_text(
                start.rules(),
                start.heaps().len(),
                NIM.words(self.language()),
            ),
        };
        if bot_starts {
            format!("{rules} {}", say!(self.words, "bot-starts"))
        } else {
            rules
        }
    }

    /// The position and whose turn it is, or who has won.
    pub fn state(self, now: &Position, to_move: Option<Side>, winner: Option<Side>) -> String {
        let Some(side) = to_move else {
            return say!(self.words, "winner", who = winner.map_or("", Side::id));
        };
        format!(
            "{} {}",
            self.standing(now, "is"),
            say!(self.words, "turn", who = side.id())
        )
    }

    /// The count or the stones; `tense` is `is` or `was`.
    pub(super) fn standing(self, position: &Position, tense: &str) -> String {
        match (self.said(position), position.heaps()) {
            (Some(said), _) => say!(self.words, "standing-count", said = said, tense = tense),
            (_, &[stones]) => say!(self.words, "standing-heap", stones = stones, tense = tense),
            (_, heaps) => say!(
                self.words,
                "standing-heaps",
                heaps = self.language().list(heaps),
                tense = tense
            ),
        }
    }

    /// A legal move that `side` has made.
    pub fn played(self, before: &Position, chosen: Move, side: Side) -> String {
        let heap = chosen.heap();
        let take = chosen.take;
        let who = side.id();
        let heaps = before.heaps();
        match self.said(before) {
            Some(said) => say!(
                self.words,
                "said",
                who = who,
                numbers = Self::numbers(said, take)
            ),
            None => {
                let left = before.stones(heap) - take;
                say!(
                    self.words,
                    "took",
                    who = who,
                    heaps = heaps.len(),
                    heap = heap,
                    take = take,
                    left = left
                )
            }
        }
    }

    /// Such as "take 2, leaving 12".
    pub(super) fn advice(self, position: &Position, chosen: Move) -> String {
        match self.said(position) {
            Some(said) => say!(self.words, "stop-on", number = said + chosen.take),
            None => move_text(position, chosen, NIM.words(self.language())),
        }
    }

    /// The rule that finds the winning moves here.
    pub(super) fn rule(self, position: &Position) -> String {
        let rules = position.rules();
        let words = self.words;
        let ending = rules.ending().id();
        let is_misere = rules.ending() == Ending::Misere;
        let is_lone = position.live_heaps().count() == 1;
        let remainder = |&stones: &u64| round(position).map_or(stones, |round| stones % round);
        let is_nearly_flat = position
            .heaps()
            .iter()
            .map(remainder)
            .filter(|&value| value > 1)
            .count()
            <= 1;
        let remainders = round(position).map(|round| say!(words, "rule-remainders", round = round));
        let with_remainders = |id| joined(" ", [remainders.clone(), Some(say!(words, id))]);
        match (self.target.zip(rules.limit()), round(position)) {
            (Some((target, limit)), _) => {
                let goal = target - u64::from(is_misere);
                say!(
                    words,
                    "rule-count",
                    goal = goal,
                    round = limit.saturating_add(1)
                )
            }
            _ if rules.listed().is_some() && (is_lone || is_misere) => {
                say!(words, "rule-backwards", ending = ending)
            }
            _ if rules.listed().is_some() => say!(words, "rule-grundy"),
            (_, Some(round)) if is_lone => {
                say!(words, "rule-multiple", round = round, ending = ending)
            }
            _ if is_lone => say!(words, "rule-finish", ending = ending),
            _ if is_misere && is_nearly_flat && wins_by_second_large(position) => {
                let other = say!(NIM.words(self.language()), "or-second-large");
                format!("{} {other}", with_remainders("rule-ones"))
            }
            _ if is_misere && is_nearly_flat => with_remainders("rule-ones"),
            _ => with_remainders("rule-even"),
        }
    }

    /// The rule, worked out for this position without naming a move.
    fn working(self, position: &Position, analysis: &Analysis) -> Option<String> {
        let Some((target, limit)) = self.target.zip(position.rules().limit()) else {
            return analysis::working(position, analysis, NIM.words(self.language()));
        };
        let goal = target - u64::from(position.rules().ending() == Ending::Misere);
        let said = self.said(position)?;
        let stops =
            std::iter::successors(Some(goal), |stop| stop.checked_sub(limit.checked_add(1)?));
        let mut stops: Vec<String> = stops
            .take_while(|&stop| stop >= said.max(1))
            .take(13)
            .map(|n| n.to_string())
            .collect();
        if let Some(more) = stops.get_mut(12) {
            *more = "…".to_owned();
        }
        (!stops.is_empty()).then(|| say!(self.words, "working-count", stops = stops.join(", ")))
    }

    /// Says that the search ended before it knew who wins.
    pub fn undecided(self) -> String {
        say!(NIM.words(self.language()), "undecided")
    }

    /// The stages of a hint: the rule, what it means here, and the move.
    pub fn hints(self, position: &Position, analysis: &Analysis) -> Vec<String> {
        let Some(advice) = analysis.advice.map(|chosen| self.advice(position, chosen)) else {
            return Vec::new();
        };
        let last = if analysis.winning_moves.is_empty() {
            "hint-lost"
        } else {
            "hint-move"
        };
        let stages = [
            Some(self.rule(position)),
            self.working(position, analysis),
            Some(say!(self.words, last, advice = advice)),
        ];
        stages.into_iter().flatten().collect()
    }

    /// The working behind the verdict in one sentence, for a teacher's key.
    pub fn hard_step(self, position: &Position, analysis: &Analysis) -> Option<String> {
        if position.heaps().len() == 1 {
            return self.working(position, analysis);
        }
        let odd = nim_sum(&analysis.values);
        let powers = (0..u64::BITS).rev().map(|bit| 1u64 << bit);
        let groups: Vec<u64> = powers.filter(|power| odd & power != 0).collect();
        Some(say!(
            self.words,
            "twinless",
            count = groups.len(),
            groups = self.language().list(groups)
        ))
    }

    /// What to type for a move.
    pub fn prompt(self, position: &Position) -> String {
        match self.said(position) {
            Some(said) => say!(self.words, "prompt-count", first = said.saturating_add(1)),
            None if position.heaps().len() == 1 => say!(self.words, "prompt-heap"),
            None => say!(self.words, "prompt-heaps"),
        }
    }

    /// What a teacher says to a move that has led to `after`. `winning_reply` is the opponent's, if
    /// there is one.
    pub fn feedback(self, after: &Position, winning_reply: Option<Move>) -> String {
        let words = self.words;
        let left = after
            .heaps()
            .iter()
            .fold(0, |sum, &stones| stones.saturating_add(sum));
        match winning_reply {
            Some(reply) => say!(
                words,
                "try-again",
                heaps = after.heaps().len(),
                heap = reply.heap(),
                take = reply.take,
                left = left - reply.take
            ),
            None if !after.is_over() => say!(words, "right"),
            None if after.rules().ending() == Ending::Misere => {
                say!(words, "try-again-last", left = left)
            }
            None => say!(words, "right-last"),
        }
    }

    /// Why a move is not allowed.
    pub fn refusal(self, position: &Position, chosen: Move, error: &MoveError) -> String {
        let rules = position.rules();
        let heaps = position.heaps().len();
        let words = self.words;
        match (self.said(position), error) {
            _ if position.is_over() => say!(words, "refuse-over"),
            (Some(said), _) => {
                let last = said + rules.choices(position.heaps()[0]);
                say!(words, "refuse-count", first = said + 1, last = last)
            }
            (_, MoveError::NoSuchHeap) => say!(words, "refuse-heap", heaps = heaps),
            (_, &MoveError::NotEnough(stones)) => {
                say!(
                    words,
                    "refuse-stones",
                    heap = chosen.heap(),
                    heaps = heaps,
                    stones = stones
                )
            }
            _ if chosen.take == 0 => say!(words, "refuse-nothing"),
            _ => {
                let allowed = takes_text(rules, heaps, NIM.words(self.language()));
                format!(
                    "{} {allowed}",
                    say!(words, "refuse-amount", take = chosen.take)
                )
            }
        }
    }
}
