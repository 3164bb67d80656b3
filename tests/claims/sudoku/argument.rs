//! What the sentences of one step have shown so far. A result must follow from that, so a true
//! result after the wrong reasons fails too.

use super::board::{Board, Fact};
use super::pattern::Said;
use super::sets::those;

pub(crate) type Verdict = Result<(), String>;

/// Fails the check with the text of the condition.
macro_rules! ensure {
    ($condition:expr) => {
        if !$condition {
            return Err(format!("not so: {}", stringify!($condition)));
        }
    };
}
pub(crate) use ensure;

/// A strong link: if `from` is false, then `to` is true.
pub(crate) struct Link {
    pub(crate) from: Fact,
    pub(crate) to: Fact,
    /// The almost locked set that makes it so, or else no cells.
    pub(crate) set: Vec<usize>,
}

pub(crate) struct Argument {
    /// As the step found it.
    pub(crate) board: Board,
    pub(crate) said: Vec<Said>,
    /// For each cell, a bit for each digit that the sentences have ruled out.
    ruled_out: Vec<u32>,
    pub(crate) facts: Vec<Fact>,
    pub(crate) links: Vec<Link>,
    /// The board under a supposition.
    pub(crate) trial: Option<Board>,
    /// Some cells, and every way to give them digits that makes a sum or a run.
    pub(crate) ways: (Vec<usize>, Vec<Vec<usize>>),
    /// The results, as cells and digits.
    pub(crate) placed: Vec<[usize; 2]>,
    pub(crate) removed: Vec<[usize; 2]>,
    pub(crate) uncovered: Vec<[usize; 2]>,
}

impl Argument {
    pub(crate) fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            said: Vec::new(),
            ruled_out: vec![0; board.filled.len()],
            facts: Vec::new(),
            links: Vec::new(),
            trial: None,
            ways: Default::default(),
            placed: Vec::new(),
            removed: Vec::new(),
            uncovered: Vec::new(),
        }
    }

    /// The sentences of this form so far.
    pub(crate) fn all(&self, form: &str) -> Vec<Said> {
        let of_form = self.said.iter().filter(|said| said.form == form);
        of_form.cloned().collect()
    }

    /// The sentence that words such as "these" and "there" refer to.
    pub(crate) fn last(&self, form: &str) -> Result<Said, String> {
        let last = self.all(form).pop();
        last.ok_or_else(|| format!("no sentence of the form {form} comes before it"))
    }

    pub(crate) fn last_two(&self, form: &str) -> Result<[Said; 2], String> {
        let last = self.all(form).last_chunk().cloned();
        last.ok_or_else(|| format!("two sentences of the form {form} must come before it"))
    }

    pub(crate) fn is_ruled_out(&self, cell: usize, digit: usize) -> bool {
        self.ruled_out[cell] & (1 << digit) != 0
    }

    pub(crate) fn rule_out(&mut self, cells: &[usize], digits: &[usize]) {
        for &cell in cells {
            for digit in digits {
                self.ruled_out[cell] |= 1 << digit;
            }
        }
    }

    pub(crate) fn leave_only(&mut self, cells: &[usize], digits: &[usize]) {
        let others = those(&self.board.digits(), |digit| !digits.contains(&digit));
        self.rule_out(cells, &others);
    }

    /// The facts of one of the cases are all true, so whatever each case rules out is out.
    pub(crate) fn either(&mut self, cases: &[Vec<Fact>]) {
        let board = self.board.clone();
        for cell in board.empty(&board.cells()) {
            let is_out = |digit| {
                let rules_out = |fact| board.rules_out(fact, cell, digit);
                cases.iter().all(|case| case.iter().any(rules_out))
            };
            self.rule_out(&[cell], &those(&board.candidates(cell), is_out));
        }
    }

    /// The digit is in one of the cells, so it leaves whatever sees them all.
    pub(crate) fn one_of(&mut self, digit: usize, cells: &[usize]) {
        let board = &self.board;
        let seeing = those(&board.cells(), |cell| board.sees_all(cell, cells));
        self.rule_out(&seeing, &[digit]);
    }

    /// The digits that the sentences leave to a cell, whatever its pencil marks say.
    pub(crate) fn digits_left(&self, cell: usize) -> Vec<usize> {
        let digits = self.board.digits();
        those(&digits, |digit| !self.is_ruled_out(cell, digit))
    }

    /// The empty cells that the sentences leave to a digit, whatever the pencil marks say.
    pub(crate) fn cells_left(&self, cells: &[usize], digit: usize) -> Vec<usize> {
        let empty = self.board.empty(cells);
        those(&empty, |cell| !self.is_ruled_out(cell, digit))
    }

    pub(crate) fn board_after(&self) -> Board {
        let mut board = self.board.clone();
        for &[cell, digit] in &self.removed {
            board.erase(cell, digit);
        }
        for &[cell, digit] in &self.placed {
            board.place(cell, digit);
        }
        board
    }
}
