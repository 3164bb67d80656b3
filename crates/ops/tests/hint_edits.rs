//! A player who does nothing but apply the edits of hints reaches the solution, and no highlight gives
//! away more than its stage.

use hamle_coach::Language;
use hamle_coach::sudoku::{Depth, Edit, Topic, Voice, example_of};
use hamle_ops::Context;
use hamle_ops::sudoku::{HintReport, HintStatus};
use hamle_sudoku::{Grid, Position, Search, Selector, Technique};
use serde_json::json;

fn hint(position: &Position, depth: Depth) -> HintReport {
    let language = Language::English;
    HintReport::new(
        position,
        None,
        depth,
        Voice::new(language),
        &Context::unlimited(language),
    )
}

/// Makes the edits, each of which must keep to the solution and add no candidate.
fn apply(edits: &[Edit], position: &mut Position, solution: &Grid) {
    assert!(!edits.is_empty());
    for edit in edits {
        match edit {
            &Edit::Enter { cell, digit } => {
                assert_eq!(
                    (position.filled().get(cell), solution.get(cell)),
                    (None, Some(digit))
                );
                position.enter(cell, digit).unwrap();
            }
            Edit::Notes { cell, digits } => {
                let before = position.candidates()
                    [cell.row_index() * solution.size().side() + cell.col_index()];
                assert!(digits.contains(&solution.get(*cell).unwrap()));
                assert!(digits.iter().all(|&digit| before.contains(digit)));
                position
                    .mark(*cell, digits.iter().copied().collect())
                    .unwrap();
            }
        }
    }
}

fn examples() -> impl Iterator<Item = Position> {
    let is_quick = |selector: &Selector| selector.technique() <= Technique::XyWing;
    Selector::all().filter(is_quick).map(|selector| {
        example_of(Topic::Technique(selector), None)
            .unwrap()
            .1
            .position()
    })
}

#[test]
fn edits_alone_lead_to_the_solution() {
    let mut by_eye = 0;
    let mut with_notes = 0;
    for example in examples() {
        let solution = Search::new().run(example.puzzle()).into_first().unwrap();
        for mut position in [example.restarted(), example] {
            while position.open_count() > 0 {
                let hint = hint(&position, Depth::Result);
                assert_eq!(hint.status, HintStatus::Hint);
                let found = hint.digit.unwrap();
                let entry = Edit::Enter {
                    cell: found.cell,
                    digit: found.digit,
                };
                assert_eq!(hint.edits.last(), Some(&entry));
                let in_walk = hint.walk.iter().flat_map(|stage| &stage.edits);
                assert!(in_walk.eq(&hint.edits));
                by_eye += usize::from(hint.edits.len() == 1 && hint.walk.len() > 4);
                with_notes += usize::from(matches!(hint.edits[0], Edit::Notes { .. }));
                apply(&hint.edits, &mut position, &solution);
            }
        }
    }
    assert!(by_eye > 0 && with_notes > 0);
}

#[test]
fn only_the_last_stage_has_the_result() {
    for position in examples() {
        let whole = json!(hint(&position, Depth::Result));
        let [place, technique, reasoning, result] = &whole["highlights"].as_array().unwrap()[..]
        else {
            panic!("{whole}")
        };
        assert_eq!(
            *place,
            json!({ "units": [whole["unit"]], "notes": "listed" })
        );
        assert_eq!(technique, place);
        assert!(reasoning["placements"].is_null() && reasoning["eliminations"].is_null());
        assert!(result["placements"].is_array() || result["eliminations"].is_array());
        if whole["technique"] == "hidden-single" {
            let answer = &result["placements"][0];
            let cell = json!({ "row": answer["row"], "col": answer["col"] });
            assert!(
                !reasoning["cells"]
                    .as_array()
                    .is_some_and(|cells| cells.contains(&cell))
            );
            assert!(reasoning["candidates"].is_null());
        }
        let shallow = json!(hint(&position, Depth::Reasoning));
        assert!(shallow["edits"].is_null());
        assert_eq!(shallow["highlights"], json!([place, technique, reasoning]));
    }
}
