//! What a page says beside its puzzles: the rules, their solved examples, and a lesson.

use super::grid::{Grid, digit_of};
use super::question::SudokuQuestion;
use super::{VARIANTS, lessons};
use crate::paper::reader::{Form, View};

/// The name and the rule of each of the [`VARIANTS`].
const RULES: [(Form, Form); 5] = [
    (
        Form("Jigsaw", "Bölgesel"),
        Form(
            "Regions with thick outlines take the place of boxes",
            "Kalın çizgiyle çevrili her bölgede",
        ),
    ),
    (
        Form("Diagonal", "Köşegen"),
        Form(
            "Each of the two long diagonals also holds",
            "İki uzun köşegende de",
        ),
    ),
    (
        Form("Odd-even", "Tek-çift"),
        Form(
            "A framed square holds an even digit, and a circle an odd one.",
            "Çerçeveli karelere çift, çemberli karelere tek rakam gelir.",
        ),
    ),
    (
        Form("Consecutive", "Ardışık"),
        Form(
            "Two neighbours with a bar between them differ by 1.",
            "Aralarında çubuk olan iki komşunun farkı 1'dir.",
        ),
    ),
    (
        Form("Killer", "Toplamlı"),
        Form(
            "The digits in a dashed cage add up",
            "Kesik çizgili bir kafesteki rakamların toplamı",
        ),
    ),
];
const DIGITS: Form = Form(
    "holds (the digits 1|1 to 9 and A) to (?<last>[1-9A-G]) once.",
    "bölgede 1'den (9'a kadar rakamlar ile A'dan )?(?<last>[1-9A-G])'~ kadar (rakamlar|harfler) birer",
);
const SIZES: Form = Form(
    "[Aa] {side}×{side} grid (takes the digits )?1 to {side}",
    "{side}×{side} bulmacada 1'den {side}'~",
);

pub(super) fn check(page: View, questions: &[SudokuQuestion]) {
    for said in page.take_all(DIGITS) {
        let last = digit_of(said.text("last")).unwrap();
        assert!(
            questions
                .iter()
                .all(|question| question.grid.rules.side == usize::from(last))
        );
    }
    for said in page.take_all(SIZES) {
        assert_eq!(said.numbers("side"), [said.number("side"); 3]);
    }
    lessons::check(
        page.opening(),
        questions.first().map(|question| question.grid.rules.side),
    );
    for example in page.examples() {
        let [unsolved, solved] = Grid::all_in(example)
            .try_into()
            .expect("there are two grids");
        check_variants(example, &unsolved);
        assert_eq!(solved.digits, unsolved.solution());
        assert_eq!(solved.bold, unsolved.digits);
        assert_eq!(
            format!("{:?}", solved.rules),
            format!("{:?}", unsolved.rules)
        );
    }
    // Each grid of the page has been held to the rules in its head.
    RULES
        .iter()
        .for_each(|&(_, rule)| drop(page.opening().take(rule)));
}

/// A grid's marks, its name and the rules beside it must be those of the same variants.
pub(super) fn check_variants(view: View, grid: &Grid) {
    let drawn = grid.variants();
    for (variant, (name, rule)) in VARIANTS.into_iter().zip(RULES) {
        let is_drawn = drawn.contains(&variant);
        // A book has its rules at the front, and a sheet of one kind in its head.
        let elsewhere = match view.printout.option("--layout") {
            Some("book") if is_drawn => view.printout.pages(),
            Some(_) => Vec::new(),
            None => vec![view.page().opening()],
        };
        let mut texts = elsewhere.into_iter().flat_map(View::texts);
        assert_eq!(
            view.take(rule).is_some() || texts.any(|text| view.peek(text, rule).is_some()),
            is_drawn,
            "the rule of {variant} in {view:?}"
        );
        assert_eq!(
            view.take(name).is_some(),
            is_drawn,
            "the name of {variant} in {view:?}"
        );
    }
    drawn.into_iter().for_each(|variant| view.note(variant));
}
