//! Who wins a position, with which moves, and why.

use super::balancing::BalancingMove;
use super::counting::{counted, nim_sum, round, wins_by_second_large};
use super::powers;
use super::rules::{move_text, rules_text};
use crate::words::NIM;
use crate::{Language, Words, joined, say, wrapped};
use hamle_nim::{Analysis, Budget, Ending, Heap, Player, Position, Rules, Table, Theory};

/// The position, the winner, the moves and the reason, for a learner. Without an analysis, it says
/// that the position was not decided.
pub fn describe_analysis(
    position: &Position,
    analysis: Option<&Analysis>,
    language: Language,
) -> String {
    let words = NIM.words(language);
    let Some(analysis) = analysis else {
        return format!(
            "{}\n{}",
            setting(position, words),
            wrapped("", &say!(words, "undecided"))
        );
    };
    let mut paragraphs = vec![format!(
        "{}\n{}",
        setting(position, words),
        verdict(position, analysis, words)
    )];
    if !position.is_over() {
        paragraphs.extend(match *position.heaps() {
            [stones] if position.rules().listed().is_some() => {
                vec![wrapped("", &lost_heaps(position.rules(), stones, words))]
            }
            [stones] => one_heap(position, stones, analysis, words),
            _ if analysis.theory == Theory::Searched => vec![say!(words, "why-searched")],
            _ => several_heaps(position, analysis, words),
        });
    }
    paragraphs.join("\n\n")
}

fn ending(position: &Position) -> &'static str {
    position.rules().ending().id()
}

fn setting(position: &Position, words: Words) -> String {
    let heaps = match position.heaps() {
        &[stones] => say!(words, "one-heap", stones = stones),
        heaps => say!(words, "heaps", heaps = words.language().list(heaps)),
    };
    format!(
        "{heaps} {}",
        rules_text(position.rules(), position.heaps().len(), words)
    )
}

fn verdict(position: &Position, analysis: &Analysis, words: Words) -> String {
    match (analysis.advice, &analysis.winning_moves[..]) {
        (None, _) => say!(words, "over", ending = ending(position)),
        (Some(advice), []) => {
            say!(
                words,
                "opponent-wins",
                advice = move_text(position, advice, words)
            )
        }
        (_, &[only]) => say!(
            words,
            "mover-wins-one",
            only = move_text(position, only, words)
        ),
        (_, moves) => {
            let lines = moves
                .iter()
                .map(|&chosen| format!("\n  - {}", move_text(position, chosen, words)));
            say!(words, "mover-wins-several", count = moves.len()) + &lines.collect::<String>()
        }
    }
}

fn lost_heaps(rules: &Rules, stones: u64, words: Words) -> String {
    const MOST_LISTED: usize = 12;
    let table = Table::new(rules, Budget::steps(1_000_000));
    let values = (0..=stones.min(10_000)).map_while(|stones| Some((stones, table.value(stones)?)));
    let lost = values
        .filter(|&(_, value)| value == 0)
        .map(|(stones, _)| stones.to_string());
    let lost: Vec<String> = lost.take(MOST_LISTED).chain(["…".to_owned()]).collect();
    let period = table.period().map(|period| {
        say!(
            words,
            "period",
            length = period.length,
            start = period.start
        )
    });
    let list = say!(
        words,
        "why-lost-heaps",
        ending = rules.ending().id(),
        lost = lost.join(", ")
    );
    joined(" ", [Some(list), period])
}

/// The sum or the table behind the verdict, without the conclusion.
pub(super) fn working(position: &Position, analysis: &Analysis, words: Words) -> Option<String> {
    let live: Vec<(Heap, u64)> = position.live_heaps().collect();
    match live[..] {
        [(_, stones)] if position.rules().listed().is_some() => {
            Some(lost_heaps(position.rules(), stones, words))
        }
        [(_, stones)] => round(position).map(|round| remainder(stones, round, words)),
        _ if analysis.theory == Theory::Searched => None,
        _ if position.rules().ending() == Ending::Misere
            && analysis.values.iter().filter(|&&v| v > 1).count() <= 1 =>
        {
            let ones = analysis.values.iter().filter(|&&value| value == 1).count();
            Some(say!(words, "count-ones", ones = ones))
        }
        _ => {
            let (table, odd) = powers::table(&analysis.values, words);
            let choice = match counted(position) {
                "heaps" => powers::choice(&analysis.values, words),
                _ => {
                    BalancingMove::of(position, analysis).map(|balancing| balancing.question(words))
                }
            };
            Some(match choice {
                Some(choice) => format!("{table}\n{odd}\n{choice}"),
                None => table,
            })
        }
    }
}

fn remainder(stones: u64, round: u64, words: Words) -> String {
    say!(
        words,
        "why-remainder",
        stones = stones,
        rounds = stones / round,
        round = round,
        remainder = stones % round
    )
}

fn one_heap(position: &Position, stones: u64, analysis: &Analysis, words: Words) -> Vec<String> {
    const MOST_LISTED: usize = 8;
    let ending = ending(position);
    let is_won = analysis.winner == Player::Mover;
    let outcome = if is_won { "won" } else { "lost" };
    let Some(round) = round(position) else {
        let mut lines = vec![say!(
            words,
            "why-small-heap",
            ending = ending,
            outcome = outcome
        )];
        if stones == 21 && position.rules().limit().is_none() {
            lines.push(say!(words, "meant-21"));
        }
        return vec![lines.join("\n")];
    };
    let left = stones
        - analysis
            .winning_moves
            .first()
            .map_or(0, |chosen| chosen.take);
    let stops = std::iter::successors(Some(left), |stones| stones.checked_sub(round))
        .skip(usize::from(!is_won));
    let mut stops: Vec<String> = stops
        .take(MOST_LISTED + 1)
        .map(|stones| stones.to_string())
        .collect();
    if stops.len() > MOST_LISTED {
        stops.splice(
            3..,
            [
                "…".to_owned(),
                (left % round + round).to_string(),
                (left % round).to_string(),
            ],
        );
    }
    let lines = [
        say!(words, "why-rounds", ending = ending, round = round),
        remainder(stones, round, words),
        say!(words, "stops", outcome = outcome, stops = stops.join(", ")),
    ];
    vec![lines.join("\n")]
}

fn several_heaps(position: &Position, analysis: &Analysis, words: Words) -> Vec<String> {
    let outcome = if analysis.winner == Player::Mover {
        "won"
    } else {
        "lost"
    };
    let values = words.language().list(&analysis.values);
    let is_listed = position.rules().listed().is_some();
    let counted = counted(position);
    let remainders = round(position).map(|round| {
        say!(
            words,
            "why-remainders",
            round = round,
            remainders = &*values
        )
    });
    let mut paragraphs = Vec::from_iter(
        remainders.or(is_listed.then(|| say!(words, "why-values", values = values))),
    );
    if analysis.theory == Theory::OddOnes {
        let ones = analysis.values.iter().filter(|&&value| value == 1).count();
        paragraphs.push(say!(
            words,
            "why-odd-ones",
            counted = counted,
            ones = ones,
            outcome = outcome
        ));
        return paragraphs;
    }
    let sum = nim_sum(&analysis.values);
    let (table, odd_columns) = powers::table(&analysis.values, words);
    paragraphs.extend([say!(words, "why-powers", counted = counted), table]);
    let is_last_large = analysis.values.iter().filter(|&&value| value > 1).count() == 1;
    paragraphs.push(match position.rules().ending() {
        Ending::Misere if is_last_large => {
            let rule = say!(words, "why-last-large", counted = counted);
            let other = wins_by_second_large(position).then(|| say!(words, "or-second-large"));
            joined("\n", [Some(rule), other])
        }
        _ if sum == 0 => say!(words, "why-balanced"),
        _ => say!(words, "why-unbalanced", odd = odd_columns),
    });
    if position.rules().ending() == Ending::Misere && !is_last_large {
        paragraphs.push(say!(words, "why-misere-later", counted = counted));
    }
    if position.rules().ending() == Ending::Normal || !is_last_large {
        paragraphs.extend(match counted {
            "heaps" => powers::choice(&analysis.values, words),
            _ => BalancingMove::of(position, analysis).map(|balancing| balancing.answer(words)),
        });
    }
    paragraphs
}
