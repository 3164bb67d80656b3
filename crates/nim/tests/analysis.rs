//! The formulas against minimax and worked examples.

use hamle_nim::{Ending, Move, MoveError, Player, Position, Rules};
use std::collections::HashMap;

fn position(heaps: &[u64], limit: Option<u64>, misere: bool) -> Position {
    let rules = limit.map_or(Ok(Rules::default()), Rules::up_to).unwrap();
    let ending = if misere {
        Ending::Misere
    } else {
        Ending::Normal
    };
    Position::new(heaps, rules.with_ending(ending)).unwrap()
}

fn moves(position: &Position) -> Vec<String> {
    position
        .analyze()
        .unwrap()
        .winning_moves
        .iter()
        .map(Move::to_string)
        .collect()
}

struct Minimax {
    limit: u64,
    misere: bool,
    known: HashMap<Vec<u64>, bool>,
}

impl Minimax {
    fn winning_moves(&mut self, heaps: &[u64]) -> Vec<Move> {
        let mut found = Vec::new();
        for (index, &stones) in heaps.iter().enumerate() {
            for take in 1..=stones.min(self.limit) {
                let mut after = heaps.to_vec();
                after[index] -= take;
                if !self.mover_wins(&after) {
                    found.push(Move {
                        heap: index + 1,
                        take,
                    });
                }
            }
        }
        found
    }

    fn mover_wins(&mut self, heaps: &[u64]) -> bool {
        if let Some(&wins) = self.known.get(heaps) {
            return wins;
        }
        let over = heaps.iter().sum::<u64>() == 0;
        let wins = if over {
            self.misere
        } else {
            !self.winning_moves(heaps).is_empty()
        };
        self.known.insert(heaps.to_vec(), wins);
        wins
    }
}

#[test]
fn every_small_position_matches_minimax() {
    for limit in [
        None,
        Some(1),
        Some(2),
        Some(3),
        Some(4),
        Some(6),
        Some(u64::MAX),
    ] {
        for misere in [false, true] {
            let mut minimax = Minimax {
                limit: limit.unwrap_or(u64::MAX),
                misere,
                known: HashMap::new(),
            };
            for (count, bound) in [(1, 40u64), (2, 16), (3, 9), (4, 6)] {
                for code in 0..bound.pow(count) {
                    let heaps: Vec<u64> = (0..count).map(|i| code / bound.pow(i) % bound).collect();
                    let position = position(&heaps, limit, misere);
                    let analysis = position.analyze().unwrap();
                    assert_eq!(
                        analysis.winner == Player::Mover,
                        minimax.mover_wins(&heaps),
                        "{position:?}"
                    );
                    assert_eq!(
                        analysis.winning_moves,
                        minimax.winning_moves(&heaps),
                        "{position:?}"
                    );
                    assert_eq!(
                        analysis.advice.is_some_and(|m| position.play(m).is_ok()),
                        !position.is_over()
                    );
                }
            }
        }
    }
}

/// The heaps that the winner leaves while the loser always takes one stone.
fn heaps_left_by_the_winner(mut game: Position) -> Vec<u64> {
    let mut left = Vec::new();
    while let Some(advice) = game.analyze().unwrap().advice {
        let winning = game.analyze().unwrap().winner == Player::Mover;
        assert!(winning || advice.take == 1);
        game = game.play(advice).unwrap();
        left.extend(winning.then_some(game.heaps()[0]));
    }
    left
}

#[test]
fn the_21_game_and_its_relatives() {
    assert_eq!(moves(&position(&[21], Some(3), false)), ["1:1"]);
    assert_eq!(
        heaps_left_by_the_winner(position(&[21], Some(3), false)),
        [20, 16, 12, 8, 4, 0]
    );
    assert_eq!(moves(&position(&[21], Some(5), false)), ["1:3"]);
    assert_eq!(
        heaps_left_by_the_winner(position(&[21], Some(5), false)),
        [18, 12, 6, 0]
    );
    for stones in [4, 8] {
        assert_eq!(
            position(&[stones], Some(3), false)
                .analyze()
                .unwrap()
                .winner,
            Player::Opponent
        );
    }
    let misere = position(&[21], Some(3), true);
    assert_eq!(misere.analyze().unwrap().winner, Player::Opponent);
    assert_eq!(heaps_left_by_the_winner(misere), [17, 13, 9, 5, 1]);
}

#[test]
fn counting_to_21_is_the_same_game() {
    let stops = |misere| -> Vec<u64> {
        heaps_left_by_the_winner(position(&[21], Some(3), misere))
            .iter()
            .map(|left| 21 - left)
            .collect()
    };
    assert_eq!(stops(false), [1, 5, 9, 13, 17, 21]);
    assert_eq!(stops(true), [4, 8, 12, 16, 20]);
}

#[test]
fn several_heaps() {
    assert_eq!(
        moves(&position(&[3, 5, 7], None, false)),
        ["1:1", "2:1", "3:1"]
    );
    let winner = |heaps: &[u64]| position(heaps, Some(3), true).analyze().unwrap().winner;
    assert_eq!([winner(&[5]), winner(&[2, 2])], [Player::Opponent; 2]);
    assert_eq!(
        [winner(&[4]), winner(&[2]), winner(&[1, 1])],
        [Player::Mover; 3]
    );
}

#[test]
fn huge_heaps_do_not_overflow() {
    let huge = 10u64.pow(18);
    assert_eq!(
        moves(&position(&[huge, 1], None, false)),
        [format!("1:{}", huge - 1)]
    );
    assert_eq!(moves(&position(&[huge], Some(3), true)), ["1:3"]);
    assert_eq!(
        moves(&position(&[u64::MAX], Some(u64::MAX), false)),
        [format!("1:{}", u64::MAX)]
    );
    assert_eq!(
        moves(&position(&[u64::MAX, 1], Some(u64::MAX - 1), false)),
        [format!("1:{}", u64::MAX - 1), "2:1".into()]
    );
}

#[test]
fn illegal_moves_say_why() {
    let game = position(&[2, 9], Some(3), false);
    let refusal = |text: &str| game.play(text.parse().unwrap()).unwrap_err();
    assert_eq!(
        [refusal("0:1"), refusal("3:1")],
        [MoveError::NoSuchHeap, MoveError::NoSuchHeap]
    );
    assert_eq!(
        [refusal("2:0"), refusal("2:4")],
        [MoveError::NotAllowed, MoveError::NotAllowed]
    );
    assert_eq!(refusal("1:3"), MoveError::NotEnough(2));
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_of_winning_moves() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../../shared/corpus/nim/winning-moves.tsv"
    );
    let table = std::fs::read_to_string(path).unwrap();
    assert_eq!(table.lines().count(), 1 + 1752);
    for row in table.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let heaps: Vec<u64> = fields[0]
            .split([',', ' '])
            .map(|n| n.parse().unwrap())
            .collect();
        let limit = fields[1].parse().ok().filter(|&limit| limit > 0);
        let analysis = position(&heaps, limit, fields[2] == "1").analyze().unwrap();
        // The table numbers its heaps from 0.
        let listed = fields[4]
            .split([',', ' '])
            .filter(|&m| m != "-")
            .map(|m| m.parse().unwrap());
        let expected: Vec<Move> = listed
            .map(|m: Move| Move {
                heap: m.heap().number() + 1,
                ..m
            })
            .collect();
        assert_eq!(
            (analysis.winner == Player::Mover, analysis.winning_moves),
            (fields[3] == "1", expected),
            "{row}"
        );
    }
}
