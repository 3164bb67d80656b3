use crate::*;
use serde_json::json;

const CORNER: &str = "9 9\n1 1\n1 1\n0\n";

#[test]
fn the_contest_files() {
    let folder = Folder::new();
    folder.write("lambada.gir", "9 8\n1 1\n2 1\n1 2\n0\n");
    folder.run("hamle lambada solve").exits(0).prints("");
    assert_eq!(folder.read("lambada.cik"), "1\n1 1\n");

    for (text, place) in [
        ("9 9\n1 1\n10 1\n0\n", "lambada.gir:3: the cell 10 1 is off"),
        ("9 9\n1 1\n", "lambada.gir:2: the target is missing"),
    ] {
        folder.write("lambada.gir", text);
        folder.run("hamle lambada solve").exits(2).says(place);
        assert_eq!(
            folder.run("hamle lambada solve --json").record()["status"],
            "invalid"
        );
        assert_eq!(folder.read("lambada.cik"), "1\n1 1\n");
    }
    folder.write("lambada.gir", CORNER);
    folder
        .run("hamle lambada solve")
        .exits(1)
        .says("listed twice")
        .says("(1,1)");
    assert_eq!(folder.read("lambada.cik"), "-1\n");
    run("hamle lambada solve").exits(2).says("lambada.gir");
}

#[test]
fn the_witness_can_be_checked() {
    let record = run_with("hamle lambada solve - --json", CORNER)
        .exits(1)
        .record();
    let witness: Vec<[i32; 2]> = serde_json::from_value(record["witness"].clone()).unwrap();
    assert_eq!(
        (&record["status"], &record["nullity"]),
        (&json!("unsolvable"), &json!(8))
    );
    assert!(witness.contains(&[1, 1]));
    for (x, y) in (1..=9).flat_map(|x| (1..=9).map(move |y| (x, y))) {
        assert_eq!(
            witness
                .iter()
                .filter(|lamp| (lamp[0] - x).abs() + (lamp[1] - y).abs() <= 1)
                .count()
                % 2,
            0
        );
    }
}

#[test]
fn statuses_and_exits() {
    let status = |flags: &str, code| {
        run(&format!("hamle lambada solve --json {flags}"))
            .exits(code)
            .record()
    };
    assert_eq!(status("--size 19x19 --target on", 0)["count"], 141);
    assert_eq!(status("--size 19x19 --any", 0)["status"], "best-found");
    assert_eq!(
        status("--size 79x79 --time-limit 0.05", 3)["status"],
        "best-found"
    );
    run("hamle lambada solve --size 123x123")
        .exits(3)
        .says("unproven");
    run("hamle lambada solve --size 20001x9").exits(2);

    let folder = Folder::new();
    folder.write("one.gir", "1 1\n1\n");
    folder
        .run("hamle lambada solve one.gir gone.gir one.gir")
        .exits(2)
        .prints("1\n1 1\ninvalid\n1\n1 1\n");
}

#[test]
fn the_ending_chooses_the_format() {
    let folder = Folder::new();
    for board in ["b.gir", "b.txt", "b.pbm"] {
        folder
            .run(&format!(
                "hamle lambada generate --size 70x9 --target on --presses 11 --seed 5 -o {board}"
            ))
            .exits(0);
        for answer in ["a.cik", "a.pbm"] {
            folder
                .run(&format!(
                    "hamle lambada solve {board} --target on -o {answer}"
                ))
                .exits(0);
            assert_eq!(
                folder
                    .run(&format!("hamle lambada judge b.gir {answer} --json"))
                    .exits(0)
                    .record()["count"],
                11
            );
        }
    }
    folder.run("hamle lambada solve b.txt -o a.svg").exits(0);
    assert_eq!(folder.read("a.svg").matches("<circle").count(), 11);
    folder.run("hamle lambada solve b.txt -o a.txt").exits(0);
    assert_eq!(
        (
            folder.read("a.txt").lines().count(),
            folder.read("a.txt").matches('#').count()
        ),
        (9, 11)
    );
    folder
        .run_with("hamle lambada solve - -o none.pbm", CORNER)
        .exits(1);
    assert!(!folder.path("none.pbm").exists());
}

#[test]
fn generating() {
    let board = |flags: &str| run(&format!("hamle lambada generate{flags}")).exits(0).out;
    assert_eq!(
        board(" --seed 1"),
        board(" --seed 1 --threads 1 --size 9x9 --target off")
    );
    assert_ne!(board(""), board(""));
    run_with("hamle lambada solve -", board(" --unsolvable"))
        .exits(1)
        .prints("-1\n");
    run("hamle lambada generate --size 5x5 --presses 16")
        .exits(1)
        .says("more than 15");
}
