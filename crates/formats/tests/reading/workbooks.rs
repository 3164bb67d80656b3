use crate::*;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A workbook whose sheets hold these tab-separated texts, `left` columns from the edge.
pub(crate) fn workbook(sheets: &[&str], left: usize) -> Vec<u8> {
    let cell = |row: usize, (column, text): (usize, &str)| {
        let place = format!("{}{}", char::from(b'A' + (left + column) as u8), row + 1);
        match text.parse::<f64>() {
            _ if text.is_empty() => String::new(),
            _ if text.starts_with('=') => format!("<c r=\"{place}\"><f>{}</f><v/></c>", &text[1..]),
            Ok(number) => format!("<c r=\"{place}\"><v>{number}</v></c>"),
            Err(_) => format!("<c r=\"{place}\" t=\"inlineStr\"><is><t>{text}</t></is></c>"),
        }
    };
    let row = |(at, line): (usize, &str)| {
        format!(
            "<row r=\"{}\">{}</row>",
            at + 1,
            line.split('\t')
                .enumerate()
                .map(|c| cell(at, c))
                .collect::<String>()
        )
    };
    let each = |part: fn(usize) -> String| (1..=sheets.len()).map(part).collect::<String>();
    let mut parts = vec![
        ("_rels/.rels".to_owned(), r#"<Relationships><Relationship Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#.to_owned()),
        ("xl/workbook.xml".to_owned(), format!(r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>{}</sheets></workbook>"#, each(|n| format!(r#"<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>"#)))),
        ("xl/_rels/workbook.xml.rels".to_owned(), format!("<Relationships>{}</Relationships>", each(|n| format!(r#"<Relationship Id="r{n}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet{n}.xml"/>"#)))),
    ];
    for (sheet, number) in sheets.iter().zip(1..) {
        let rows: String = sheet
            .lines()
            .enumerate()
            .filter(|(_, line)| !line.is_empty())
            .map(row)
            .collect();
        parts.push((
            format!("xl/worksheets/sheet{number}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_grid_anywhere_on_a_sheet() {
    let turned: String = BARE_EDGES.chars().rev().collect();
    for puzzle in [
        FIRST,
        BARE_EDGES,
        &turned,
        "1..4..1..1..2..1",
        "..3.1.56.32..542.32.645..12.45.4.1..",
    ] {
        for (above, left) in [
            ("", 0),
            ("\n\n", 3),
            ("Bulmaca 12\n", 0),
            ("Bulmaca 12\n\n", 1),
            (&"\n".repeat(90), 16),
        ] {
            for blank in ["", "0"] {
                assert_eq!(
                    read(workbook(
                        &[&(above.to_owned() + &grid(puzzle, blank, "\t"))],
                        left
                    )),
                    [puzzle],
                    "{above:?} {left} {blank:?}"
                );
            }
        }
    }
}

#[test]
fn every_sheet_is_read_and_named_in_errors() {
    let two = format!("{}\n\n{}", grid(FIRST, "", "\t"), grid(SECOND, "", "\t"));
    let list = format!("id\tpuzzle\n1\t{FIRST}\n2\t{}\n", FIRST.replace('.', "0"));
    let records = records_with(
        workbook(&["Notes only", &two, &list], 0),
        &Options::default(),
    );
    let [
        Record::Puzzle(_),
        Record::Puzzle(_),
        Record::Puzzle(_),
        Record::Invalid(problem),
    ] = &records[..]
    else {
        panic!("{records:?}")
    };
    assert_eq!(
        (problem.sheet.as_deref(), problem.line, &problem.cause),
        (Some("S3"), 3, &hamle_formats::Cause::RoundedNumber)
    );
}

#[test]
fn damaged_and_oversized_workbooks_are_refused() {
    let whole = workbook(&[&grid(FIRST, "", "\t")], 0);
    assert_eq!(read(&whole[..whole.len() / 2]), ["1: BrokenWorkbook"]);

    // The directory claims 2 GB for the first part.
    let mut claimed = whole.clone();
    let directory = claimed
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    claimed[directory + 27] = 0x7f;
    assert_eq!(
        read(claimed),
        ["1: WorkbookTooLarge { most_megabytes: 64 }"]
    );
}
