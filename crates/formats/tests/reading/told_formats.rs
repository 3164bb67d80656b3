//! A reader that is told the format reads that one, and refuses the others.

use crate::*;
use hamle_formats::sudoku::{Format, InputFormat, Writer};
use hamle_sudoku::{Grid, Position};

fn written(format: Format) -> String {
    let mut writer = Writer::new(format);
    let position = Position::new(FIRST.parse::<Grid>().unwrap());
    writer.next(&position).unwrap() + writer.finish()
}

fn read_as(bytes: impl AsRef<[u8]>, format: InputFormat) -> Vec<String> {
    read_with(bytes, &options(|options| options.from = Some(format)))
}

#[test]
fn each_format_is_read_under_its_own_name() {
    for &format in Format::ALL {
        let text = written(format);
        assert_eq!(
            read_as(&text, InputFormat::Text(format)),
            read(&text),
            "{format:?}"
        );
    }
    let sheet = workbooks::workbook(&[&grid(FIRST, "", "\t")], 0);
    assert_eq!(read_as(sheet, InputFormat::Xlsx), [FIRST]);
}

#[test]
fn another_format_is_refused() {
    let formats = [
        Format::Grid,
        Format::Json,
        Format::Solo,
        Format::OpenSudoku,
        Format::Fpuzzles,
    ];
    for given in formats {
        let others = formats.into_iter().filter(|&told| told != given);
        for told in others.map(InputFormat::Text).chain([InputFormat::Xlsx]) {
            let read = read_as(written(given), told);
            let refusal = format!("OtherFormat {{ format: {:?} }}", told.id());
            assert!(
                read.len() == 1 && read[0].ends_with(&refusal),
                "{given:?} {read:?}"
            );
        }
    }
}
