//! A practice needs the technique that it names, and an exercise of the course nothing that comes later.

use super::board::Board;
use super::hints::read_hint;
use super::puzzle::list;
use super::reader::Reader;
use crate::reader::Api;
use serde_json::{Value, json};

/// No puzzle that needs one of these can be made to order. Writing candidates has a task of its own.
const NOT_PRACTISED: [&str; 3] = ["nested-chain", "search", "candidates"];

fn ids(lessons: &Value) -> Vec<&str> {
    list(lessons)
        .iter()
        .map(|lesson| lesson["id"].as_str().unwrap())
        .collect()
}

/// The position, and the fields that give it to a request. Any notes that it has must be complete.
fn deal(api: &Api, request: &Value, seed: usize) -> (Board, Value) {
    let mut request = request.clone();
    request["seed"] = seed.into();
    let practice = api.ask("sudoku/practice", "en", &request);
    let mut record = practice.as_object().unwrap().clone();
    record.retain(|name, _| {
        !["figure", "notes", "level", "solution", "size"].contains(&name.as_str())
    });
    let board = Board::new(&record.into());
    assert!(
        board.to_record()["marks"].is_null(),
        "a candidate is gone unseen: {practice}"
    );
    let fields = json!({ "puzzle": board.to_record().to_string() });
    (board, fields)
}

/// How many digits these techniques alone find.
fn digits_found(api: &Api, position: &Value, techniques: &[&str]) -> usize {
    if techniques.is_empty() {
        return 0;
    }
    let mut request = position.clone();
    request["techniques"] = techniques.into();
    let steps = &api.ask("sudoku/explain", "en", &request)["steps"];
    list(steps)
        .iter()
        .map(|step| list(&step["placements"]).len())
        .sum()
}

#[test]
fn every_practice_needs_its_technique_for_its_first_digit() {
    let api = Api::start();
    let mut reader = Reader::new("en");
    let lessons = api.ask("sudoku/techniques", "en", &json!({}));
    let all = ids(&lessons);
    for (lesson, &id) in list(&lessons).iter().zip(&all) {
        if NOT_PRACTISED.contains(&id) {
            continue;
        }
        let family = id.trim_end_matches("-box").trim_end_matches("-line");
        let easier: Vec<&str> = all
            .iter()
            .copied()
            .take_while(|&other| other != family)
            .collect();
        let is_variant = lesson["variant"].is_string();
        let request = json!({
            "technique": id,
            "size": if is_variant { 6 } else { 9 },
            "shuffled": !is_variant && lesson["group"] != "basic",
        });
        for seed in 0..3 {
            let (board, mut position) = deal(&api, &request, seed);
            let empty = board.empty(&board.cells()).len();
            assert_eq!(
                digits_found(&api, &position, &easier),
                0,
                "{id}: {position}"
            );
            let with_it = [&easier[..], &[family]].concat();
            assert_eq!(
                digits_found(&api, &position, &with_it),
                empty,
                "{id}: {position}"
            );

            position["depth"] = 4.into();
            let hint = api.ask("sudoku/hint", "en", &position);
            assert!(
                list(&hint["walk"])
                    .iter()
                    .any(|stage| stage["technique"] == family),
                "{id}: {position}"
            );
            read_hint(&mut reader, &board, &hint);
        }
    }
    reader.finish(&[]);
}

#[test]
fn writing_candidates_starts_without_any_and_shows_a_digit() {
    let api = Api::start();
    for seed in 0..10 {
        let request = json!({ "technique": "candidates", "seed": seed });
        let practice = api.ask("sudoku/practice", "en", &request);
        assert!(
            list(&practice["marks"])
                .iter()
                .all(|marks| list(marks).is_empty())
        );
        let (board, _) = deal(&api, &request, seed);
        let row =
            board.empty(board.unit(super::evidence::unit(&practice["notes"]["unit"], &board)));
        assert!(row.len() >= 3 && row.iter().any(|&cell| board.candidates(cell).len() == 1));
    }
}

#[test]
fn the_exercises_of_the_course_need_only_what_it_has_taught() {
    let api = Api::start();
    let units = api.ask("course/units", "en", &json!({}));
    let techniques = api.ask("sudoku/techniques", "en", &json!({}));
    let mut taught: Vec<&str> = Vec::new();
    for unit in list(&units).iter().filter(|unit| unit["game"] == "sudoku") {
        let lessons = ids(&unit["lessons"]).into_iter();
        taught.extend(lessons.filter(|id| ids(&techniques).contains(id)));
        for exercise in list(&unit["exercises"]) {
            for seed in 0..8 {
                let (board, position) = deal(&api, exercise, seed);
                let empty = board.empty(&board.cells()).len();
                assert_eq!(
                    digits_found(&api, &position, &taught),
                    empty,
                    "{exercise}: {position}"
                );
                assert_eq!(board.side, exercise["size"]);
            }
        }
    }
    assert!(taught.contains(&"hidden-pair-line"));
}
