//! The workbook for marking, filled in, and recalculated by LibreOffice.

use super::reader::{Printout, View};
use crate::support::command::Folder;
use calamine::{Data, Reader, Xlsx};
use regex::Regex;
use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

/// A sheet's cells as texts, from its head on.
type Rows = Vec<Vec<String>>;

/// Names that a spreadsheet would take for something else, and their teams.
const CLASS: [(&str, &str); 6] = [
    ("Çağıl Işık", "Kartal"),
    ("=1+1", "Şahin"),
    ("@SUM(A1)", "kartal "),
    ("+ Ada <b>", "Şahin"),
    ("İnci \"Su\"", "*"),
    ("TRUE", ""),
];
/// The row of the first pupil, as a spreadsheet counts.
const FIRST_ROW: usize = 6;

struct Workbook {
    folder: Folder,
    bytes: Vec<u8>,
    arguments: String,
}

impl Workbook {
    fn of(arguments: &str) -> Self {
        let folder = Folder::new();
        let lines = CLASS.map(|(name, team)| format!("{name};{team}\n"));
        folder.write("class.csv", format!("Name;Team\n{}", lines.concat()));
        let arguments = format!(
            "{arguments} --pupils {} --seed 1",
            folder.path("class.csv").display()
        );
        folder
            .run(&format!(
                "hamle sheet {arguments} -o a.svg --marks marks.xlsx"
            ))
            .exits(0);
        let bytes = std::fs::read(folder.path("marks.xlsx")).unwrap();
        Self {
            folder,
            bytes,
            arguments,
        }
    }

    /// Types a row of numbers for each pupil, from the first mark on, and has the results calculated.
    fn filled_in(&self, entries: &[Vec<Option<f64>>]) -> BTreeMap<String, Rows> {
        let mut archive = zip::ZipArchive::new(Cursor::new(&self.bytes)).unwrap();
        let mut filled = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..archive.len() {
            let mut part = archive.by_index(index).unwrap();
            let (name, mut xml) = (part.name().unwrap().to_string(), String::new());
            part.read_to_string(&mut xml).unwrap();
            for (row, numbers) in (FIRST_ROW..)
                .zip(entries)
                .filter(|_| name.ends_with("/sheet1.xml"))
            {
                for (column, number) in ('D'..).zip(numbers) {
                    let empty =
                        Regex::new(&format!(r#"(<c r="{column}{row}" s="\d+")/>"#)).unwrap();
                    assert!(
                        empty.is_match(&xml),
                        "{column}{row} is not there to be filled in"
                    );
                    if let Some(number) = number {
                        xml = empty
                            .replace(&xml, format!("$1><v>{number}</v></c>"))
                            .into_owned();
                    }
                }
            }
            filled
                .start_file(name, zip::write::SimpleFileOptions::default())
                .unwrap();
            filled.write_all(xml.as_bytes()).unwrap();
        }
        self.folder
            .write("filled.xlsx", filled.finish().unwrap().into_inner());
        self.folder
            .run_office("--convert-to xlsx --outdir done filled.xlsx");
        sheets_of(std::fs::read(self.folder.path("done/filled.xlsx")).unwrap())
    }
}

fn sheets_of(file: Vec<u8>) -> BTreeMap<String, Rows> {
    let sheet = |(name, cells): (String, calamine::Range<Data>)| {
        assert!(
            !cells
                .used_cells()
                .any(|(.., cell)| matches!(cell, Data::Error(_))),
            "{name} has an error"
        );
        let head = if name == "Marks" { FIRST_ROW - 2 } else { 2 };
        let rows = cells
            .rows()
            .skip(head)
            .map(|row| row.iter().map(Data::to_string).collect());
        (name, rows.collect())
    };
    Xlsx::new(Cursor::new(file))
        .unwrap()
        .worksheets()
        .into_iter()
        .map(sheet)
        .collect()
}

/// The cells under these headings, row by row, without the rows in which all of them are empty.
fn columns<const N: usize>(rows: &Rows, headings: [&str; N]) -> Vec<[String; N]> {
    let places = headings.map(|heading| {
        rows[0]
            .iter()
            .position(|cell| cell == heading)
            .expect(heading)
    });
    let picked = rows[1..]
        .iter()
        .map(|row| places.map(|place| row[place].clone()));
    picked
        .filter(|row| row.iter().any(|cell| !cell.is_empty()))
        .collect()
}

fn entries<const N: usize>(rows: [[f64; N]; 6]) -> Vec<Vec<Option<f64>>> {
    let entered = |number: f64| Some(number).filter(|&number| number != EMPTY);
    rows.iter().map(|row| row.map(entered).into()).collect()
}

const EMPTY: f64 = -1.0;

#[test]
fn it_has_the_names_as_text_and_the_answers_of_the_key() {
    for arguments in ["sudoku --size 6", "lambada --size 4,5", "nim --mode heaps"] {
        let workbook = Workbook::of(arguments);
        let marks = &sheets_of(workbook.bytes.clone())["Marks"];
        let names: Vec<[String; 2]> = CLASS
            .map(|(name, team)| [name, team.trim()].map(str::to_owned))
            .into();
        assert_eq!(columns(marks, ["Pupil", "Team"]), names);
        let mut xlsx = Xlsx::new(Cursor::new(&workbook.bytes)).unwrap();
        let formulas = xlsx.worksheet_formula("Marks").unwrap();
        assert!(
            formulas.start().unwrap().1 > 2,
            "a name or a team is a formula"
        );

        // The tests of each game hold the key's table to the oracle.
        let printout = Printout::new(&workbook.arguments, "en");
        let table = &printout.pages()[CLASS.len()].opening().tables()[0];
        let in_key: Vec<Vec<String>> = table[1..]
            .iter()
            .map(|row| row[1..].iter().copied().map(View::words).collect())
            .collect();
        let answers = columns(
            marks,
            [
                "Answer 1", "Answer 2", "Answer 3", "Answer 4", "Answer 5", "Answer 6",
            ],
        );
        assert_eq!(in_key, answers);
    }
}

#[test]
#[ignore = "needs LibreOffice"]
fn it_adds_up_a_class_and_says_who_missed_what() {
    let workbook = Workbook::of("sudoku --technique pointing,hidden-pair --count 4");
    let sheets = workbook.filled_in(&entries([
        [1.0, 1.0, 1.0, 1.0],
        [0.0, 1.0, 1.0, 1.0],
        [1.0, 0.5, 1.0, EMPTY],
        [EMPTY; 4],
        [0.0; 4],
        [1.0, 1.0, 1.0, 0.0],
    ]));
    let results = [["4", "1"], ["3", "2"], ["2.5", "4"], ["0", "5"], ["3", "2"]];
    assert_eq!(columns(&sheets["Marks"], ["Total", "Rank"]), results);
    let best_first = [0, 1, 5, 2, 4].map(|pupil| [CLASS[pupil].0]);
    assert_eq!(columns(&sheets["Ranking"], ["Pupil"]), best_first);
    assert_eq!(
        columns(
            &sheets["Techniques"],
            ["Technique", "Marked", "Missed it", "Who missed it"]
        ),
        [
            ["Pointing", "5", "2", "=1+1, İnci \"Su\""],
            ["Hidden pair", "5", "3", "@SUM(A1), İnci \"Su\", TRUE"]
        ]
    );
}

#[test]
#[ignore = "needs LibreOffice"]
fn a_contest_pays_for_few_presses_and_breaks_ties_by_time() {
    let workbook = Workbook::of("lambada --layout contest --presses 3..4 --points 10,20");
    let minute = 1.0 / 24.0 / 60.0;
    let sheets = workbook.filled_in(&entries([
        [3.0, 4.0, 642.0 * minute],
        [3.0, 4.0, 640.0 * minute],
        [9.0, 0.0, 600.0 * minute],
        [9.0, EMPTY, 601.0 * minute],
        [3.0, 4.0, EMPTY],
        [2.0, 5.0, 630.0 * minute],
    ]));
    // Nine presses earn a third of ten points, five earn four fifths of twenty, and two cannot be right.
    let results = [
        ["30", "2"],
        ["30", "1"],
        ["3.33", "5"],
        ["3.33", "6"],
        ["30", "3"],
        ["16", "4"],
    ];
    assert_eq!(columns(&sheets["Marks"], ["Total", "Rank"]), results);
    assert_eq!(
        columns(&sheets["Teams"], ["Rank", "Team", "Total", "Marked"]),
        [
            ["1", "Şahin", "33.33", "2"],
            ["2", "Kartal", "33.33", "2"],
            ["3", "*", "30", "1"]
        ]
    );
}
