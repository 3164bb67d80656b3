//! Variants: our record, and other people's formats.

use crate::*;
use hamle_formats::sudoku::{Format, Writer};
use hamle_sudoku::{Digits, Generator, Position, Size, Variant, Wish};

const SMALL: &str = ".2.....43.....4.";

fn with_variants() -> Options {
    options(|options| options.variants = true)
}

fn position(text: &str) -> Position {
    match &records_with(text, &with_variants())[..] {
        [Record::Puzzle(puzzle)] => puzzle.position(),
        records => panic!("{records:?}\n{text}"),
    }
}

fn fault(text: &str) -> String {
    read_with(text, &with_variants()).join("; ")
}

fn record(rules: &str) -> String {
    format!(r#"{{"puzzle":"{SMALL}",{rules}}}"#)
}

fn made(size: Size, variants: &[Variant]) -> Position {
    let wish = Wish {
        size,
        variants: variants.to_vec(),
        level: Some(hamle_sudoku::Level::Easy),
        ..Wish::default()
    };
    Position::new(Generator::new(wish, 1, 1).unwrap().run().remove(0).puzzle)
}

fn written(format: Format, position: &Position) -> Option<String> {
    let mut writer = Writer::new(format);
    Some(writer.next(position)? + writer.finish())
}

#[test]
fn what_is_written_is_read_back_or_refused() {
    let alone = Variant::ALL
        .iter()
        .flat_map(|&variant| [Size::Six, Size::Twelve].map(|size| made(size, &[variant])));
    for start in alone.chain([made(Size::Nine, Variant::ALL)]) {
        let lacks_solo =
            start.rules().has(Variant::OddEven) || start.rules().has(Variant::Consecutive);
        for &format in Format::ALL {
            let is_held = format.keeps_rules() && !(format == Format::Solo && lacks_solo);
            let back = written(format, &start).map(|text| position(&text));
            assert_eq!(back, is_held.then(|| start.clone()), "{format:?}");
        }
    }
}

#[test]
fn a_record_keeps_entries_and_marks() {
    let mut played = made(Size::Six, &[Variant::Killer]);
    let open: Vec<_> = Size::Six
        .cells()
        .filter(|&cell| played.givens().get(cell).is_none())
        .collect();
    played.enter(open[0], 3).unwrap();
    played
        .mark(open[1], Digits::only(2) | Digits::only(5))
        .unwrap();
    assert_eq!(position(&written(Format::Record, &played).unwrap()), played);
}

#[test]
fn a_reader_that_did_not_ask_for_variants_gets_none() {
    for &variant in Variant::ALL {
        let start = made(Size::Six, &[variant]);
        for text in
            [Format::Record, Format::Fpuzzles].map(|format| written(format, &start).unwrap())
        {
            assert_eq!(
                read(text),
                [format!("1: Variant {{ variant: Known({variant:?}) }}")]
            );
        }
    }
}

#[test]
fn records_as_people_write_them() {
    let clean = position(&record(r#""diagonals":true,"regions":"1112122233443344""#));
    for text in [
        format!(
            "[\n {{\"Regions\": [\"aaab\",\"abbb\",\"ccdd\",\"ccdd\"],\n  \"Diagonals\": true, \"id\": 7,\n  \"Puzzle\": \"{SMALL}\"}}\n]"
        ),
        record(
            r#""variant":"diagonal","cages":[],"regions":[[0,0,0,1],[0,1,1,1],[2,2,3,3],[2,2,3,3]],"solo":"2x2:p""#,
        ),
        format!(
            "Jigsaw Sudoku 1\n\n{}\n",
            record(r#""diagonal":true,"parity":null,"regions":"1112 1222 3344 3344""#)
        ),
    ] {
        assert_eq!(position(&text), clean, "{text}");
    }
    assert!(
        position(&record(r#""consecutive":[]"#))
            .rules()
            .has(Variant::Consecutive)
    );
    assert!(
        position(&record(r#""diagonals":false,"cages":[],"regions":null"#))
            .rules()
            .is_classic()
    );
}

#[test]
fn bad_rules_name_their_place() {
    for (rules, expected) in [
        (
            r#""regions":"1111122233443344""#,
            r#"RegionSize { cell: "r1c1", found: 5, expected: 4 }"#,
        ),
        (
            r#""regions":"111""#,
            r#"RuleCells { key: "regions", found: 3, expected: 16 }"#,
        ),
        (
            r#""parity":"..x.............""#,
            r#"ParityMark { cell: "r1c3", found: "x" }"#,
        ),
        (
            r#""consecutive":[["r1c1","r2c2"]]"#,
            r#"NotNeighbours { one: "r1c1", other: "r2c2" }"#,
        ),
        (
            r#""consecutive":[["r1c4","r1c5"]]"#,
            r#"NoSuchCell { found: "r1c5" }"#,
        ),
        (
            r#""consecutive":true"#,
            r#"BrokenRule { key: "consecutive" }"#,
        ),
        (
            r#""cages":[{"sum":8,"cells":["r2c1","R2C2"]}]"#,
            r#"CageSum { cell: "r2c1", sum: 8, least: 3, most: 7 }"#,
        ),
        (
            r#""cages":[{"sum":1,"cells":["r2c1"]},{"sum":3,"cells":["r1c1","r2c1"]}]"#,
            r#"CagesOverlap { cell: "r2c1" }"#,
        ),
        (
            r#""diagonals":true,"thermometers":[["r1c1","r1c2"]]"#,
            r#"Variant { variant: Other("thermo") }"#,
        ),
        (
            r#""arrows":[{"cells":["r1c1"]}]"#,
            r#"Variant { variant: Other("arrow") }"#,
        ),
        (
            r#""anti_knight":true"#,
            r#"Variant { variant: Other("anti-knight") }"#,
        ),
        (
            r#""diagonals":true,"type":"killer""#,
            "Variant { variant: Known(Killer) }",
        ),
    ] {
        assert_eq!(
            fault(&format!("\n{}", record(rules))),
            format!("2: {expected}")
        );
    }
    assert_eq!(
        position(&format!("{{'puzzle':'{SMALL}','consecutive':[]}}")),
        position(&record(r#""consecutive":[]"#))
    );
}

#[test]
fn rules_of_fpuzzles_that_we_lack_are_named() {
    let board = |more: &str| {
        format!(
            r#"{{"size":4,"title":"A",{more},"grid":[{0},{0},{0},{0}]}}"#,
            "[{},{},{},{}]"
        )
    };
    for (more, expected) in [
        (
            r#""thermometer":[{"lines":[["R1C1","R1C2"]]}]"#,
            r#"Variant { variant: Other("thermo") }"#,
        ),
        (
            r#""antiknight":true"#,
            r#"Variant { variant: Other("anti-knight") }"#,
        ),
        (r#""arrow":[{}]"#, r#"Variant { variant: Other("arrow") }"#),
        (
            r#""difference":[{"cells":["R1C1","R1C2"]}]"#,
            r#"Variant { variant: Other("kropki") }"#,
        ),
        (r#""quadruple":[{}]"#, r#"OtherRule { name: "quadruple" }"#),
        (r#""diagonal+":true"#, "OneDiagonal"),
        (
            r#""killercage":[{"cells":["R2C1","R1C1"]}]"#,
            r#"CageWithoutSum { cell: "r1c1" }"#,
        ),
    ] {
        assert_eq!(fault(&board(more)), format!("1: {expected}"));
    }
    assert!(
        position(&board(r#""arrow":[],"antiknight":false"#))
            .rules()
            .is_classic()
    );
}

#[test]
fn links_of_both_sites() {
    let start = made(Size::Nine, &[Variant::Killer]);
    let link = written(Format::Fpuzzles, &start).unwrap();
    let packed = link.trim().split_once("load=").unwrap().1;
    let escaped = packed
        .replace('+', "%2B")
        .replace('/', "%2F")
        .replace('=', "%3D");
    for text in [
        format!("https://sudokupad.app/fpuzzles{escaped}?setting-nogrid=0"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{packed}"),
        format!(
            "https://www.f-puzzles.com/?load={}",
            packed.replace('+', " ")
        ),
    ] {
        assert_eq!(position(&text), start, "{text}");
    }
    assert_eq!(fault("https://sudokupad.app/abcd1234"), "1: ShortLink");
    assert_eq!(fault("https://f-puzzles.com/?id=y2abcd"), "1: ShortLink");
    assert_eq!(fault(&link[..300]), "1: BrokenFpuzzles");
}

#[test]
fn the_codes_of_forums() {
    let jigsaw = made(Size::Nine, &[Variant::Jigsaw]);
    let map = |first: u8| -> String {
        Size::Nine
            .cells()
            .map(|cell| char::from(first + jigsaw.rules().region_of(cell) as u8 - 1))
            .collect()
    };
    let clues = jigsaw.givens();
    for (between, first) in [
        (" ", b'1'),
        ("", b'0'),
        (";", b'A'),
        ("\t", b'a'),
        (",", b'0'),
    ] {
        assert_eq!(
            position(&format!("{clues}{between}{}\n", map(first))),
            jigsaw
        );
    }
    assert!(fault(&format!("{clues} 9{}\n", &map(b'1')[1..])).starts_with("1: RegionSize"));
    assert_eq!(position(&format!("{clues}\n{}\n", map(b'1'))), jigsaw);
    assert_eq!(fault(&map(b'1')), "1: RegionsAlone");

    let killer = made(Size::Nine, &[Variant::Killer]).rules().clone();
    let field = |cell| {
        let number = killer
            .cages()
            .iter()
            .position(|cage| cage.cells.contains(&cell))
            .unwrap();
        format!("{}:", 256 * killer.cages()[number].sum as usize + number)
    };
    let fields: String = Size::Nine.cells().map(field).collect();
    assert_eq!(position(&format!("3x3::k:{fields}")).rules(), &killer);
    assert_eq!(
        position(&format!("3x3:d:k:{fields}")).rules(),
        &killer.with_diagonals()
    );
}

/// Solo writes `z` for 25 gaps with no wall after them, but reads it as 26.
#[test]
fn long_runs_in_the_walls_of_solo() {
    let rows = position(&format!("6j:zj,ze{}", "_".repeat(30)));
    assert!(
        Size::Six
            .cells()
            .all(|cell| rows.rules().region_of(cell) == cell.row())
    );
    assert_eq!(position(&format!("6j:zj,zd{}", "_".repeat(30))), rows);
    assert_eq!(
        written(Format::Solo, &rows).unwrap(),
        format!("6j:zj,zd{}\n", "_".repeat(30))
    );
}

#[test]
fn an_id_of_solo_is_no_header() {
    // Each cell is a cage of its own.
    let killer = |solution: &str| {
        let cages = solution.chars().enumerate().map(|(at, digit)| {
            let side = solution.len().isqrt();
            format!(
                "{{\"sum\": {digit}, \"cells\": [\"r{}c{}\"]}}",
                at / side + 1,
                at % side + 1
            )
        });
        let record = format!("{{\"cages\": [{}]}}", Vec::from_iter(cages).join(","));
        written(Format::Solo, &position(&record)).unwrap()
    };
    let text =
        "2x3k:zj,a___________aa__b__b_ba___a__aab_aa_aab_,4a7_3_9_9_6_9f10_7a18_6b7b7a4c10b10b\n"
            .to_owned()
            + &killer(FIRST_SOLVED);
    let records = records_with(&text, &with_variants());
    assert!(
        matches!(records[..], [Record::Puzzle(_), Record::Puzzle(_)]),
        "{records:?}"
    );
}
