//! `lambada judge`, on right answers and on each usual slip.

use super::board::{Board, boards};
use crate::LANGUAGES;
use crate::oracle::lambada::{Cell, Cells};
use crate::reader::{Api, Check, Form, Reader, Said, Scene, ensure, same, text_of};
use crate::support::command::Folder;
use serde_json::json;

#[derive(Clone, Debug)]
struct Answer {
    board: Board,
    /// The number in the first line; `None` is `-1`.
    count: Option<usize>,
    presses: Vec<Cell>,
}

impl Scene for Answer {
    fn at_end(&self) -> Check {
        Ok(())
    }
}

impl Answer {
    fn file(&self) -> String {
        let presses: String = self
            .presses
            .iter()
            .map(|(x, y)| format!("{x} {y}\n"))
            .collect();
        self.count
            .map_or("-1\n".into(), |count| format!("{count}\n{presses}"))
    }

    /// The board after the presses; an error if the answer is malformed.
    fn result(&self) -> Result<Board, String> {
        same(self.count, Some(self.presses.len()))?;
        self.board.after(self.presses.clone())
    }

    fn verdict_and_score(&self) -> (&'static str, f64) {
        match (self.count, self.board.minimum(), self.result()) {
            (None, None, _) => ("optimal", 1.0),
            (None, ..) => ("wrong", 0.0),
            (_, _, Err(_)) => ("malformed", 0.0),
            (_, _, Ok(board)) if !board.is_solved() => ("wrong", 0.0),
            (Some(count), Some(fewest), _) if count > fewest => {
                ("valid", fewest as f64 / count as f64)
            }
            _ => ("optimal", 1.0),
        }
    }
}

fn reaches_target(answer: &mut Answer, said: &Said) -> Check {
    ensure(answer.result()?.is_solved(), "it leaves lamps wrong")?;
    same(said.size("count"), answer.presses.len())?;
    let fewest = said.size(if said.has("fewest") {
        "fewest"
    } else {
        "count"
    });
    same(Some(fewest), answer.board.minimum())
}

fn lamps_left(answer: &mut Answer, said: &Said) -> Check {
    let result = answer.result()?;
    same(said.size("count"), result.wrong().len())?;
    same(said.has("dark"), result.is_target_on)?;
    let lamps: Cells = said
        .sizes("lamps")
        .chunks(2)
        .map(|cell| (cell[0], cell[1]))
        .collect();
    ensure(
        lamps.is_subset(result.wrong()),
        "one of those lamps is right",
    )?;
    same(said.has("cut"), lamps.len() < result.wrong().len())
}

/// Undoes just the slips that are named. The answer must then be right, and not before.
fn slips(answer: &mut Answer, said: &Said) -> Check {
    let board = &answer.board;
    let mut presses = answer.presses.clone();
    for (x, y) in &mut presses {
        if said.has("swapped") {
            std::mem::swap(x, y);
        }
        if said.has("from_zero") {
            (*x, *y) = (*x + 1, *y + 1);
        }
        if said.has("from_top") {
            *y = (board.height() + 1).saturating_sub(*y);
        }
    }
    ensure(answer.verdict_and_score().1 == 0.0, "it is right as it is")?;
    same(said.has("miscounted"), answer.count != Some(presses.len()))?;
    let goal = if said.has("opposite") {
        board.cells()
    } else {
        Cells::new()
    };
    same(&goal, board.after(presses)?.wrong())
}

const REASONS: &[Form<Answer>] = &[
    Form {
        en: "It reaches the target in {count} press(es)?, which is the minimum.",
        tr: "Hedefe {count} hamlede ulaşıyor; daha kısası yok.",
        check: reaches_target,
    },
    Form {
        en: "It reaches the target in {count} press(es)?; the minimum is {fewest}.",
        tr: "Hedefe {count} hamlede ulaşıyor; oysa {fewest} hamle yeter.",
        check: reaches_target,
    },
    Form {
        en: "The board has no solution, as the answer says.",
        tr: "Cevapta yazdığı gibi, tahtanın çözümü yok.",
        check: |answer, _| same((None, None), (answer.count, answer.board.minimum())),
    },
    Form {
        en: "The answer says -1, but the board has a solution.",
        tr: "Cevapta -1 yazıyor, oysa tahtanın çözümü var.",
        check: |answer, _| {
            same(
                (None, true),
                (answer.count, answer.board.minimum().is_some()),
            )
        },
    },
    Form {
        en: "The board has no solution, so the answer should be -1.",
        tr: "Tahtanın çözümü yok; cevap -1 olmalıydı.",
        check: |answer, _| {
            same(
                (true, None),
                (answer.count.is_some(), answer.board.minimum()),
            )
        },
    },
    Form {
        en: r"It leaves {count} lamps? (lit|(?<dark>dark)):(?<lamps>( \([0-9]+,[0-9]+\))+)(?<cut> …)?.",
        tr: r"Sonunda {count} lamba (yanık|(?<dark>sönük)) kalıyor:(?<lamps>( \([0-9]+,[0-9]+\))+)(?<cut> …)?.",
        check: lamps_left,
    },
    Form {
        en: "Line {line}: the count is {stated}, but {listed} (press follows|presses follow).",
        tr: "{line}. satır: hamle sayısı {stated} yazılmış, ama ardından {listed} hamle geliyor.",
        check: |answer, said| {
            same(said.size("line"), 1)?;
            same(Some(said.size("stated")), answer.count)?;
            same(said.size("listed"), answer.presses.len())
        },
    },
    Form {
        en: "Line {line}: the cell {x} {y} is off the board; x runs from 1 to {width} and y from 1 to {height}.",
        tr: "{line}. satır: {x} {y} karesi tahtanın dışında; x 1 ile {width}, y 1 ile {height} arasında olmalı.",
        check: |answer, said| {
            let (board, cell) = (&answer.board, (said.size("x"), said.size("y")));
            same(Some(&cell), answer.presses.get(said.size("line") - 2))?;
            same(
                (said.size("width"), said.size("height")),
                (board.width(), board.height()),
            )?;
            ensure(!board.cells().contains(&cell), "it is on the board")
        },
    },
    Form {
        en: "It would be right, but (((?<swapped>x and y are swapped)|(?<from_zero>cells are counted) from 0 instead of 1|(?<from_top>y is counted from the top instead of the bottom)|(?<opposite>it reaches the opposite target)|(?<miscounted>the count differs from the number of lines))(, | and )?)+.",
        tr: "Cevap doğru olacakmış, ama (((?<swapped>x ile y yer değiştirmiş)|(?<from_zero>kareler) 1'den değil 0'dan sayılmış|(?<from_top>y alttan değil üstten sayılmış)|(?<opposite>ters hedefe ulaşılmış)|(?<miscounted>hamle sayısı satır sayısını tutmuyor))(, | ve )?)+.",
        check: slips,
    },
];

const HEADING: &[Form<Answer>] = &[Form {
    en: "((?<optimal>optimal)|(?<valid>valid)|(?<wrong>wrong)|(?<malformed>malformed)), score (?<score>[0-9.]+)",
    tr: "((?<optimal>en iyi)|(?<valid>geçerli)|(?<wrong>yanlış)|(?<malformed>biçimi bozuk)), puan (?<score>[0-9.]+)",
    check: |answer, said| {
        let (verdict, score) = answer.verdict_and_score();
        ensure(said.has(verdict), &format!("it is {verdict}"))?;
        same(said.text("score"), &format!("{score:.4}"))
    },
}];

fn answers(board: &Board) -> Vec<Answer> {
    let first = |board: &Board| {
        board
            .solutions()
            .first()
            .map_or(vec![(1, 1)], |way| way.iter().copied().collect())
    };
    let best: Vec<Cell> = first(board);
    let changed = |change: &dyn Fn(Cell) -> Cell| best.iter().copied().map(change).collect();
    let top = board.height();
    let opposite = Board::new(board.width(), top, &board.lit(), !board.is_target_on);
    let lists = [
        best.clone(),
        [&best[..], &[(1, top); 2]].concat(),
        Vec::new(),
        first(&opposite),
        changed(&|(x, y)| (y, x)),
        changed(&|(x, y)| (x, top + 1 - y)),
        changed(&|(x, y)| (x - 1, y - 1)),
        changed(&|(x, y)| (x - 1, top - y)),
        changed(&|(x, y)| (top + 1 - y, x)),
    ];
    let counted = lists.map(|presses| (Some(presses.len()), presses));
    let others = [(None, Vec::new()), (Some(best.len() + 1), best)];
    let answer = |(count, presses)| Answer {
        board: board.clone(),
        count,
        presses,
    };
    counted.into_iter().chain(others).map(answer).collect()
}

#[test]
fn judgements_are_true() {
    let api = Api::start();
    let mut reader = Reader::new(&[REASONS], &[]);
    // Boards come in fives, so every third one gives each kind its turn.
    for answer in boards().iter().step_by(3).flat_map(answers) {
        let body = json!({ "puzzle": answer.board.file(), "answer": answer.file() });
        for language in LANGUAGES {
            let judgement = api.ask("lambada/judge", language, &body);
            assert_eq!(judgement["verdict"], answer.verdict_and_score().0, "{body}");
            reader.read(language, &text_of(&judgement["text"]), &answer);
        }
    }
    reader.finish();
}

#[test]
fn printed_verdicts_and_scores_are_true() {
    let mut reader = Reader::new(&[HEADING], &[REASONS]);
    let board = Board::dark(4, 3).after([(1, 1), (2, 3), (4, 1)]).unwrap();
    let folder = Folder::new();
    folder.write("board.gir", board.file());
    for answer in answers(&board) {
        folder.write("answer.cik", answer.file());
        for language in LANGUAGES {
            let run = folder.run(&format!(
                "hamle lambada judge board.gir answer.cik --lang {language}"
            ));
            assert_eq!(run.out.lines().count(), 2, "{run:?}");
            reader.read(language, &run.out, &answer);
        }
    }
    reader.finish();
}
