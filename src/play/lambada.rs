use super::canvas::Canvas;
use super::lambada_board::Lamps;
use super::player::run;
use super::screen::{Screen, arrow, stepped};
use super::store::Store;
use crate::failure::{CommandResult, Failure};
use crate::session::Session;
use hamle_coach::lambada::Aids;
use hamle_coach::{Language, Words, say};
use hamle_lambada::{Board, Cell, Puzzle, Search, Target, Wish};
use hamle_ops::Context;
use hamle_ops::lambada::{Hint, HintReport};
use ratatui::crossterm::event::KeyCode;
use serde::{Deserialize, Serialize};

/// Every minimum up to this side is found at once.
const LONGEST_SIDE: usize = 29;

/// Unless a new game is wanted, the saved one goes on if there is one.
pub(crate) fn lambada(
    wants_new: bool,
    new: impl FnOnce() -> Result<Puzzle, Failure>,
    session: &Session,
) -> CommandResult {
    let Session { seed, language, .. } = *session;
    let store = Store::of("lambada");
    let screen = match store.load(
        wants_new,
        |saved| Lambada::restore(saved, seed, language),
        session,
    )? {
        Some(screen) => screen,
        None => Lambada::new(new()?, seed, language)
            .map_err(|id| session.error(say!(session.words, id, most = LONGEST_SIDE)))?,
    };
    run(screen, store, session)
}

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    /// A text picture of the start, top row first.
    board: String,
    all_on: bool,
    presses: Vec<[usize; 2]>,
}

pub(super) struct Lambada {
    start: Puzzle,
    minimum: usize,
    now: Puzzle,
    presses: Vec<Cell>,
    cursor: Cell,
    /// The hint, and how many of its stages are shown.
    hint: Option<(HintReport, usize)>,
    /// The table and the quiet patterns are shown, and hints follow the lessons.
    is_by_hand: bool,
    seed: u64,
    language: Language,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Step(isize, isize),
    Press(Cell),
    Hint,
    ToggleTable,
    DropPairs,
    Undo,
    Restart,
    Again,
}

impl Lambada {
    /// An error is the id of a message that says why the board cannot be played.
    pub(super) fn new(start: Puzzle, seed: u64, language: Language) -> Result<Self, &'static str> {
        if start.size().width().max(start.size().height()) > LONGEST_SIDE {
            return Err("play-board-too-large");
        }
        let minimum = start.solve().presses().ok_or("play-unsolvable")?.count();
        let cursor = Cell {
            x: 1,
            y: start.size().height(),
        };
        Ok(Self {
            now: start.clone(),
            start,
            minimum,
            presses: Vec::new(),
            cursor,
            hint: None,
            is_by_hand: false,
            seed,
            language,
        })
    }

    pub(super) fn restore(saved: Saved, seed: u64, language: Language) -> Option<Self> {
        let start = Puzzle::new(
            saved.board.parse().ok()?,
            if saved.all_on {
                Target::On
            } else {
                Target::Off
            },
        );
        let mut screen = Self::new(start, seed, language).ok()?;
        saved
            .presses
            .into_iter()
            .try_for_each(|[x, y]| screen.press(Cell { x, y }))?;
        Some(screen)
    }

    fn press(&mut self, cell: Cell) -> Option<()> {
        self.now = self.now.play(cell).ok()?;
        self.cursor = cell;
        self.hint = None;
        self.presses.push(cell);
        Some(())
    }

    fn undo(&mut self) -> Option<()> {
        let last = self.presses.pop()?;
        self.press(last)?;
        self.presses.pop().map(|_| ())
    }

    /// The buttons that were pressed an odd number of times.
    fn crosses(&self) -> Board {
        let mut crosses = Board::empty(self.now.size());
        for &cell in &self.presses {
            _ = crosses.toggle(cell);
        }
        crosses
    }

    /// With the table at hand, a solved board can still be shortened by a quiet pattern.
    fn is_over(&self) -> bool {
        self.now.is_solved() && !(self.is_by_hand && self.crosses().count() > self.minimum)
    }

    fn next_hint(&mut self) {
        let request = Hint {
            by_hand: self.is_by_hand,
            made: self.presses.iter().map(|cell| [cell.x, cell.y]).collect(),
            ..Hint::default()
        };
        let context = &Context::unlimited(self.language);
        let (hint, shown) = self
            .hint
            .get_or_insert_with(|| (request.run_on(&self.now, context), 0));
        *shown += 1;
        if *shown >= hint.stages.len()
            && let Some(cell) = hint.press
        {
            self.cursor = cell;
        }
    }

    /// What stands beside the board. `is_whole` says that all of the board is shown.
    fn paragraphs(&self, is_whole: bool, words: Words) -> Vec<String> {
        let count = self.presses.len();
        let crosses = self.crosses().count();
        if let Some((hint, shown)) = &self.hint {
            return hint.stages.iter().take(*shown).cloned().collect();
        }
        if self.now.is_solved() && count == self.minimum {
            return vec![say!(words, "lambada-perfect")];
        }
        if self.now.is_solved() {
            let solved = say!(
                words,
                "lambada-solved",
                count = count,
                minimum = self.minimum
            );
            let advice = if crosses < count {
                say!(words, "lambada-pairs", count = crosses)
            } else {
                say!(words, "lambada-shorten")
            };
            return vec![solved, advice];
        }
        if self.is_by_hand {
            return vec![say!(words, "lambada-crosses", count = crosses)];
        }
        let target = if self.now.target() == Target::On {
            "on"
        } else {
            "off"
        };
        let left = self.now.wrong_lamps().count();
        let goal = say!(words, "lambada-goal", target = target, count = left);
        let scrolls = (!is_whole).then(|| say!(words, "lambada-scrolls"));
        let all = [Some(goal), scrolls, Some(say!(words, "lambada-help"))];
        all.into_iter().flatten().collect()
    }
}

impl Screen for Lambada {
    type Action = Action;
    type Saved = Saved;

    fn saved(&self) -> Saved {
        Saved {
            board: self.start.lit().to_string(),
            all_on: self.start.target() == Target::On,
            presses: self.presses.iter().map(|cell| [cell.x, cell.y]).collect(),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_, Action>) {
        let words = canvas.words;
        let size = self.now.size();
        let count = self.presses.len();
        if !canvas.require(24, 8) {
            return;
        }
        let outcome = say!(
            words,
            "lambada-score",
            count = count,
            minimum = self.minimum
        );
        canvas.title(
            &format!("Lambada {}×{}", size.width(), size.height()),
            &outcome,
        );
        let board = Lamps {
            now: &self.now,
            cursor: self.cursor,
            crosses: self.is_by_hand.then(|| self.crosses()),
        };
        let (width, is_whole) = board.draw(Action::Press, canvas);
        let mut paragraphs = self.paragraphs(is_whole, words);
        if let Some(aids) = Aids::of(size).filter(|_| self.is_by_hand) {
            let room = canvas.room().0.saturating_sub(width + 3);
            paragraphs.extend(aids.describe(size, room.min(72), self.language));
        }
        canvas.panel(width + 2, 1, &paragraphs);
        canvas.buttons([
            ('\n', "button-press", Action::Press(self.cursor)),
            ('h', "button-hint", Action::Hint),
            ('t', "button-table", Action::ToggleTable),
            ('u', "button-undo", Action::Undo),
            ('s', "button-restart", Action::Restart),
            ('n', "button-new", Action::Again),
        ]);
    }

    fn key(&self, key: KeyCode) -> Option<Action> {
        match key {
            KeyCode::Enter | KeyCode::Char(' ') => Some(Action::Press(self.cursor)),
            KeyCode::Char('x') => Some(Action::DropPairs),
            _ => arrow(key).map(|(right, down)| Action::Step(right, down)),
        }
    }

    fn act(&mut self, action: Action) {
        let size = self.now.size();
        match action {
            Action::Step(right, down) => {
                self.cursor = Cell::at(
                    stepped(self.cursor.x_index(), right, size.width()),
                    stepped(self.cursor.y_index(), -down, size.height()),
                );
            }
            Action::Press(_) | Action::Hint if self.is_over() => {}
            Action::Press(cell) => _ = self.press(cell),
            Action::Hint => self.next_hint(),
            Action::ToggleTable => {
                self.is_by_hand ^= true;
                self.hint = None;
            }
            Action::DropPairs => self.presses = self.crosses().cells().collect(),
            Action::Undo => _ = self.undo(),
            Action::Restart => while self.undo().is_some() {},
            Action::Again => {
                let seed = self.seed.wrapping_add(1);
                let puzzle = Search::new()
                    .generate(size, self.now.target(), Wish::Solvable, seed)
                    .ok();
                if let Some(next) =
                    puzzle.and_then(|puzzle| Self::new(puzzle, seed, self.language).ok())
                {
                    *self = Self {
                        is_by_hand: self.is_by_hand,
                        ..next
                    };
                }
            }
        }
    }
}
