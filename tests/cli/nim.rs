use crate::*;
use serde_json::json;

#[test]
fn analysis_as_json() {
    let fields = |line| {
        let record = run(line).exits(0).record();
        json!([record["winner"], record["winning_moves"], record["advice"]])
    };
    let take = |heap: u64, take: u64| json!({"heap": heap, "take": take});
    assert_eq!(
        fields("hamle nim analyze --json"),
        json!(["mover", [take(1, 1)], take(1, 1)])
    );
    assert_eq!(
        fields("hamle nim analyze --misere --json"),
        json!(["opponent", [], take(1, 1)])
    );
    assert_eq!(
        fields("hamle nim analyze 3-5-7 --json")[1],
        json!([take(1, 1), take(2, 1), take(3, 1)])
    );
    assert_eq!(
        fields("hamle nim analyze 0 0 --json"),
        json!(["opponent", [], null])
    );
    assert_eq!(
        fields("hamle nim analyze 1 10^18 --json")[2],
        take(2, 999_999_999_999_999_999)
    );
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

#[test]
fn listed_amounts() {
    let table = run("hamle nim table --takes 2,3,7 --up-to 11 --json")
        .exits(0)
        .record();
    assert_eq!(table["grundy"], json!([0, 0, 1, 1, 2, 0, 0, 1, 1, 2, 0, 0]));
    assert_eq!(
        (&table["period"], &table["lost"]),
        (&json!(5), &json!([0, 1, 5, 6, 10, 11]))
    );
    assert_eq!(
        run("hamle nim analyze 1 --takes 2,3 --misere --json").record()["winner"],
        "mover"
    );
    let huge = "hamle nim analyze 10^9 10^9 --takes 2,3,7 --misere --json --time-limit 0.1";
    assert_eq!(run(huge).exits(3).record()["winner"], "unknown");
    run("hamle nim table --takes 0,2").exits(2).says("2,3,7");
}

#[test]
fn a_review_starts_with_the_decisive_move() {
    let report = run("hamle nim review --moves 1:2,1:1,1:2,1:3,1:3,1:2 --json")
        .exits(0)
        .record();
    let plies: Vec<&Value> = report["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|own| &own["ply"])
        .collect();
    assert_eq!(plies, [5, 1, 2]);
    assert_eq!(
        report["mistakes"][0]["better"],
        json!([{"heap": 1, "take": 1}])
    );
    assert_eq!(
        run("hamle nim review 3 5 7 --moves 3:1,1:3 --json").record()["mistakes"],
        json!([])
    );
    run("hamle nim review 3 5 --moves 1:2,1:2")
        .exits(2)
        .says("move 2 (1:2)")
        .says("only 1");
}

#[test]
fn play_on_a_pipe() {
    let won = run_with(
        "hamle nim play --bot hard",
        "7\nx\n0\nh\n1\n3\nu\n3\n3\n3\n3\n3\n",
    )
    .exits(0)
    .out;
    for part in [
        "You may not take 7.",
        "not a move",
        "at least one",
        "multiple of 4",
        "You won!",
    ] {
        assert!(won.contains(part), "{part}: {won}");
    }
    let lost = run_with("hamle nim play --bot zor --lang tr", "1\n".repeat(21))
        .exits(1)
        .out;
    assert!(lost.contains("Oyun 3. hamlede elinden kaçtı."), "{lost}");
    run_with(
        "hamle nim play --mode count --bot hard",
        "1\n3 4 5\n9\n13\n17\n21\n",
    )
    .exits(0);
    run_with("hamle nim play 1 2 --two-players --misere", "1:1\n2 1\n1\n").exits(1);
    run_with("hamle nim play", "1\n").exits(1);
    run("hamle sudoku play").exits(2).says("terminal");
}

#[test]
fn the_learner_can_always_win() {
    let settings = [
        "--misere",
        "--mode limit",
        "--limit 40",
        "--mode limit 24",
        "--mode heaps --limit 2 --misere",
        "--target 20",
        "1 2 3",
        "--takes 2,5",
    ];
    for (setting, seed) in settings
        .iter()
        .flat_map(|setting| (0..3).map(move |seed| (setting, seed)))
    {
        let view = &run(&format!("hamle nim play --json --seed {seed} {setting}")).records()[1];
        let words = |list: &Value, gap| {
            list.as_array()
                .unwrap()
                .iter()
                .map(Value::to_string)
                .collect::<Vec<_>>()
                .join(gap)
        };
        let game = &view["game"];
        let mut line = format!("hamle nim analyze --json {}", words(&view["heaps"], " "));
        line.extend(
            game["limit"]
                .as_u64()
                .map(|limit| format!(" --limit {limit}")),
        );
        line.extend(
            game["takes"]
                .is_array()
                .then(|| format!(" --takes {}", words(&game["takes"], ","))),
        );
        line.extend((game["misere"] == true).then_some(" --misere"));
        assert_eq!(
            (&view["to_move"], &run(&line).record()["winner"]),
            (&json!("you"), &json!("mover")),
            "{line}"
        );
    }
}

#[test]
fn a_lesson_asks_until_the_move_is_right() {
    let out = run_with("hamle nim learn misere", "3\n1\n2\n3\ns\n")
        .exits(0)
        .out;
    assert_eq!(
        ["Try again", "Right!"].map(|words| out.matches(words).count()),
        [2, 2]
    );
    run_with("hamle nim learn misere", "2\n").exits(1);
}

#[test]
fn each_position_of_a_file_is_analysed() {
    let folder = Folder::new();
    folder.write("heaps.txt", "Monday\n3 5 7\n1 2 3\n4 x\n6-6\n");
    let run = folder
        .run("hamle nim analyze heaps.txt --json")
        .exits(2)
        .says("heaps.txt:4");
    let winners: Vec<Value> = run
        .records()
        .iter()
        .map(|record| record["winner"].clone())
        .collect();
    assert_eq!(
        winners,
        [
            "mover".into(),
            "opponent".into(),
            Value::Null,
            "opponent".into()
        ]
    );

    let alone = run_with("hamle nim analyze - --limit 3 --misere", "9 2\n").exits(0);
    folder
        .run("hamle nim analyze 9 2 --limit 3 --misere")
        .prints(&alone.out);

    folder
        .run("hamle nim analyze 3 heaps.txt")
        .exits(2)
        .says("not both");
    folder
        .run("hamle nim analyze missing.txt")
        .exits(2)
        .says("missing.txt");
    folder
        .run("hamle nim analyze heaps.txt -o heaps.txt")
        .exits(2);
    assert!(folder.read("heaps.txt").starts_with("Monday"));
}
