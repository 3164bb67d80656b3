use crate::workbooks::workbook;
use hamle_formats::ReadError;
use hamle_formats::nim::{InputFormat, Options, read_positions};

/// The positions and the causes of the warnings, or the first fault as `LINE: cause`.
fn read_with(bytes: impl AsRef<[u8]>, options: &Options) -> String {
    let read = read_positions(bytes.as_ref(), options).and_then(|file| {
        let heaps = file.positions.into_iter().map(|read| Ok(read?.heaps));
        let positions = heaps.collect::<Result<Vec<_>, ReadError>>()?;
        let causes = file
            .warnings
            .iter()
            .map(|warning| format!(" {:?}", warning.cause));
        Ok(format!("{positions:?}{}", String::from_iter(causes)))
    });
    match read {
        Ok(text) => text,
        Err(ReadError::Invalid(problem)) => format!("{}: {:?}", problem.line, problem.cause),
        Err(error) => panic!("{error}"),
    }
}

pub(crate) fn read(bytes: impl AsRef<[u8]>) -> String {
    read_with(bytes, &Options::default())
}

const TWO: &str = "[[3, 5, 7], [1, 20]]";

#[test]
fn every_spelling_of_positions() {
    for text in [
        "3 5 7\r1 20\r",
        "\u{feff}3-5-7\n\n1 - 20",
        "Heaps for class 5\n-----\n3,5,7\n1,20,\n",
        "heap 1;heap 2;heap 3\n3.0;5.0;7.0\n1;20;\n",
        "id,a,b,c\n1,3,5,7\n2,1,20\n",
        "1) 3 5 7 # easy\n2. 1 20\n",
        "Game 1: 3 5 7\nGame 2: 1, 20\n",
        "first\t3\t5\t7\nsecond\t1\t20\n",
        "{\"positions\": [[3, 5, 7],\n [1,\n 20]]}",
        "[\"3-5-7\", \"1-20\"]",
    ] {
        assert_eq!(read(text), TWO, "{text}");
    }
    assert_eq!(read(workbook(&["Nim\n3\t5\t7\n\n1\t20"], 1)), TWO);
}

#[test]
fn counts_are_left_out_with_a_warning() {
    for text in [
        "2\n3 5 7\n1 20\n",
        "3\n3 5 7\n2\n1 20\n",
        "2\n3\n3 5 7\n2\n1 20\n",
    ] {
        assert_eq!(read(text), format!("{TWO} CountSkipped"), "{text}");
    }
    assert_eq!(read("2\n21\n15\n"), "[[2], [21], [15]]");
    assert_eq!(
        read("2026-12-25\n3 5 7\n1 20"),
        format!("{TWO} LineSkipped")
    );
}

#[test]
fn faults_name_their_line() {
    assert_eq!(
        read("3 5\n3 5 seven\n"),
        "2: NotANumber { found: \"seven\" }"
    );
    assert_eq!(read("3 x 7\n"), "1: NotANumber { found: \"x\" }");
    assert_eq!(read("3 5\n3 -5\n"), "2: ExpectedHeaps");
    assert_eq!(read("3 1.5\n"), "1: NotANumber { found: \"1.5\" }");
    assert_eq!(read("Nim\n"), "1: ExpectedHeaps");
}

#[test]
fn columns_are_taken_by_name() {
    for text in [
        "heap1,heap2,heap3,id,score\n3,5,7,1,10\n1,20,,2,30\nTotal,25,7,,40\n",
        "name;heaps;winner\nAda;3 5 7;first\nCan;1-20;second\n",
        ",0,1,2\n0,3,5,7\n1,1,20,\n",
        "| id | heap 1 | heap 2 | heap 3 |\n|--|--|--|--|\n| 8 | 3 | 5 | 7 |\n| 9 | 1 | 20 | |\n",
        "{\"id\": 4, \"piles\": [3, 5, 7], \"nim_sum\": 1}\n{\"id\": 5, \"piles\": \"1 20\"}\n",
        "#1 3 5 7\n#2 1 20\n",
        "level,heaps\neasy,3 5 7\naverage,1 20\n",
        "Sıra;Sepet 1;Sepet 2;Sepet 3;Puan\n1;3;5;7;10\n2;1;20;;10\n",
        "Okul No;A;B;C;Süre (dk)\n125;3;5;7;4\n126;1;20;;4\n",
    ] {
        assert_eq!(read(text), TWO, "{text}");
    }
}

#[test]
fn a_flag_decides_whether_a_first_number_counts_the_heaps() {
    let read_as = |text: &str, format| {
        let from = Some(format);
        read_with(
            text,
            &Options {
                from,
                ..Options::default()
            },
        )
    };
    let counted = "3 3 5 7\n2 1 20\n";
    assert_eq!(read(counted), format!("{TWO} LeadingCounts"));
    assert_eq!(read_as(counted, InputFormat::Counted), TWO);
    assert_eq!(
        read_as(counted, InputFormat::Line),
        "[[3, 3, 5, 7], [2, 1, 20]]"
    );
    assert_eq!(read("2 3 5\n"), "[[2, 3, 5]]");
    assert_eq!(read_as("2 3 5\n", InputFormat::Counted), "[[3, 5]]");
    assert_eq!(
        read_as("3 5 7\n", InputFormat::Counted),
        "1: OtherFormat { format: \"counted\" }"
    );
}

#[test]
fn a_file_of_other_rules_is_read_only_under_those() {
    let misere = Options {
        is_misere: true,
        ..Options::default()
    };
    let limited = Options {
        limit: Some(3),
        ..Options::default()
    };
    for (text, options) in [
        ("Misère Nim\n3 5 7\n", &misere),
        ("3 5 7 # the last stone loses\n", &misere),
        ("{\"heaps\": [3, 5, 7], \"misere\": true}", &misere),
        ("heaps,max_take\n3 5 7,3\n", &limited),
        ("Take at most 3 stones\n3 5 7\n", &limited),
        ("En fazla üç taş alınır\n3 5 7\n", &limited),
        (
            "Whoever takes the final stone is the loser\n3 5 7\n",
            &misere,
        ),
        ("{\"heaps\": [3, 5, 7], \"normal_play\": false}", &misere),
        ("{\"heaps\": [3, 5, 7], \"last\": \"loses\"}", &misere),
    ] {
        assert!(read(text).contains("NimRule"), "{text}");
        assert_eq!(read_with(text, options), "[[3, 5, 7]]", "{text}");
    }
    for (text, options) in [
        ("{\"heaps\": [3, 5, 7], \"misere\": false}", &misere),
        ("heaps,max_take\n3 5 7,4\n", &limited),
        ("Take at most 4 stones\n3 5 7\n", &limited),
    ] {
        assert!(read_with(text, options).contains("NimRule"), "{text}");
    }
}

#[test]
fn a_heap_keeps_its_number_and_its_size() {
    assert_eq!(
        read("sep=,\nheap3,heap1,heap2,note\n7,3,5,a\tb\n,1E+00,20,\n"),
        TWO
    );
    assert_eq!(
        read("2,500\nGame 2: 20,300\n\"1,200,300\"\n"),
        "[[2, 500], [20, 300], [1, 200, 300]]"
    );
    assert_eq!(read("heap1,heap2,heap3\n,5,7\n"), "[[0, 5, 7]]");
    for (text, fault) in [
        (
            "heap1,heap2\n\"1,500\",7\n",
            "2: NotANumber { found: \"1,500\" }",
        ),
        (
            "heap1;heap2\n1 500;7\n",
            "2: NotANumber { found: \"1 500\" }",
        ),
        ("1,000 20\n", "1: NotANumber { found: \"1,000\" }"),
        ("1,000\n", "1: NotANumber { found: \"000\" }"),
        ("1,500 2,250 300\n", "1: NotANumber { found: \"1,500\" }"),
        ("heap\n\"2,500\"\n", "2: NotANumber { found: \"2,500\" }"),
        (
            "id,heap\n1,\"2,500\"\n",
            "2: NotANumber { found: \"2,500\" }",
        ),
        ("3,5,#N/A\n", "1: NotANumber { found: \"#N/A\" }"),
    ] {
        assert_eq!(read(text), fault);
    }
}

#[test]
fn what_may_be_a_count_a_size_or_another_game_is_named() {
    assert_eq!(read("2\n1\n5\n1\n7\n"), "[[5], [7]] CountSkipped");
    assert_eq!(read("3\n1 2\n"), "[[3], [1, 2]] CountAsHeap");
    assert_eq!(
        read("heap,size\n1,3\n"),
        "2: NimLeftOver { name: \"size\" }"
    );
    assert_eq!(
        read("Staircase Nim\n3 5\n"),
        "1: NimLeftOver { name: \"Staircase Nim\" }"
    );
}

#[test]
fn the_heaps_are_one_series_of_columns() {
    for text in [
        "First pile,Second pile,Third pile\n3,5,7\n1,20,\n",
        "Third,First,Second,Nim sum\n7,3,5,1\n,1,20,21\n",
        "Left,Middle,Right,Points\n3,5,7,10\n1,20,,10\n",
        "a,b,c,y\n3,5,7,1\n1,20,,1\n",
        "heap1,heap2,heap3,best_heap,notes\n3,5,7,1,take 1 from heap 1\n1,20,,2,\n",
        "heaps,heap_a,heap_b,heap_c,stones\n3,3,5,7,15\n2,1,20,,21\n",
        "piles,a,b,c\n3,3,5,7\n2,1,20,\n",
        "id,state\n1,\"(3, 5, 7)\"\n2,1 20\n",
        "{\"easy\": [[3, 5, 7]], \"hard\": [\"1 20\"]}",
        "{\"game1\": [3, 5, 7], \"game2\": [1, 20]}",
        "{\"0\": {\"h1\": 3, \"h2\": 5, \"h3\": 7}, \"1\": {\"h1\": 1, \"h2\": 20}}",
    ] {
        assert_eq!(read(text), TWO, "{text}");
    }
    for (text, name) in [
        ("heap1,heap2,extra_heap\n3,5,7\n", "extra_heap"),
        ("a,b,p1,p2\n3,5,7,9\n", "p1"),
        ("Heap,Stones\n1,3\n2,5\n", "Stones"),
        (",A,B\nHeap 1,3,1\nHeap 2,5,20\n", "Heap 1"),
    ] {
        assert_eq!(read(text), format!("2: NimLeftOver {{ name: {name:?} }}"));
    }
}

#[test]
fn the_numbers_of_columns_are_no_position() {
    let positions = "[[3, 5, 7], [1, 2, 4]]";
    assert_eq!(
        read("   heap1  heap2  heap3\n0   3   5   7\n1   1   2   4\n"),
        positions
    );
    for text in ["0,1,2\n3,5,7\n1,2,4\n", "Game,1,2,3\n1,3,5,7\n2,1,2,4\n"] {
        assert_eq!(read(text), format!("{positions} ColumnNumbers"));
    }
    assert_eq!(read("Ada,1,2,3\nCan,3,5,7\n"), "[[1, 2, 3], [3, 5, 7]]");
    let as_lines = Options {
        from: Some(InputFormat::Line),
        ..Options::default()
    };
    assert_eq!(
        read_with("0,1,2\n3,5,7\n", &as_lines),
        "[[0, 1, 2], [3, 5, 7]]"
    );
}

#[test]
fn a_limit_is_told_from_other_numbers_in_a_title() {
    let limited = Options {
        limit: Some(3),
        ..Options::default()
    };
    for title in [
        "Max 3 per move",
        "A maximum of three",
        "Each turn 1-3 stones",
        "No more than 3 at a time",
        "En çok 3 taş",
        "Bir hamlede 1, 2 veya 3 taş",
        "Subtraction set {1,2,3}",
    ] {
        let text = format!("{title}\n20\n");
        assert!(read(&text).contains("NimRule"), "{title}");
        assert_eq!(read_with(&text, &limited), "[[20]]", "{title}");
    }
    for title in [
        "Max 10 points",
        "You have 30 seconds per move",
        "Time limit 60",
        "At most 4 heaps",
    ] {
        assert_eq!(read(format!("{title}\n20\n")), "[[20]]", "{title}");
    }
}

#[test]
fn a_first_row_of_words_is_a_fault_and_no_second_header() {
    for (header, faulty, sound) in [
        ("id,piles", "a,junk", "b,3 5 7"),
        ("id,heap1,heap2", "a,junk,junk", "b,3,5"),
    ] {
        let later = read(format!("{header}\n{sound}\n{faulty}\n"));
        assert!(later.starts_with("3: "), "{later}");
        assert_eq!(
            read(format!("{header}\n{faulty}\n{sound}\n")),
            later.replacen('3', "2", 1)
        );
    }
}
