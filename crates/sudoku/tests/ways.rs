//! The way to a digit, against a search of every order of steps.

use hamle_sudoku::{Generator, Logic, Position, Search, Step, Technique, Wish};

/// Longer ways take too long to check exhaustively.
const LONGEST_CHECKED: usize = 5;

fn steps_up_to(logic: &Logic<'_>, hardest: Technique) -> Vec<Step> {
    let allowed = Technique::ALL
        .iter()
        .copied()
        .filter(|technique| technique.is_deduction() && *technique <= hardest);
    allowed
        .flat_map(|technique| logic.steps(technique))
        .collect()
}

fn finds_a_digit(logic: &Logic<'_>, hardest: Technique, most_steps: usize) -> bool {
    if most_steps == 0 {
        return false;
    }
    steps_up_to(logic, hardest).iter().any(|step| {
        let mut next = logic.clone();
        next.apply(step);
        !step.placements.is_empty() || finds_a_digit(&next, hardest, most_steps - 1)
    })
}

#[test]
fn no_way_with_those_techniques_is_shorter() {
    let mut lengths = Vec::new();
    for technique in [
        Technique::Claiming,
        Technique::HiddenPair,
        Technique::NakedTriple,
        Technique::XyWing,
    ] {
        let wish = Wish {
            technique: Some(technique.into()),
            ..Wish::default()
        };
        for made in Generator::new(wish, 15, 1).unwrap().run() {
            let mut logic = Logic::new(&Position::new(made.puzzle), Search::new());
            while let Some(way) = logic.way_to_a_digit(None) {
                let hardest = way.iter().map(|step| step.technique).max().unwrap();
                assert!(hardest <= technique);
                if way.len() <= LONGEST_CHECKED {
                    assert!(!finds_a_digit(&logic, hardest, way.len() - 1), "{way:?}");
                }
                for step in &way {
                    let is_open = |other: &Step| {
                        (&other.placements, &other.eliminations)
                            == (&step.placements, &step.eliminations)
                    };
                    assert!(logic.steps(step.technique).iter().any(is_open), "{step:?}");
                    logic.apply(step);
                }
                lengths.push(way.len());
                logic = logic.without_marks();
            }
            assert!(logic.is_full());
        }
    }
    assert!(
        (1..=LONGEST_CHECKED).all(|length| lengths.contains(&length)),
        "{lengths:?}"
    );
}
