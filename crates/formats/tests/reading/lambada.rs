use crate::{aiming_at, seeded};
use hamle_formats::ReadError;
use hamle_formats::lambada::{read_answer, read_puzzle, write_cik, write_gir, write_pbm};
use hamle_lambada::{Board, Puzzle, Size, Target};
use proptest::prelude::*;

fn sample() -> Puzzle {
    Puzzle::new("..#.\n....\n#...".parse().unwrap(), Target::On)
}

fn fault(text: &str) -> String {
    match read_puzzle(text.as_bytes(), aiming_at(None)) {
        Err(ReadError::Invalid(problem)) => format!("{}: {:?}", problem.line, problem.cause),
        other => panic!("{other:?}"),
    }
}

/// The same rows of numbers, as different programs and people write them.
fn spellings(clean: &str) -> Vec<Vec<u8>> {
    let each = |line: fn(&str) -> String| clean.lines().map(line).collect::<String>();
    let mut texts = vec![
        clean.trim().to_owned(),
        format!("\u{feff}{clean}\u{1a}"),
        format!("Lambada test 3\n25.12.2026\n\n{clean}\n\n"),
        format!("# size first\n####\n-------\n{clean}=======\n"),
        format!("x;y\n{}", each(|line| line.replace(' ', ";") + ";\n;;\n")),
        each(|line| format!("  {line}  # a note\n\n")),
        each(|line| format!("\"{}\"\n", line.replace(' ', "\",\""))),
        each(|line| format!("| {} |\n", line.replace(' ', " | "))),
        each(|line| format!("({})\n", line.replace(' ', ", "))),
        each(|line| line.replace(' ', ".0\t") + ".0\n"),
    ];
    texts.extend(
        [
            ("\n", "\r\n"),
            ("\n", "\r"),
            (" ", "\t"),
            (" ", "\u{a0}"),
            (" ", ","),
        ]
        .map(|(from, to)| clean.replace(from, to)),
    );
    let mut files: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    files.push(
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    );
    files.push(
        encoding_rs::WINDOWS_1254
            .encode(&format!("Yarışma sorusu\n{clean}"))
            .0
            .into(),
    );
    files.push(crate::workbooks::workbook(&[&clean.replace(' ', "\t")], 1));
    files
}

#[test]
fn every_spelling_of_a_board() {
    let mut files = spellings("4 3\n1 1\n3 3\n1\n");
    let others = [
        "4x3\nx y\n1 1\nx=3 y=3\nHedef: 1\n",
        "..#.\n....\n#...\ntarget on\n",
        "Board 7 of 9\n0 0 1 0\n0 0 0 0\n1 0 0 0\n1\n",
        "+----+\n|..X.|\n|....|\n|X...|\n+----+\non",
    ];
    files.extend(others.map(|text| text.into()));
    for bytes in files {
        let file = read_puzzle(&bytes[..], aiming_at(None))
            .unwrap_or_else(|error| panic!("{error} in {}", String::from_utf8_lossy(&bytes)));
        assert_eq!((file.puzzle, file.warnings), (sample(), vec![]));
    }
    assert_eq!(
        read_puzzle(
            &b"P1\n# made by hand\n4 3\n0010\n0 0 0 0\n1000\n"[..],
            aiming_at(Some(Target::On))
        )
        .unwrap()
        .puzzle,
        sample()
    );
}

#[test]
fn every_spelling_of_an_answer() {
    let presses = sample().lit().clone();
    for bytes in spellings("2\n1 1\n3 3\n") {
        let answer = read_answer(&bytes[..], presses.size()).unwrap();
        assert_eq!(answer.problem, None);
        assert_eq!(
            answer.submission.unwrap().replay(&sample()),
            sample().play_all(&presses).ok()
        );
    }
    for bytes in spellings("-1\n") {
        let answer = read_answer(&bytes[..], presses.size()).unwrap();
        assert!(answer.problem.is_none() && answer.submission.is_none());
    }
}

#[test]
fn faults_of_a_board_name_their_line() {
    assert_eq!(
        fault("4 3\n1 1\n1 4\n1\n"),
        r#"3: OffBoard { x: "1", y: "4", width: 4, height: 3 }"#
    );
    assert_eq!(
        fault("4 3\n0 1\n1\n"),
        r#"2: OffBoard { x: "0", y: "1", width: 4, height: 3 }"#
    );
    assert_eq!(
        fault("4 3\n-1 1\n1\n"),
        r#"2: OffBoard { x: "-1", y: "1", width: 4, height: 3 }"#
    );
    assert_eq!(fault("4 3\n1 1\n\n"), "2: MissingTarget");
    assert_eq!(fault("4 3\n1 1\n2\n"), r#"3: BadTarget { found: "2" }"#);
    assert_eq!(
        fault("4 3\n1\n2 2\n1\n"),
        "3: AfterTarget { target_line: 2 }"
    );
    assert_eq!(fault("4 3\n1 1 1\n1\n"), "2: ExpectedCell");
    assert_eq!(fault("4 3\n1 x\n1\n"), r#"2: NotANumber { found: "x" }"#);
    assert_eq!(
        fault("4 3\n1.5 2\n1\n"),
        r#"2: NotANumber { found: "1.5" }"#
    );
    assert_eq!(
        fault("4 3\nthree four\n1\n"),
        r#"2: NotANumber { found: "three" }"#
    );
    assert_eq!(fault("4 q\n1 1\n1\n"), r#"1: NotANumber { found: "q" }"#);
    assert_eq!(fault("4\n1 1\n1\n"), "1: ExpectedSize");
    assert_eq!(fault(""), "1: NothingFound");
    assert_eq!(
        fault("..#.\n...\n"),
        "2: RowLength { found: 3, expected: 4 }"
    );
    assert_eq!(fault("..#.\n..o.\n"), r#"2: UnclearLamp { found: "o" }"#);
    assert_eq!(fault("P4\n16 2\nabc"), "3: BrokenImage");
    for size in ["0 9", "20001 9", "99999999999999999999999 9"] {
        assert_eq!(
            fault(&format!("{size}\n1\n")),
            "1: BoardSize { most: 20000 }"
        );
    }
}

#[test]
fn oddities_are_warned_of() {
    let warnings = |text: &str| -> Vec<String> {
        read_puzzle(text.as_bytes(), aiming_at(None))
            .unwrap()
            .warnings
            .iter()
            .map(|w| format!("{}: {:?}", w.line, w.cause))
            .collect()
    };
    assert_eq!(
        warnings("4 3\n1 1\n1 1\n0\n"),
        ["3: LampTwice { x: 1, y: 1 }"]
    );
    assert_eq!(warnings("nine 9\n4 3\n0\n"), ["1: TitleSkipped"]);
    assert_eq!(warnings("#.\n.#\n"), ["1: TargetAssumed"]);
    assert_eq!(
        read_puzzle(&b"4 3\n1 1\n1 1\n0\n"[..], aiming_at(None))
            .unwrap()
            .puzzle
            .lit()
            .count(),
        1
    );
}

#[test]
fn faults_of_an_answer() {
    let fault = |text: &str| {
        format!(
            "{:?}",
            read_answer(text.as_bytes(), sample().size())
                .unwrap()
                .problem
                .unwrap()
                .cause
        )
    };
    assert_eq!(
        fault("2\n1 1\n"),
        r#"CountDiffers { stated: "2", listed: 1 }"#
    );
    assert_eq!(
        fault("-1\n1 1\n"),
        r#"CountDiffers { stated: "-1", listed: 1 }"#
    );
    assert_eq!(
        fault("1\n5 1\n"),
        r#"OffBoard { x: "5", y: "1", width: 4, height: 3 }"#
    );
    assert_eq!(
        [
            fault(""),
            fault("1 1\n"),
            fault("-2\n"),
            fault("no solution\n")
        ],
        ["ExpectedCount"; 4]
    );
    assert_eq!(fault("1\n1\n"), "ExpectedCell");
}

fn boards() -> impl Strategy<Value = Board> {
    (
        1..80usize,
        1..6usize,
        prop::collection::vec(any::<u8>(), 60),
    )
        .prop_map(|(width, height, bytes)| {
            let mut board = Board::empty(Size::new(width, height).unwrap());
            (1..=height).for_each(|y| board.set_packed_row(y, &bytes[10 * y..]).unwrap());
            board
        })
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn boards_round_trip(board in boards()) {
        let puzzle = Puzzle::new(board.clone(), Target::On);
        let [mut gir, mut pbm, mut cik] = [const { Vec::new() }; 3];
        write_gir(&puzzle, &mut gir).unwrap();
        write_pbm(&board, &mut pbm).unwrap();
        write_cik(Some(&board), &mut cik).unwrap();
        prop_assert_eq!(&read_puzzle(&gir[..], aiming_at(None)).unwrap().puzzle, &puzzle);
        prop_assert_eq!(&read_puzzle(&pbm[..], aiming_at(Some(Target::On))).unwrap().puzzle, &puzzle);
        prop_assert_eq!(&read_puzzle(format!("{board}target on\n").as_bytes(), aiming_at(None)).unwrap().puzzle, &puzzle);
        for answer in [cik, pbm] {
            let submission = read_answer(&answer[..], board.size()).unwrap().submission.unwrap();
            prop_assert_eq!((submission.count(), submission.replay(&puzzle)), (board.count() as u64, puzzle.play_all(&board).ok()));
        }
    }

    #[test]
    fn any_text_is_read_or_refused_with_a_line(text in "(P[14]\n)?([0-9]{1,2}|[ \n\n#.x,-]|ş|on){0,40}") {
        let lines = 1..=1 + text.matches('\n').count() as u64;
        if let Err(ReadError::Invalid(problem)) = read_puzzle(text.as_bytes(), aiming_at(None)) {
            prop_assert!(lines.contains(&problem.line));
        }
        let answer = read_answer(text.as_bytes(), sample().size()).unwrap();
        prop_assert!(answer.problem.is_none_or(|problem| lines.contains(&problem.line)));
    }
}
