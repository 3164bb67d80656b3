//! `sudoku check` on killers and jigsaws with a cell in the wrong cage or region.

use super::board::Board;
use super::checks::{answers, counts_its_corrections};
use super::forms::outlines::{self, touch};
use super::puzzle::list;
use super::reader::Reader;
use crate::LANGUAGES;
use serde_json::{Value, json};

const REGIONS: &str = "111112122222334566334556334566444556";
const JIGSAW: &str = "5..64...4....4.2....3.6..1..524..5..";
const CAGES: [(u32, &[usize]); 15] = [
    (5, &[0, 6]),
    (14, &[1, 2, 3]),
    (6, &[4, 10]),
    (6, &[5, 11]),
    (11, &[7, 12, 13]),
    (11, &[8, 9, 14]),
    (9, &[15, 16, 22]),
    (8, &[17, 23]),
    (5, &[18, 24]),
    (9, &[19, 20]),
    (12, &[21, 27, 28]),
    (12, &[25, 30, 31]),
    (5, &[26, 32]),
    (7, &[29, 35]),
    (6, &[33, 34]),
];

fn name(cell: usize) -> String {
    format!("r{}c{}", cell / 6 + 1, cell % 6 + 1)
}

/// The killer, with the cells of each cage as `redraw` gives them.
fn killer(redraw: impl Fn(&[usize]) -> Vec<usize>) -> Value {
    let cage = |&(sum, cells): &(u32, &[usize])| json!({ "sum": sum, "cells": Vec::from_iter(redraw(cells).into_iter().map(name)) });
    json!({ "puzzle": ".".repeat(36), "cages": Vec::from_iter(CAGES.iter().map(cage)) })
}

fn jigsaw(redraw: impl Fn(&mut [u8])) -> Value {
    let mut labels = REGIONS.as_bytes().to_vec();
    redraw(&mut labels);
    json!({ "puzzle": JIGSAW, "regions": String::from_utf8(labels).unwrap() })
}

/// Every slip between two neighbours, each with the cells that its correction must name.
fn slips() -> Vec<(Value, Vec<usize>)> {
    let board = Board::new(&killer(<[usize]>::to_vec));
    let mut all = Vec::new();
    for cell in 0..36 {
        let without =
            |cells: &[usize]| Vec::from_iter(cells.iter().copied().filter(|&own| own != cell));
        all.push((killer(without), vec![cell]));
        for other in (0..36).filter(|&other| touch(&board, cell, other)) {
            let joined = |mut cells: Vec<usize>| {
                cells.extend(cells.contains(&other).then_some(cell));
                cells
            };
            let swapped = |own: &usize| {
                if [cell, other].contains(own) {
                    cell + other - own
                } else {
                    *own
                }
            };
            if !board.cage(cell).unwrap().0.contains(&other) {
                all.push((killer(|cells| joined(without(cells))), vec![cell]));
                all.push((killer(|cells| joined(cells.to_vec())), vec![cell]));
                all.push((
                    killer(|cells| cells.iter().map(swapped).collect()),
                    vec![cell, other],
                ));
            }
            if REGIONS.as_bytes()[cell] != REGIONS.as_bytes()[other] {
                all.push((jigsaw(|labels| labels[cell] = labels[other]), vec![cell]));
                all.push((jigsaw(|labels| labels.swap(cell, other)), vec![cell, other]));
            }
        }
        all.push((jigsaw(|labels| labels[cell] = b'7'), vec![cell]));
    }
    all
}

#[test]
fn the_cell_in_the_wrong_cage_or_region_is_found_before_any_digit() {
    let (records, cells): (Vec<_>, Vec<_>) = slips().into_iter().unzip();
    for ((board, answer), cells) in answers("check", &records).into_iter().zip(cells) {
        // A slip may happen to leave another proper puzzle.
        if answer["status"] == "unique" {
            assert_eq!(board.solutions.len(), 1);
            continue;
        }
        let advice = |index: &Value| {
            answer["advice"][index.as_u64().unwrap() as usize]
                .as_str()
                .unwrap()
        };
        let is_of_shape = |text: &&str| {
            !text.contains("sum") && (text.contains("cage") || text.contains("region"))
        };
        let mut first = list(&answer["order"])
            .iter()
            .map(advice)
            .take_while(is_of_shape);
        let names_them = |text: &str| cells.iter().all(|&cell| text.contains(&name(cell)));
        assert!(
            first.any(names_them),
            "{cells:?} {}\n{answer}",
            board.record
        );
    }
}

#[test]
fn what_is_said_of_misdrawn_outlines_is_true() {
    let mut records = Vec::from_iter(slips().into_iter().step_by(7).map(|(record, _)| record));
    let mut wrong_sum = killer(<[usize]>::to_vec);
    wrong_sum["cages"][0]["sum"] = 50.into();
    let mut merged = killer(|cells| {
        if cells[0] == 1 {
            vec![1, 2, 3, 4, 5, 10, 11]
        } else {
            cells.to_vec()
        }
    });
    merged["cages"].as_array_mut().unwrap().drain(2..4);
    let lone_cell = json!({ "puzzle": ".2.....43.....4.", "cages": [{ "sum": 6, "cells": ["r1c1", "r1c2", "r1c3"] }] });
    records.extend([wrong_sum, merged, lone_cell]);
    for language in LANGUAGES {
        let mut reader = Reader::new(language);
        for (board, answer) in answers(&format!("check --lang {language}"), &records) {
            let text = answer["text"].as_str().unwrap();
            let mut argument = reader.read(&board, text);
            for advice in list(&answer["advice"]) {
                reader.read_on(&mut argument, advice.as_str().unwrap());
            }
            reader.judge(counts_its_corrections(&argument), &board, text);
        }
        reader.finish(&[outlines::FORMS]);
    }
}
