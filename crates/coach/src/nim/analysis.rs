use super::{Take, table};
use crate::words::NIM;
use crate::{Language, Words, say};
use hamle_nim::{Analysis, Ending, Move, Player, Position, Theory};
use serde::Serialize;

/// The answer to `nim analyze`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AnalysisReport {
    /// `mover` or `opponent`.
    pub winner: &'static str,
    /// Every move that keeps the win.
    pub winning_moves: Vec<Take>,
    /// A winning move, or the best try in a lost position; `None` once the game is over.
    pub advice: Option<Take>,
    /// The position, the winner, the moves and the reason, for a learner.
    pub text: String,
}

/// Says who wins, with which moves, and why.
pub fn analyze(position: &Position, language: Language) -> AnalysisReport {
    let (analysis, words) = (position.analyze(), NIM.words(language));
    let mut paragraphs =
        vec![format!("{}\n{}", setting(position, words), verdict(position, &analysis, words))];
    if !position.is_over() {
        paragraphs.extend(match position.heaps() {
            &[stones] => one_heap(position, stones, &analysis, words),
            _ => several_heaps(position, &analysis, words),
        });
    }
    AnalysisReport {
        winner: if analysis.winner == Player::Mover { "mover" } else { "opponent" },
        winning_moves: analysis.winning_moves.iter().map(|&chosen| chosen.into()).collect(),
        advice: analysis.advice.map(Take::from),
        text: paragraphs.join("\n\n"),
    }
}

fn ending(position: &Position) -> &'static str {
    if position.rules().ending() == Ending::Misere { "misere" } else { "normal" }
}

fn setting(position: &Position, words: Words) -> String {
    let heaps = match position.heaps() {
        &[stones] => say!(words, "one-heap", stones = stones),
        heaps => say!(words, "heaps", heaps = words.language().list(heaps)),
    };
    let count = position.heaps().len();
    let takes = match position.rules().limit() {
        Some(limit) => say!(words, "rule-limit", limit = limit, heaps = count),
        None => say!(words, "rule-any", heaps = count),
    };
    format!("{heaps} {takes} {}", say!(words, "rule-ending", ending = ending(position)))
}

fn describe(position: &Position, chosen: Move, words: Words) -> String {
    let left = position.heaps()[chosen.heap - 1] - chosen.take;
    say!(
        words,
        "move",
        heaps = position.heaps().len(),
        heap = chosen.heap,
        take = chosen.take,
        left = left
    )
}

fn verdict(position: &Position, analysis: &Analysis, words: Words) -> String {
    match (analysis.advice, &analysis.winning_moves[..]) {
        (None, _) => say!(words, "over", ending = ending(position)),
        (Some(advice), []) => {
            say!(words, "opponent-wins", advice = describe(position, advice, words))
        }
        (_, &[only]) => say!(words, "mover-wins-one", only = describe(position, only, words)),
        (_, moves) => {
            let lines =
                moves.iter().map(|&chosen| format!("\n  - {}", describe(position, chosen, words)));
            say!(words, "mover-wins-several", count = moves.len()) + &lines.collect::<String>()
        }
    }
}

/// The k + 1 stones that two moves can always make, if the limit k matters here.
fn round(position: &Position) -> Option<u64> {
    let largest = position.heaps().iter().max()?;
    position.rules().limit().filter(|limit| limit < largest).map(|limit| limit + 1)
}

fn one_heap(position: &Position, stones: u64, analysis: &Analysis, words: Words) -> Vec<String> {
    const MOST_LISTED: usize = 8;
    let (ending, is_won) = (ending(position), analysis.winner == Player::Mover);
    let outcome = if is_won { "won" } else { "lost" };
    let Some(round) = round(position) else {
        let mut lines = vec![say!(words, "why-small-heap", ending = ending, outcome = outcome)];
        if stones == 21 && position.rules().limit().is_none() {
            lines.push(say!(words, "meant-21"));
        }
        return vec![lines.join("\n")];
    };
    let left = stones - analysis.winning_moves.first().map_or(0, |chosen| chosen.take);
    let stops = std::iter::successors(Some(left), |stones| stones.checked_sub(round))
        .skip(usize::from(!is_won));
    let mut stops: Vec<String> =
        stops.take(MOST_LISTED + 1).map(|stones| stones.to_string()).collect();
    if stops.len() > MOST_LISTED {
        stops.splice(
            3..,
            ["…".to_owned(), (left % round + round).to_string(), (left % round).to_string()],
        );
    }
    let lines = [
        say!(words, "why-rounds", ending = ending, round = round),
        say!(
            words,
            "why-remainder",
            stones = stones,
            rounds = stones / round,
            round = round,
            remainder = stones % round
        ),
        say!(words, "stops", outcome = outcome, stops = stops.join(", ")),
    ];
    vec![lines.join("\n")]
}

fn several_heaps(position: &Position, analysis: &Analysis, words: Words) -> Vec<String> {
    let outcome = if analysis.winner == Player::Mover { "won" } else { "lost" };
    let counted = if round(position).is_some() { "remainders" } else { "heaps" };
    let remainders = round(position).map(|round| {
        say!(
            words,
            "why-remainders",
            round = round,
            remainders = words.language().list(&analysis.values)
        )
    });
    let mut paragraphs = Vec::from_iter(remainders);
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
    let sum = analysis.values.iter().fold(0, |sum, value| sum ^ value);
    let (table, odd_columns) = table::of(&analysis.values, words);
    paragraphs.extend([say!(words, "why-powers", counted = counted), table]);
    let is_last_large = analysis.values.iter().filter(|&&value| value > 1).count() == 1;
    paragraphs.push(match position.rules().ending() {
        Ending::Misere if is_last_large => say!(words, "why-last-large", counted = counted),
        _ if sum == 0 => say!(words, "why-balanced"),
        _ => say!(words, "why-unbalanced", odd = odd_columns),
    });
    if position.rules().ending() == Ending::Misere && !is_last_large {
        paragraphs.push(say!(words, "why-misere-later", counted = counted));
    }
    paragraphs
}
