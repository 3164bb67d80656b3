//! Class lists, the workbook's file, and options that do not go together.

use crate::*;
use serde_json::json;

const LIST: &str = "5-B\nNo;Adı;Soyadı\n1;Çağıl;Işık\n2;İnci;Su\n";

fn with_list() -> Folder {
    let folder = Folder::new();
    folder.write("class.csv", LIST);
    folder
}

#[test]
fn a_list_gets_the_puzzles_of_a_fair_class_of_its_size() {
    let folder = with_list();
    for game in [
        "sudoku --size 6",
        "lambada",
        "nim --lesson",
        "course --unit 3",
        "nim --layout tournament",
    ] {
        let code = |pupils: &str| {
            folder
                .run(&format!(
                    "hamle sheet {game} --pupils {pupils} --seed 3 -o a.svg"
                ))
                .exits(0);
            folder.read("a.svg").split_once("· code ").unwrap().1[..5].to_owned()
        };
        assert_eq!(code("class.csv"), code("2 --fair"), "{game}");
    }
}

#[test]
fn the_summary_says_who_was_read() {
    let folder = with_list();
    folder
        .run("hamle sheet --pupils class.csv nim -o a.svg")
        .exits(0)
        .says("2 pupils, from Çağıl Işık to İnci Su");
    let summary = folder
        .run_with("hamle sheet nim --pupils - -o a.svg --json", LIST)
        .exits(0)
        .record();
    assert_eq!(summary["pupils"], json!(["Çağıl Işık", "İnci Su"]));
}

#[test]
fn a_workbook_with_somebodys_work_is_never_replaced() {
    let folder = with_list();
    let command = "hamle sheet nim --pupils class.csv --seed 1 -o a.svg --marks marks.xlsx";
    let workbook = || std::fs::read(folder.path("marks.xlsx")).unwrap();
    folder.run(command).exits(0);
    let first = workbook();
    folder.run(command).exits(0);
    assert!(workbook() == first, "a seed gives the same bytes");

    let saved = std::fs::read("tests/cli/reports/far-right.xlsx").unwrap();
    folder.write("marks.xlsx", &saved);
    folder.write("a.svg", "the earlier sheets");
    folder.run(command).exits(2).says("is not replaced");
    assert!(workbook() == saved && folder.read("a.svg") == "the earlier sheets");
}

#[test]
#[ignore = "needs LibreOffice"]
fn the_workbooks_of_old_and_new_excel_are_lists() {
    let folder = with_list();
    for ending in ["xls", "xlsx"] {
        folder.run_office(&format!(
            "--infilter=CSV:59,34,76 --convert-to {ending} class.csv"
        ));
        let summary = folder
            .run(&format!(
                "hamle sheet nim --pupils class.{ending} -o a.svg --json"
            ))
            .exits(0)
            .record();
        assert_eq!(summary["pupils"], json!(["Çağıl Işık", "İnci Su"]));
    }
}

#[test]
fn what_does_not_go_together_is_refused() {
    let folder = with_list();
    folder.write("unclear.csv", "Ada Su;Can Su\nEce Ak;Ali Ak\n");
    for (options, advice) in [
        ("nim --pupils missing.txt", "missing.txt"),
        ("nim --pupils 0", "a whole number"),
        ("nim --pupils unclear.csv", "more than one column"),
        ("nim --layout book --pupils class.csv", "--pupils"),
        ("nim --marks marks.csv", ".xlsx"),
        ("nim --layout book --marks marks.xlsx", "--marks"),
        ("nim --lesson --count 0 --marks marks.xlsx", "--marks"),
        ("nim --layout tournament --marks marks.xlsx", "--marks"),
        ("nim --layout tournament --pupils 1", "2 to"),
        ("nim --layout tournament --count 3", "--count"),
        ("nim --system knock-out", "tournament"),
        ("sudoku --layout tournament", "for Nim"),
        ("nim --author Me", "book"),
        ("lambada --presses 6..2", "lower end first"),
    ] {
        folder
            .run(&format!("hamle sheet {options} -o a.pdf"))
            .exits(2)
            .says(advice);
        assert!(!folder.path("a.pdf").exists() && !folder.path("marks.xlsx").exists());
    }
    folder
        .run("hamle sudoku generate --technique pointing,claiming")
        .exits(2)
        .says("only for sheets");
}

#[test]
fn a_book_that_cannot_meet_the_rules_says_so() {
    Folder::new()
        .run("hamle sheet sudoku --layout book --variant killer --level easy --count 6 --per-page 6 -o a.pdf")
        .exits(0)
        .says("smaller than 7 points");
}
