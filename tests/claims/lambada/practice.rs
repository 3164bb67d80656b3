//! The exercises of the course, and the hints that shorten a solution.

use super::board::{Board, in_row};
use super::pages::{Page, assert_task_fits};
use crate::LANGUAGES;
use crate::oracle::lambada::Cells;
use crate::reader::{Api, Check, Form, Reader, Scene, ensure, same, text_of};
use serde_json::json;

/// The fewest buttons of the top row with which a chase solves the board.
fn fewest_top_buttons(board: &Board) -> usize {
    let counts = board
        .solutions()
        .iter()
        .map(|way| in_row(way, board.height()).len());
    counts.min().unwrap()
}

#[test]
fn each_exercise_needs_its_idea() {
    let api = Api::start();
    let units = api.ask("course/units", "en", &json!({}));
    let exercises = units
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|unit| unit["exercises"].as_array().unwrap());
    let drills: Vec<&str> = exercises
        .filter_map(|exercise| exercise["drill"].as_str())
        .collect();
    assert!(drills.contains(&"large"));
    for (drill, seed) in drills
        .iter()
        .flat_map(|&drill| (0..5).map(move |seed| (drill, seed)))
    {
        let page = api.ask(
            "lambada/practice",
            "en",
            &json!({ "drill": drill, "seed": seed }),
        );
        let scene = Page::of(&page);
        assert_task_fits(&page, &scene);
        let (board, shortest) = (&scene.board, scene.shortest().unwrap());
        let is_due = match drill {
            "two-presses" => shortest.len() == 2,
            "three-presses" => shortest.len() == 3,
            "chase" => fewest_top_buttons(board) == 0,
            "small-table" | "table" => fewest_top_buttons(board) > 0 && page["table"] != json!([]),
            _ => {
                let by_hand = solve_by_hints(&api, board);
                by_hand.len() > shortest.len() && scene.shortened(&by_hand) == shortest.len()
            }
        };
        assert!(is_due, "{page}");
    }
}

fn solve_by_hints(api: &Api, start: &Board) -> Cells {
    let mut crosses = Cells::new();
    loop {
        let now = start.after(crosses.clone()).unwrap();
        if now.is_solved() {
            return crosses;
        }
        let hint = api.ask(
            "lambada/hint",
            "en",
            &json!({ "puzzle": now.file(), "by_hand": true }),
        );
        crosses = &crosses ^ &Cells::from([serde_json::from_value(hint["press"].clone()).unwrap()]);
    }
}

/// A solution that is longer than it need be.
#[derive(Clone, Debug)]
struct Long {
    solved: Board,
    crosses: Cells,
    patterns: Vec<Cells>,
}

impl Scene for Long {
    fn at_end(&self) -> Check {
        Ok(())
    }
}

const SHORTENING: &[Form<Long>] = &[
    Form {
        en: "Pattern {number} has {count} presses, and {shared} of them have a cross. That is more than half.",
        tr: "{number}. desende {count} düğme var ve {shared} tanesinde çarpı duruyor. Bu, yarısından fazla.",
        check: |long, said| {
            let pattern = long
                .patterns
                .get(said.size("number") - 1)
                .ok_or("there is none")?;
            let counts = [pattern.len(), (pattern & &long.crosses).len()];
            same([said.size("count"), said.size("shared")], counts)?;
            ensure(2 * counts[1] > counts[0], "it is not")
        },
    },
    Form {
        en: "None of the drawn patterns helps here,",
        tr: "Çizili desenlerin hiçbiri burada işe yaramıyor,",
        check: |long, _| {
            let helps = |pattern: &Cells| (pattern ^ &long.crosses).len() < long.crosses.len();
            ensure(!long.patterns.iter().any(helps), "one does")
        },
    },
    Form {
        en: "To add it, press x = {buttons*} in the top row, and chase. The crosses then come to {left}.",
        tr: "Eklemek için üst satırda şu düğmelere bas: x = {buttons*}. Sonra kovala. Geriye {left} çarpı kalır.",
        check: |long, said| {
            let (end, added) = long.solved.chased(&said.sizes("buttons"))?;
            ensure(end.is_solved(), "that is no quiet pattern")?;
            same(said.size("left"), (&added ^ &long.crosses).len())?;
            ensure(said.size("left") < long.crosses.len(), "it is no shorter")
        },
    },
];

#[test]
fn hints_shorten_every_long_solution() {
    let api = Api::start();
    let mut reader = Reader::new(&[SHORTENING], &[]);
    for drill in ["quiet", "large"] {
        let page = Page::of(&api.ask(
            "lambada/practice",
            "en",
            &json!({ "drill": drill, "seed": 1 }),
        ));
        let longer = &page.board.solutions()[1..];
        for (crosses, language) in longer
            .iter()
            .flat_map(|way| LANGUAGES.map(|language| (way, language)))
        {
            let solved = page.board.blank();
            let request = json!({ "puzzle": solved.file(), "by_hand": true, "made": crosses });
            let hint = api.ask("lambada/hint", language, &request);
            assert!(hint["press"].is_array(), "{hint}");
            let scene = Long {
                solved,
                crosses: crosses.clone(),
                patterns: page.patterns.clone(),
            };
            reader.read(language, &text_of(&hint["stages"]), &scene);
        }
    }
    reader.finish();
}
