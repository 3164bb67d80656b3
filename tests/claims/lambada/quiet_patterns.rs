//! The sentences of the lessons on quiet patterns and on boards without a solution.

use super::board::Board;
use super::lessons::{has_size, takes_presses};
use super::pages::Page;
use crate::oracle::lambada::{Cell, Cells};
use crate::reader::{Check, Form, ensure, same};

/// The sets of presses that change nothing, other than none at all.
fn quiet_patterns(side: usize) -> usize {
    Board::dark(side, side).solutions().len() - 1
}

fn is_quiet(board: &Board, presses: &Cells) -> Check {
    ensure(
        board.blank().solutions().contains(presses),
        "that pattern is not quiet",
    )
}

pub(super) const QUIET_PATTERNS: &[Form<Page>] = &[
    Form {
        en: "The {count} marked presses solve this board.",
        tr: "İşaretli {count} düğme bu tahtayı çözer.",
        check: |page, said| {
            same(said.size("count"), page.marked.len())?;
            ensure(page.board.solutions().contains(&page.marked), "they do not")
        },
    },
    Form {
        en: "But on it, the four corners together change nothing: they are a quiet pattern. Use that to finish in {presses} press.",
        tr: "Ama bu tahtada dört köşeye birden basınca hiçbir şey değişmez; buna sessiz desen denir. Bundan yararlanıp {presses} hamlede bitir.",
        check: |page, said| {
            is_quiet(&page.board, &page.corners())?;
            takes_presses(page, said)
        },
    },
    Form {
        en: "Three corners do the same as the fourth.",
        tr: "Üç köşe, dördüncüyle aynı işi yapar.",
        check: |page, _| {
            let fourth: Vec<Cell> = page.corners().difference(&page.marked).copied().collect();
            same(1, fourth.len())?;
            ensure(
                page.board.after(fourth)?.is_solved(),
                "the fourth does something else",
            )
        },
    },
    Form {
        en: "On a {side}×{side}, any top row starts a quiet pattern, so every top row leads to a solution.",
        tr: "{side}×{side} tahtada üst satırda nereye basarsan bas, kovalayınca sessiz bir desen çıkar; yani her üst satır çözüme götürür.",
        check: |page, said| {
            has_size(&page.board, said)?;
            same(1 << said.size("side"), page.board.solutions().len())
        },
    },
    Form {
        en: "the shortest here has {presses} presses.",
        tr: "burada en kısası {presses} hamle.",
        check: takes_presses,
    },
    Form {
        en: "To be sure of the minimum, try each top row that works, and drop every button that you pressed twice.",
        tr: "En kısasından emin olmak için işe yarayan her üst satırı dene; iki kez bastığın düğmeleri sayma.",
        check: |page, _| {
            ensure(
                page.board.solutions().len() > 1,
                "there is nothing to compare",
            )
        },
    },
    Form {
        en: "Any two solutions differ by a quiet pattern.",
        tr: "İki çözümün farkı hep bir sessiz desendir.",
        check: |page, _| {
            let shortest = page.shortest()?;
            let mut solutions = page.board.solutions().iter();
            solutions.try_for_each(|other| is_quiet(&page.board, &(shortest ^ other)))
        },
    },
    Form {
        en: "A {small}×{small} has none, and a {large}×{large} has {count}.",
        tr: "{small}×{small}'_ hiç yoktur, {large}×{large}'_ {count} tane vardır.",
        check: |_, said| {
            let counts = ["small", "large"].map(|side| quiet_patterns(said.size(side)));
            same([0, said.size("count")], counts)
        },
    },
    Form {
        en: "The marked corners are a quiet pattern, so every press switches an even number of them:",
        tr: "İşaretli köşeler bir sessiz desendir; bu yüzden her hamle bunlardan çift sayıda lambayı değiştirir.",
        check: |page, _| {
            same(&page.corners(), &page.marked)?;
            is_quiet(&page.board, &page.marked)?;
            ensure(
                page.board.flips_evenly(&page.marked),
                "a press switches an odd number",
            )
        },
    },
    Form {
        en: "{lit} corner is lit. Switching two at a time keeps that number odd, so it never becomes 0.",
        tr: "{lit} köşe yanıyor. İkişer ikişer değiştirdikçe bu sayı hep tek kalır, hiç 0 olmaz.",
        check: |page, said| {
            same(
                said.size("lit"),
                (&page.corners() & page.board.wrong()).len(),
            )?;
            same(None, page.board.minimum())
        },
    },
    Form {
        en: "Only one {side}×{side} in {odds} does.",
        tr: "{side}×{side} tahtaların yalnızca {odds}te biri çözülür.",
        // There are as many boards as sets of presses, and so many sets make each solvable board.
        check: |_, said| same(said.size("odds"), quiet_patterns(said.size("side")) + 1),
    },
];
