//! Who wins, and how: a position against its mark and its verdict.

use super::position::{Position, Rules, amounts};
use super::{hard_steps, lessons};
use crate::oracle::nim::Move;
use crate::paper::Question;
use crate::paper::reader::{Form, View};

pub(super) const MARK_SECOND: Form = Form("^second$", "^ikinci$");
pub(super) const MARK_FIRST: Form = Form("^first$", "^başlayan$");
pub(super) const MARK_TAKE: Form = Form("^take {takes*}$", "^{takes*} al$");
pub(super) const MARK_STOP: Form = Form("^stop on {takes}$", "^{takes}'~ dur$");
pub(super) const MARK_MOVES: Form = Form(
    "^(?<moves>([0-9]+:[0-9]+ ?)+)$",
    "^(?<moves>([0-9]+:[0-9]+ ?)+)$",
);
pub(super) const SECOND_WINS: Form = Form(
    "The second player wins; no first move helps.",
    "İkinci oyuncu kazanır; kazandıran ilk hamle yok.",
);
pub(super) const FIRST_WINS: Form = Form(
    "The first player wins, ((?<none>having no move.)|(?<one>with one move:)|with any of these:)",
    "Başlayan kazanır((?<none>, çünkü hamlesi yok.)|(?<one>; kazandıran tek hamle:)|; kazandıran hamleler:)",
);
pub(super) const STOPS_ON: Form = Form(
    "The first player wins, by stopping on {stop}.",
    "Başlayan, {stop}'~ durarak kazanır.",
);
const NOTATION: Form = Form(
    "{short}:{short} takes {take} stones from heap {heap}.",
    "{short}:{short}, {heap}. yığından {take} taş almaktır.",
);
const GAME_NAME: Form = Form("[Tt]he 21 game", "21 oyunu");
const KIND: Form = Form("^Take {takes*}$", "^{takes*} taş al$");
const COUNT_BACK: Form = Form(
    r"write \+ if the player to move can win, and − if not.",
    r"sırası gelen kazanabiliyorsa \+, kazanamıyorsa − yaz.",
);

pub(super) struct NimQuestion(pub(super) Position);

impl Question for NimQuestion {
    const MAY_REPEAT: bool = true;
    const MOST_SOLUTIONS: usize = 12;

    fn read(view: View) -> Self {
        let position = Position::read(view);
        if view.printout.option("--unit").is_none() {
            assert_eq!(position.rules.is_misere, view.printout.has_flag("--misere"));
        }
        Self(position)
    }

    fn identity(&self) -> String {
        format!("{:?}", self.0)
    }

    fn section(&self, language: &str) -> String {
        let names = match (self.0.heaps.len(), self.0.rules.takes.as_deref()) {
            (1, Some([1, 2, 3])) => ["Take 1, 2 or 3", "1, 2 ya da 3 taş al"],
            (1, _) => ["Other moves", "Başka hamleler"],
            _ => ["Several heaps", "Birkaç yığın"],
        };
        names[usize::from(language == "tr")].to_owned()
    }

    fn check_mark(&self, cell: View) {
        let position = &self.0;
        assert_eq!(
            cell.take(MARK_SECOND).is_none(),
            position.is_won(),
            "{cell:?} for {position:?}"
        );
        if position.is_won() {
            assert_eq!(
                self.marked_moves(cell),
                position.winning_moves(),
                "{cell:?} for {position:?}"
            );
        }
    }

    /// A book has only the mark. A key tells the position again, and gives a verdict in words.
    fn check_solutions(&self, solutions: &[View]) {
        let &[view] = solutions else {
            panic!("a position has one answer: {solutions:?}");
        };
        if view.printout.option("--layout") == Some("book") {
            return self.check_mark(view);
        }
        assert_eq!(Position::read(view), self.0);
        check_verdict(view, &self.0);
        hard_steps::check(view, &self.0);
    }

    fn check_teaching(page: View, _: &[Self]) {
        page.take_all(GAME_NAME);
        for said in page.take_all(NOTATION) {
            assert_eq!(
                said.numbers("short"),
                [said.number("heap"), said.number("take")]
            );
        }
        check_count_back(page.opening());
        for card in page.opening().cards() {
            lessons::check_card(card);
            let mut texts = page.printout.pages().into_iter().flat_map(View::texts);
            assert!(
                !texts.any(|text| page.peek(text, COUNT_BACK).is_some()),
                "the lesson gives the table away"
            );
        }
        page.examples().into_iter().for_each(check_example);
    }
}

impl NimQuestion {
    fn marked_moves(&self, cell: View) -> Vec<Move> {
        if cell.take(MARK_FIRST).is_some() {
            return Vec::new();
        }
        let mut moves: Vec<Move> = if self.0.heaps.len() > 1 {
            let numbers = cell.expect(MARK_MOVES).numbers("moves");
            numbers
                .chunks(2)
                .map(|pair| (pair[0], pair[1] as u64))
                .collect()
        } else {
            let said = cell.expect(if self.0.is_counting {
                MARK_STOP
            } else {
                MARK_TAKE
            });
            amounts(&said, "takes")
                .into_iter()
                .map(|take| (1, take))
                .collect()
        };
        moves.sort_unstable();
        moves
    }
}

fn check_verdict(view: View, position: &Position) {
    let moves = position.winning_moves();
    if !position.is_won() {
        view.expect(SECOND_WINS);
    } else if position.is_counting {
        assert_eq!(
            moves,
            [(1, view.expect(STOPS_ON).number("stop") as u64)],
            "{view:?}"
        );
    } else {
        let said = view.expect(FIRST_WINS);
        assert_eq!(
            (said.has("none"), said.has("one")),
            (moves.is_empty(), moves.len() == 1),
            "{view:?}"
        );
        position.check_moves(view);
    }
}

fn check_example(view: View) {
    let named_takes = view.take(KIND).map(|said| amounts(&said, "takes"));
    let position = Position::read(view);
    assert!(
        named_takes.is_none() || named_takes == position.rules.takes,
        "{view:?}"
    );
    check_verdict(view, &position);
}

/// The table has a rule of its own over it. A sheet fills in two heaps, and a key all of them.
fn check_count_back(opening: View) {
    let Some((task, _)) = opening.locate(COUNT_BACK) else {
        return;
    };
    assert_same_on_every_page(opening, &task.words);
    let from_task = opening.between(task.place.y, opening.area.bottom);
    let mut oracle = Rules::read(from_task).oracle();
    let table = &from_task.tables()[0];
    let mut filled = 0;
    for ((stones, head), cell) in (0..).zip(&table[0]).zip(&table[1]) {
        assert_eq!(head.read(), stones.to_string());
        if !cell.words().is_empty() {
            let sign = if oracle.mover_wins(&[stones]) {
                "+"
            } else {
                "−"
            };
            assert_eq!(cell.read(), sign, "under {stones} after “{}”", task.words);
            filled += 1;
        }
    }
    if filled == table[0].len() {
        opening.note("count-back");
    }
}

/// The key must fill in the table for the very rule that the sheets have.
fn assert_same_on_every_page(view: View, task: &str) {
    let (_, ending) = task.split_once('+').unwrap();
    let texts = view.printout.pages().into_iter().flat_map(View::texts);
    for other in texts.filter(|text| text.words.ends_with(ending)) {
        assert_eq!(other.words, task);
    }
}
