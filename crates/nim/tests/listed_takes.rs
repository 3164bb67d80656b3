//! Any set of allowed amounts, against minimax and published tables.

use hamle_nim::{Budget, Ending, Move, Player, Position, Rules, Table};
use std::collections::HashMap;

fn winning_moves(
    heaps: &[u64],
    takes: &[u64],
    misere: bool,
    known: &mut HashMap<Vec<u64>, bool>,
) -> Vec<Move> {
    let mut found = Vec::new();
    for (index, &take) in
        (0..heaps.len()).flat_map(|index| takes.iter().map(move |take| (index, take)))
    {
        let Some(left) = heaps[index].checked_sub(take) else {
            continue;
        };
        let after = [&heaps[..index], &[left], &heaps[index + 1..]].concat();
        let wins = known.get(&after).copied().unwrap_or_else(|| {
            match after.iter().all(|&stones| stones < takes[0]) {
                true => misere,
                false => !winning_moves(&after, takes, misere, known).is_empty(),
            }
        });
        known.insert(after, wins);
        found.extend((!wins).then_some(Move {
            heap: index + 1,
            take,
        }));
    }
    found
}

/// Every set of amounts up to 6, with both endings.
fn all_rules() -> impl Iterator<Item = (Vec<u64>, bool, Rules)> {
    (2..128u32).map(|code| {
        let takes: Vec<u64> = (1..=6).filter(|take| code >> take & 1 == 1).collect();
        let ending = if code & 1 == 1 {
            Ending::Misere
        } else {
            Ending::Normal
        };
        (
            takes.clone(),
            code & 1 == 1,
            Rules::taking(takes).unwrap().with_ending(ending),
        )
    })
}

#[test]
fn small_positions_match_minimax() {
    for (takes, misere, rules) in all_rules() {
        let known = &mut HashMap::new();
        for heaps in (0..9 * 9 * 5)
            .step_by(2)
            .map(|code| [code % 9, code / 9 % 9, code / 81 * 3])
        {
            let position = Position::new(heaps, rules.clone()).unwrap();
            let analysis = position.analyze().unwrap();
            let expected = winning_moves(&heaps, &takes, misere, known);
            assert_eq!(
                analysis.winner == Player::Mover,
                !expected.is_empty() || misere && position.is_over()
            );
            assert_eq!(analysis.winning_moves, expected, "{position:?}");
            assert_eq!(
                analysis
                    .advice
                    .is_some_and(|advice| position.play(advice).is_ok()),
                !position.is_over()
            );
        }
    }
}

#[test]
fn periods_are_the_shortest_and_start_earliest() {
    let late = (vec![2, 4, 7], false, Rules::taking([2, 4, 7]).unwrap());
    for (takes, misere, rules) in all_rules().chain([late]) {
        let mut values: Vec<u64> = Vec::new();
        for stones in 0..300u64 {
            let next: Vec<u64> = takes
                .iter()
                .filter_map(|take| Some(values[stones.checked_sub(*take)? as usize]))
                .collect();
            values.push(if next.is_empty() {
                misere.into()
            } else {
                (0..).find(|v| !next.contains(v)).unwrap()
            });
        }
        let table = Table::new(&rules, Budget::default());
        assert_eq!(
            (0..300)
                .map(|stones| table.value(stones).unwrap())
                .collect::<Vec<_>>(),
            values
        );
        let repeats = |start: usize, length: usize| {
            (start..300 - length).all(|at| values[at] == values[at + length])
        };
        let length = (1..).find(|&length| repeats(100, length)).unwrap();
        let start = (0..).find(|&start| repeats(start, length)).unwrap();
        assert_eq!(
            table.period().map(|period| (period.start, period.length)),
            Some((start as u64, length as u64)),
            "{rules:?}"
        );
    }
}

#[test]
fn huge_positions_use_the_period_or_say_that_they_are_undecided() {
    let rules = Rules::taking([2, 3, 7]).unwrap();
    let huge = 10u64.pow(18);
    let winner = |heaps: &[u64], rules: &Rules| {
        let position = Position::new(heaps, rules.clone()).unwrap();
        position
            .analyze_within(Budget::steps(1_000_000))
            .ok()
            .map(|analysis| analysis.winner)
    };
    assert_eq!(
        [winner(&[huge], &rules), winner(&[huge + 2], &rules)],
        [Some(Player::Opponent), Some(Player::Mover)]
    );
    assert_eq!(
        winner(&[huge, huge], &rules.with_ending(Ending::Misere)),
        None
    );
    assert_eq!(
        winner(&[huge], &Rules::taking([2, huge / 2]).unwrap()),
        None
    );
    assert!(Rules::taking([0, 1]).is_err() && Rules::taking([]).is_err());
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_of_published_tables() {
    let squares = (1..=10).map(|n| n * n).collect();
    let fibonacci = vec![1, 2, 3, 5, 8, 13, 21, 34, 55, 89];
    for (name, takes) in [
        ("2-3-7", vec![2, 3, 7]),
        ("square", squares),
        ("fibonacci", fibonacci),
    ] {
        let path = format!(
            "{}/../../../shared/corpus/nim/subtract-{name}.tsv",
            env!("CARGO_MANIFEST_DIR")
        );
        let text = std::fs::read_to_string(path).unwrap();
        let table = Table::new(&Rules::taking(takes).unwrap(), Budget::steps(100_000));
        assert!(text.lines().count() > 20);
        for (stones, value) in text
            .lines()
            .skip(1)
            .map(|row| row.split_once('\t').unwrap())
        {
            assert_eq!(
                table.value(stones.parse().unwrap()),
                value.parse().ok(),
                "{name} {stones}"
            );
        }
    }
}

#[test]
fn a_review_finds_the_better_moves_that_minimax_does() {
    for (takes, misere, rules) in all_rules() {
        let start = Position::new([14, 9, 11], rules).unwrap();
        let known = &mut HashMap::new();
        let mut position = start.clone();
        let mut moves = Vec::new();
        let mut expected = Vec::new();
        while !position.is_over() {
            let (heap, _) = position.live_heaps().last().unwrap();
            let played = Move::new(heap, takes[0]);
            moves.push(played);
            let better = winning_moves(position.heaps(), &takes, misere, known);
            if !better.is_empty() && !better.contains(&played) {
                expected.push((moves.len(), better));
            }
            position = position.play(played).unwrap();
        }
        let mistakes = start.review(&moves, Budget::default()).unwrap();
        let mut found = Vec::from_iter(mistakes.into_iter().map(|found| (found.ply, found.better)));
        found.sort();
        assert_eq!(found, expected, "{takes:?} {misere}");
    }
}
