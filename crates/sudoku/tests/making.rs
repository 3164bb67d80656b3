//! Generated puzzles are checked by the solver, the rater and the step-by-step logic, and repairs
//! against trying every edit.

use hamle_sudoku::{
    Budget, Generated, Generator, Grid, Hardest, Impossible, Level, Logic, Method, Position,
    Precision, Rating, Repair, Search, Selector, Shortfall, Size, Symmetry, Technique, Verdict,
    Wish,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::HashSet;
use std::sync::Mutex;

fn wish(size: Size, change: impl FnOnce(&mut Wish)) -> Wish {
    let mut wish = Wish {
        size,
        ..Wish::default()
    };
    change(&mut wish);
    wish
}

/// Distinct puzzles, each with the one solution that came with it.
fn make(wish: &Wish, count: u64) -> Vec<Generated> {
    let made = Generator::new(wish.clone(), count, 7).unwrap().run();
    assert_eq!(
        made.iter()
            .map(|one| &one.puzzle)
            .collect::<HashSet<_>>()
            .len() as u64,
        count,
        "{wish:?}"
    );
    for one in &made {
        let found = Search::new().run(&one.puzzle);
        assert_eq!(
            (found.verdict(), found.first()),
            (Verdict::Unique, Some(&one.solution))
        );
        assert_eq!(one.puzzle.size(), wish.size);
    }
    made
}

fn edited(grid: &Grid, cell: usize, digit: u8) -> Grid {
    let mut digits = grid.digits().to_vec();
    digits[cell] = digit;
    Grid::from_digits(&digits).unwrap()
}

fn is_unique(grid: &Grid) -> bool {
    Search::new().run(grid).verdict() == Verdict::Unique
}

fn solves(puzzle: &Grid, allowed: &[Selector]) -> bool {
    let mut logic = Logic::new(&Position::new(puzzle.clone()), Search::new());
    while let Some(step) = logic.next_step(allowed) {
        logic.apply(&step);
    }
    logic.is_full()
}

fn is_classic(technique: Technique) -> bool {
    technique.is_deduction() && technique.variant().is_none()
}

fn selector(id: &str) -> Selector {
    Selector::all()
        .find(|selector| selector.id() == id)
        .unwrap()
}

#[test]
fn plain_puzzles_are_minimal() {
    for size in [Size::Four, Size::Six, Size::Nine] {
        for Generated { puzzle, .. } in make(&wish(size, |_| ()), 60) {
            let puzzle = puzzle.givens();
            let mut clues = (0..size.cell_count()).filter(|&cell| puzzle.digits()[cell] != 0);
            assert!(
                clues.all(|cell| !is_unique(&edited(puzzle, cell, 0))),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn clues_have_the_symmetry() {
    type Image = fn(usize, usize, usize) -> (usize, usize);
    let turn: Image = |row, col, last| (col, last - row);
    let mirror: Image = |row, col, last| (row, last - col);
    let images: [(Symmetry, Image); 8] = [
        (Symmetry::HalfTurn, |row, col, last| {
            (last - row, last - col)
        }),
        (Symmetry::QuarterTurn, turn),
        (Symmetry::Mirror, mirror),
        (Symmetry::Flip, |row, col, last| (last - row, col)),
        (Symmetry::Diagonal, |row, col, _| (col, row)),
        (Symmetry::AntiDiagonal, |row, col, last| {
            (last - col, last - row)
        }),
        (Symmetry::Full, turn),
        (Symmetry::Full, mirror),
    ];
    for (symmetry, image) in images {
        for (size, level) in [
            (Size::Six, None),
            (Size::Nine, None),
            (Size::Nine, Some(Level::Easy)),
        ] {
            for Generated { puzzle, .. } in make(
                &wish(size, |w| {
                    w.symmetry = symmetry;
                    w.level = level;
                }),
                5,
            ) {
                let side = size.side();
                let is_blank =
                    |(row, col): (usize, usize)| puzzle.givens().digits()[row * side + col] == 0;
                let mut cells = (0..side * side).map(|cell| (cell / side, cell % side));
                assert!(cells.all(|(r, c)| is_blank((r, c)) == is_blank(image(r, c, side - 1))));
            }
        }
    }
}

#[test]
fn every_level_in_every_size() {
    for &size in Size::ALL {
        for level in Level::ALL
            .into_iter()
            .take(if size == Size::Nine { 5 } else { 4 })
        {
            for made in make(
                &wish(size, |w| w.level = Some(level)),
                if size > Size::Nine { 1 } else { 5 },
            ) {
                let found = Search::new().rate(&made.puzzle).unwrap();
                assert_eq!((found.level(), Some(found)), (Some(level), made.difficulty));
            }
        }
    }
}

#[test]
fn ratings_stay_in_their_range() {
    for (low, high) in [
        ("1", "1.1"),
        ("2.3", "2.3"),
        ("3.2", "3.2"),
        ("4.5", "4.8"),
        ("7.2", "8.2"),
    ] {
        let range = low.parse().unwrap()..=high.parse().unwrap();
        for made in make(&wish(Size::Nine, |w| w.ratings = Some(range.clone())), 4) {
            assert!(range.contains(&Search::new().rate(&made.puzzle).unwrap().rating().unwrap()));
        }
    }
}

#[test]
fn a_technique_is_needed_and_suffices() {
    let common = Selector::all()
        .filter(|wanted| is_classic(wanted.technique()) && wanted.technique() <= Technique::XyWing)
        .map(|wanted| (Size::Nine, wanted));
    let others = [
        (Size::Nine, "unique-rectangle"),
        (Size::Nine, "aic"),
        (Size::Nine, "hidden-quad"),
        (Size::Nine, "jellyfish"),
        (Size::Six, "pointing"),
        (Size::Twelve, "naked-pair"),
    ];
    for (size, wanted) in common.chain(others.map(|(size, id)| (size, selector(id)))) {
        let easier: Vec<Selector> = Technique::ALL
            .iter()
            .filter(|&&technique| is_classic(technique) && technique < wanted.technique())
            .map(|&technique| technique.into())
            .collect();
        for made in make(&wish(size, |w| w.technique = Some(wanted)), 2) {
            assert!(
                !solves(made.puzzle.givens(), &easier)
                    && solves(made.puzzle.givens(), &[&easier[..], &[wanted]].concat())
            );
            let due = Logic::new(&made.due.unwrap(), Search::new());
            assert_eq!(due.hint().unwrap().technique, wanted.technique());
            assert!(due.mistakes().is_empty() && !due.steps(wanted).is_empty());
            // What was just made must not be called impossible.
            let rating = Search::new().rate(&made.puzzle).unwrap().rating().unwrap();
            let both = wish(size, |w| {
                w.technique = Some(wanted);
                w.ratings = Some(rating..=rating);
            });
            assert!(Generator::new(both, 1, 0).is_ok(), "{wanted:?} {rating}");
        }
    }
}

#[test]
fn planted_patterns_come_soon_and_in_unrelated_puzzles() {
    for id in ["hidden-quad", "jellyfish"] {
        let wish = wish(Size::Nine, |w| w.technique = Some(selector(id)));
        // By chance alone, one takes several million steps.
        let made = Generator::new(wish, 8, 7)
            .unwrap()
            .with_patience(500_000)
            .run();
        let forms: HashSet<_> = made.iter().map(|one| one.solution.canonical()).collect();
        assert_eq!(forms.len(), 8, "{id}");
    }
}

#[test]
fn threads_and_count_do_not_change_the_puzzles() {
    for wish in [
        Wish::default(),
        wish(Size::Nine, |w| w.level = Some(Level::Hard)),
        wish(Size::Six, |_| ()),
    ] {
        let generator = Generator::new(wish.clone(), 90, 7).unwrap();
        let shared = Mutex::new(Vec::new());
        std::thread::scope(|scope| {
            for _ in 0..5 {
                scope.spawn(|| {
                    generator.work(&|| false, |batch| shared.lock().unwrap().extend(batch))
                });
            }
        });
        let shared = shared.into_inner().unwrap();
        assert_eq!((shared.len(), &shared[..70]), (90, &make(&wish, 70)[..]));
        assert_ne!(Generator::new(wish, 1, 8).unwrap().run()[0], shared[0]);
    }
}

#[test]
fn wishes_that_cannot_be_met_end() {
    let range = |low: &str, high: &str| Some(low.parse().unwrap()..=high.parse().unwrap());
    let refusal = |wish| Generator::new(wish, 1, 0).err();
    let jellyfish = Some(selector("jellyfish"));
    let easy = Some(Level::Easy);
    assert_eq!(
        refusal(wish(Size::Four, |w| w.technique = jellyfish)),
        Some(Impossible::TooHardForFour)
    );
    assert_eq!(
        refusal(wish(Size::Six, |w| w.technique = jellyfish)),
        Some(Impossible::NeverNeeded)
    );
    assert_eq!(
        refusal(wish(Size::Nine, |w| w.ratings = range("1.3", "1.4"))),
        Some(Impossible::OffScale)
    );
    assert_eq!(
        refusal(wish(Size::Nine, |w| (w.technique, w.level) = (jellyfish, easy))),
        Some(Impossible::Contradictory)
    );
    assert_eq!(
        refusal(wish(Size::Nine, |w| (w.ratings, w.level) =
            (range("3", "4"), easy))),
        Some(Impossible::Contradictory)
    );

    let rare = Generator::new(wish(Size::Nine, |w| w.ratings = range("11", "12")), 1, 0)
        .unwrap()
        .with_patience(200_000);
    assert_eq!(
        (rare.run().len(), rare.shortfall()),
        (0, Some(Shortfall::TooRare))
    );
    let few = Generator::new(wish(Size::Four, |w| w.symmetry = Symmetry::Full), 10_000, 0).unwrap();
    assert!((100..10_000).contains(&few.run().len()) && few.shortfall() == Some(Shortfall::TooFew));
}

/// Every 4×4 solution is equivalent to one of these two.
#[test]
fn the_first_techniques_solve_every_small_puzzle() {
    for solution in
        ["1234341221434321", "1234341223414123"].map(|text| text.parse::<Grid>().unwrap())
    {
        for kept in (0..1u32 << 16).filter(|kept| kept.count_ones() <= 6) {
            let digits: Vec<u8> = (0..16)
                .map(|at| solution.digits()[at] * (kept >> at & 1) as u8)
                .collect();
            // No minimal 4×4 has more than six clues, and more clues make nothing harder.
            let puzzle = Grid::from_digits(&digits).unwrap();
            if let Ok(found) = Search::new().rate(&puzzle) {
                assert!(solves(
                    &puzzle,
                    &[selector("full-house"), selector("missing-digits")]
                ));
                assert!(found.rating().unwrap().tenths() <= 15 && kept.count_ones() >= 4);
            }
        }
    }
}

#[test]
fn repairs_are_exactly_the_edits_that_work() {
    let rng = &mut Pcg64::seed_from_u64(3);
    let mut statuses = HashSet::new();
    for (size, count) in [(Size::Four, 30), (Size::Six, 12), (Size::Nine, 24)] {
        for made in make(&wish(size, |w| w.symmetry = Symmetry::HalfTurn), count) {
            let cell = rng.random_range(0..size.cell_count());
            let digit = rng.random_range(0..=size.side() as u8);
            let clue = (cell..)
                .map(|at| at % size.cell_count())
                .find(|&at| made.puzzle.givens().digits()[at] != 0)
                .unwrap();
            let typed = if rng.random() {
                edited(made.puzzle.givens(), cell, digit)
            } else {
                edited(made.puzzle.givens(), clue, 0)
            };
            let found = Search::new().diagnose(&typed);
            let edits = size
                .cells()
                .enumerate()
                .flat_map(|(at, cell)| (0..=size.side() as u8).map(move |d| (at, cell, d)));
            let expected: Vec<_> = edits
                .filter(|&(at, _, digit)| {
                    found.verdict != Verdict::Unique && is_unique(&edited(&typed, at, digit))
                })
                .map(|(_, cell, digit)| (cell, digit))
                .collect();
            let mut listed: Vec<_> = found
                .repairs
                .iter()
                .filter_map(|repair| match *repair {
                    Repair::Clue { cell, digit, .. } => Some((cell, digit)),
                    _ => None,
                })
                .collect();
            listed.sort();
            assert_eq!((listed, found.is_finished), (expected, true), "{typed}");
            assert_eq!(
                found.solutions.is_some(),
                found.verdict == Verdict::Multiple
            );
            if let Some([one, other]) = &found.solutions {
                assert!(
                    one != other
                        && [one, other]
                            .iter()
                            .all(|solution| typed.is_part_of(solution) && is_unique(solution))
                );
                let first = &found.repairs[0];
                assert!(
                    size != Size::Nine
                        || matches!(
                            first,
                            Repair::Clue {
                                restores_symmetry: true,
                                ..
                            }
                        )
                        || Symmetry::HalfTurn.flaws_in(&typed) == 0
                );
            }
            statuses.insert(format!("{:?}", found.verdict));
        }
    }
    assert_eq!(statuses.len(), 3);
}

#[test]
fn ratings_that_cannot_be_finished_are_lower_bounds() {
    // Arto Inkala's puzzle of 2012.
    let puzzle: Grid =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
            .parse()
            .unwrap();
    let found = Search::new().rate(&puzzle).unwrap();
    assert_eq!(
        (found.is_exact(), found.hardest(), found.level()),
        (
            true,
            Some(Hardest::Method(Method::NestedChain)),
            Some(Level::Extreme)
        )
    );
    let mut levels = Vec::new();
    for steps in [600, 1500, 5000, 20_000, 100_000] {
        let search = Search::new().within(Budget::steps(steps));
        let Ok(cut) = search.rate(&puzzle) else {
            continue;
        };
        assert!(cut.precision() == Precision::AtLeast && cut.rating() <= found.rating());
        assert!(cut.hardest().is_none() || cut.hardest() == found.hardest());
        assert!(
            search
                .rating_to_level()
                .rate(&puzzle)
                .ok()
                .and_then(|difficulty| difficulty.level())
                .is_none_or(|level| level == Level::Extreme)
        );
        levels.push(cut.level());
    }
    levels.dedup();
    assert_eq!(levels, [None, Some(Level::Extreme)]);
    assert_eq!(
        Search::new().rate(&Grid::empty(Size::Nine)),
        Err(Verdict::Multiple)
    );
}

#[test]
fn ratings_read_and_print() {
    for (text, shown) in [
        ("7", "7.0"),
        ("7.20", "7.2"),
        ("0", "0.0"),
        ("11.9", "11.9"),
    ] {
        assert_eq!(text.parse::<Rating>().unwrap().to_string(), shown);
    }
    assert!(
        ["", ".", "7.25", "-1", "26", "7.x", "7.2.1"]
            .iter()
            .all(|text| text.parse::<Rating>().is_err())
    );
}
