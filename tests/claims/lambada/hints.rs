//! Every stage of a hint, for the shortest way and by hand. Hints are followed to the end.

use super::board::{Board, boards, highest_row, in_row};
use crate::LANGUAGES;
use crate::oracle::lambada::{Cell, Cells};
use crate::reader::{Api, Check, Form, Reader, Said, Scene, ensure, numbers_in, same, text_of};
use serde_json::json;

#[derive(Clone, Debug)]
struct Hint {
    board: Board,
    /// The shortest solutions that agree with all that has been said.
    ways: Vec<Cells>,
    /// The presses that do. Each stage narrows them down.
    presses: Cells,
    press: Option<Cell>,
}

impl Scene for Hint {
    fn at_end(&self) -> Check {
        let needs_press = self.board.minimum() > Some(0);
        ensure(
            self.press.is_some() == needs_press,
            "it must name a press just if one helps",
        )
    }
}

impl Hint {
    fn keep_ways(&mut self, agrees: impl Fn(&Cells) -> bool) -> Check {
        self.ways.retain(agrees);
        let useful: Cells = self.ways.iter().flatten().copied().collect();
        self.keep_presses(|cell| useful.contains(cell))
    }

    fn keep_presses(&mut self, agrees: impl Fn(&Cell) -> bool) -> Check {
        self.presses.retain(agrees);
        ensure(!self.presses.is_empty(), "no press fits all that is said")
    }

    fn keep_presses_under_highest_lamps(&mut self) -> Check {
        let wrong = self.board.wrong().clone();
        self.keep_presses(|&(x, y)| {
            Some(y + 1) == highest_row(&wrong) && wrong.contains(&(x, y + 1))
        })
    }
}

/// The rows that a hint quotes must be the table's, and must together mend the bottom row.
fn quoted_rows(scene: &mut Hint, said: &Said) -> Check {
    let board = scene.board.clone();
    let mut buttons = Vec::new();
    for row in said.text("rows").split(';') {
        let numbers = numbers_in(row);
        same(&numbers[1..], &board.blank().left_over(&numbers[..1])?)?;
        buttons.push(numbers[0]);
    }
    same(said.has("several"), buttons.len() > 1)?;
    same(board.blank().left_over(&buttons)?, in_row(board.wrong(), 1))?;
    // The hint stays the same while the learner presses these buttons, which shows under them.
    let top = board.height();
    buttons.retain(|&x| top == 2 || !board.wrong().contains(&(x, top - 1)));
    ensure(
        board.chased(&buttons)?.0.is_solved(),
        "the chase then leaves lamps wrong",
    )?;
    scene.keep_presses(|&(x, y)| y == top && buttons.contains(&x))
}

const SHORTEST: &[Form<Hint>] = &[
    Form {
        en: "The shortest way from here takes {count} press(es)?.",
        tr: "Buradan en kısa çözüm {count} basış sürüyor.",
        check: |scene, said| {
            same(Some(said.size("count")), scene.board.minimum())?;
            scene.ways = scene.board.solutions().to_vec();
            scene.keep_ways(|way| way.len() == said.size("count"))
        },
    },
    Form {
        en: "It starts in the top row;",
        tr: "Çözüm en üst satırda başlıyor;",
        check: |scene, _| {
            let top = scene.board.height();
            scene.keep_presses(|&(_, y)| y == top)
        },
    },
    Form {
        en: "It needs no press in the top row, so chase the lights: find the highest lamp that is wrong, and press the one below it.",
        tr: "En üst satıra basman gerekmiyor; ışıkları aşağı kovala: yanlış durumdaki en üst lambayı bul ve altındakine bas.",
        check: |scene, _| {
            let top = scene.board.height();
            scene.keep_ways(|way| in_row(way, top).is_empty())?;
            scene.keep_presses_under_highest_lamps()
        },
    },
    Form {
        en: "Row {y} needs {count} press(es)?.",
        tr: "{y}. satırda {count} lambaya basmalısın.",
        check: |scene, said| {
            scene.keep_ways(|way| in_row(way, said.size("y")).len() == said.size("count"))?;
            scene.keep_presses(|&(_, y)| y == said.size("y"))
        },
    },
];

const BY_HAND: &[Form<Hint>] = &[
    Form {
        en: "Chase the lights: find the highest lamp that is wrong, and press the button under it.",
        tr: "Işıkları kovala: en yukarıdaki yanlış lambayı bul ve altındaki düğmeye bas.",
        check: |scene, _| scene.keep_presses_under_highest_lamps(),
    },
    Form {
        en: r"That lamp is \({x},{y}\).",
        tr: r"O lamba \({x},{y}\).",
        check: |scene, said| {
            scene.keep_presses(|&(x, y)| (x, y + 1) == (said.size("x"), said.size("y")))
        },
    },
    Form {
        en: "The chase has left x = {lamps*} wrong in the bottom row.",
        tr: "Kovalayınca alt satırda x = {lamps*} yanlış kaldı.",
        check: |scene, said| same(said.sizes("lamps"), in_row(scene.board.wrong(), 1)),
    },
    Form {
        en: r"In the top row, (?<rows>(button [0-9]+ changes [0-9][0-9,and\x20]*(; )?)+). (Press that button|(?<several>Lamps that come twice cancel, so press those buttons)), and chase again.",
        tr: r"Üst satırda (?<rows>([0-9]+. düğme [0-9][0-9,ve\x20]* numaralı lambaları değiştirir(; )?)+). (O düğmeye bas|(?<several>İki kez geçen lambalar birbirini götürür; o düğmelere bas)) ve yeniden kovala.",
        check: quoted_rows,
    },
];

const LAST_STAGE: &[Form<Hint>] = &[
    Form {
        en: r"Press \({x},{y}\).",
        tr: r"\({x},{y}\) lambasına bas.",
        check: |scene, said| {
            let press = (said.size("x"), said.size("y"));
            scene.keep_presses(|&cell| cell == press)?;
            scene.press = Some(press);
            Ok(())
        },
    },
    Form {
        en: "The board is already solved.",
        tr: "Tahta zaten çözülmüş.",
        check: |scene, _| ensure(scene.board.is_solved(), "lamps are wrong"),
    },
    Form {
        en: "No presses can solve this board.",
        tr: "Nereye basılırsa basılsın bu tahta çözülemez.",
        check: |scene, _| same(None, scene.board.minimum()),
    },
];

/// Reads a hint in both languages, and returns the press that it names if that is a right one.
fn read_hint(api: &Api, reader: &mut Reader<Hint>, board: &Board, by_hand: bool) -> Option<Cell> {
    let scene = Hint {
        board: board.clone(),
        ways: Vec::new(),
        presses: board.cells(),
        press: None,
    };
    let body = json!({ "puzzle": board.file(), "by_hand": by_hand });
    let [english, turkish] = LANGUAGES.map(|language| {
        let hint = api.ask("lambada/hint", language, &body);
        let press = reader
            .read(language, &text_of(&hint["stages"]), &scene)
            .press;
        if let Some((x, y)) = press {
            assert_eq!(hint["press"], json!([x, y]), "{body}");
        }
        press
    });
    english.and(turkish)
}

fn follow_hints(mut reader: Reader<Hint>, by_hand: bool) {
    let api = Api::start();
    for start in boards() {
        let mut board = start.clone();
        let mut presses = 0;
        while let Some(press) = read_hint(&api, &mut reader, &board, by_hand) {
            board = board.after([press]).unwrap();
            presses += 1;
            // That is room for two chases and the top row.
            assert!(
                presses <= 2 * board.cells().len(),
                "hints go round in circles on {start:?}"
            );
        }
    }
    reader.finish();
}

#[test]
fn hints_lead_the_shortest_way() {
    follow_hints(Reader::new(&[SHORTEST, LAST_STAGE], &[]), false);
}

/// A board of one row has no chase, and gets the other hints.
#[test]
fn hints_by_hand_lead_to_a_solution() {
    follow_hints(Reader::new(&[BY_HAND, LAST_STAGE], &[SHORTEST]), true);
}
