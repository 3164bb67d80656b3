use crate::*;
use serde_json::json;

#[test]
fn analysis_as_json() {
    let fields = |line| {
        let record = run(line).exits(0).record();
        json!([record["winner"], record["winning_moves"], record["advice"]])
    };
    let take = |heap: u64, take: u64| json!({"heap": heap, "take": take});
    assert_eq!(fields("hamle nim analyze --json"), json!(["mover", [take(1, 1)], take(1, 1)]));
    assert_eq!(fields("hamle nim analyze --misere --json"), json!(["opponent", [], take(1, 1)]));
    assert_eq!(
        fields("hamle nim analyze 3-5-7 --json")[1],
        json!([take(1, 1), take(2, 1), take(3, 1)])
    );
    assert_eq!(fields("hamle nim analyze 0 0 --json"), json!(["opponent", [], null]));
    assert_eq!(fields("hamle nim analyze 1 10^18 --json")[2], take(2, 999_999_999_999_999_999));
}

#[test]
fn bad_numbers_are_refused() {
    for line in [
        "hamle nim analyze -3",
        "hamle nim analyze x",
        "hamle nim analyze 5 --limit 0",
        "hamle nim analyze 10^20",
    ] {
        run(line).exits(2).says("whole number");
    }
}
