//! `lambada explain`, with its drawings.

use super::board::{Board, boards};
use crate::LANGUAGES;
use crate::oracle::lambada::Cells;
use crate::reader::{Api, Check, Form, Reader, Said, Scene, ensure, numbers_in, same, text_of};
use serde_json::json;

#[derive(Clone, Debug)]
struct Explanation {
    board: Board,
    /// The lit and the marked cells of the drawing that a sentence has announced.
    drawing: Option<(Cells, Cells)>,
    /// The lengths of the solutions that the text has yet to count, the shortest first.
    uncounted: Vec<usize>,
    /// The presses of the solution that it has shown.
    shown: Option<usize>,
    is_concluded: bool,
}

impl Scene for Explanation {
    fn at_end(&self) -> Check {
        ensure(self.drawing.is_none(), "a drawing is missing")?;
        ensure(self.uncounted.is_empty(), "some solutions are not counted")?;
        ensure(self.is_concluded, "there is no conclusion")
    }
}

/// The lit and the marked cells of a drawing, whose axes must be numbered rightly.
fn drawn_cells(board: &Board, said: &Said) -> Result<(Cells, Cells), String> {
    same(said.sizes("columns"), (1..=board.width()).collect())?;
    same(said.sizes("rows"), (1..=board.height()).rev().collect())?;
    let (mut lit, mut marked) = (Cells::new(), Cells::new());
    for (row, y) in said.text("rows").lines().zip((1..=board.height()).rev()) {
        let lamps: Vec<(usize, &str)> = row.match_indices(['#', '.']).collect();
        same(lamps.len(), board.width())?;
        for ((place, lamp), x) in lamps.into_iter().zip(1..) {
            if lamp == "#" {
                lit.insert((x, y));
            }
            if row[..place].ends_with('[') {
                marked.insert((x, y));
            }
        }
    }
    Ok((lit, marked))
}

fn drawing(scene: &mut Explanation, said: &Said) -> Check {
    same(Some(drawn_cells(&scene.board, said)?), scene.drawing.take())
}

fn witness(scene: &mut Explanation, said: &Said) -> Check {
    scene.is_concluded = true;
    let board = &scene.board;
    let (lit, marked) = drawn_cells(board, said)?;
    same(lit, board.lit())?;
    same(said.size("lamps"), marked.len())?;
    same(said.size("wrong"), (&marked & board.wrong()).len())?;
    ensure(said.size("wrong") % 2 == 1, "that number is even")?;
    ensure(board.flips_evenly(&marked), "a press flips an odd number")
}

fn chase(scene: &mut Explanation, said: &Said) -> Check {
    let (chased, marked) = scene.board.chased(&[])?;
    let truth = (marked.len(), chased.wrong().len());
    scene.drawing = Some((chased.lit(), marked));
    let left = if said.has("left") {
        said.size("left")
    } else {
        0
    };
    same((said.size("presses"), left), truth)
}

fn table(scene: &mut Explanation, said: &Said) -> Check {
    let lit_columns = |row: &str| -> Vec<usize> {
        let lamps = (1..).zip(row.matches(['#', '.']));
        lamps
            .filter(|&(_, lamp)| lamp == "#")
            .map(|(x, _)| x)
            .collect()
    };
    let rows = said.text("rows");
    same(numbers_in(rows), (1..=scene.board.width()).collect())?;
    same(rows.lines().map(lit_columns).collect(), scene.board.table())?;
    same(lit_columns(said.text("left")), scene.board.left_over(&[])?)
}

fn solution(scene: &mut Explanation, said: &Said) -> Check {
    let buttons = if said.has("buttons") {
        said.sizes("buttons")
    } else {
        Vec::new()
    };
    let (chased, marked) = scene.board.chased(&buttons)?;
    scene.shown = Some(marked.len());
    scene.drawing = Some((scene.board.lit(), marked));
    ensure(chased.is_solved(), "that leaves lamps wrong")?;
    same(Some(said.size("presses")), scene.shown)
}

const FORMS: &[Form<Explanation>] = &[
    Form {
        en: "A board {width} wide and {height} high; every lamp is to be (dark|(?<on>lit)).",
        tr: "Tahtanın eni {width}, boyu {height}; bütün lambalar (sönük|(?<on>yanık)) olmalı.",
        check: |scene, said| {
            let board = &scene.board;
            scene.drawing = Some((board.lit(), Cells::new()));
            same(said.has("on"), board.is_target_on)?;
            same(
                (said.size("width"), said.size("height")),
                (board.width(), board.height()),
            )
        },
    },
    Form {
        en: r"(?<rows>(\x20*[0-9]+ [\[#.][^\n]*\n)+)(?<columns>[0-9\x20]+)",
        tr: r"(?<rows>(\x20*[0-9]+ [\[#.][^\n]*\n)+)(?<columns>[0-9\x20]+)",
        check: drawing,
    },
    Form {
        en: "It is solved already: the answer is {presses} presses.",
        tr: "Tahta zaten çözülmüş: cevap {presses} hamle.",
        check: |scene, said| {
            scene.is_concluded = true;
            ensure(scene.board.is_solved(), "lamps are wrong")?;
            same(said.size("presses"), 0)
        },
    },
    Form {
        en: "After {presses} press(es)?, shown in brackets, the board is solved:",
        tr: "Köşeli ayraçla gösterilen {presses} hamle sonunda tahta çözülür.",
        check: chase,
    },
    Form {
        en: "After {presses} press(es)?, shown in brackets, {left} lamps? of the bottom row (is|are) wrong:",
        tr: "Köşeli ayraçla gösterilen {presses} hamle sonunda en alt satırda {left} yanlış lamba kalır.",
        check: chase,
    },
    Form {
        en: r"(?<rows>(\x20*x = [0-9]+( [#.])+\n)+) left over(?<left>[^\n]+)",
        tr: r"(?<rows>(\x20*x = [0-9]+( [#.])+\n)+) kalanlar(?<left>[^\n]+)",
        check: table,
    },
    Form {
        en: "The rows? for x = {buttons*}( is|, with lamps that come twice cancelled, are) just what is left over.",
        tr: "Tablonun x = {buttons*} (satırı|satırları, iki kez geçen lambalar birbirini götürünce) tam olarak kalan lambaları verir.",
        check: |scene, said| {
            let changed = scene.board.blank().left_over(&said.sizes("buttons"))?;
            same(changed, scene.board.left_over(&[])?)
        },
    },
    Form {
        en: "The best start is to press nothing in the top row. The chase then ends with every lamp right, after {presses} press(es)? in all:",
        tr: "En iyisi, üst satırda hiçbir düğmeye basmadan başlamak. Böyle kovalayınca toplam {presses} hamle sonunda bütün lambalar doğru olur:",
        check: solution,
    },
    Form {
        en: "Start again, and first press x = {buttons*} in the top row. The chase then ends with every lamp right, after {presses} press(es)? in all:",
        tr: "Baştan başla ve önce üst satırda x = {buttons*} düğme(sine|lerine) bas. Böyle kovalayınca toplam {presses} hamle sonunda bütün lambalar doğru olur:",
        check: solution,
    },
    Form {
        en: r"This board has no solution. Every press flips an even number of these {lamps} lamps, but an odd number of them \({wrong}\) must flip:\n\n(?<rows>(\x20*[0-9]+ [\[#.][^\n]*\n)+)(?<columns>[0-9\x20]+)",
        tr: r"Bu tahtanın çözümü yok. Hangi düğmeye basarsan bas, şu {lamps} lambanın içinden değişenlerin sayısı çifttir; oysa bunlardan {wrong} tanesi, yani tek sayıda lamba değişmeli:\n\n(?<rows>(\x20*[0-9]+ [\[#.][^\n]*\n)+)(?<columns>[0-9\x20]+)",
        check: witness,
    },
    Form {
        en: "The order of presses does not matter and pressing twice undoes itself,",
        tr: "Basma sırası fark etmez, iki kez basmak da hiç basmamakla aynıdır.",
        check: |scene, _| same(scene.board.after([(1, 1); 2])?.wrong(), scene.board.wrong()),
    },
    Form {
        en: "On a board of this size just {count} top row works, so this is the only solution.",
        tr: "Bu boyutta işe yarayan tek {count} üst satır var; yani başka çözüm yok.",
        check: |scene, said| same(said.size("count"), scene.board.solutions().len()),
    },
    Form {
        en: "On a board of this size exactly {count} top rows work.",
        tr: "Bu boyutta tam {count} üst satır işe yarar.",
        check: |scene, said| {
            scene.uncounted = scene.board.solutions().iter().map(Cells::len).collect();
            same(said.size("count"), scene.uncounted.len())
        },
    },
    Form {
        en: "{presses} press(es)?: {count}",
        tr: "{presses} hamle: {count}",
        check: |scene, said| {
            let shortest = scene.uncounted.first().copied();
            let count = scene
                .uncounted
                .extract_if(.., |length| Some(*length) == shortest)
                .count();
            same(
                (Some(said.size("presses")), said.size("count")),
                (shortest, count),
            )
        },
    },
    Form {
        en: "more: {count}",
        tr: "daha uzun: {count}",
        check: |scene, said| {
            same(
                said.size("count"),
                std::mem::take(&mut scene.uncounted).len(),
            )
        },
    },
    Form {
        en: "So the minimum is {presses} press(es)?.",
        tr: "Demek ki en az {presses} hamle gerekir.",
        check: |scene, said| {
            scene.is_concluded = true;
            same(Some(said.size("presses")), scene.shown)?;
            same(scene.shown, scene.board.minimum())
        },
    },
];

#[test]
fn explanations_are_true() {
    let api = Api::start();
    let mut reader = Reader::new(&[FORMS], &[]);
    for board in boards() {
        let body = json!({ "puzzle": board.file() });
        let scene = Explanation {
            board,
            drawing: None,
            uncounted: Vec::new(),
            shown: None,
            is_concluded: false,
        };
        for language in LANGUAGES {
            let text = text_of(&api.ask("lambada/explain", language, &body)["text"]);
            reader.read(language, &text, &scene);
        }
    }
    reader.finish();
}
