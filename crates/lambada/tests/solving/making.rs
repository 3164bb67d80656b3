//! Generated boards, hints, and the reading of wrong answers.

use crate::{oracle, size, solvable};
use hamle_lambada::{Board, Cell, GenerateError, Puzzle, Search, Slip, Submission, Target, Wish};
use rand::SeedableRng;
use rand_pcg::Pcg64;

fn generate(width: usize, height: usize, wish: Wish, seed: u64) -> Result<Puzzle, GenerateError> {
    Search::new().generate(
        size(width, height),
        if seed.is_multiple_of(2) {
            Target::On
        } else {
            Target::Off
        },
        wish,
        seed,
    )
}

#[test]
fn boards_are_what_was_wished_for() {
    for (width, height) in [(1, 1), (2, 3), (4, 4), (9, 9), (10, 10), (11, 23), (19, 19)] {
        for seed in 0..4 {
            let minimum =
                |wish| generate(width, height, wish, seed).map(|puzzle| oracle::solve(&puzzle).1);
            assert!(matches!(minimum(Wish::Solvable), Ok(Some(1..))));
            let unsolvable = if size(width, height).nullity() == 0 {
                Err(GenerateError::AlwaysSolvable)
            } else {
                Ok(None)
            };
            assert_eq!(minimum(Wish::Unsolvable), unsolvable);
            for presses in [0, 1, width * height / 4, 2 * width * height / 5] {
                assert_eq!(
                    minimum(Wish::Minimum(presses)),
                    Ok(Some(presses)),
                    "{width}x{height}"
                );
            }
        }
    }
}

#[test]
fn the_hardest_boards_are_reached() {
    for (side, most) in [(4, 7), (5, 15), (6, 36), (9, 37), (11, 65), (19, 155)] {
        assert_eq!(
            oracle::solve(&generate(side, side, Wish::Minimum(most), 1).unwrap()).1,
            Some(most)
        );
    }
    assert_eq!(
        generate(5, 5, Wish::Minimum(16), 1),
        Err(GenerateError::TooManyPresses(15))
    );
    assert_eq!(
        generate(6, 6, Wish::Minimum(37), 1),
        Err(GenerateError::TooManyPresses(36))
    );
}

#[test]
fn a_seed_gives_one_board_for_good() {
    assert_eq!(
        generate(5, 2, Wish::Solvable, 7).unwrap().lit().to_string(),
        "##.##\n.####\n"
    );
    assert_ne!(
        generate(9, 9, Wish::Solvable, 2),
        generate(9, 9, Wish::Solvable, 4)
    );
}

#[test]
fn hints_lead_along_a_shortest_solution() {
    let mut puzzle = solvable(size(9, 9), 0.5, &mut Pcg64::seed_from_u64(1));
    for _ in 0..oracle::solve(&puzzle).1.unwrap() {
        puzzle = puzzle.play(puzzle.next_press().unwrap()).unwrap();
    }
    assert!(puzzle.is_solved() && puzzle.next_press().is_none());
}

#[test]
fn solution_lengths_match_trying_every_set_of_presses() {
    let puzzle = Puzzle::opposite_of(size(4, 4), Target::On);
    let mut expected = std::collections::BTreeMap::new();
    for set in 0..=u16::MAX {
        let mut presses = Board::empty(puzzle.size());
        (1..=4).for_each(|y| {
            presses
                .set_packed_row(y, &[((set >> (4 * y - 4)) << 4) as u8])
                .unwrap()
        });
        if puzzle.play_all(&presses).unwrap().is_solved() {
            *expected.entry(presses.count()).or_default() += 1;
        }
    }
    assert_eq!(puzzle.solution_lengths(), Some(expected));
    assert!(
        puzzle
            .play_all(&puzzle.chase())
            .unwrap()
            .wrong_lamps()
            .cells()
            .all(|cell| cell.y == 1)
    );
}

#[test]
fn usual_slips_are_recognised() {
    let puzzle = solvable(size(10, 13), 0.5, &mut Pcg64::seed_from_u64(2));
    let slips = |solved: &Puzzle, write: fn(i64, i64) -> (i64, i64)| {
        let mut submission = Submission::new(puzzle.size());
        for Cell { x, y } in solved.solve().presses().unwrap().cells() {
            let (x, y) = write(x as i64, y as i64);
            submission.press(x, y);
        }
        submission.slips(&puzzle)
    };
    assert_eq!(slips(&puzzle, |x, y| (x, y)), []);
    assert_eq!(slips(&puzzle, |x, y| (y, x)), [Slip::SwappedAxes]);
    assert_eq!(slips(&puzzle, |x, y| (x, 14 - y)), [Slip::YFromTop]);
    assert_eq!(slips(&puzzle, |x, y| (x - 1, y - 1)), [Slip::FromZero]);
    assert_eq!(
        slips(&puzzle, |x, y| (14 - y, x)),
        [Slip::SwappedAxes, Slip::YFromTop]
    );
    assert_eq!(
        slips(&Puzzle::new(puzzle.lit().clone(), Target::Off), |x, y| (
            x, y
        )),
        [Slip::OppositeTarget]
    );
    assert_eq!(slips(&puzzle, |x, y| (x, y.min(5))), []);
    assert_eq!(slips(&puzzle, |_, _| (i64::MAX, i64::MIN)), []);
}
