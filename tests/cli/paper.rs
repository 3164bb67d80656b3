//! Contests, books, keys for marking, lessons and bare grids.

use crate::sheets::texts;
use crate::*;
use regex::Regex;

/// The pupils' pages and the key, as SVG.
fn printed(options: &str) -> (String, String) {
    let folder = Folder::new();
    folder
        .run(&format!("hamle sheet {options} -o a.svg --key k.svg"))
        .exits(0);
    (folder.read("a.svg"), folder.read("k.svg"))
}

/// The cells of a pupil's line in the key's table.
fn line_of(key: &str, sheet: usize, count: usize) -> Vec<&str> {
    let cells = texts(key).into_iter();
    let name = format!("Sheet {sheet}");
    cells
        .skip_while(|&text| text != name)
        .skip(1)
        .take(count)
        .collect()
}

fn numbers(pattern: &str, text: &str) -> Vec<usize> {
    let pattern = Regex::new(pattern).unwrap();
    let found = pattern.captures_iter(text);
    found.map(|found| found[1].parse().unwrap()).collect()
}

#[test]
fn a_contest_has_its_cover_its_examples_and_its_points() {
    let (booklets, key) = printed(
        "sudoku --layout contest --size 6 --variant classic,killer --pupils 2 --minutes 45 --points 5,6,7,20 --instructions Pencils!",
    );
    let texts = texts(&booklets);
    let (first, second) = texts.split_at(texts.len() / 2);
    assert_eq!(first, second);
    for text in [
        "4 puzzles · 38 points · Time: 45 minutes",
        "Name:",
        "Class:",
        "Pencils!",
        "Score",
        "Classic",
        "20 points",
    ] {
        assert!(first.contains(&text), "{text} in {first:?}");
    }
    assert_eq!(first.iter().filter(|&&text| text == "Solved").count(), 2);
    assert!(key.contains("Points") && !booklets.contains("Answer key"));
}

#[test]
fn a_file_is_shared_out_unless_all_get_the_same() {
    let (shared, _) = printed("nim 3-5-7 1-2-4 --pupils 2");
    let (same, _) = printed("nim 3-5-7 1-2-4 --pupils 2 --same");
    assert_eq!(shared.matches("Heap 3: 7").count(), 1);
    assert_eq!(same.matches("Heap 3: 7").count(), 2);
}

#[test]
fn the_sudoku_table_has_rows_of_each_pupils_solutions() {
    let (sheets, key) = printed("sudoku --level easy --pupils 30 --count 2 --seed 4");
    let puzzles = run("hamle sudoku generate --level easy --count 60 --seed 4").out;
    let solutions = run_with("hamle sudoku solve", puzzles).out;
    let marks = (1..=30).flat_map(|sheet| line_of(&key, sheet, 2));
    assert_eq!(marks.clone().count(), 60);
    for (mark, solution) in marks.zip(solutions.lines()) {
        let rows: Vec<&str> = (0..9).map(|row| &solution[9 * row..][..9]).collect();
        let (upper, lower) = mark.split_once(' ').unwrap();
        assert!(rows.contains(&upper) && rows.contains(&lower), "{mark}");
    }
    assert_eq!(sheets.matches('◀').count(), 120);
    assert!(!texts(&sheets).contains(&"60") && !key.contains("step"));
    assert!(key.contains(concat!("hamle ", env!("CARGO_PKG_VERSION"), " --seed 4")));
}

#[test]
fn a_board_with_several_shortest_answers_has_a_star() {
    let folder = Folder::new();
    // The four corners of a 3×2 board change nothing, so two of them do what the other two do.
    folder.write("a.gir", "3 2\n1 1\n3 1\n1 2\n3 2\n0\n");
    folder.run("hamle sheet lambada a.gir -o a.svg").exits(0);
    let pages = folder.read("a.svg");
    let texts = texts(&pages);
    assert!(
        texts.iter().any(|text| text.starts_with("2*")) && texts.contains(&"or"),
        "{texts:?}"
    );
}

#[test]
fn nim_sheets_are_small_mixed_and_the_same_in_any_class() {
    let (sheets, key) = printed("nim --mode 21 --pupils 30 --seed 9");
    let heaps = numbers(r">(\d+) stones<", &sheets);
    assert_eq!(heaps.len(), 180);
    assert!(heaps.iter().all(|&stones| stones <= 50));
    for (index, own) in heaps.chunks(6).enumerate() {
        let answer = |stones: &usize| match stones % 4 {
            0 => "second".to_owned(),
            rest => format!("take {rest}"),
        };
        let answers: Vec<String> = own.iter().map(answer).collect();
        assert_eq!(line_of(&key, index + 1, 6), answers);
        assert_eq!(answers.iter().filter(|&text| text == "second").count(), 3);
    }
    let (few, _) = printed("nim --mode 21 --pupils 2 --seed 9");
    assert_eq!(numbers(r">(\d+) stones<", &few), heaps[..12]);
}

#[test]
fn every_game_has_a_lesson_that_can_stand_alone() {
    let folder = Folder::new();
    for (game, heading) in [
        ("sudoku --technique x-wing", "X-Wing"),
        ("lambada", "Chasing the lights"),
        ("nim", "Counting back"),
    ] {
        folder
            .run(&format!("hamle sheet {game} --lesson --count 0 -o a.svg"))
            .exits(0);
        let page = folder.read("a.svg");
        assert!(
            page.contains(heading) && !page.contains("Answer key"),
            "{game}"
        );
    }
}

#[test]
fn a_lambada_lesson_explains_a_second_board_only_if_it_has_one() {
    let folder = Folder::new();
    for (topic, has_one) in [("order", false), ("table", true)] {
        folder
            .run(&format!(
                "hamle sheet lambada --lesson --topic {topic} --count 0 -o a.svg"
            ))
            .exits(0);
        assert_eq!(folder.read("a.svg").contains("second"), has_one, "{topic}");
    }
}

#[test]
fn in_practice_the_technique_is_the_first_step() {
    let (_, key) = printed("sudoku --technique hidden-pair --practice --count 4");
    assert_eq!(numbers(r"Step (\d+): Hidden pair", &key), [1; 4]);
}

#[test]
fn what_does_not_fit_says_what_would_and_writes_nothing() {
    let folder = Folder::new();
    for (options, advice) in [
        ("nim --minutes 5", "--layout"),
        ("nim --count 0", "--lesson"),
        ("nim --layout book --pupils 2", "--pupils"),
        (
            "nim --layout contest --count 3 --points 1,2",
            "one for each",
        ),
        ("sudoku --practice", "--technique"),
        ("sudoku --clues ..16", "17"),
        ("nim 3-5 --pupils 2", "the same"),
    ] {
        let run = folder.run(&format!("hamle sheet {options} -o a.pdf"));
        assert!(run.code != 0 && run.err.contains(advice), "{run:?}");
        assert!(!folder.path("a.pdf").exists());
    }
}

#[test]
fn clues_bound_the_givens() {
    for (options, range) in [
        ("--clues 22..23", 22..=23),
        ("--clues 40 --symmetry", 40..=40),
        ("--clues 30..32 --level hard", 30..=32),
        ("--clues ..30 --level easy", 17..=30),
    ] {
        let puzzles = run(&format!(
            "hamle sudoku generate --count 3 --seed 1 {options}"
        ))
        .exits(0)
        .out;
        let givens = |line: &str| line.bytes().filter(u8::is_ascii_digit).count();
        assert!(
            puzzles.lines().all(|line| range.contains(&givens(line))),
            "{puzzles}"
        );
        run_with("hamle sudoku solve", puzzles).exits(0);
    }
}

#[test]
fn a_bare_grid_has_its_digits_and_nothing_else() {
    let folder = Folder::new();
    let solution = run(&format!("hamle sudoku solve {PUZZLE}")).out;
    for (flag, digits) in [
        ("--lang=en", PUZZLE.replace(['.', '0'], "")),
        ("--solution", solution),
    ] {
        folder
            .run(&format!("hamle sudoku draw {PUZZLE} {flag} -o a.svg"))
            .exits(0);
        let picture = folder.read("a.svg");
        assert_eq!(texts(&picture).concat(), digits.trim());
        assert!(picture.contains(r#"viewBox="0 0 291 291""#));
    }
    folder
        .run(&format!(
            "hamle sudoku draw {} --solution -o b.pdf",
            ".".repeat(81)
        ))
        .exits(1);
    assert!(!folder.path("b.pdf").exists());
}

#[test]
#[ignore = "needs pdftotext"]
fn a_books_puzzles_and_solutions_name_each_others_pages() {
    let folder = Folder::new();
    folder
        .run("hamle sheet sudoku --layout book --count 40 --paper 6x9 -o a.pdf")
        .exits(0);
    assert!(folder.run("pdfinfo a.pdf").out.contains("432 x 648"));
    let text = folder.run("pdftotext -raw a.pdf -").exits(0).out;
    let pages: Vec<&str> = text.split_terminator('\u{c}').collect();
    assert!(pages.len().is_multiple_of(2) && !text.contains("Name:"));
    let references = |pattern: &str| -> Vec<(usize, usize)> {
        let on_page = |(page, number)| {
            numbers(pattern, page)
                .into_iter()
                .map(move |to| (number, to))
        };
        pages.iter().copied().zip(1..).flat_map(on_page).collect()
    };
    let forward = references(r"→ p\. (\d+)");
    let back: Vec<_> = references(r"\d\s+p\. (\d+)")
        .into_iter()
        .map(|(from, to)| (to, from))
        .collect();
    assert_eq!((forward.len(), &forward), (40, &back));

    let left_margin = |page: usize| {
        let words = folder
            .run(&format!("pdftotext -bbox -f {page} -l {page} a.pdf -"))
            .out;
        numbers(r#"xMin="(\d+)"#, &words).into_iter().min()
    };
    let first = forward[0].1;
    let (odd, even) = (first | 1, (first + 1) & !1);
    assert!(left_margin(odd) > left_margin(even).map(|margin| margin + 10));
}
