//! A book: its contents, its sections, and the pages that puzzles and solutions name.

use super::reader::{Form, Ink, Met, Printout, Text, View, in_both_languages};
use super::{Question, key};

const SIZE: Form = Form(
    "^{count} puzzles with their solutions$",
    "^Çözümleriyle {count} bulmaca$",
);
const TO_SOLUTION: Form = Form("^→ p. {page}$", "^→ s. {page}$");
const TO_PUZZLE: Form = Form("^p. {page}$", "^s. {page}$");
const SOLUTIONS: Form = Form("^Solutions$", "^Çözümler$");
const CONTENTS: Form = Form("^Contents$", "^İçindekiler$");
/// The title page and its back come first, and have no numbers.
const FIRST_NUMBERED: usize = 3;

/// A puzzle or a solution, and the number of its page.
struct Entry<'a> {
    view: View<'a>,
    page: usize,
}

pub(super) fn book<Q: Question>(arguments: &str) -> Met {
    in_both_languages(&format!("{arguments} --layout book"), check::<Q>)
}

fn check<Q: Question>(printout: &Printout) {
    let pages = printout.pages();
    check_print_on_demand(&pages);
    let (puzzles, solutions) = entries(&pages);
    let last = solutions.last().unwrap().page;
    let headings = check_contents(&pages, puzzles[0].page, last);
    assert_eq!(pages[0].expect(SIZE).number("count"), puzzles.len());
    key::check_sources(&pages[1..2], &[pages[last - 1].foot()], 1, puzzles.len());
    for (flag, page) in [("--author", 0), ("--preface", 2)] {
        if let Some(typed) = printout.option(flag) {
            assert!(pages[page].texts().any(|text| text.words == typed));
        }
    }

    for (puzzle, solution) in puzzles.iter().zip(&solutions) {
        assert_eq!(
            puzzle.view.caption().expect(TO_SOLUTION).number("page"),
            solution.page
        );
        assert_eq!(
            solution.view.caption().expect(TO_PUZZLE).number("page"),
            puzzle.page
        );
    }
    let questions: Vec<Q> = puzzles.iter().map(|puzzle| Q::read(puzzle.view)).collect();
    key::assert_all_differ(&questions);
    pages
        .iter()
        .for_each(|page| Q::check_teaching(page.body(), &questions));
    for ((question, puzzle), solution) in questions.iter().zip(&puzzles).zip(&solutions) {
        println!("  the solution of {:?}", puzzle.view.caption());
        let heading = headings[puzzle.page - puzzles[0].page];
        assert_eq!(question.section(puzzle.view.language()), heading);
        question.check_solutions(&[solution.view]);
    }
}

/// These are the rules for a paperback of Amazon's Kindle Direct Publishing, in points.
fn check_print_on_demand(pages: &[View]) {
    assert!(pages.len() >= 24 && pages.len().is_multiple_of(2));
    let gutter = if pages.len() > 700 { 63.0 } else { 54.0 };
    for (number, page) in (1..).zip(pages) {
        let paper = page.area;
        let [left, right] = if number % 2 == 1 {
            [gutter, 18.0]
        } else {
            [18.0, gutter]
        };
        let room = paper.left + left..=paper.right - right;
        for text in page.texts() {
            assert!(text.size > 6.99, "{text:?} on page {number}");
            assert!(room.contains(&text.place.x) && text.place.y + text.size < paper.bottom - 18.0);
        }
        for shape in page.rectangles().chain(page.circles()).chain(page.lines()) {
            assert!(
                shape.stroke == Ink::None || shape.thickness >= 0.75,
                "{shape:?}"
            );
            let reach = shape.thickness / 2.0;
            assert!(
                room.contains(&(shape.area.left - reach))
                    && room.contains(&(shape.area.right + reach))
            );
        }
    }
    let messages = &pages[0].printout.messages;
    assert!(!messages.contains("print-on-demand"), "{messages}");
}

/// The puzzles, and then their solutions, are numbered from 1 on.
fn entries<'a>(pages: &[View<'a>]) -> (Vec<Entry<'a>>, Vec<Entry<'a>>) {
    let mut numbers = Vec::new();
    let mut puzzles = Vec::new();
    for (page, view) in (1..).zip(pages) {
        for (number, view) in view.body().numbered() {
            numbers.push(number);
            puzzles.push(Entry { view, page });
        }
    }
    let count = numbers.len() / 2;
    assert_eq!(numbers, Vec::from_iter((1..=count).chain(1..=count)));
    let solutions = puzzles.split_off(count);
    (puzzles, solutions)
}

/// Gives the heading of each page from `first` to `last`, which are those of the sections.
fn check_contents<'a>(pages: &[View<'a>], first: usize, last: usize) -> Vec<&'a str> {
    for number in FIRST_NUMBERED..=last {
        let foot = pages[number - 1].foot().texts().next().unwrap();
        assert_eq!(foot.read(), number.to_string());
    }
    pages[last - 1].expect(SOLUTIONS);
    let highest = |page: &View<'a>| {
        page.texts()
            .min_by(|one, other| one.place.y.total_cmp(&other.place.y))
    };
    let headings: Vec<&str> = pages[first - 1..last]
        .iter()
        .map(|page| highest(page).unwrap().read())
        .collect();
    let mut sections: Vec<(&str, usize)> = headings.iter().copied().zip(first..).collect();
    sections.dedup_by_key(|section| section.0);
    let page = pages.iter().find(|page| page.take(CONTENTS).is_some());
    assert_eq!(contents(page.unwrap().body()), sections);
    headings
}

/// A line of the contents has a name, and on the same level a page number.
fn contents(page: View<'_>) -> Vec<(&str, usize)> {
    let texts: Vec<&Text> = page.texts().collect();
    let is_line = |pair: &&[&Text]| {
        pair[0].place.y == pair[1].place.y && pair[1].words.parse::<usize>().is_ok()
    };
    let lines = texts[1..].chunks_exact(2).take_while(is_line);
    lines
        .map(|pair| (pair[0].read(), pair[1].read().parse().unwrap()))
        .collect()
}

#[test]
fn a_thick_book_has_a_wider_gutter() {
    let printout = Printout::new("nim --layout book --count 700 --per-page 1 --seed 1", "en");
    assert!(printout.pages().len() > 700);
    check_print_on_demand(&printout.pages());
}
