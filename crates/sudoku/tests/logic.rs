//! No step may ever contradict the solution.

use hamle_sudoku::{
    Digits, Grid, Logic, Mistake, Pattern, Position, Search, Size, Step, Technique, Verdict,
};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::BTreeSet;

/// A unique puzzle from which `tries` cells were removed where possible, and its solution.
fn dig(size: Size, tries: usize, rng: &mut Pcg64) -> (Grid, Grid) {
    let mut cells: Vec<_> = size.cells().collect();
    let mut puzzle = Grid::empty(size);
    cells.shuffle(rng);
    (1..size.side() as u8)
        .zip(&cells)
        .for_each(|(digit, &cell)| puzzle.set(cell, digit).unwrap());
    let Some(solution) = Search::new().up_to(1).run(&puzzle).first().cloned() else {
        return dig(size, tries, rng);
    };
    puzzle = solution.clone();
    cells.shuffle(rng);
    for &cell in cells.iter().take(tries) {
        puzzle.set(cell, 0).unwrap();
        if Search::new().run(&puzzle).verdict() != Verdict::Unique {
            puzzle.set(cell, solution.get(cell).unwrap()).unwrap();
        }
    }
    (puzzle, solution)
}

fn assert_sound(step: &Step, position: &Position, solution: &Grid) {
    let is_candidate = |cell, digit| {
        position
            .marks(cell)
            .is_some_and(|marks: Digits| marks.contains(digit))
    };
    assert!(
        step.placements.len() + step.eliminations.len() > 0 && !step.pattern.cells().is_empty()
    );
    assert!(
        step.placements
            .iter()
            .all(|c| solution.get(c.cell) == Some(c.digit) && is_candidate(c.cell, c.digit)),
        "{step:?} {position:?}"
    );
    assert!(
        step.eliminations
            .iter()
            .all(|c| solution.get(c.cell) != Some(c.digit) && is_candidate(c.cell, c.digit)),
        "{step:?} {position:?}"
    );
    for link in step.pattern.links() {
        let truths = [link.from, link.to]
            .iter()
            .filter(|end| solution.get(end.cell) == Some(end.digit))
            .count();
        assert!(
            if link.is_strong {
                truths >= 1
            } else {
                truths <= 1
            },
            "{link:?} in {step:?}"
        );
    }
    step.then
        .iter()
        .for_each(|single| assert_sound(single, position, solution));
    if let Pattern::Contradiction { .. } = step.pattern {
        assert_chain_is_complete(step, position);
    }
}

/// Replays a forcing chain with only the placements that it names.
fn assert_chain_is_complete(step: &Step, position: &Position) {
    let Pattern::Contradiction {
        assumption,
        consequences,
        dead_end,
        ..
    } = &step.pattern
    else {
        return;
    };
    let size = position.size();
    let mut placed = vec![*assumption];
    let options = |placed: &[hamle_sudoku::Candidate], cell, digit| {
        let sees = |other| {
            size.units_of(cell)
                .iter()
                .any(|unit| size.units_of(other).contains(unit))
        };
        position
            .marks(cell)
            .is_some_and(|marks| marks.contains(digit))
            && placed
                .iter()
                .all(|p| p.cell != cell && !(p.digit == digit && sees(p.cell)))
    };
    let in_cell = |placed: &[_], cell| {
        (1..=16)
            .filter(|&digit| options(placed, cell, digit))
            .count()
    };
    let in_unit = |placed: &[_], unit, digit| {
        size.cells()
            .filter(|&cell| size.units_of(cell).contains(&unit) && options(placed, cell, digit))
            .count()
    };
    for forced in consequences {
        let left = forced.unit.map_or_else(
            || in_cell(&placed, forced.candidate.cell),
            |unit| in_unit(&placed, unit, forced.candidate.digit),
        );
        assert!(
            left == 1 && options(&placed, forced.candidate.cell, forced.candidate.digit),
            "{step:?}"
        );
        placed.push(forced.candidate);
    }
    let left = match *dead_end {
        hamle_sudoku::DeadEnd::Cell(cell) => in_cell(&placed, cell),
        hamle_sudoku::DeadEnd::Digit(unit, digit) => in_unit(&placed, unit, digit),
    };
    assert_eq!(left, 0, "{step:?}");
}

fn classic_techniques() -> impl Iterator<Item = Technique> {
    Technique::deductions().filter(|technique| technique.variant().is_none())
}

/// Walks to the solution, and checks every instance of every technique where singles run out.
fn walk(position: &Position, solution: &Grid, seen: &mut BTreeSet<Technique>) {
    let mut logic = Logic::new(position, Search::new());
    let mut is_start = true;
    while let Some(step) = logic.hint() {
        let position = logic.position();
        let others = classic_techniques().filter(|&technique| {
            // The slow techniques are tried only where nothing easy is left.
            if technique == Technique::NestedChain {
                step.technique >= Technique::Aic && position.size() <= Size::Nine
            } else if technique > Technique::AlsXz && technique < Technique::ForcingChain {
                step.technique >= Technique::XyChain
            } else {
                is_start || !step.technique.is_single()
            }
        });
        for step in others
            .flat_map(|technique| logic.steps(technique).into_iter().take(30))
            .chain([step.clone()])
        {
            assert_sound(&step, &position, solution);
            seen.insert(step.technique);
        }
        logic.apply(&step);
        is_start = false;
    }
    assert_eq!(logic.position().filled(), solution);
}

#[test]
fn no_step_removes_a_true_digit() {
    let rng = &mut Pcg64::seed_from_u64(1);
    let mut seen = BTreeSet::new();
    for (size, tries, puzzles) in [
        (Size::Four, 16, 20),
        (Size::Six, 36, 60),
        (Size::Nine, 81, 120),
        (Size::Twelve, 110, 3),
        (Size::Sixteen, 165, 1),
    ] {
        for _ in 0..puzzles {
            let (puzzle, solution) = dig(size, tries, rng);
            let mut position = Position::new(puzzle);
            walk(&position, &solution, &mut seen);
            if size > Size::Nine {
                continue;
            }
            // A player's marks may lack any false candidate.
            for (cell, marks) in size.cells().zip(position.candidates()) {
                let kept = marks
                    .iter()
                    .filter(|&digit| solution.get(cell) == Some(digit) || rng.random_bool(0.85));
                position.mark(cell, kept.collect()).unwrap();
            }
            walk(&position, &solution, &mut seen);
        }
    }
    assert_eq!(Vec::from_iter(seen), Vec::from_iter(classic_techniques()));
}

#[test]
fn the_next_step_is_the_first_of_the_full_list() {
    let rng = &mut Pcg64::seed_from_u64(8);
    let mut compared = BTreeSet::new();
    for _ in 0..40 {
        let (puzzle, _) = dig(Size::Nine, 81, rng);
        let mut logic = Logic::new(&Position::new(puzzle), Search::new());
        while let Some(next) = logic.hint() {
            // The slow finders are asked only where singles have run out.
            let last = if next.technique.is_single() {
                Technique::NakedSingle
            } else {
                Technique::AlsChain
            };
            for technique in Technique::deductions().take_while(|&other| other <= last) {
                let first = logic.steps(technique).into_iter().next();
                assert_eq!(logic.next_step(&[technique.into()]), first);
                compared.extend(first.map(|step| step.technique));
            }
            logic.apply(&next);
        }
    }
    assert!(compared.contains(&Technique::Aic) && compared.contains(&Technique::AlsChain));
}

#[test]
fn uniqueness_techniques_need_the_proof() {
    let ambiguous =
        "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
    let logic = Logic::new(
        &Position::new(ambiguous.parse::<Grid>().unwrap()),
        Search::new(),
    );
    assert_eq!(logic.solutions().verdict(), Verdict::Multiple);
    let barred = Technique::ALL
        .iter()
        .filter(|technique| technique.needs_uniqueness() || **technique == Technique::Search);
    assert!(
        barred
            .flat_map(|&technique| logic.steps(technique))
            .next()
            .is_none()
    );
    assert!(
        logic
            .free_choice()
            .is_some_and(|[one, other]| one.cell == other.cell && one.digit != other.digit)
    );

    let rng = &mut Pcg64::seed_from_u64(2);
    let with_rectangle =
        std::iter::repeat_with(|| Position::new(dig(Size::Nine, 81, rng).0)).find(|position| {
            !Logic::new(position, Search::new())
                .steps(Technique::UniqueRectangle)
                .is_empty()
        });
    let unproved = Logic::new(
        &with_rectangle.unwrap(),
        Search::new().within(hamle_sudoku::Budget::steps(0)),
    );
    assert_eq!(unproved.solutions().verdict(), Verdict::Unknown);
    assert!(!unproved.steps(Technique::Pointing).is_empty());
    assert!(unproved.steps(Technique::UniqueRectangle).is_empty());
}

#[test]
fn broken_positions_do_not_upset_the_finders() {
    let rng = &mut Pcg64::seed_from_u64(3);
    for size in [Size::Four, Size::Six, Size::Nine].repeat(30) {
        let (puzzle, solution) = dig(size, size.cell_count(), rng);
        let mut position = Position::new(puzzle);
        for cell in size.cells() {
            match rng.random_range(0..8) {
                0 => position
                    .enter(cell, rng.random_range(1..=size.side() as u8))
                    .unwrap(),
                1..4 => position
                    .mark(
                        cell,
                        Digits::all(size).iter().filter(|_| rng.random()).collect(),
                    )
                    .unwrap(),
                _ => {}
            }
        }
        let logic = Logic::new(&position, Search::new());
        assert!(Technique::ALL.iter().all(|&technique| {
            logic
                .steps(technique)
                .iter()
                .all(|step| step.technique == technique)
        }));
        let is_astray = |cell| {
            position
                .entry(cell)
                .map(Digits::only)
                .or(position.marks(cell))
                .is_some_and(|digits| !digits.contains(solution.get(cell).unwrap()))
        };
        let mut named: Vec<_> = logic
            .mistakes()
            .iter()
            .map(|(Mistake::WrongEntry(c) | Mistake::ErasedCandidate(c))| c.cell)
            .collect();
        named.sort();
        assert_eq!(
            named,
            size.cells()
                .filter(|&cell| is_astray(cell))
                .collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_hint_that_is_interrupted_is_the_right_one_or_none() {
    use std::sync::atomic::AtomicU64;
    use std::sync::atomic::Ordering::Relaxed;
    let needs_nested_chains =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let position = Position::new(needs_nested_chains.parse::<Grid>().unwrap());
    let hint_within = |most_looks: u64| {
        let looks = AtomicU64::new(0);
        let is_over = || looks.fetch_add(1, Relaxed) >= most_looks;
        let budget = hamle_sudoku::Budget::default().until(&is_over);
        Logic::new(&position, Search::new().within(budget)).hint()
    };
    let whole = hint_within(u64::MAX).unwrap();
    assert_eq!(whole.technique, Technique::NestedChain);
    let hints = Vec::from_iter((0..14).map(|power| hint_within(1 << power)));
    assert!(hints.iter().flatten().all(|hint| *hint == whole));
    assert!(hints.iter().filter(|hint| hint.is_none()).count() > 5);
}
