//! The key of worksheets and contests, and the feet that tie it to its sheets.

use super::reader::{Form, Printout, View};
use super::{Question, class};
use std::collections::{BTreeMap, BTreeSet};

pub(super) const SHEET: Form = Form("^Sheet {number}$", "^Kâğıt {number}$");
const KEY: Form = Form("^Answer key$", "^Cevap anahtarı$");
const PUZZLE: Form = Form("^Puzzle$", "^Soru$");
const PUPIL: Form = Form("^Pupil$", "^Öğrenci$");
const OR: Form = Form("^or$", "^ya da$");
pub(super) const PAGE: Form = Form("^{page}/{pages}$", "^{page}/{pages}$");
const SOURCE: Form = Form(
    "^hamle [0-9.]+( --seed {seed}(?<fair> --fair)?)?( · {sheets} × {count} puzzles? · code (?<code>[0-9A-F]+))?$",
    "^hamle [0-9.]+( --seed {seed}(?<fair> --fair)?)?( · {sheets} × {count} bulmaca · kod (?<code>[0-9A-F]+))?$",
);

/// A sheet and a question on it, both counted from 1.
type Place = (usize, usize);

/// The bodies of loose pages, sorted by the page numbers at their feet.
pub(super) struct Piles<'a> {
    pub(super) pupils: Vec<Vec<View<'a>>>,
    pub(super) key: Vec<View<'a>>,
}

impl<'a> Piles<'a> {
    pub(super) fn of(printout: &'a Printout) -> Self {
        let mut pages = printout.pages().into_iter();
        let mut pupils = Vec::new();
        while let Some(first) = pages.next() {
            let place = |page: View| {
                page.foot()
                    .take(PAGE)
                    .map_or((1, 1), |said| (said.number("page"), said.number("pages")))
            };
            let (number, count) = place(first);
            assert_eq!(number, 1);
            let mut pile = vec![first.body()];
            for number in 2..=count {
                let page = pages.next().expect("a page is missing");
                assert_eq!(place(page), (number, count));
                pile.push(page.body());
            }
            pupils.push(pile);
        }
        let key = pupils
            .pop_if(|pile| pile[0].take(KEY).is_some())
            .unwrap_or_default();
        assert_eq!(pupils.len(), printout.pupils());
        Self { pupils, key }
    }

    /// Checks the line at the foot of every page.
    pub(super) fn check_feet(&self, sheets: usize, count: usize) {
        let feet = |pages: &[View<'a>]| Vec::from_iter(pages.iter().map(|page| page.page().foot()));
        check_sources(
            &feet(&self.pupils.concat()),
            &feet(&self.key),
            sheets,
            count,
        );
    }
}

/// Checks the line that ties sheets to their key. Only on the key does it tell how to make them again.
pub(super) fn check_sources(for_pupils: &[View], in_key: &[View], sheets: usize, count: usize) {
    let printout = for_pupils[0].printout;
    let mut codes = BTreeSet::new();
    for (index, view) in for_pupils.iter().chain(in_key).enumerate() {
        let said = view.expect(SOURCE);
        let seed = printout
            .option("--seed")
            .filter(|_| index >= for_pupils.len());
        assert_eq!(said.get("seed"), seed);
        let needs_flag = seed.is_some() && printout.is_fair() && !printout.has_flag("--unit");
        assert_eq!(said.has("fair"), needs_flag);
        if count > 0 {
            assert_eq!(
                (said.number("sheets"), said.number("count")),
                (sheets, count)
            );
        }
        codes.insert(said.get("code").map(str::to_owned));
    }
    assert_eq!(codes.len(), 1, "the sheets and the key have one code");
    assert_eq!(printout.number("--count").unwrap_or(count), count);
}

/// The questions on some pages, which must be numbered from 1 on.
pub(super) fn numbered_in_order<'a>(pages: &[View<'a>]) -> Vec<View<'a>> {
    let (numbers, views): (Vec<usize>, Vec<View>) =
        pages.iter().flat_map(|page| page.numbered()).unzip();
    assert_eq!(numbers, Vec::from_iter(1..=views.len()));
    views
}

pub(super) fn assert_all_differ<Q: Question>(questions: &[Q]) {
    let different: BTreeSet<String> = questions.iter().map(Q::identity).collect();
    assert!(
        Q::MAY_REPEAT || different.len() == questions.len(),
        "a puzzle comes twice"
    );
}

/// `questions` are those of all the different sheets, in order. Gives the table's column of points.
pub(super) fn check_key<Q: Question>(pages: &[View], questions: &[Q], count: usize) -> Vec<usize> {
    let places: Vec<Place> = (0..questions.len())
        .map(|index| (index / count + 1, index % count + 1))
        .collect();
    pages
        .iter()
        .for_each(|&page| Q::check_teaching(page, questions));

    let Table { marks, points } = Table::of(pages);
    assert_eq!(
        Vec::from_iter(marks.keys().copied()),
        places,
        "the table has every question"
    );
    for ((place, cell), question) in marks.into_iter().zip(questions) {
        println!("  the mark of {place:?}");
        question.check_mark(cell);
    }

    let solutions = solutions(pages);
    if questions.len() <= Q::MOST_SOLUTIONS {
        assert_eq!(
            Vec::from_iter(solutions.iter().map(|(place, _)| *place)),
            places
        );
    }
    for ((place, views), question) in solutions.into_iter().zip(questions) {
        println!("  the solution of {place:?}");
        question.check_solutions(&views);
    }
    points
}

#[derive(Default)]
struct Table<'a> {
    marks: BTreeMap<Place, View<'a>>,
    points: Vec<usize>,
}

impl<'a> Table<'a> {
    /// A long or wide table is printed in pieces.
    fn of(pages: &[View<'a>]) -> Self {
        let mut table = Self::default();
        for piece in pages.iter().flat_map(|page| page.opening().tables()) {
            let (head, rows) = piece.split_first().unwrap();
            if head[0].take(PUZZLE).is_some() {
                rows.iter().for_each(|row| table.add_puzzle(row));
            } else if head[0].take(PUPIL).is_some() {
                class::check_mark_list(head, rows);
            } else if head[0].words().is_empty() {
                rows.iter().for_each(|row| table.add_pupil(head, row));
            }
        }
        table
    }

    fn add_puzzle(&mut self, row: &[View<'a>]) {
        self.add((1, row[0].read().parse().unwrap()), row[1]);
        self.points
            .extend(row.get(2).map(|cell| cell.read().parse::<usize>().unwrap()));
    }

    fn add_pupil(&mut self, head: &[View], row: &[View<'a>]) {
        let sheet = match row[0].take(SHEET) {
            Some(said) => said.number("number"),
            None => class::sheet_of_line(row[0]),
        };
        for (number, &cell) in head.iter().zip(row).skip(1) {
            self.add((sheet, number.read().parse().unwrap()), cell);
        }
    }

    fn add(&mut self, place: Place, cell: View<'a>) {
        assert!(
            self.marks.insert(place, cell).is_none(),
            "{place:?} comes twice"
        );
    }
}

/// A solution that is captioned "or" belongs with the one before it.
fn solutions<'a>(pages: &[View<'a>]) -> Vec<(Place, Vec<View<'a>>)> {
    let mut all: Vec<(Place, Vec<View>)> = Vec::new();
    for (number, view) in pages.iter().flat_map(|page| page.numbered()) {
        if view.caption().take(OR).is_some() {
            let (place, views) = all.last_mut().unwrap();
            assert_eq!(number, place.1);
            views.push(view);
        } else {
            let sheet = view
                .caption()
                .take(SHEET)
                .map_or(1, |said| said.number("number"));
            class::check_solution_name(view, sheet);
            all.push(((sheet, number), vec![view]));
        }
    }
    all
}
