use super::canvas::Canvas;
use super::player::run;
use super::screen::{Screen, arrow};
use super::store::Store;
use super::sudoku_board::Board;
use super::sudoku_hint::ShownHint;
use super::sudoku_notes::TakenNotes;
use crate::failure::{CommandResult, Failure};
use crate::session::Session;
use hamle_coach::say;
use hamle_coach::sudoku::{Edit, Figure, Voice, describe_violations};
use hamle_formats::sudoku::{Format, Writer, read_one};
use hamle_sudoku::{
    Cell, Difficulty, Digits, Generator, Grid, Level, Position, Puzzle, Search, Wish,
};
use ratatui::crossterm::event::KeyCode;
use ratatui::style::Style;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Unless a new game is wanted, the saved one goes on if there is one.
pub(crate) fn sudoku(
    wants_new: bool,
    new: impl FnOnce() -> Result<Position, Failure>,
    voice: Voice,
    session: &Session,
) -> CommandResult {
    let store = Store::of("sudoku");
    let seed = session.seed;
    let screen = match store.load(
        wants_new,
        |saved| Sudoku::restore(saved, seed, voice),
        session,
    )? {
        Some(screen) => screen,
        None => Sudoku::new(&new()?, seed, voice),
    };
    run(screen, store, session)
}

/// What a cell comes to hold: its row, its column, its digit or 0, and its pencil marks.
#[derive(Clone, Serialize, Deserialize)]
struct Change(usize, usize, u8, Vec<u8>);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Saved {
    /// A line of cells, or a variant's record.
    givens: String,
    moves: Vec<Vec<Change>>,
    /// The moves after this many are undone.
    done: usize,
}

pub(super) struct Sudoku {
    saved: Saved,
    position: Position,
    level: Option<Level>,
    cursor: Cell,
    writes_notes: bool,
    hint: Option<ShownHint>,
    /// A new game waits for a second press while this one is unfinished.
    is_asked_again: bool,
    seed: u64,
    voice: Voice,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Step(isize, isize),
    Select(Cell),
    /// 0 erases.
    Digit(u8),
    ToggleNotes,
    FillNotes,
    Hint,
    HintForCell,
    Undo,
    Redo,
    Again,
}

fn start_of(line: &str) -> Option<Position> {
    if let Ok(givens) = line.parse::<Grid>() {
        return Some(Position::new(givens));
    }
    Some(read_one(line)?.position())
}

fn replay(saved: &Saved) -> Option<Position> {
    replay_with(saved, |_, _, _| {})
}

/// Shows `follow` the cells of each move, and the positions before and after it.
fn replay_with(
    saved: &Saved,
    mut follow: impl FnMut(&[Cell], &Position, &Position),
) -> Option<Position> {
    let mut position = start_of(&saved.givens)?;
    for changes in saved.moves.get(..saved.done)? {
        let before = position.clone();
        let mut cells = Vec::new();
        for Change(row, col, digit, marks) in changes {
            let cell = Cell::new(*row, *col)?;
            position.enter(cell, *digit).ok()?;
            if !marks.is_empty() {
                position.mark(cell, marks.iter().copied().collect()).ok()?;
            }
            cells.push(cell);
        }
        follow(&cells, &before, &position);
    }
    Some(position)
}

impl Sudoku {
    pub(super) fn new(position: &Position, seed: u64, voice: Voice) -> Self {
        let line = Writer::new(Format::Line).next(position).unwrap_or_default();
        let size = position.size();
        let open = size
            .cells()
            .find(|&cell| position.filled().get(cell).is_none());
        let difficulty = Search::new().rating_to_level().rate(position.puzzle());
        let mut screen = Self {
            saved: Saved {
                givens: line.trim_end().to_owned(),
                moves: Vec::new(),
                done: 0,
            },
            position: position.restarted(),
            level: difficulty.ok().and_then(Difficulty::level),
            cursor: open.or(size.cells().next()).expect("a grid has cells"),
            writes_notes: false,
            hint: None,
            is_asked_again: false,
            seed,
            voice,
        };
        screen.change(
            size.cells()
                .map(|cell| {
                    (
                        cell,
                        position.entry(cell).unwrap_or(0),
                        position.marks(cell).unwrap_or_default(),
                    )
                })
                .collect(),
        );
        screen
    }

    pub(super) fn restore(saved: Saved, seed: u64, voice: Voice) -> Option<Self> {
        replay(&Saved {
            done: saved.moves.len(),
            ..saved.clone()
        })?;
        let position = replay(&saved)?;
        Some(Self {
            saved,
            position: position.clone(),
            ..Self::new(&position, seed, voice)
        })
    }

    fn marks(&self, cell: Cell) -> Digits {
        self.position.marks(cell).unwrap_or_default()
    }

    fn is_solved(&self) -> bool {
        let position = &self.position;
        position.open_count() == 0 && position.rules().violations(position.filled()).is_empty()
    }

    /// Makes one move of these cells' new digits and marks. Cells that stay as they are do not count.
    fn change(&mut self, mut cells: Vec<(Cell, u8, Digits)>) {
        cells.retain(|&(cell, digit, marks)| {
            self.position.givens().get(cell).is_none()
                && (digit, marks) != (self.position.entry(cell).unwrap_or(0), self.marks(cell))
        });
        if !cells.is_empty() {
            let change = |(cell, digit, marks): (Cell, u8, Digits)| {
                Change(cell.row(), cell.col(), digit, marks.iter().collect())
            };
            self.saved.moves.truncate(self.saved.done);
            self.saved
                .moves
                .push(cells.into_iter().map(change).collect());
            self.go_to(self.saved.done + 1);
        }
    }

    fn go_to(&mut self, done: usize) {
        self.saved.done = done.min(self.saved.moves.len());
        self.position = replay(&self.saved).unwrap_or(self.position.clone());
        self.hint = None;
    }

    /// What entering a digit changes: its own cell, and the notes of the cells that see that one. The
    /// digit that stood there gives back the notes that it took.
    fn changes_of_entry(&self, cell: Cell, digit: u8) -> Vec<(Cell, u8, Digits)> {
        let mut erased = self.position.clone();
        if self.position.givens().get(cell).is_some() || erased.enter(cell, 0).is_err() {
            return Vec::new();
        }
        let mut taken = TakenNotes::default();
        if self.position.entry(cell).is_some() {
            replay_with(&self.saved, |cells, before, after| {
                taken.follow(cells, before, after)
            });
        }
        let returned = BTreeMap::from_iter(taken.returned_in(&erased));
        let returned_to = |cell| returned.get(&cell).copied().unwrap_or_default();
        let rules = self.position.rules();
        let is_open_peer =
            |&peer: &Cell| rules.are_peers(cell, peer) && erased.entry(peer).is_none();
        let kept = |peer| {
            (self.marks(peer) | returned_to(peer))
                .iter()
                .filter(|&note| note != digit)
                .collect()
        };
        let peers = rules.size().cells().filter(is_open_peer);
        let notes = if digit == 0 {
            returned_to(cell)
        } else {
            Digits::default()
        };
        peers
            .map(|peer| (peer, 0, kept(peer)))
            .chain([(cell, digit, notes)])
            .collect()
    }

    fn fill_notes(&mut self) {
        let filled = self.position.filled();
        let unmarked =
            Puzzle::new(filled.clone(), self.position.rules().clone()).map(Position::new);
        let open = filled
            .size()
            .cells()
            .zip(unmarked.iter().flat_map(Position::candidates))
            .filter(|&(cell, _)| filled.get(cell).is_none());
        self.change(open.map(|(cell, all)| (cell, 0, all)).collect());
    }

    /// Carries out the stage that is shown, and tells the next.
    fn next_hint(&mut self) {
        self.hint = match self.hint.take() {
            Some(hint) => {
                self.apply(hint.edits());
                hint.next(&self.position, self.voice)
            }
            None => Some(ShownHint::new(&self.position, None, self.voice)),
        };
    }

    /// Makes a stage's edits as one move. A stage either enters one digit or changes notes, so its edits
    /// cannot affect one another.
    fn apply(&mut self, edits: &[Edit]) {
        let mut changes = Vec::new();
        for edit in edits {
            match *edit {
                Edit::Enter { cell, digit } => {
                    self.cursor = cell;
                    changes.extend(self.changes_of_entry(cell, digit));
                }
                Edit::Notes { cell, ref digits } => {
                    changes.push((cell, 0, digits.iter().copied().collect()))
                }
            }
        }
        self.change(changes);
    }

    /// Starts another puzzle of the same kind.
    fn again(&mut self) {
        let seed = self.seed.wrapping_add(1);
        let wish = Wish {
            size: self.position.size(),
            variants: self.position.rules().variants().collect(),
            level: self.level.or(Some(Level::Easy)),
            ..Wish::default()
        };
        if let Some(made) = Generator::new(wish, 1, seed)
            .ok()
            .and_then(|generator| generator.run().pop())
        {
            *self = Self::new(&Position::new(made.puzzle), seed, self.voice);
        }
    }

    fn paragraphs(&self, words: hamle_coach::Words) -> Vec<String> {
        let filled = self.position.filled();
        let notes: String = self.marks(self.cursor).iter().map(Grid::symbol).collect();
        match &self.hint {
            _ if self.is_asked_again => vec![say!(words, "sudoku-sure")],
            _ if self.is_solved() => vec![say!(words, "sudoku-solved")],
            Some(hint) => hint.paragraphs(words),
            None => {
                let notes = (!notes.is_empty()).then(|| {
                    say!(
                        words,
                        "sudoku-notes",
                        cell = self.voice.cell(self.cursor),
                        notes = notes
                    )
                });
                let help = say!(
                    words,
                    if self.writes_notes {
                        "sudoku-help-notes"
                    } else {
                        "sudoku-help"
                    }
                );
                let rules = self.position.rules();
                let legend = (!rules.is_classic()).then(|| Figure(rules).legend(self.voice));
                [
                    notes,
                    describe_violations(filled, rules, self.voice),
                    legend,
                    Some(help),
                ]
                .into_iter()
                .flatten()
                .collect()
            }
        }
    }
}

impl Screen for Sudoku {
    type Action = Action;
    type Saved = Saved;

    fn saved(&self) -> Saved {
        self.saved.clone()
    }

    fn draw(&self, canvas: &mut Canvas<'_, Action>) {
        let words = canvas.words;
        let size = self.position.size();
        let board = Board {
            position: &self.position,
            cursor: self.cursor,
            hint: self.hint.as_ref(),
            voice: self.voice,
        };
        let Some(left) = board.draw(Action::Select, canvas).map(|width| width + 1) else {
            return;
        };
        let level = self
            .level
            .map(|level| self.voice.level(level))
            .unwrap_or_default();
        let mut title = vec![
            format!("Sudoku {size}"),
            Figure(self.position.rules()).name(self.voice),
            level,
        ];
        title.retain(|part| !part.is_empty());
        let open = self.position.open_count();
        let mode = if self.writes_notes { "notes" } else { "digits" };
        canvas.title(
            &title.join(" · "),
            &say!(words, "sudoku-status", count = open, mode = mode),
        );
        let across = ((canvas.room().0 - left) / 3).min(size.side() + 1);
        for (at, digit) in (1..=size.side() as u8).chain([0]).enumerate() {
            let text = format!(
                " {} ",
                if digit == 0 {
                    '×'
                } else {
                    Grid::symbol(digit)
                }
            );
            canvas.target(
                left + at % across * 3,
                at / across,
                &text,
                Style::new().bold().underlined(),
                Action::Digit(digit),
            );
        }
        canvas.panel(left + 1, size.side() / across + 2, &self.paragraphs(words));
        canvas.buttons([
            ('h', "button-hint", Action::Hint),
            ('p', "button-pencil", Action::ToggleNotes),
            ('m', "button-fill", Action::FillNotes),
            ('u', "button-undo", Action::Undo),
            ('r', "button-redo", Action::Redo),
            ('n', "button-new", Action::Again),
        ]);
    }

    fn key(&self, key: KeyCode) -> Option<Action> {
        match key {
            KeyCode::Backspace | KeyCode::Delete | KeyCode::Char('.') => Some(Action::Digit(0)),
            KeyCode::Tab | KeyCode::Char(' ') => Some(Action::ToggleNotes),
            KeyCode::Char('w') => Some(Action::HintForCell),
            KeyCode::Char(symbol) => symbol
                .to_digit(self.position.size().side() as u32 + 1)
                .map(|digit| Action::Digit(digit as u8)),
            _ => arrow(key).map(|(right, down)| Action::Step(right, down)),
        }
    }

    fn act(&mut self, action: Action) {
        let cell = self.cursor;
        let was_asked = std::mem::take(&mut self.is_asked_again);
        match action {
            Action::Step(right, down) => self.cursor = self.position.size().step(cell, down, right),
            Action::Select(cell) => self.cursor = cell,
            Action::Digit(digit) if digit == 0 || !self.writes_notes => {
                self.change(self.changes_of_entry(cell, digit))
            }
            Action::Digit(_) if self.position.filled().get(cell).is_some() => {}
            Action::Digit(digit) => {
                let marks = self.marks(cell);
                let one = Digits::only(digit);
                self.change(vec![(cell, 0, (marks | one) - (marks & one))]);
            }
            Action::ToggleNotes => self.writes_notes ^= true,
            Action::FillNotes => self.fill_notes(),
            Action::Hint => self.next_hint(),
            Action::HintForCell => {
                self.hint = Some(ShownHint::new(&self.position, Some(cell), self.voice))
            }
            Action::Undo => self.go_to(self.saved.done.saturating_sub(1)),
            Action::Redo => self.go_to(self.saved.done + 1),
            Action::Again if was_asked || self.saved.done == 0 || self.is_solved() => self.again(),
            Action::Again => self.is_asked_again = true,
        }
    }
}
