//! The judge, its protocols, and the packaged problem.

use crate::*;
use serde_json::json;

/// A board that the presses 2 3 and 9 1 solve, the jury's answer, and answers of every kind.
fn contest() -> Folder {
    let folder = Folder::new();
    folder.write(
        "in.gir",
        "10 9\n2 3\n1 3\n3 3\n2 2\n2 4\n9 1\n8 1\n10 1\n9 2\n0\n",
    );
    let answers = [
        ("best", "2\n9 1\n2 3\n"),
        ("long", "4\n2 3\n5 5\n9 1\n5 5\n"),
        ("short", "1\n2 3\n"),
        ("none", "-1\n"),
        ("swapped", "2\n3 2\n1 9\n"),
        ("zero", "2\n1 2\n8 0\n"),
        ("miscount", "3\n9 1\n2 3\n"),
        ("junk", "\u{1b}[31m%s <§>\n"),
    ];
    answers
        .iter()
        .for_each(|(name, text)| folder.write(&format!("answers/{name}"), text));
    folder
}

#[test]
fn verdicts_scores_and_slips() {
    let folder = contest();
    let cases = [
        ("best", 0, json!(["optimal", 1.0, 2, []])),
        ("long", 0, json!(["valid", 0.5, 2, []])),
        ("short", 1, json!(["wrong", 0.0, 2, []])),
        ("none", 1, json!(["wrong", 0.0, 2, []])),
        ("swapped", 1, json!(["wrong", 0.0, 2, ["swapped-axes"]])),
        ("zero", 1, json!(["malformed", 0.0, 2, ["from-zero"]])),
        ("miscount", 1, json!(["malformed", 0.0, 2, ["wrong-count"]])),
        ("junk", 1, json!(["malformed", 0.0, 2, []])),
    ];
    for (name, code, expected) in cases {
        let record = folder
            .run(&format!("hamle lambada judge in.gir answers/{name} --json"))
            .exits(code)
            .record();
        assert_eq!(
            json!([
                record["verdict"],
                record["score"],
                record["minimum"],
                record["slips"]
            ]),
            expected,
            "{name}"
        );
    }
    let short = folder
        .run("hamle lambada judge in.gir answers/short --json")
        .record();
    assert_eq!(
        short["lamps_left"],
        json!([[8, 1], [9, 1], [10, 1], [9, 2]])
    );
    folder.run("hamle lambada judge in.gir gone").exits(2);

    folder.write("solved.gir", "9 9\n0\n");
    folder.write("corner.gir", "9 9\n1 1\n0\n");
    let score = |board: &str, answer: &str| {
        folder
            .run_with(&format!("hamle lambada judge {board} - --json"), answer)
            .record()["score"]
            .clone()
    };
    assert_eq!(
        [score("solved.gir", "0"), score("corner.gir", "-1")],
        [1.0; 2]
    );
    assert_eq!(
        [score("solved.gir", "2\n1 1\n1 1"), score("corner.gir", "0")],
        [0.0; 2]
    );
    assert_eq!(
        score(
            "solved.gir",
            &"1\n"
                .to_owned()
                .chars()
                .chain("1 1\n".repeat(100_000).chars())
                .collect::<String>()
        ),
        0.0
    );
}

#[test]
fn rankings() {
    let folder = contest();
    folder.write("answers/=SUM(1;2)", folder.read("answers/best"));
    for litter in [".hidden", "Thumbs.db", "Desktop.ini", "__MACOSX/best"] {
        folder.write(&format!("answers/{litter}"), "");
    }
    folder
        .run("hamle lambada judge in.gir answers -o answers/ranking.csv")
        .exits(1);
    let csv = folder.read("answers/ranking.csv");
    let top = [
        "\u{feff}rank,name,score,verdict,presses,minimum",
        "1,'=SUM(1;2),1.0000,optimal,2,2",
        "1,best,1.0000,optimal,2,2",
        "3,long,0.5000,valid,4,2",
    ];
    assert_eq!(
        (csv.lines().take(4).collect::<Vec<_>>(), csv.lines().count()),
        (top.into(), 10)
    );
    let records = folder
        .run("hamle lambada judge in.gir answers/long gone answers/best --json")
        .exits(2)
        .records();
    assert_eq!(
        records
            .iter()
            .map(|record| &record["rank"])
            .collect::<Vec<_>>(),
        [2, 3, 1]
    );

    folder.write("tests/a.gir", folder.read("in.gir"));
    folder.write("tests/b.gir", "9 9\n1 1\n0\n");
    folder.write("teams/red/a.cik", folder.read("answers/best"));
    folder.write("teams/blue/a.cik", folder.read("answers/long"));
    folder.write("teams/blue/b.out", "-1");
    folder
        .run("hamle lambada judge tests teams --csv")
        .prints("rank,name,score,a,b\n1,blue,1.5000,0.5000,1.0000\n2,red,1.0000,1.0000,0.0000\n");
    folder.write("teams/green/b.ans", "-1");
    folder
        .run("hamle lambada judge tests teams")
        .says("green has no answer that is named after a test");
}

#[test]
fn an_answer_is_found_as_windows_names_it_and_a_misnamed_one_is_reported() {
    let folder = Folder::new();
    for test in ["a", "b", "c"] {
        folder.write(&format!("tests/{test}.gir"), "9 9\n1 1\n0\n");
    }
    for answer in ["A.CIK", "b.cik.txt", "third.cik"] {
        folder.write(&format!("teams/red/{answer}"), "-1");
    }
    folder
        .run("hamle lambada judge tests teams --csv")
        .prints("rank,name,score,a,b,c\n1,red,2.0000,1.0000,1.0000,0.0000\n")
        .says("third.cik was not judged");
}

fn assert_speaks_all_protocols(folder: &Folder, [testlib, kattis, cms]: [&str; 3]) {
    let cases = [
        ("best", 0, "ok ", 1.0),
        ("long", 7, "points 0.5", 0.5),
        ("short", 1, "wrong answer ", 0.0),
        ("miscount", 2, "wrong output format ", 0.0),
        ("junk", 2, "wrong output format ", 0.0),
    ];
    for (name, code, lead, score) in cases {
        assert!(
            folder
                .run(&format!("{testlib} in.gir answers/{name} answers/best"))
                .exits(code)
                .err
                .starts_with(lead)
        );

        let judged = folder
            .run(&format!("{cms} in.gir answers/best answers/{name}"))
            .exits(0);
        assert_eq!(judged.out.trim().parse(), Ok(score));
        assert!(
            !judged
                .err
                .trim_end()
                .contains(|c| c < ' ' || ('\u{7f}'..='\u{bf}').contains(&c))
        );

        let answer = folder.read(format!("answers/{name}"));
        folder.write("feedback/score.txt", "0");
        folder
            .run_with(
                &format!("{kattis} in.gir answers/best feedback/"),
                answer.clone(),
            )
            .exits(if score == 1.0 { 42 } else { 43 });
        folder
            .run_with(
                &format!("{kattis} in.gir answers/best feedback/ scored"),
                answer,
            )
            .exits(if score > 0.0 { 42 } else { 43 });
        assert_eq!(folder.read("feedback/score.txt").trim().parse(), Ok(score));
        assert!(!folder.read("feedback/judgemessage.txt").is_empty());
    }
    folder
        .run(&format!(
            "{testlib} in.gir answers/long answers/best report -appes"
        ))
        .exits(7);
    assert!(
        folder
            .read("report")
            .contains("outcome = \"points\" points = \"0.5")
    );

    // A jury's file that is not minimal is the jury's fault, whatever the contestant wrote.
    assert!(
        folder
            .run(&format!("{testlib} in.gir answers/best answers/long"))
            .exits(3)
            .err
            .starts_with("FAIL ")
    );
    folder.write("marked", "\u{feff}2\r\n9 1\r\n2 3\r\n");
    folder
        .run(&format!(
            "{testlib} --testset tests in.gir marked --group 1 marked"
        ))
        .exits(0);
    for misuse in [
        "",
        " marked marked --testset",
        " marked marked report -other",
        " marked marked a b c",
    ] {
        let run = folder.run(&format!("{testlib} in.gir{misuse}")).exits(3);
        assert!(run.err.starts_with("FAIL "), "{run:?}");
    }
    assert_ne!(
        folder
            .run(&format!("{cms} in.gir answers/long answers/best"))
            .code,
        0
    );
    assert!(
        ![42, 43].contains(
            &folder
                .run_with(
                    &format!("{kattis} in.gir answers/long feedback/"),
                    "2\n9 1\n2 3\n"
                )
                .code
        )
    );
}

#[test]
fn the_judge_speaks_all_protocols() {
    let commands =
        ["testlib", "kattis", "cms"].map(|name| format!("hamle lambada judge --protocol {name}"));
    assert_speaks_all_protocols(&contest(), [&commands[0], &commands[1], &commands[2]]);
}

#[test]
#[cfg_attr(windows, ignore = "needs cc")]
fn the_packaged_programs_work_on_every_case() {
    let folder = contest();
    folder
        .run("hamle lambada package problem --seed 1")
        .exits(0);
    folder
        .run("hamle lambada package problem")
        .exits(2)
        .says("not an empty folder");
    let sources = [
        ("testlib", "checkers/testlib/checker.cpp"),
        ("kattis", "output_validators/checker/checker.c"),
        ("cms", "checkers/cms/checker.cpp"),
        ("validator", "input_validators/validator/validator.c"),
        ("minimal", "submissions/accepted/minimal.c"),
        ("first", "submissions/partially_accepted/first_found.c"),
    ];
    for (program, source) in sources {
        folder
            .run(&format!("cc -O2 -x c problem/{source} -o {program}"))
            .exits(0);
    }
    assert_speaks_all_protocols(&folder, ["./testlib", "./kattis", "./cms"]);
    folder
        .run_with("./validator", "9 9\n1 1\n1 1\n0\n")
        .exits(43);

    let files = ["sample", "secret"]
        .into_iter()
        .flat_map(|group| fs::read_dir(folder.path("problem/data").join(group)).unwrap());
    let cases: Vec<PathBuf> = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().unwrap() == "in")
        .collect();
    let mut losses = 0;
    for case in &cases {
        let input = folder.read(case);
        let jury = folder.read(case.with_extension("ans"));
        folder.run_with("./validator", input.clone()).exits(42);
        folder.write("case.in", &input);
        folder.write("case.ans", jury);
        let [minimal, first] = ["./minimal", "./first"].map(|solver| {
            folder.write(
                "case.out",
                folder.run_with(solver, input.clone()).exits(0).out,
            );
            folder
                .run_with(
                    "./kattis case.in case.ans feedback scored",
                    folder.read("case.out"),
                )
                .exits(42);
            let score: f64 = folder.read("feedback/score.txt").trim().parse().unwrap();
            assert!(
                (folder
                    .run("hamle lambada judge case.in case.out --json")
                    .record()["score"]
                    .as_f64()
                    .unwrap()
                    - score)
                    .abs()
                    < 1e-8
            );
            score
        });
        assert_eq!(minimal, 1.0);
        losses += usize::from(first < 1.0);
    }
    assert!(
        cases.len() == 26 && losses >= 13,
        "{} cases, {losses} losses",
        cases.len()
    );
}

#[test]
fn a_package_says_how_each_system_takes_it() {
    let folder = Folder::new();
    folder.run("hamle lambada package scored").exits(0);
    folder
        .run("hamle lambada package plain --pass-fail")
        .exits(0);
    assert_eq!(
        folder
            .read("scored/README.md")
            .matches("--pass-fail")
            .count(),
        2
    );
    assert!(
        folder
            .read("plain/problem.yaml")
            .ends_with("validation: custom\n")
    );
    assert!(folder.read("plain/problem.html").contains("<h2>Çıktı</h2>"));
    for name in ["en.md", "tr.md", "en.tex", "tr.tex"] {
        let statement = folder.read(format!("plain/with_files/statement.{name}"));
        assert!(statement.contains("lambada.gir") && statement.contains("lambada.cik"));
    }
}
