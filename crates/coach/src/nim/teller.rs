//! The words for a game in play, told in stones or as counting.

use super::analysis::{self, round};
use super::{Side, analyze_within, ending_id};
use crate::words::{NIM, NIM_PLAY};
use crate::{Allowance, Language, Words, say};
use hamle_nim::{Analysis, Ending, Heap, Move, MoveError, Position};

#[derive(Clone, Copy)]
pub(super) struct Teller {
    /// In counting, the number to reach.
    pub(super) target: Option<u64>,
    pub(super) words: Words,
}

impl Teller {
    pub(super) fn new(target: Option<u64>, language: Language) -> Self {
        Self {
            target,
            words: NIM_PLAY.words(language),
        }
    }

    fn language(self) -> Language {
        self.words.language()
    }

    /// In counting, the last number said.
    pub(super) fn said(self, position: &Position) -> Option<u64> {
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

    pub(super) fn rules(self, start: &Position, bot_starts: bool) -> String {
        let rules = match self.target.zip(start.rules().limit()) {
            Some((target, limit)) => {
                say!(
                    self.words,
                    "count-rules",
                    target = target,
                    limit = limit,
                    ending = ending_id(start.rules())
                )
            }
            None => analysis::rules_text(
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

    pub(super) fn state(
        self,
        now: &Position,
        to_move: Option<Side>,
        winner: Option<Side>,
    ) -> String {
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

    pub(super) fn played(self, before: &Position, chosen: Move, side: Side) -> String {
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
            None => analysis::describe(position, chosen, NIM.words(self.language())),
        }
    }

    /// The rule that finds the winning moves here.
    pub(super) fn rule(self, position: &Position) -> String {
        let rules = position.rules();
        let words = self.words;
        let ending = ending_id(rules);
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
        let with_remainders = |id| {
            remainders
                .iter()
                .cloned()
                .chain([say!(words, id)])
                .collect::<Vec<_>>()
                .join(" ")
        };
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
            _ if is_misere && is_nearly_flat && analysis::wins_by_second_large(position) => {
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
        stops
            .iter_mut()
            .skip(12)
            .for_each(|more| *more = "…".to_owned());
        (!stops.is_empty()).then(|| say!(self.words, "working-count", stops = stops.join(", ")))
    }

    pub(super) fn hints(self, position: &Position, allowance: &Allowance) -> Vec<String> {
        let Ok(analysis) = analyze_within(position, allowance) else {
            return vec![say!(NIM.words(self.language()), "undecided")];
        };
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
            self.working(position, &analysis),
            Some(say!(self.words, last, advice = advice)),
        ];
        stages.into_iter().flatten().collect()
    }

    pub(super) fn prompt(self, position: &Position) -> String {
        match self.said(position) {
            Some(said) => say!(self.words, "prompt-count", first = said.saturating_add(1)),
            None if position.heaps().len() == 1 => say!(self.words, "prompt-heap"),
            None => say!(self.words, "prompt-heaps"),
        }
    }

    pub(super) fn read(self, position: &Position, text: &str) -> Result<Move, String> {
        let parts = text
            .split([' ', '\t', ',', ':', ';'])
            .filter(|part| !part.is_empty());
        let numbers: Vec<u64> = parts
            .map(str::parse)
            .collect::<Result<_, _>>()
            .unwrap_or_default();
        let lone_heap = position
            .live_heaps()
            .next()
            .filter(|_| position.live_heaps().count() == 1);
        match (self.said(position), &numbers[..], lone_heap) {
            (Some(said), &[.., last], _) => {
                let is_run = numbers.len() == 1
                    || numbers
                        .iter()
                        .zip(1..)
                        .all(|(n, step)| n.checked_sub(said) == Some(step));
                let take = if is_run { last.saturating_sub(said) } else { 0 };
                Ok(Move::new(Heap::FIRST, take))
            }
            (None, &[take], Some((heap, _))) => Ok(Move::new(heap, take)),
            (None, &[heap, take], _) => Ok(Move::new(
                Heap::numbered(heap.try_into().unwrap_or(0)),
                take,
            )),
            _ => Err(say!(self.words, "not-a-move")),
        }
    }

    pub(super) fn refusal(self, position: &Position, chosen: Move, error: &MoveError) -> String {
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
                let allowed = analysis::takes_text(rules, heaps, NIM.words(self.language()));
                format!(
                    "{} {allowed}",
                    say!(words, "refuse-amount", take = chosen.take)
                )
            }
        }
    }
}
