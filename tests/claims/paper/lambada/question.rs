//! The fewest presses: a board against its mark and its solutions.

use super::board::Board;
use super::{hard_steps, lessons};
use crate::oracle::lambada::Cells;
use crate::paper::Question;
use crate::paper::reader::{Form, Printout, View, numbers_in};

const TASK: Form = Form(
    "Turn all (off|(?<on>on)) in ({count} presses|one press).",
    "{count} basışta hepsini (söndür|(?<on>yak)).",
);
pub(super) const FOR_POINTS: Form = Form(
    "Turn all (off|(?<on>on)). Fewest: {count}.",
    "Hepsini (söndür|(?<on>yak)). En az {count} basış.",
);
pub(super) const MARK_YES: Form = Form("^Yes$", "^Evet$");
const ANYHOW: Form = Form("^Turn all off.$", "^Hepsini söndür.$");
pub(super) const CAN_IT_BE_DONE: Form = Form(
    r"Can all be turned (off|(?<on>on))\?",
    r"Hepsi (söndürülebilir|(?<on>yakılabilir)) mi\?",
);
pub(super) const MARK_NO: Form = Form("^No$", "^Hayır$");
const MARK: Form = Form(
    r"^{count}(?<star>\*)?(:(?<cells>( [1-9][1-9])+))?$",
    r"^{count}(?<star>\*)?(:(?<cells>( [1-9][1-9])+))?$",
);
const PRESS: Form = Form(r"\({x},{y}\)", r"\({x},{y}\)");
const NOTATION: Form = Form(
    "{pair} is column {x} and row {y}, from the bottom left.",
    "{pair}, sol alttan sayınca {x}. sütun, {y}. satırdır.",
);

pub(super) struct LambadaQuestion {
    board: Board,
    is_target_on: bool,
    /// It asks whether the board can be solved.
    is_open: bool,
    /// Every solution that has the fewest presses.
    shortest: Vec<Cells>,
}

/// Whether the lamps are to be on, and in how many presses, unless it asks if that can be done.
fn read_task(view: View) -> (bool, Option<usize>) {
    match view.take(TASK).or_else(|| view.take(FOR_POINTS)) {
        Some(said) => (said.has("on"), said.numbers("count").pop().or(Some(1))),
        None => (view.expect(CAN_IT_BE_DONE).has("on"), None),
    }
}

impl LambadaQuestion {
    fn new(board: Board, view: View) -> Self {
        let is_any_length = view.take(ANYHOW).is_some();
        let (is_target_on, presses) = if is_any_length {
            (false, None)
        } else {
            read_task(view)
        };
        let mut shortest = board.game(is_target_on).solutions();
        let fewest = shortest.first().map(Cells::len);
        let is_open = presses.is_none() && !is_any_length;
        assert!(
            is_open || presses == fewest || is_any_length && fewest.is_some(),
            "{view:?} over {board:?}"
        );
        assert!(
            board.crossed.is_empty() && board.ringed.is_empty(),
            "the answer is given away"
        );
        shortest.retain(|solution| Some(solution.len()) == fewest);
        Self {
            board,
            is_target_on,
            is_open,
            shortest,
        }
    }

    fn fewest(&self) -> Option<usize> {
        self.shortest.first().map(Cells::len)
    }

    fn check_drawn(&self, drawn: &Board) {
        assert_eq!(
            drawn.game(self.is_target_on),
            self.board.game(self.is_target_on)
        );
        if self.shortest.is_empty() {
            let to_flip = &drawn.game(self.is_target_on).wrong & &drawn.ringed;
            assert!(
                drawn.are_rings_quiet() && to_flip.len() % 2 == 1,
                "{drawn:?}"
            );
        } else {
            assert!(self.shortest.contains(&drawn.crossed), "{drawn:?}");
        }
    }

    /// A key of a few puzzles numbers the axes, repeats the task and names the presses.
    fn check_explanation(&self, view: View, drawn: &Board) {
        drawn.check_axes(view);
        if let Some(said) = view.take(TASK).or_else(|| view.take(FOR_POINTS)) {
            let count = said.numbers("count").pop().or(Some(1));
            assert_eq!((said.has("on"), count), (self.is_target_on, self.fewest()));
        }
        let presses = view.take_all(PRESS);
        if !presses.is_empty() {
            let named: Cells = presses
                .iter()
                .map(|said| (said.number("x"), said.number("y")))
                .collect();
            assert_eq!(named, drawn.crossed);
            view.note("named presses");
        }
    }
}

impl Question for LambadaQuestion {
    fn read(view: View) -> Self {
        let board = Board::only_in(view);
        board.check_axes(view);
        let question = Self::new(board, view.caption());
        if let Some(asked) = view.printout.option("--presses").map(numbers_in) {
            assert!((asked[0]..=asked[asked.len() - 1]).contains(&question.fewest().unwrap()));
        }
        if let Some(asked) = view.printout.option("--target") {
            assert!(asked.contains(if question.is_target_on { "on" } else { "off" }));
        }
        question
    }

    fn identity(&self) -> String {
        format!("{:?}", self.board.game(self.is_target_on))
    }

    fn section(&self, language: &str) -> String {
        match (self.fewest().filter(|_| !self.is_open), language) {
            (None, "tr") => "Çözülebilir mi?".to_owned(),
            (None, _) => "Can it be done?".to_owned(),
            (Some(count), "tr") => format!("{count} basış"),
            (Some(1), _) => "One press".to_owned(),
            (Some(count), _) => format!("{count} presses"),
        }
    }

    fn check_mark(&self, cell: View) {
        let Some(fewest) = self.fewest() else {
            cell.expect(MARK_NO);
            return;
        };
        if self.is_open {
            cell.expect(MARK_YES);
            return;
        }
        let said = cell.expect(MARK);
        assert_eq!(said.number("count"), fewest);
        assert_eq!(
            said.has("star"),
            self.shortest.len() > 1,
            "{cell:?} for {:?}",
            self.shortest
        );
        if said.has("star") {
            cell.note("star");
        }
        if said.has("cells") {
            let listed = said
                .numbers("cells")
                .iter()
                .map(|pair| (pair / 10, pair % 10))
                .collect();
            assert!(
                self.shortest.contains(&listed),
                "{cell:?} for {:?}",
                self.shortest
            );
            cell.note("listed presses");
        }
    }

    fn check_solutions(&self, solutions: &[View]) {
        let mut shown = Vec::new();
        for &view in solutions {
            let drawn = Board::only_in(view);
            self.check_drawn(&drawn);
            hard_steps::check(view, &drawn);
            if !drawn.row_labels(view).is_empty() {
                self.check_explanation(view, &drawn);
            }
            if self.shortest.is_empty() {
                view.note("rings");
            }
            shown.push(drawn.crossed);
        }
        if shown.len() > 1 {
            assert!(
                shown.len() == self.shortest.len()
                    && self.shortest.iter().all(|one| shown.contains(one))
            );
            solutions[0].note("other solutions");
        }
    }

    fn check_fairness(sheets: &[Vec<Self>], printout: &Printout) {
        let page = printout.pages()[0];
        if printout.has_flag("--unsolvable") {
            for sheet in sheets {
                let solvable = sheet
                    .iter()
                    .filter(|question| question.fewest().is_some())
                    .count();
                assert!((2 * solvable).abs_diff(sheet.len()) <= 1);
            }
            return page.note("half solvable");
        }
        let kinds = |sheet: &Vec<Self>| -> Vec<_> {
            let kind = |question: &Self| {
                (
                    question.board.width * question.board.height,
                    question.fewest(),
                )
            };
            sheet.iter().map(kind).collect()
        };
        assert!(sheets.iter().all(|sheet| kinds(sheet) == kinds(&sheets[0])));
        if let Some(asked) = printout.option("--presses").map(numbers_in) {
            let presses: Vec<usize> = sheets[0].iter().filter_map(Self::fewest).collect();
            assert!(kinds(&sheets[0]).is_sorted() && presses.is_sorted());
            assert_eq!(
                [presses.first(), presses.last()],
                [asked.first(), asked.last()]
            );
            page.note("rising");
        }
        if sheets
            .iter()
            .flatten()
            .all(|question| question.shortest.len() == 1)
        {
            page.note("one shortest answer");
        }
    }

    fn check_teaching(page: View, questions: &[Self]) {
        // A board must not give its answer away by being the only kind that asks.
        assert!(
            questions
                .windows(2)
                .all(|pair| pair[0].is_open == pair[1].is_open)
        );
        for said in page.take_all(NOTATION) {
            assert_eq!(
                said.number("pair"),
                10 * said.number("x") + said.number("y")
            );
        }
        page.opening()
            .cards()
            .into_iter()
            .for_each(lessons::check_card);
        lessons::check_patterns(page.opening());
        for example in page.examples() {
            let [unsolved, solved] = Board::all_in(example)
                .try_into()
                .expect("there are two boards");
            let sides =
                |board: &Board| [board.width.min(board.height), board.width.max(board.height)];
            assert!(
                questions
                    .iter()
                    .all(|question| sides(&question.board) != sides(&unsolved))
            );
            Self::new(unsolved, example).check_drawn(&solved);
        }
    }
}
