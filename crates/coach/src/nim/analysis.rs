use super::evening::Evening;
use super::{Take, analyze_within, ending_id, powers, takes};
use crate::words::NIM;
use crate::{Allowance, Language, Status, Words, ids, say, wrapped};
use hamle_nim::{Analysis, Budget, Ending, Heap, Move, Player, Position, Rules, Table, Theory};
use schemars::JsonSchema;
use serde::Serialize;

/// The answer to `nim analyze`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Analysis")]
#[non_exhaustive]
pub struct AnalysisReport {
    /// `mover`, `opponent`, or `unknown` if the budget ran out.
    #[schemars(with = "ids::Winner")]
    pub winner: &'static str,
    /// Every move that keeps the win.
    pub winning_moves: Vec<Take>,
    /// A winning move, or the best try in a lost position; `None` once the game is over.
    pub advice: Option<Take>,
    /// The position, the winner, the moves and the reason, for a learner.
    pub text: String,
    /// How the request ended.
    #[serde(skip)]
    pub status: Status,
}

/// Says who wins, with which moves, and why.
pub fn analyze(position: &Position, allowance: &Allowance, language: Language) -> AnalysisReport {
    let words = NIM.words(language);
    let Ok(analysis) = analyze_within(position, allowance) else {
        let text = format!(
            "{}\n{}",
            setting(position, words),
            wrapped("", &say!(words, "undecided"))
        );
        let status = Status::Unproven;
        return AnalysisReport {
            winner: "unknown",
            winning_moves: Vec::new(),
            advice: None,
            text,
            status,
        };
    };
    let mut paragraphs = vec![format!(
        "{}\n{}",
        setting(position, words),
        verdict(position, &analysis, words)
    )];
    if !position.is_over() {
        paragraphs.extend(match *position.heaps() {
            [stones] if position.rules().listed().is_some() => {
                vec![wrapped("", &lost_heaps(position.rules(), stones, words))]
            }
            [stones] => one_heap(position, stones, &analysis, words),
            _ if analysis.theory == Theory::Searched => vec![say!(words, "why-searched")],
            _ => several_heaps(position, &analysis, words),
        });
    }
    AnalysisReport {
        winner: if analysis.winner == Player::Mover {
            "mover"
        } else {
            "opponent"
        },
        winning_moves: takes(&analysis.winning_moves),
        advice: analysis.advice.map(Take::from),
        text: paragraphs.join("\n\n"),
        status: Status::Done,
    }
}

/// The rules for a game with this many heaps.
pub fn describe_rules(rules: &Rules, heaps: usize, language: Language) -> String {
    rules_text(rules, heaps, NIM.words(language))
}

/// A move in words, such as "take 2, leaving 12"; `None` if it is illegal.
pub fn describe_move(position: &Position, chosen: Move, language: Language) -> Option<String> {
    position
        .play(chosen)
        .ok()
        .map(|_| describe(position, chosen, NIM.words(language)))
}

fn ending(position: &Position) -> &'static str {
    ending_id(position.rules())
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

pub(super) fn takes_text(rules: &Rules, heaps: usize, words: Words) -> String {
    match (rules.limit(), rules.listed()) {
        (Some(limit), _) => say!(words, "rule-limit", limit = limit, heaps = heaps),
        (_, Some(all)) => {
            say!(
                words,
                "rule-listed",
                takes = words.language().alternatives(all),
                heaps = heaps
            )
        }
        _ => say!(words, "rule-any", heaps = heaps),
    }
}

pub(super) fn rules_text(rules: &Rules, heaps: usize, words: Words) -> String {
    // Without a take of 1, stones can be left over at the end.
    let id = if rules.allows(1) {
        "rule-ending"
    } else {
        "rule-stuck"
    };
    format!(
        "{} {}",
        takes_text(rules, heaps, words),
        say!(words, id, ending = ending_id(rules))
    )
}

pub(super) fn describe(position: &Position, chosen: Move, words: Words) -> String {
    say!(
        words,
        "move",
        heaps = position.heaps().len(),
        heap = chosen.heap(),
        take = chosen.take,
        left = position.stones(chosen.heap()) - chosen.take
    )
}

fn verdict(position: &Position, analysis: &Analysis, words: Words) -> String {
    match (analysis.advice, &analysis.winning_moves[..]) {
        (None, _) => say!(words, "over", ending = ending(position)),
        (Some(advice), []) => {
            say!(
                words,
                "opponent-wins",
                advice = describe(position, advice, words)
            )
        }
        (_, &[only]) => say!(
            words,
            "mover-wins-one",
            only = describe(position, only, words)
        ),
        (_, moves) => {
            let lines = moves
                .iter()
                .map(|&chosen| format!("\n  - {}", describe(position, chosen, words)));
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
    let period = table
        .period()
        .map(|own| say!(words, "period", length = own.length, start = own.start));
    [say!(
        words,
        "why-lost-heaps",
        ending = ending_id(rules),
        lost = lost.join(", ")
    )]
    .into_iter()
    .chain(period)
    .collect::<Vec<_>>()
    .join(" ")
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
                _ => Evening::of(position, analysis).map(|evening| evening.question(words)),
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

/// With a limit, a move can raise a heap's remainder. So in misère play, beside one heap that counts
/// as more than 1, it may also win to make a second one.
pub(super) fn wins_by_second_large(position: &Position) -> bool {
    let (Some(round), Ok(analysis)) = (round(position), position.analyze()) else {
        return false;
    };
    let has_large = |after: Position| after.heaps().iter().any(|stones| stones % round > 1);
    analysis
        .winning_moves
        .iter()
        .any(|&chosen| position.play(chosen).is_ok_and(has_large))
}

/// The k + 1 stones that two moves can always make, if the limit k matters here.
pub(super) fn round(position: &Position) -> Option<u64> {
    let largest = position.heaps().iter().max()?;
    position
        .rules()
        .limit()
        .filter(|limit| limit < largest)
        .map(|limit| limit + 1)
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

/// What the words call the numbers that the heaps count as.
pub(super) fn counted(position: &Position) -> &'static str {
    match round(position) {
        _ if position.rules().listed().is_some() => "values",
        Some(_) => "remainders",
        None => "heaps",
    }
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
    let sum = analysis.values.iter().fold(0, |sum, value| sum ^ value);
    let (table, odd_columns) = powers::table(&analysis.values, words);
    paragraphs.extend([say!(words, "why-powers", counted = counted), table]);
    let is_last_large = analysis.values.iter().filter(|&&value| value > 1).count() == 1;
    paragraphs.push(match position.rules().ending() {
        Ending::Misere if is_last_large => {
            let rule = say!(words, "why-last-large", counted = counted);
            let other = wins_by_second_large(position).then(|| say!(words, "or-second-large"));
            [Some(rule), other]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join("\n")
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
            _ => Evening::of(position, analysis).map(|evening| evening.answer(words)),
        });
    }
    paragraphs
}
