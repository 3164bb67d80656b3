//! Lambada boards as people draw them, several to a file too.

use crate::aiming_at;
use crate::workbooks::workbook;
use hamle_formats::lambada::{InputFormat, Options, PuzzleFile, read_puzzle, read_puzzles};
use hamle_lambada::Target;
use std::ops::ControlFlow;

const BOARD: &str = "#..#.\n.....\n##.##\n#####\n..#..\n";
const OTHER: &str = ".#...\n###..\n.#...\n....#\n...##\n";

/// Each board drawn, with the causes of its warnings, or `LINE: cause`.
pub(crate) fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read_as(bytes, None)
}

fn read_as(bytes: impl AsRef<[u8]>, from: Option<InputFormat>) -> Vec<String> {
    let mut all = Vec::new();
    let visit = |read: Result<PuzzleFile, Box<hamle_formats::Problem>>| {
        all.push(match read {
            Ok(file) => file
                .warnings
                .iter()
                .fold(file.puzzle.lit().to_string(), |text, warning| {
                    format!("{text}{:?}", warning.cause)
                }),
            Err(problem) => format!("{}: {:?}", problem.line, problem.cause),
        });
        ControlFlow::Continue(())
    };
    let options = Options {
        from,
        ..aiming_at(Some(Target::Off))
    };
    read_puzzles(bytes.as_ref(), options, visit).unwrap();
    all
}

fn written(board: &str, [lit, dark]: [&str; 2], separator: &str) -> String {
    let row = |row: &str| {
        row.chars()
            .map(|lamp| if lamp == '#' { lit } else { dark })
            .collect::<Vec<_>>()
            .join(separator)
            + "\n"
    };
    board.lines().map(row).collect()
}

fn lists(board: &str) -> String {
    format!(
        "[[{}]]",
        written(board, ["1", "0"], ",").trim().replace('\n', "],[")
    )
}

#[test]
fn every_way_to_draw_a_board() {
    let digits = written(BOARD, ["1", "0"], "");
    let mut texts = vec![
        lists(BOARD),
        format!("board = np.array({})", lists(BOARD)),
        format!("{{\"name\": \"first\", \"board\": {}}}", lists(BOARD)),
        lists(BOARD).replace(',', ",\n  ").replace('[', "[\n"),
        format!("{:?}", BOARD.lines().collect::<Vec<_>>()),
        format!("{:#?}", BOARD.lines().collect::<Vec<_>>()),
        format!("5\n{digits}"),
        format!("5 5\n{digits}"),
        format!("5x5\n{BOARD}0\n"),
        format!("*****\nLevel one\n-----\n{BOARD}-----\n"),
        BOARD.replace('\n', "\n\n"),
        BOARD.replace('\n', " // a note\n"),
        written(BOARD, ["[#]", "[.]"], ""),
    ];
    for symbols in [
        ["*", "."],
        ["#", "-"],
        ["X", "O"],
        ["x", "o"],
        ["O", "."],
        ["1", "0"],
        ["●", "○"],
    ] {
        texts.extend(["", " ", ","].map(|separator| written(BOARD, symbols, separator)));
    }
    for text in texts {
        assert_eq!(read(&text), [BOARD], "{text}");
    }
    let ten = "1000000001\n".repeat(10);
    assert_eq!(
        read(format!("10\n{ten}")),
        [ten.replace('1', "#").replace('0', ".")]
    );
    assert_eq!(read("P1\n2# wide\n1#high\n10"), ["#.\n"]);
}

#[test]
fn empty_cells_are_dark_with_a_warning() {
    let expected = [format!("{BOARD}EmptyCellsDark {{ width: 5, height: 5 }}")];
    assert_eq!(read(written(BOARD, ["1", ""], ",")), expected);
    assert_eq!(read(written(BOARD, ["x", ""], ";")), expected);
    assert_eq!(
        read(workbook(&[&written(BOARD, ["1", ""], "\t")], 0)),
        expected
    );
    let zeros = written(BOARD, ["1", "0"], "\t");
    assert_eq!(read(workbook(&[&format!("\n\n{zeros}")], 2)), [BOARD]);
    let table = format!(
        "id\tboard\na\t{}",
        zeros.trim().replace('\t', "").replace('\n', "/")
    );
    for first in [&zeros, &table] {
        assert_eq!(
            read(workbook(&[first, &zeros], 0)),
            [format!("{BOARD}SheetSkipped {{ name: \"S2\" }}")]
        );
    }
}

#[test]
fn several_boards_stay_apart() {
    for text in [
        format!("{BOARD}\n{OTHER}"),
        format!("Level 1\n{BOARD}Level 2\n{OTHER}"),
        format!("# first\n{BOARD}# second\n{OTHER}"),
        format!("{BOARD}=====\n{OTHER}"),
        format!("{BOARD}target off\n{OTHER}"),
        format!("5\n{BOARD}5\n{OTHER}"),
        format!("5 5\n{BOARD}5 5\n{OTHER}"),
        format!("[{},{}]", lists(BOARD), lists(OTHER)),
        format!("{}\n{}", lists(BOARD), lists(OTHER)),
    ] {
        assert_eq!(read(&text), [BOARD, OTHER], "{text}");
        let refusal = read_puzzle(text.as_bytes(), aiming_at(None))
            .unwrap_err()
            .to_string();
        assert!(refusal.contains("second board"), "{refusal}");
    }
    assert_eq!(read("2 1\n1 1\n0\n\n1 2\n1 1\n0\n"), ["#.\n", ".\n#\n"]);
    assert_eq!(
        read(BOARD.replacen(".\n##", ".\n\n##", 1)),
        [format!("{BOARD}GapInBoard")]
    );
}

#[test]
fn a_damaged_row_is_never_dropped() {
    for line in 1..=5 {
        for damaged in ["#k.kk", "kkkkk", "#.#.? ", "##2##", "#..#. hard"] {
            let mut rows: Vec<&str> = BOARD.lines().collect();
            rows[line - 1] = damaged;
            let read = read(format!("{}\n\n{OTHER}", rows.join("\n")));
            assert!(
                read[0].starts_with(&format!("{line}: LampSymbol")),
                "{rows:?} {read:?}"
            );
            assert_eq!(read[1..], [OTHER], "{rows:?}");
        }
    }
    assert_eq!(
        read(written(BOARD, ["#", "O"], "")),
        ["1: UnclearLamp { found: \"O\" }"]
    );
    assert_eq!(
        read(format!("5 6\n{BOARD}")),
        ["1: SizeDiffers { width: 5, height: 5 }"]
    );
}

#[test]
fn games_of_flip() {
    let id = "2x2c:edb7,8";
    assert_eq!(read(id), ["#.\n..\n"]);
    assert_eq!(read("2x2r:fdb7,8"), ["1: FlipShapes"]);
    assert_eq!(read("2x2:edb,8"), ["1: BrokenFlip"]);
    let save = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nPARAMS  :4:2x2c\nDESC    :6:edb7,8\nSTATEPOS:1:2\nMOVE    :4:M1,0\nMOVE    :4:M0,0\n";
    assert_eq!(read(save), [".#\n.#\n"]);
}

#[test]
fn a_number_is_one_lamp_however_it_is_written() {
    for (lamps, separator) in [
        (["1.0", "0.0"], ","),
        (["1,0", "0,0"], ";"),
        (["1.", "0."], " "),
        (
            ["1.000000000000000000e+00", "0.000000000000000000e+00"],
            " ",
        ),
    ] {
        assert_eq!(read(written(BOARD, lamps, separator)), [BOARD], "{lamps:?}");
    }
}

#[test]
fn a_flag_decides_whether_a_line_is_a_row_or_a_board() {
    let [first, second] =
        [BOARD, OTHER].map(|board| written(board, ["1", "0"], "").replace('\n', ""));
    assert_eq!(read(&first), [format!("{BOARD}RowAsSquare {{ side: 5 }}")]);
    let both = format!("{first}\n{second}\n");
    assert_eq!(read_as(&both, Some(InputFormat::Line)), [BOARD, OTHER]);
    let strips = [BOARD, OTHER].map(|board| board.replace('\n', "") + "\n");
    assert_eq!(read_as(&both, Some(InputFormat::Grid)), [strips.concat()]);
    assert_eq!(
        read("..#   #..\n#..   ...\n#..   ###\n"),
        ["1: SideBySide { count: 2 }"]
    );
}

#[test]
fn a_record_gives_its_board_and_not_its_solution() {
    let [board, other] = [BOARD, OTHER].map(lists);
    let flat = written(BOARD, ["1", "0"], "").replace('\n', "");
    for text in [
        format!("{{\"solution\": {other}, \"grid\": {board}, \"wrap\": false}}"),
        format!("{{\"input\": {board}, \"output\": {other}}}"),
        format!("id,board,moves\n1,{flat},3\n"),
    ] {
        assert_eq!(read(&text), [BOARD], "{text}");
    }
}

#[test]
fn what_could_be_another_game_is_refused() {
    let board = lists(BOARD);
    for (text, name) in [
        (format!("{{\"grid\": {board}, \"wrap\": 1}}"), "wrap"),
        (format!("{{\"grid\": {board}, \"states\": 3}}"), "states"),
        (
            format!("{{\"grid\": {board}, \"walls\": {board}}}"),
            "walls",
        ),
        (
            format!("{{\"grid\": {board}, \"press_self\": false}}"),
            "press_self",
        ),
        (format!("On a torus\n{BOARD}"), "On a torus"),
        (format!("Diagonals flip too\n{BOARD}"), "Diagonals flip too"),
        (format!("Goal: a cross\n{BOARD}"), "Goal: a cross"),
    ] {
        assert_eq!(
            read(text),
            [format!("1: LambadaLeftOver {{ name: {name:?} }}")]
        );
    }
}

#[test]
fn a_missing_lamp_costs_no_row() {
    assert_eq!(
        read("#DIV/0!,0,1\n1,0,0\n1,1,0\n"),
        ["1: NotANumber { found: \"#DIV/0!\" }"]
    );
    assert_eq!(
        read("[[null, 0, 1], [1, 0, 0], [1, 1, 0]]"),
        ["1: LampSymbol { found: \"null\" }"]
    );
}

#[test]
fn a_target_in_words_may_stand_above_or_below() {
    for words in [
        "target all on",
        "Goal: all lights on",
        "hedef: açık",
        "goal on",
    ] {
        for text in [format!("{words}\n{BOARD}"), format!("{BOARD}{words}\n")] {
            let file = read_puzzle(text.as_bytes(), aiming_at(None)).unwrap();
            assert_eq!(
                (file.puzzle.target(), file.warnings.len()),
                (Target::On, 0),
                "{text}"
            );
        }
    }
}

#[test]
fn a_number_above_the_rows_may_count_the_boards() {
    let digits = |board: &str| written(board, ["1", "0"], " ");
    assert_eq!(read(format!("1\n{}", digits(BOARD))), [BOARD]);
    let [first, second] = [&BOARD[..24], &OTHER[..24]];
    let text = format!("2\n{}{}", digits(first), digits(second));
    assert_eq!(
        read(&text),
        ["1: Stacked { count: 2, width: 5, height: 4 }"]
    );
    let size = hamle_lambada::Size::new(5, 4).ok();
    let mut boards = Vec::new();
    let visit = |read: Result<PuzzleFile, _>| {
        boards.push(read.map(|file| file.puzzle.lit().to_string()).ok());
        ControlFlow::Continue(())
    };
    read_puzzles(
        text.as_bytes(),
        Options {
            size,
            ..Options::default()
        },
        visit,
    )
    .unwrap();
    assert_eq!(boards, [first, second].map(|board| Some(board.to_owned())));
}

#[test]
fn a_field_that_has_lost_its_leading_zeros_is_no_strip() {
    assert_eq!(read("id,board\n1,111010\n"), ["2: ExpectedSize"]);
}

/// The target of each board, or `LINE: cause`.
fn targets(text: &str) -> Vec<String> {
    let mut all = Vec::new();
    let visit = |read: Result<PuzzleFile, Box<hamle_formats::Problem>>| {
        all.push(match read {
            Ok(file) => format!("{:?}", file.puzzle.target()),
            Err(problem) => format!("{}: {:?}", problem.line, problem.cause),
        });
        ControlFlow::Continue(())
    };
    read_puzzles(text.as_bytes(), aiming_at(None), visit).unwrap();
    all
}

#[test]
fn each_board_keeps_its_own_target() {
    for text in [
        format!("A board\ntarget on\n{BOARD}\nAnother\ntarget off\n{OTHER}"),
        format!("target on\n{BOARD}target off\n{OTHER}"),
        format!("{BOARD}target on\n{OTHER}target off\n"),
        format!("Turn all the lights on\n{BOARD}\n# target off\n{OTHER}"),
        format!("Tüm lambaları yakın\n{BOARD}\nHepsini söndür\n{OTHER}"),
    ] {
        assert_eq!(targets(&text), ["On", "Off"], "{text}");
    }
    let repeated = format!("Turn all the lights off\n{BOARD}target off\n");
    assert_eq!(targets(&repeated), ["Off"]);
    let contradicted = format!("All off\n{BOARD}target on\n{OTHER}target on\n");
    assert_eq!(
        targets(&contradicted).last().unwrap(),
        "13: LambadaLeftOver { name: \"target on\" }"
    );
    assert_eq!(
        targets(&format!("{BOARD}\nTarget:\n{OTHER}")),
        ["7: LambadaLeftOver { name: \"Target:\" }"]
    );
}

#[test]
fn a_legend_must_agree_with_the_symbols() {
    for legend in ["# = off", "0 means lit", "O = on, X = off", "Torus"] {
        assert_eq!(
            read(format!("{legend}\n{BOARD}")),
            [format!("1: LambadaLeftOver {{ name: {legend:?} }}")]
        );
    }
    assert_eq!(read(format!("Key: 1 is on, 0 is off\n{BOARD}")), [BOARD]);
}

#[test]
fn an_empty_column_parts_two_boards() {
    for separator in [",", ";", "\t"] {
        let text = "0,1,0,,1,1\n1,1,1,,1,0\n".replace(',', separator);
        assert_eq!(read(&text), ["1: SideBySide { count: 2 }"]);
        assert_eq!(read_as(&text, Some(InputFormat::Grid)), [".#.##\n####.\n"]);
    }
}

#[test]
fn labels_around_a_picture_are_no_lamps() {
    for text in [
        "0,1,2\n0,1,0\n1,1,1\n1,0,0\n",
        ",A,B,C\n1,0,1,0\n2,1,1,1\n3,1,0,0\n",
        "[code].#.\n###\n#..[/code]\n",
    ] {
        assert_eq!(read(text), [".#.\n###\n#..\n"], "{text}");
    }
}

#[test]
fn sides_that_may_be_meant_either_way_cut_no_row() {
    let lamps = "1100000010000000";
    assert_eq!(
        read(format!("n,m,board\n8,2,{lamps}\n")),
        ["2: LambadaLeftOver { name: \"n\" }"]
    );
    assert_eq!(
        read(format!("n_cols,n_rows,board\n8,2,{lamps}\n")),
        ["##......\n#.......\n"]
    );
}
