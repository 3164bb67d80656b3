//! Data frames, in each of the ways in which pandas writes and prints them.

use crate::*;
use serde_json::{Map, Value, json};

/// Two rows of these columns, by columns, as lists, and split.
fn frames(columns: &[(&str, [Value; 2])]) -> [String; 3] {
    let by_columns = |column: fn(&[Value; 2]) -> Value| {
        let entries = columns
            .iter()
            .map(|(name, values)| (name.to_string(), column(values)));
        Value::from(Map::from_iter(entries)).to_string()
    };
    let row = |at: usize| Value::from_iter(columns.iter().map(|(_, values)| values[at].clone()));
    let names = Value::from_iter(columns.iter().map(|&(name, _)| name));
    [
        by_columns(|[first, second]| json!({"0": first, "1": second})),
        by_columns(|values| json!(values)),
        json!({"columns": names, "index": [0, 1], "data": [row(0), row(1)]}).to_string(),
    ]
}

#[test]
fn each_row_is_a_puzzle_with_its_id() {
    let columns = [
        ("id", [json!(7), json!(8)]),
        ("puzzle", [json!(FIRST), json!(SECOND)]),
        ("clues", [json!(30), json!(32)]),
    ];
    for text in frames(&columns) {
        assert_reads(&text, &[FIRST, SECOND]);
        let records = records_with(&text, &options(|options| options.with_ids = true));
        let Record::Puzzle(last) = &records[1] else {
            panic!("{text}")
        };
        assert_eq!(last.id().unwrap().to_string(), "8");
    }
    for rows in [
        json!([[1, FIRST], [2, SECOND]]),
        json!([[FIRST, "easy"], [SECOND, "hard"]]),
    ] {
        assert_reads(&rows.to_string(), &[FIRST, SECOND]);
    }
}

#[test]
fn a_frame_too_large_to_hold_has_harmless_columns_too() {
    let text =
        json!({"clues": vec![30; 15_000], "puzzle": vec![FIRST; 15_000], "size": vec![9; 15_000]});
    assert!(read(text.to_string()) == [FIRST; 15_000]);
}

#[test]
fn a_grid_beside_its_solution_is_no_frame() {
    let text = json!({"puzzle": rows(FIRST, "0", ", "), "solution": rows(FIRST_SOLVED, "0", ", ")});
    assert_reads(&text.to_string(), &[FIRST]);
}

#[test]
fn each_row_is_a_position_of_nim() {
    let numbered = [
        ("heap1", [json!(3), json!(1)]),
        ("heap2", [json!(5), json!(20)]),
    ];
    let listed = [
        ("id", [json!(1), json!(2)]),
        ("heaps", [json!([3, 5]), json!([1, 20])]),
    ];
    let printed = "   0   1\n0  3   5\n1  1  20\n".to_owned();
    for text in frames(&numbered)
        .into_iter()
        .chain(frames(&listed))
        .chain([printed])
    {
        assert_eq!(nim::read(&text), "[[3, 5], [1, 20]]", "{text}");
    }
}

#[test]
fn each_row_is_a_board_or_a_row_of_one() {
    let boards = [json!([[0, 1], [1, 1]]), json!([[1, 0], [0, 0]])];
    for text in frames(&[("board", boards), ("level", [json!(3), json!(4)])]) {
        assert_eq!(pictures::read(&text), [".#\n##\n", "#.\n..\n"], "{text}");
    }
    for text in [
        ",0,1,2\n0,0,1,0\n1,1,1,0\n",
        "   0  1  2\n0  0  1  0\n1  1  1  0\n",
    ] {
        assert_eq!(pictures::read(text), [".#.\n##.\n"], "{text}");
    }
}
