//! Ways to write the same puzzle.

use crate::*;

/// Layouts of one grid, each ending in a newline.
fn layouts(puzzle: &str) -> Vec<String> {
    let grid_of_puzzle: hamle_sudoku::Grid = puzzle.parse().unwrap();
    let solutions = hamle_sudoku::Search::new().run(&grid_of_puzzle);
    let solved = solutions.first().unwrap();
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
            "{{\"id\": 7, \"tags\": [\"easy\"], \"solution\": \"{solved}\", \"puzzle\": \"{puzzle}\"}}\n"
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
        format!("solution,puzzle\n{solved},{puzzle}\n"),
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
