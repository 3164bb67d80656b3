//! Values to try for each option, right and wrong. Flags, ids and numbers follow from the schema,
//! so only a new option of another kind needs a line here.

use serde_json::{Value, json};

pub(crate) const SUDOKU: &str = ".2.....43.....4.";
pub(crate) const LARGE_SUDOKU: &str =
    "....8..71..83......2......841....68723.87....78.......6.3248......5..82.8.2......";
pub(crate) const LAMBADA: &str = "3 2\n1 1\n2 1\n1 2\n0";

pub(crate) fn of(operation: &str, field: &str, schema: &Value) -> Vec<Value> {
    let samples = match field {
        "size" if operation.contains("sudoku") => json!([4, "4x4", 5, 9]),
        "size" => json!(["3x2", "0x2", "3,4"]),
        "corners" => json!([
            [[8, 8], [128, 8], [128, 128], [8, 128]],
            "8,8,8,128,128,8,128,128",
            "1,2"
        ]),
        "cell" => json!(["r1c1", "B1", "r9c9", "other"]),
        "unit" => json!([1, "chase", "21 oyunu", 0, "other"]),
        "level" => json!(["easy", "orta", "other"]),
        "rating" => json!(["..3", "3..2"]),
        "technique" => json!(["hidden-single", "full-house,hidden-single", "other"]),
        "techniques" => json!([["pointing", "full-house"], "other"]),
        "variant" => json!(["killer", ["jigsaw+köşegen"], "odd-even,classic", "other"]),
        "title" | "instructions" | "author" | "preface" => json!(["-5/B <b>"]),
        "pupils" => json!([0, 2, "2", ["Çağıl Işık", "=1+1"]]),
        "presses" => json!([0, 1, 2, "1..2", "2..1", "x"]),
        "target" if operation.contains("lambada") => json!(["on", "off", "on,off", "other"]),
        "clues" => json!([20, "18..22", "1..2", "x"]),
        "points" => json!([[5], "3,4", "x"]),
        "heaps" => json!([[20], "14-2", "x"]),
        "takes" => json!([[1, 3], "0,2"]),
        "moves" => json!([["1:1", 2], "1:99", "x"]),
        "lessons" | "topic" if operation.contains("lambada") => json!([["chase"], "other"]),
        "lessons" | "topic" => json!([["misere"], "other"]),
        _ if schema["type"] == "boolean" => json!([true]),
        _ if schema["type"][0] == "integer" => json!([0, 1, 2, "x"]),
        _ => {
            let ids = schema["enum"]
                .as_array()
                .unwrap_or_else(|| panic!("no samples for {field}"));
            ids.iter()
                .filter(|id| !id.is_null())
                .cloned()
                .chain([json!("other")])
                .collect()
        }
    };
    samples.as_array().unwrap().clone()
}

/// The request in which a field is tried: the example, unless that is slow or contradicts it.
pub(crate) fn base(operation: &str, field: &str, example: &Value) -> Value {
    match (operation, field) {
        ("sheet/course", "minutes" | "points" | "instructions") => {
            json!({ "unit": 1, "layout": "contest", "count": 2 })
        }
        ("sheet/course", "author" | "preface") => {
            json!({ "unit": 1, "layout": "book", "count": 2 })
        }
        (_, "author" | "preface") => json!({ "layout": "book", "count": 2 }),
        ("sheet/nim", "system") => json!({ "layout": "tournament" }),
        ("sheet/course", _) => json!({ "unit": 1, "count": 2 }),
        (_, "minutes" | "points" | "instructions") => json!({ "layout": "contest", "count": 2 }),
        ("sheet/sudoku", "practice") => json!({ "technique": "pointing", "count": 1 }),
        ("sudoku/generate", "practice" | "shuffled") => example.clone(),
        ("sheet/sudoku", "shuffled") => json!({ "size": 6, "level": "easy", "count": 2 }),
        ("sudoku/canonical", "size") => json!({ "puzzle": LARGE_SUDOKU }),
        ("sudoku/generate", _) => json!({ "size": 6 }),
        ("sheet/sudoku", _) => json!({ "size": 6, "count": 1 }),
        ("sudoku/convert", "to") => json!({ "puzzle": LARGE_SUDOKU }),
        ("sudoku/convert", "diagonals") => json!({ "puzzle": SUDOKU, "to": "line" }),
        ("nim/review", _) => json!({ "moves": "1:1" }),
        ("sheet/lambada", _) => json!({ "size": "4x4", "count": 1 }),
        ("lambada/generate", _) => json!({ "size": "4x4" }),
        ("sheet/nim", "layout") => json!({ "count": 4 }),
        ("nim/table" | "nim/start" | "sheet/nim", _) => json!({}),
        _ => example.clone(),
    }
}
