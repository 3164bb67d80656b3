//! Ways to write the same puzzle.

use crate::*;

fn assert_reads(text: &str, expected: &[&str]) {
    assert_eq!(read(text), expected, "\n{text}");
}

/// Layouts of one grid, each ending in a newline.
fn layouts(puzzle: &str) -> Vec<String> {
    let lines = |rows: Vec<String>| rows.join("\n") + "\n";
    let framed = |blank, template, rule: &str| {
        let bands: Vec<String> = drawn(puzzle, blank, template)
            .chunks(3)
            .map(|band| band.join("\n"))
            .collect();
        format!("{rule}\n{}\n{rule}\n", bands.join(&format!("\n{rule}\n")))
    };
    let labelled = |blank, separator, label: fn(usize) -> String| {
        lines(
            rows(puzzle, blank, separator)
                .iter()
                .enumerate()
                .map(|(at, row)| format!("{}{separator}{row}", label(at)))
                .collect(),
        )
    };
    let mut layouts = vec![
        framed(
            ".",
            "| @ @ @ | @ @ @ | @ @ @ |",
            "+-------+-------+-------+",
        ),
        framed(
            " ",
            "| @ @ @ | @ @ @ | @ @ @ |",
            "+-------+-------+-------+",
        ),
        framed("-", "@@@|@@@|@@@", "---+---+---"),
        framed("0", "@@@@@@@@@", "---------"),
        framed("0", "@ @ @  | @ @ @  | @ @ @", "- - - - - - - - - - - -"),
        framed(
            "·",
            "│ @ @ @ │ @ @ @ │ @ @ @ │",
            "├───────┼───────┼───────┤",
        ),
        framed(
            " ",
            "║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║",
            "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣",
        ),
        framed(
            " ",
            "|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||",
            "=========================================",
        ),
        framed(".", "@@@ @@@ @@@", ""),
        framed(".", "@@@\t@@@\t@@@", ""),
        lines(drawn(puzzle, ".", "\t\t\t@ @ @ @ @ @ @ @ @")),
        lines(drawn(puzzle, ".", "\"@@@@@@@@@\"")),
        lines(drawn(puzzle, ".", "@@@@@@@@@  # a row")),
        lines(drawn(puzzle, ".", "Row: @@@@@@@@@")),
        lines(drawn(puzzle, "", r#""@","@","@","@","@","@","@","@","@""#)),
        lines(drawn(puzzle, "0", "@, @, @, @, @, @, @, @, @,")),
        lines(drawn(puzzle, "0", "@.0;@.0;@.0;@.0;@.0;@.0;@.0;@.0;@.0")),
        lines(drawn(puzzle, "0", &["@.0"; 9].join(" "))),
        lines(drawn(
            puzzle,
            "0",
            &["@.000000000000000000e+00"; 9].join(" "),
        )),
        lines(drawn(
            puzzle,
            "0",
            &["@.000000000000000000e+00"; 9].join(","),
        )),
        format!(
            "[{}]\n",
            drawn(puzzle, "0", "[@. @. @. @. @. @. @. @. @.]").join("\n ")
        ),
        format!(
            "array([[{}.]])\n",
            rows(puzzle, "0", "., ").join(".],\n       [")
        ),
        lines(drawn(puzzle, "", "@,@,@,,@,@,@,,@,@,@")),
        lines(drawn(puzzle, "0", ";;@;@;@;@;@;@;@;@;@;;;")),
        lines(drawn(puzzle, "0", "[@, @, @, @, @, @, @, @, @]")),
        grid(puzzle, ".", " ").replace('\n', "\n\n"),
        grid(puzzle, " ", ""),
        grid(puzzle, " ", " "),
        grid(puzzle, "\u{a0}", ""),
        lines(
            rows(puzzle, " ", "")
                .iter()
                .map(|row| row.trim_end().to_owned())
                .collect(),
        ),
        rows(puzzle, " ", "").concat() + "\n",
        grid(puzzle, ".", "\u{a0}"),
        grid(puzzle, ".", "").replace("...", "…"),
        "| a | b | c | d | e | f | g | h | i |\n|---|---|---|---|---|---|---|---|---|\n".to_owned()
            + &lines(drawn(puzzle, " ", "| @ | @ | @ | @ | @ | @ | @ | @ | @ |")),
        "|   |   |   |   |   |   |   |   |   |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n".to_owned()
            + &lines(drawn(puzzle, "", "|@|@|@|@|@|@|@|@|@|")),
        "A,B,C,D,E,F,G,H,I\n".to_owned() + &grid(puzzle, "", ","),
        "c1;c2;c3;c4;c5;c6;c7;c8;c9\n".to_owned() + &grid(puzzle, "", ";"),
        "1,2,3,4,5,6,7,8,9\n".to_owned() + &grid(puzzle, "0", ","),
        ",0,1,2,3,4,5,6,7,8\n".to_owned() + &labelled("0", ",", |at| at.to_string()),
        "  1 2 3 4 5 6 7 8 9\n".to_owned()
            + &labelled(".", " ", |at| char::from(b'A' + at as u8).into()),
        "  a b c d e f g h i\n".to_owned() + &labelled(".", " ", |at| (at + 1).to_string()),
        labelled("", ";", |at| format!("r{}", at + 1)),
        format!(
            "Bulmaca 12;;;;;;;;\n;;;;;;;;\n{};;;;;;;;\n;;;;;;;;\n",
            grid(puzzle, "", ";")
        ),
        format!("sep=;\n{}", grid(puzzle, "", ";")),
        format!("[[{}]]\n", rows(puzzle, "0", ",").join("],[")),
        format!(
            "board = [\n    [{}],  # the last\n]\n",
            rows(puzzle, "None", ", ").join("],\n    [")
        ),
        format!("[[\"{}\"]]\n", rows(puzzle, ".", "\",\"").join("\"],\n[\"")),
        format!(
            "array([[{}]])\n",
            rows(puzzle, "0", ", ").join("],\n       [")
        ),
        format!("[[{}]]\n", rows(puzzle, "0", " ").join("]\n [")),
        format!(
            "int grid[9][9] = {{{{{}}}}};\n",
            rows(puzzle, "0", ",").join("},\n{")
        ),
        format!(
            "[\n  [\n    {}\n  ]\n]\n",
            rows(puzzle, "null", ",\n    ").join("\n  ],\n  [\n    ")
        ),
        format!("['{}']\n", rows(puzzle, ".", "").join("', '")),
        format!("[{}]\n", rows(puzzle, "0", ",").join(",")),
        format!(
            "{{\"id\": 7, \"tags\": [\"easy\"], \"solution\": \"{FIRST_SOLVED}\", \"puzzle\": \"{puzzle}\"}}\n"
        ),
        format!(
            "{{\"name\": \"No. 12\", \"board\": [[{}]]}}\n",
            rows(puzzle, "0", ",").join("],[")
        ),
        rows(puzzle, "0", ",").join(",") + "\n",
        rows(puzzle, "0", "").join(",") + "\n",
        puzzle.replace('.', "#") + "\n",
        grid(puzzle, ".", "\n"),
        grid(puzzle, "-1", ","),
        grid(puzzle, "__", " "),
        labelled(".", "", |at| format!("{}. ", at + 1)),
        lines(drawn(puzzle, ".", "> @@@@@@@@@ <- a row")),
        format!("Bulmaca,5,,,,,,,\n{}", grid(puzzle, "", ",")),
        format!(
            "id,c{}\n7,{}\n",
            (0..81)
                .map(|at| at.to_string())
                .collect::<Vec<_>>()
                .join(",c"),
            rows(puzzle, "0", ",").join(",")
        ),
        rows(puzzle, ".", " ").join(" ") + "\n",
        rows(puzzle, ".", "").join("/") + "\n",
        rows(puzzle, ".", "").join(" ") + "\n",
        format!("\"{puzzle}\"\n"),
        format!("12. {puzzle} ED=7.2/1.2/1.2\n"),
        format!("#12 {puzzle} #1 Hard (716)\n"),
        format!(
            "https://example.org/play?s={}&level=2\n",
            puzzle.replace('.', "0")
        ),
        format!("solution,puzzle\n{FIRST_SOLVED},{puzzle}\n"),
        format!("da39a3ee5e6b4b0d3255bfef95601890afd80709\t{puzzle}\n"),
        format!("```\n{}```\n", grid(puzzle, ".", " ")),
    ];
    for blank in [".", "0", "-", "_", "*", "x", "X", "?"] {
        layouts.push(puzzle.replace('.', blank) + "\n");
        layouts.extend(
            ["", " ", ",", ";", "\t", "|", " | "].map(|separator| grid(puzzle, blank, separator)),
        );
    }
    layouts.extend([",", ";", "\t", ", "].map(|separator| grid(puzzle, "", separator)));
    layouts
}

#[test]
fn every_layout_gives_the_same_puzzle() {
    for puzzle in [FIRST, SECOND, BARE_EDGES] {
        layouts(puzzle)
            .iter()
            .for_each(|text| assert_reads(text, &[puzzle]));
    }
}

#[test]
fn grids_follow_one_another_with_anything_between() {
    for ((first, bare), second) in layouts(FIRST)
        .iter()
        .zip(layouts(BARE_EDGES))
        .zip(layouts(SECOND))
    {
        for between in ["", "\n", "Grid 02\n", "# next\n", "\n\nNo. 2\n\n"] {
            assert_reads(
                &[first, &bare, &second].map(String::as_str).join(between),
                &[FIRST, BARE_EDGES, SECOND],
            );
        }
    }
}

#[test]
fn titles_are_not_clues() {
    let titles = [
        "Bulmaca 12",
        "12",
        "3.",
        "2026",
        "25.12.2026",
        "1.03.2026",
        "2026-12-25 09:30",
        "No. 123456789",
        "Sudoku 9x9",
        "(24 clues)",
        "[Easy]",
        "X-Wing 1-9",
        "Diagonal symmetry",
        "*** 5 ***",
        "Tarih: 25.12.2026",
        "Adı: ................",
        "Name: ________________  Date: ________",
        "Evil Puzzle 1,234,567,890",
        "Rating: 7.2/1.2/1.2",
        "20261225",
        "9x9",
        "1/2",
        "ID: 3f2a9c1b7d4e8a60",
    ];
    for text in layouts(FIRST) {
        for title in titles {
            assert_reads(&format!("{title}\n{text}"), &[FIRST]);
            assert_reads(&format!("{title}\n\n{text}\nPage 1 of 2\n"), &[FIRST]);
        }
    }
}

#[test]
fn encodings_and_line_endings_change_nothing() {
    let text = format!(
        "Öğrenci bulmacası 5\n{}\n{SECOND}\n",
        grid(FIRST, ".", "").replace("...", "…")
    );
    for ending in ["\n", "\r\n", "\r", "\r\r\n", "\u{2028}", "\u{85}"] {
        let text = text.replace('\n', ending);
        let marked = format!("\u{feff}{text}");
        let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let mut files: Vec<Vec<u8>> = vec![
            little(&text),
            little(&marked),
            big(&text),
            big(&marked),
            marked.into(),
            format!("{text}\u{1a}").into(),
        ];
        files.extend(
            ending
                .is_ascii()
                .then(|| encoding_rs::WINDOWS_1254.encode(&text).0.into()),
        );
        files
            .iter()
            .for_each(|bytes| assert_eq!(read(bytes), [FIRST, SECOND], "{ending:?} {bytes:?}"));
    }
}

#[test]
fn spreadsheet_rows_may_lose_their_empty_ends() {
    let trimmed: Vec<String> = rows(FIRST, "", "\t")
        .iter()
        .map(|row| row.trim_end().to_owned())
        .collect();
    assert_reads(&trimmed.join("\n"), &[FIRST]);
    let apart = [FIRST, BARE_EDGES, SECOND]
        .map(|puzzle| grid(puzzle, "", ","))
        .join(",,,,,,,,\n");
    assert_reads(&apart, &[FIRST, BARE_EDGES, SECOND]);
}

#[test]
fn a_long_stack_of_grids_streams() {
    for between in ["", "\n", ";;;;;;;;\n"] {
        let text = [FIRST, BARE_EDGES]
            .map(|puzzle| grid(puzzle, "", ";") + between)
            .concat()
            .repeat(100);
        assert_eq!(read(text), [FIRST, BARE_EDGES].repeat(100), "{between:?}");
    }
}

#[test]
fn sixteen_cells_are_a_small_puzzle_or_a_row() {
    let small = "1..4..1..1..2..1";
    assert_reads(&format!("{small}\n").repeat(16), &[small; 16]);
    assert_reads(
        &format!("1..2............\n{small}\n"),
        &["1..2............", small],
    );
    assert_reads(
        &format!("puzzle,solution\n{small},1324421331422431\n"),
        &[small],
    );
    let large = "1.3.............".to_owned() + &".".repeat(224) + "G.A.5...........";
    assert_reads(&grid(&large, ".", ""), &[&large]);
    assert_reads(
        &grid(&large, "0", " ").replace('G', "16").replace('A', "10"),
        &[&large],
    );

    let unclear = grid(&".".repeat(256), ".", "");
    assert_reads(&unclear, &["1: UnclearSize"]);
    assert_eq!(
        read_with(
            &unclear,
            &options(|o| o.size = hamle_sudoku::Size::with_side(16))
        ),
        [".".repeat(256)]
    );
    assert_eq!(
        read_with(
            &unclear,
            &options(|o| o.size = hamle_sudoku::Size::with_side(4))
        ),
        vec![".".repeat(16); 16]
    );
}

#[test]
fn two_readings_are_reported_and_a_flag_decides() {
    let answered = format!("{FIRST}\n{FIRST_SOLVED}\n{SECOND}\n");
    assert_reads(
        &answered,
        &[FIRST, "warning 2: SolutionAsPuzzle", FIRST_SOLVED, SECOND],
    );
    assert_eq!(
        read_with(&answered, &options(|o| o.with_solutions = true)),
        [FIRST, SECOND]
    );

    let pair = format!("{FIRST},{SECOND}\n");
    assert_reads(&pair, &[FIRST, "warning 1: SeveralPuzzles"]);
    assert_eq!(read_with(&pair, &options(|o| o.pick = Some(2))), [SECOND]);

    let hex = format!("0F{}", ".".repeat(254));
    assert_reads(&hex, &["1: UnclearZero"]);
    assert_eq!(
        read_with(&hex, &options(|o| o.hex = true)),
        [format!("1G{}", ".".repeat(254))]
    );

    assert_reads(
        &format!("# {FIRST}\n{SECOND}\n"),
        &["warning 1: PuzzleInComment", SECOND],
    );
    assert_reads(",,,\n1,,,\n,,,\n,,,\n,,,\n", &["2: UnclearEdges"]);
}

#[test]
fn variants_are_refused_by_name() {
    assert_reads(
        "3x3x:b2d9c\n5j:b4a,c__\n2x2k:p,aa,3a",
        &[
            "1: Variant { variant: Diagonal }",
            "2: Variant { variant: Jigsaw }",
            "3: Variant { variant: Killer }",
        ],
    );
    for (title, variant) in [
        ("Killer Sudoku 3", "Killer"),
        ("#DSudoku X", "Diagonal"),
        ("# type: jigsaw", "Jigsaw"),
        ("KÖŞEGENLİ SUDOKU", "Diagonal"),
    ] {
        let text = format!(
            "{title}\nby the club\n{}\nClassic\n{SECOND}\n",
            grid(FIRST, ".", "")
        );
        assert_reads(
            &text,
            &[&format!("3: VariantTitle {{ variant: {variant} }}"), SECOND],
        );
        assert_eq!(
            read_with(&text, &options(|o| o.classic = true)),
            [FIRST, SECOND]
        );
    }
    let list = format!(
        r#"[{{"puzzle": "{FIRST}", "cages": [{{"sum": 3, "cells": [0, 1]}}]}}, {{"puzzle": "{SECOND}", "diagonal": false}}]"#
    );
    assert_reads(&list, &["1: Variant { variant: Killer }", SECOND]);
    assert_reads(
        &format!(r#"{{"puzzle": "{FIRST}", "variant": "jigsaw"}}"#),
        &["1: Variant { variant: Jigsaw }"],
    );
    assert_reads(
        "3x2:b3_1a5\n3x3#1234",
        &["1: BoxShape { rows: 3, columns: 2 }", "2: SoloSeed"],
    );
}

#[test]
fn labels_and_titles_of_small_grids() {
    let small = "1.....2..3.....4";
    assert_reads(
        &"1. 1000\n2. 0020\n3. 0300\n4. 0004\n".repeat(3),
        &[small; 3],
    );
    assert_reads(
        "4x4\nRow 1: 1 . . .\nRow 2: . . 2 .\nRow 3: . 3 . .\nRow 4: . . . 4",
        &[small],
    );
    assert_reads("1,2,3,4\n,,,\n4,1,2,\n,,,\n,2,,", &["....412......2.."]);
}

#[test]
fn blank_lines_between_bands_but_not_between_grids() {
    let banded = |puzzle| {
        rows(puzzle, ".", "")
            .chunks(3)
            .map(|band| band.join("\n") + "\n")
            .collect::<Vec<_>>()
            .join("\n")
    };
    assert_reads(
        &[FIRST, SECOND, FIRST].map(banded).concat(),
        &[FIRST, SECOND, FIRST],
    );
}

#[test]
fn a_variant_may_be_named_beside_the_puzzle() {
    assert_reads(
        &format!("puzzle,variant\n{FIRST},diagonal\n{SECOND},classic"),
        &["2: VariantTitle { variant: Diagonal }", SECOND],
    );
    assert_reads(&format!("puzzle,symmetry\n{FIRST},diagonal"), &[FIRST]);
    assert_reads(
        &format!("Tek-Çift Sudoku\n{FIRST}"),
        &["2: VariantTitle { variant: OddEven }"],
    );
    assert_reads(
        &format!("<opensudoku><name>Sudoku X</name><game data=\"{FIRST}\"/></opensudoku>"),
        &["1: VariantTitle { variant: Diagonal }"],
    );
}
