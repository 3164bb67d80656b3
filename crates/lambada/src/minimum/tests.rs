//! The searches for high nullity against the full transform, on boards where both can run.

use super::{four_classes, score_every_mix, search_mixes, sparse};
use crate::budget::Meter;
use crate::system::System;
use crate::{Board, Budget, Cell, Size, chase};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

fn meter() -> Meter<'static> {
    Meter {
        budget: Budget::default(),
        workers: None,
    }
}

fn sizes() -> impl Iterator<Item = (Size, System)> {
    let all =
        (4..48).flat_map(|width| (4..48).map(move |height| Size::new(width, height).unwrap()));
    let large =
        [(299, 299 + 5), (364, 364)].map(|(width, height)| Size::new(width, height).unwrap());
    all.chain(large)
        .map(|size| (size, System::new(size)))
        .filter(|(_, system)| (1..=24).contains(&system.nullity()))
}

/// A solution, as the chase finds it, of the board that random presses make.
fn solution(size: Size, system: &System, density: f64, rng: &mut Pcg64) -> Board {
    let mut presses = Board::empty(size);
    for cell in Board::full(size)
        .cells()
        .filter(|_| rng.random_bool(density))
        .collect::<Vec<Cell>>()
    {
        presses.insert(cell).unwrap();
    }
    system.solve(chase::flipped_by(&presses)).unwrap()
}

fn fewest(system: &System, mut presses: Board) -> usize {
    let nullity = system.nullity();
    assert!(search_mixes(system, &mut presses, |classes, best| {
        score_every_mix(classes.concat(), nullity, best, &mut meter())
    }));
    presses.count()
}

#[test]
fn the_four_class_search_matches_the_full_transform() {
    let rng = &mut Pcg64::seed_from_u64(1);
    for (size, system) in sizes() {
        // Short first lists make it start over; a full board has many ties.
        for (density, spare_bits) in [(0.5, 4), (0.5, 0), (0.2, 0), (1.0, 1)] {
            let mut presses = solution(size, &system, density, rng);
            let expected = fewest(&system, presses.clone());
            let flipped = chase::flipped_by(&presses);
            let proved = search_mixes(&system, &mut presses, |classes, best| {
                four_classes::search_from(spare_bits, classes, system.nullity(), best, &mut meter())
            });
            assert_eq!((proved, presses.count()), (true, expected), "{size}");
            assert_eq!(chase::flipped_by(&presses), flipped);
        }
    }
}

#[test]
fn the_sparse_search_claims_only_true_minima() {
    let rng = &mut Pcg64::seed_from_u64(2);
    let mut claims = [0, 0];
    for (size, system) in
        sizes().filter(|(size, system)| system.nullity() >= 6 && size.width() < 48)
    {
        for density in [0.05, 0.15, 0.3, 0.5] {
            let mut presses = solution(size, &system, density, rng);
            let expected = fewest(&system, presses.clone());
            let flipped = chase::flipped_by(&presses);
            let proved = sparse::improve(&system, &mut presses, &mut meter());
            assert!(!proved || presses.count() == expected, "{size}");
            assert_eq!(chase::flipped_by(&presses), flipped);
            claims[usize::from(proved)] += 1;
        }
    }
    assert!(claims.iter().all(|&count| count > 50), "{claims:?}");
}
