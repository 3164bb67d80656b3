//! The sentences of the lessons on presses, the chase and the table.

use super::board::{Board, in_row};
use super::pages::Page;
use crate::oracle::lambada::Cells;
use crate::reader::{Check, Form, Said, ensure, same};

pub(super) fn takes_presses(page: &mut Page, said: &Said) -> Check {
    same(Some(said.size("presses")), page.board.minimum())
}

pub(super) fn has_size(board: &Board, said: &Said) -> Check {
    same(
        (said.size("side"), said.size("side")),
        (board.width(), board.height()),
    )
}

fn was_pressed(page: &mut Page, said: &Said) -> Check {
    let button = (said.size("x"), page.board.height());
    same(&Cells::from([button]), &page.marked)?;
    same(
        page.board.blank().after([button])?.wrong(),
        page.board.wrong(),
    )
}

/// The fewest rows of the table that make what the chase leaves.
fn fewest_rows(board: &Board) -> Option<usize> {
    board
        .solutions()
        .iter()
        .map(|way| in_row(way, board.height()).len())
        .min()
}

pub(super) const BASICS: &[Form<Page>] = &[
    Form {
        en: "Put all lamps out with {presses} press.",
        tr: "{presses} hamlede hepsini söndür.",
        check: takes_presses,
    },
    Form {
        en: "The middle of the plus sign was the button.",
        tr: "Düğme, artının tam ortasındaydı.",
        check: |page, _| same((1, 5), (page.shortest()?.len(), page.board.wrong().len())),
    },
    Form {
        en: "{presses} press is enough.",
        tr: "{presses} hamle yeter.",
        check: takes_presses,
    },
    Form {
        en: "A corner switches {corner} lamps, and an edge {edge}.",
        tr: "Köşeye basınca {corner}, kenara basınca {edge} lamba değişir.",
        check: |page, said| {
            let switched = [(1, 1), (1, 2)].map(|cell| page.board.lamps.cross(cell).len());
            same([said.size("corner"), said.size("edge")], switched)
        },
    },
    Form {
        en: "Where two plus signs overlap, a lamp is switched twice and looks untouched. {presses} presses made this board.",
        tr: "İki artı üst üste gelirse ortak lamba iki kez değişir ve eski hâline döner. Bu tahta {presses} hamleyle yapıldı.",
        check: takes_presses,
    },
    Form {
        en: "The dark lamp between them belonged to both plus signs.",
        tr: "Aradaki sönük lamba iki artıda da vardı.",
        check: |page, _| {
            let crosses: Vec<Cells> = page
                .shortest()?
                .iter()
                .map(|&cell| page.board.lamps.cross(cell))
                .collect();
            same(2, crosses.len())?;
            same(1, (&crosses[0] & &crosses[1]).len())
        },
    },
    Form {
        en: "Someone pressed the marked button {times} times.",
        tr: "Biri işaretli düğmeye {times} kez basmış.",
        check: |page, said| {
            same(1, page.marked.len())?;
            let presses = page.marked.iter().copied().cycle().take(said.size("times"));
            same(
                page.board.blank().after(presses)?.wrong(),
                page.board.wrong(),
            )
        },
    },
    Form {
        en: "Two presses of one button cancel, so {many} do the same as {few}.",
        tr: "Aynı düğmeye iki kez basmak hiç basmamak gibidir; {many} kez basmak da {few} kez basmak gibi.",
        check: |page, said| {
            let pressed = |times| page.board.after(vec![(1, 1); said.size(times)]);
            same(pressed("many")?.wrong(), pressed("few")?.wrong())
        },
    },
    Form {
        en: "Two neighbouring buttons of the top row made this board.",
        tr: "Bu tahta, üst satırda yan yana iki düğmeye basılarak yapıldı.",
        check: |page, _| {
            let top = page.board.height();
            let mut pairs = (1..page.board.width()).map(|x| Cells::from([(x, top), (x + 1, top)]));
            ensure(
                pairs.any(|pair| page.board.solutions().contains(&pair)),
                "no such pair does",
            )
        },
    },
    Form {
        en: "Order never matters, and no button is worth pressing twice.",
        tr: "Sıra hiç fark etmez; bir düğmeye iki kez basmak da boşunadır.",
        check: |page, _| {
            same(
                page.board.after([(1, 1), (2, 1), (1, 1)])?.wrong(),
                page.board.after([(2, 1)])?.wrong(),
            )
        },
    },
    Form {
        en: "On a {side}×{side} board that has a solution, the chase alone finds one.",
        tr: "Çözümü olan bir {side}×{side} tahtada yalnızca kovalamak yeter.",
        check: |page, said| {
            has_size(&page.board, said)?;
            ensure(
                page.board.table().iter().all(Vec::is_empty),
                "the top row matters",
            )?;
            same(Some(0), fewest_rows(&page.board))
        },
    },
    Form {
        en: "There is no button under the bottom row.",
        tr: "Alt satırın altında düğme yok.",
        check: |page, _| {
            ensure(
                fewest_rows(&page.board) > Some(0),
                "the chase leaves nothing to mend",
            )
        },
    },
];

pub(super) const TABLES: &[Form<Page>] = &[
    Form {
        en: "(On a dark board,|Now) x = {x} has been pressed.",
        tr: "(Sönük tahtada|Şimdi) x = {x} düğmesine basıldı.",
        check: was_pressed,
    },
    Form {
        en: "And the last, x = {x}.",
        tr: "Sıra sonuncuda: x = {x}.",
        check: |page, said| {
            same(said.size("x"), page.board.width())?;
            was_pressed(page, said)
        },
    },
    Form {
        en: "(in the bottom row, b|B)utton {x} changes lamps {lamps*}.",
        tr: "(alt satırda )?{x}. düğme,? {lamps*} numaralı lambaları değiştirir.",
        check: |page, said| {
            was_pressed(page, said)?;
            same(said.sizes("lamps"), page.board.left_over(&[])?)
        },
    },
    Form {
        en: "A chase has left these lamps. Find them in your table, press that button of the top row, and chase again.",
        tr: "Kovalayınca bu lambalar kaldı. Onları tablonda bul, üst satırda o düğmeye bas ve yeniden kovala.",
        check: |page, _| {
            same(page.board.chased(&[])?.0.wrong(), page.board.wrong())?;
            same(Some(1), fewest_rows(&page.board))
        },
    },
    Form {
        en: "No single row of the table fits. Take {rows} rows: a lamp that is in both cancels. Press both buttons, and chase.",
        tr: "Tablodaki hiçbir satır tek başına uymuyor. {rows} satır seç: ikisinde de olan lamba değişmemiş olur. İki düğmeye de bas ve kovala.",
        check: |page, said| same(Some(said.size("rows")), fewest_rows(&page.board)),
    },
    Form {
        en: "Buttons {first} and {second} both change lamp {shared}, so together they change only {lamps*}.",
        tr: "{first}. ve {second}. düğmelerin ikisi de ortadaki lambayı değiştirir; birlikte yalnızca iki uçtakini değiştirmiş olurlar.",
        check: |page, said| {
            let (blank, width) = (page.board.blank(), page.board.width());
            let buttons = [said.size("first"), said.size("second")];
            // Turkish says "the middle lamp" and "those at the two ends".
            let (shared, lamps) = match said.has("shared") {
                true => (said.size("shared"), said.sizes("lamps")),
                false => (width.div_ceil(2), vec![1, width]),
            };
            for x in buttons {
                ensure(
                    blank.left_over(&[x])?.contains(&shared),
                    "one of them does not",
                )?;
            }
            same(&lamps, &blank.left_over(&buttons)?)?;
            same(lamps, page.board.left_over(&[])?)
        },
    },
    Form {
        en: "Here is the table for {side}×{side}, made in the same way.",
        tr: "İşte {side}×{side} için aynı yolla çıkarılmış tablo.",
        check: |page, said| has_size(&page.board, said),
    },
    Form {
        en: "With this table you can solve every {side}×{side} that has a solution.",
        tr: "Bu tabloyla, çözümü olan her {side}×{side} tahtayı çözebilirsin.",
        check: |page, said| has_size(&page.board, said),
    },
    Form {
        en: "Every row of the table changes an even number of lamps {lamps*}, and so does any mix of them. Here just one is lit.",
        tr: "Tablonun her satırı {lamps*} numaralı lambalardan çift sayıda lambayı değiştirir; birkaçı birlikte de öyle. Burada ise yalnızca biri yanıyor.",
        check: |page, said| {
            let lamps = said.sizes("lamps");
            let shared = |row: &Vec<usize>| row.iter().filter(|x| lamps.contains(x)).count();
            let is_even = |row| shared(row).is_multiple_of(2);
            ensure(
                page.board.table().iter().all(is_even),
                "a row changes an odd number",
            )?;
            same(1, shared(&page.board.left_over(&[])?))
        },
    },
    Form {
        en: "Buttons {first} and {second} together change just lamps {lamps*}.",
        tr: "{first}. ve {second}. düğmeler birlikte yalnızca {lamps*} numaralı lambaları değiştirir.",
        check: |page, said| {
            let buttons = [said.size("first"), said.size("second")];
            same(said.sizes("lamps"), page.board.blank().left_over(&buttons)?)?;
            same(said.sizes("lamps"), page.board.left_over(&[])?)
        },
    },
];
