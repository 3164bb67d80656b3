use super::*;
use crate::{Budget, Generated, Generator, Size, Wish};
use std::collections::BTreeSet;

#[test]
fn length_bonuses_follow_the_scale() {
    let longest = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512];
    for (bonus, beyond_two) in (0..).zip(longest) {
        assert_eq!(length_bonus(beyond_two + 2), bonus);
        assert_eq!(length_bonus(beyond_two + 3), bonus + 1);
    }
}

#[test]
fn no_step_removes_a_true_digit() {
    let mut rater = Rater::default();
    let mut met = BTreeSet::new();
    let meter = &mut Meter::new(Budget::default());
    let large = Wish {
        size: Size::Twelve,
        level: Some(Level::Expert),
        ..Wish::default()
    };
    let wishes = [
        (Wish::default(), 3000),
        (
            Wish {
                size: Size::Six,
                ..Wish::default()
            },
            500,
        ),
        (large, 5),
    ];
    let puzzles = wishes
        .into_iter()
        .flat_map(|(wish, count)| Generator::new(wish, count, 1).unwrap().run());
    for Generated {
        puzzle, solution, ..
    } in puzzles
    {
        let mut board = Board::of_puzzle(&puzzle);
        board.is_unique = true;
        let changes = &mut Changes::new(&board);
        while !board.open.is_empty() {
            let (_, method) = rater
                .take_step(&mut board, changes, 0, Rating::MAX, meter)
                .unwrap();
            for (cell, &digit) in solution.digits().iter().enumerate() {
                assert!(
                    board.digits[cell] == digit || board.candidates[cell].contains(digit),
                    "{method:?} {puzzle:?}"
                );
            }
            met.insert(method);
        }
    }
    // In 9×9 direct pointing always finds what direct claiming would.
    let rare = [
        Method::DirectClaiming,
        Method::HiddenQuad,
        Method::DynamicPatternChain,
        Method::NestedChain,
    ];
    assert_eq!(
        Method::ALL
            .iter()
            .find(|method| !met.contains(method) && !rare.contains(method)),
        None
    );
}

#[test]
fn looking_only_at_changes_takes_the_same_steps() {
    let mut rater = Rater::default();
    let meter = &mut Meter::new(Budget::default());
    for Generated { puzzle, .. } in Generator::new(Wish::default(), 400, 2).unwrap().run() {
        let mut board = Board::of_puzzle(&puzzle);
        board.is_unique = true;
        let changes = &mut Changes::new(&board);
        while !board.open.is_empty() {
            let mut other = board.clone();
            let everywhere = &mut Changes::new(&other);
            assert_eq!(
                rater.take_step(&mut board, changes, 0, Rating::MAX, meter),
                rater.take_step(&mut other, everywhere, 0, Rating::MAX, meter),
                "{puzzle:?}"
            );
            assert!(board.candidates == other.candidates, "{puzzle:?}");
        }
    }
}
