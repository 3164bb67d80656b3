//! The sentences of the lessons on quiet patterns and on boards without a solution.

use super::board::Board;
use super::lessons::{has_size, takes_presses};
use super::pages::Page;
use crate::oracle::lambada::{Cell, Cells};
use crate::reader::{Check, Form, Said, ensure, same};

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

fn one_pattern_shortens(page: &mut Page, said: &Said) -> Check {
    ensure(page.board.is_solved(), "the crosses do not solve it")?;
    same(said.size("made"), page.made.len())?;
    same(Some(said.size("most")), page.before().minimum())?;
    let lengths = page
        .patterns
        .iter()
        .map(|pattern| (pattern ^ &page.made).len());
    same(Some(said.size("most")), lengths.min())
}

/// A chase must solve the board, after this button of the top row if it does not at once.
fn one_button_is_enough(page: &mut Page, said: &Said) -> Check {
    let table = page.board.table();
    let row = &table[said.size("button") - 1];
    let is_covered = |other: &Vec<usize>| other.is_empty() || other == row;
    ensure(table.iter().all(is_covered), "another button may be needed")
}

pub(super) const LARGE: &[Form<Page>] = &[
    Form {
        en: "The table of the {side}×{side} is easy: every odd button changes the same lamps, and an even one changes nothing.",
        tr: "{side}×{side} tahtanın tablosu kolaydır: tek numaralı düğmelerin hepsi aynı lambaları değiştirir, çift numaralılar hiçbirini değiştirmez.",
        check: |page, said| {
            has_size(&page.board, said)?;
            let table = page.board.table();
            let in_turn = [table[0].clone(), Vec::new()].into_iter().cycle();
            same(&in_turn.take(table.len()).collect(), &table)?;
            same(&table[0], &page.board.left_over(&[])?)
        },
    },
    Form {
        en: "(So chase; if any lamp is left,|Chase,) press button {button} (of the top row|if you must,) and chase again.",
        tr: "(Öyleyse kovala; yanık lamba kalırsa üst satırda|Kovala, gerekirse) {button}. düğmeye bas ve yeniden kovala.",
        check: one_button_is_enough,
    },
    Form {
        en: "That solves every {side}×{side} that has a solution,",
        tr: "Çözümü olan her {side}×{side} tahta böyle çözülür,",
        check: |page, said| has_size(&page.board, said),
    },
    Form {
        en: "On a {side}×{side}, {count} top rows lead to a solution,",
        tr: "{side}×{side} tahtada {count} üst satır çözüme götürür;",
        check: |page, said| {
            has_size(&page.board, said)?;
            same(said.size("count"), page.before().solutions().len())
        },
    },
    Form {
        en: "Here one of them brings the {made} crosses down to {most}.",
        tr: "Burada biri, {made} çarpıyı {most}'_ indiriyor.",
        check: one_pattern_shortens,
    },
    Form {
        en: "That may stop short of the minimum,",
        tr: "Bu yol her zaman en kısa çözümü vermez;",
        check: |page, _| {
            let before = page.before();
            let stops_short = |solution| Some(page.shortened(solution)) > before.minimum();
            ensure(before.solutions().iter().any(stops_short), "it never does")
        },
    },
];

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
        en: "Now make a quiet pattern of the {side}×{side}. On a dark board, the {count} buttons with a cross have been pressed.",
        tr: "Şimdi {side}×{side} tahtanın bir sessiz desenini yapalım. Sönük tahtada çarpılı {count} düğmeye basıldı.",
        check: |page, said| {
            has_size(&page.board, said)?;
            same(said.size("count"), page.made.len())?;
            ensure(page.before().is_solved(), "the board was not dark")
        },
    },
    Form {
        en: "The board is dark again,",
        tr: "Tahta yine sönük;",
        check: |page, _| same(Vec::new(), page.board.left_over(&[])?),
    },
    Form {
        en: "The {made} crosses have solved this board, but {most} can do it.",
        tr: "Bu tahta {made} çarpıyla çözülmüş, oysa {most} çarpı yetiyor.",
        check: one_pattern_shortens,
    },
    Form {
        en: "Solve the board with the table, and then try the patterns until only {presses} crosses are left.",
        tr: "Tahtayı tabloyla çöz, sonra yalnızca {presses} çarpı kalana kadar desenleri dene.",
        check: takes_presses,
    },
    Form {
        en: "No pattern shortens it any more, so no solution is shorter.",
        tr: "Artık hiçbir desen çözümü kısaltmıyor; demek ki daha kısası yok.",
        check: |page, _| {
            let mut solutions = page.board.solutions().iter();
            solutions
                .try_for_each(|solution| same(Some(page.shortened(solution)), page.board.minimum()))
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
        en: "A {small}×{small} has no quiet pattern, and a {large}×{large} has {count}.",
        tr: "{small}×{small}'_ sessiz desen yoktur, {large}×{large}'_ {count} tane vardır.",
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
