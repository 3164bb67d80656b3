use super::canvas::{Canvas, window};
use super::player::run;
use super::screen::{Screen, arrow, stepped};
use super::store::Store;
use crate::failure::CommandResult;
use crate::session::Session;
use hamle_coach::nim::Side;
use hamle_coach::{Language, say};
use hamle_nim::{Heap, Move};
use hamle_ops::Context;
use hamle_ops::nim::{Game, Setup, View};
use ratatui::crossterm::event::KeyCode;
use ratatui::style::Style;

/// With no `setup`, the saved game goes on if there is one.
pub(crate) fn nim(game: Game, setup: Option<Setup>, session: &Session) -> CommandResult {
    let store = Store::of("nim");
    let game = store
        .load(setup.is_some(), Some::<Game>, session)?
        .unwrap_or(game);
    run(
        Nim::new(game, setup, session.seed, session.language),
        store,
        session,
    )
}

pub(super) struct Nim {
    view: View,
    setup: Setup,
    seed: u64,
    language: Language,
    /// The move being chosen, and the digits typed for it so far.
    chosen: Move,
    typed: u64,
    hints: usize,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Step(isize, isize),
    Digit(u64),
    /// What was typed is the number of a heap.
    Heap,
    Erase,
    /// The second time, it makes the move.
    Point(Move),
    Confirm,
    Hint,
    Undo,
    Again,
}

impl Nim {
    const STONES_SHOWN: u64 = 24;

    pub(super) fn new(game: Game, setup: Option<Setup>, seed: u64, language: Language) -> Self {
        let setup = setup.unwrap_or_else(|| Setup::like(&game));
        let view = game.view(&Context::unlimited(language));
        let chosen = Move::new(Heap::FIRST, 1);
        let mut screen = Self {
            view,
            setup,
            seed,
            language,
            chosen,
            typed: 0,
            hints: 0,
        };
        screen.show(game);
        screen
    }

    fn context(&self) -> Context<'static> {
        Context::unlimited(self.language)
    }

    fn game(&self) -> &Game {
        &self.view.game
    }

    fn show(&mut self, game: Game) {
        let position = game.position();
        let last = self.chosen.heap();
        let heap = position
            .live_heaps()
            .map(|(heap, _)| heap)
            .min_by_key(|heap| heap.index().abs_diff(last.index()))
            .unwrap_or(Heap::FIRST);
        self.chosen = Move::new(heap, position.rules().takes(u64::MAX).next().unwrap_or(1));
        self.view = game.view(&self.context());
        self.hints = 0;
    }

    fn may_move(&self) -> bool {
        self.game().to_move().is_some_and(|side| side != Side::Bot)
    }

    /// Why the move being chosen is not allowed.
    fn refusal(&self) -> Option<String> {
        self.game().clone().play(self.chosen, self.language).err()
    }

    fn step(&mut self, right: isize, down: isize) {
        let position = self.view.game.position();
        let live: Vec<(Heap, u64)> = position.live_heaps().collect();
        let at = live
            .iter()
            .position(|&(heap, _)| heap == self.chosen.heap())
            .unwrap_or(0);
        let Some(&(heap, stones)) = live.get(stepped(at, down, live.len().max(1))) else {
            return;
        };
        let rules = position.rules();
        let now = self.chosen.take;
        let wanted = now.saturating_add_signed(right as i64);
        let take = match rules.listed() {
            None => Some(wanted.clamp(1, rules.choices(stones))),
            Some(_) if right > 0 => rules
                .takes(stones)
                .find(|&take| take > now)
                .or(rules.takes(stones).next_back()),
            Some(_) => rules
                .takes(stones)
                .rfind(|&take| take <= wanted)
                .or(rules.takes(stones).next()),
        };
        self.chosen = Move::new(heap, take.unwrap_or(now));
    }

    /// In counting the player types the number to stop on, which may begin below the count.
    fn type_digit(&mut self, digit: u64, before: u64) {
        let position = self.game().position();
        let said = self.game().count().map_or(0, |(said, _)| said);
        let most = said
            + position
                .rules()
                .takes(position.stones(self.chosen.heap()))
                .next_back()
                .unwrap_or(0);
        let longer = before.saturating_mul(10).saturating_add(digit);
        self.typed = if longer <= most { longer } else { digit };
        self.chosen.take = self.typed.saturating_sub(said);
    }

    /// Stones are taken from the left, as numbers are said. Returns the lines used.
    fn draw_heaps(&self, canvas: &mut Canvas<'_, Action>) -> usize {
        let heaps = &self.view.heaps;
        let count = self.game().count();
        let shown = heaps.len().min(canvas.room().1 / 2).max(1);
        let gap = if heaps.len() <= 4 { 2 } else { 1 };
        let first = window(self.chosen.heap().index(), shown, heaps.len());
        for (row, (&stones, heap)) in heaps
            .iter()
            .zip(Heap::all())
            .skip(first)
            .take(shown)
            .enumerate()
        {
            let is_chosen = self.may_move() && heap == self.chosen.heap();
            let label = match (count, heaps.len()) {
                (Some(_), _) => String::new(),
                (_, 1) => format!("{stones:>2} "),
                _ => format!("{} {heap}: {stones:>2} ", if is_chosen { '>' } else { ' ' }),
            };
            let mut x = canvas.put(1, 1 + gap * row, &label, Style::new().bold());
            let mut y = 1 + gap * row;
            let margin = x;
            let lines = if heaps.len() == 1 { 2 } else { 1 };
            for take in 1..=stones.min(lines * Self::STONES_SHOWN + 1) {
                let face = count.map_or("●".to_owned(), |(said, _)| (said + take).to_string());
                if x + face.chars().count() + 4 > canvas.room().0
                    || take > lines * Self::STONES_SHOWN
                {
                    if lines == 1 || y > 1 {
                        canvas.put(x, y, " …", Style::new());
                        break;
                    }
                    x = margin;
                    y = 2;
                }
                let (text, style) =
                    match is_chosen && take <= self.chosen.take && self.refusal().is_none() {
                        true => (format!("[{face}]"), Style::new().yellow().bold()),
                        false => (format!(" {face} "), Style::new()),
                    };
                x = canvas.target(x, y, &text, style, Action::Point(Move::new(heap, take)));
            }
        }
        if first + shown < heaps.len() {
            canvas.put(3, 1 + gap * shown, "▼", Style::new());
        }
        (3 + gap * (shown - 1)).max(4)
    }
}

impl Screen for Nim {
    type Action = Action;
    type Saved = Game;

    fn saved(&self) -> Game {
        self.game().clone()
    }

    fn draw(&self, canvas: &mut Canvas<'_, Action>) {
        let words = canvas.words;
        let game = self.game();
        let view = &self.view;
        if !canvas.require(20, 10) {
            return;
        }
        canvas.title(
            &say!(words, "nim-title", mode = game.mode().id()),
            &say!(words, "nim-opponent", opponent = game.opponent().id()),
        );
        let top = if view.heaps.iter().all(|&stones| stones == 0) {
            1
        } else {
            self.draw_heaps(canvas)
        };
        let state = view
            .recent
            .iter()
            .chain([&view.text])
            .cloned()
            .collect::<Vec<_>>()
            .join(" ");
        let hints = game.hints(&self.context());
        let help = || {
            let kind = if game.count().is_some() {
                "count"
            } else if view.heaps.len() == 1 {
                "heap"
            } else {
                "heaps"
            };
            let amount = self
                .chosen
                .take
                .saturating_add(game.count().map_or(0, |(said, _)| said));
            say!(
                words,
                "nim-help",
                kind = kind,
                amount = amount,
                heap = self.chosen.heap()
            )
        };
        let paragraphs = match &view.review {
            Some(review) => [vec![state], review.paragraphs()].concat(),
            None if self.hints > 0 => [&[state], &hints[..self.hints.min(hints.len())]].concat(),
            None => [
                Some(view.rules.clone()),
                Some(state),
                self.may_move().then(|| self.refusal().unwrap_or_else(help)),
            ]
            .into_iter()
            .flatten()
            .collect(),
        };
        // The newest stage of a hint must be in sight, even under four heaps.
        let in_sight = if self.hints >= 3 {
            vec![
                paragraphs[0].clone(),
                paragraphs[paragraphs.len() - 1].clone(),
            ]
        } else {
            paragraphs
        };
        canvas.panel(2, top, &in_sight);
        canvas.buttons([
            ('\n', "button-move", Action::Confirm),
            ('h', "button-hint", Action::Hint),
            ('u', "button-undo", Action::Undo),
            ('n', "button-new", Action::Again),
        ]);
    }

    fn key(&self, key: KeyCode) -> Option<Action> {
        match key {
            KeyCode::Enter | KeyCode::Char(' ') => Some(Action::Confirm),
            KeyCode::Backspace | KeyCode::Delete => Some(Action::Erase),
            KeyCode::Char(':') => Some(Action::Heap),
            KeyCode::Char(digit) => digit.to_digit(10).map(|digit| Action::Digit(digit.into())),
            _ => arrow(key).map(|(right, down)| Action::Step(right, down)),
        }
    }

    fn act(&mut self, action: Action) {
        let mut game = self.game().clone();
        let typed = std::mem::take(&mut self.typed);
        match action {
            Action::Undo if game.undo() => self.show(game),
            Action::Again => {
                self.seed = self.seed.wrapping_add(1);
                if let Ok(game) = self.setup.start(self.seed, &self.context()) {
                    self.show(game);
                }
            }
            _ if !self.may_move() => {}
            Action::Step(right, down) => self.step(right, down),
            Action::Digit(digit) => self.type_digit(digit, typed),
            Action::Heap if (1..=self.view.heaps.len() as u64).contains(&typed) => {
                self.chosen = Move::new(Heap::numbered(typed as usize), self.chosen.take)
            }
            Action::Erase => self.step(-1, 0),
            Action::Point(chosen) if chosen != self.chosen => self.chosen = chosen,
            Action::Point(_) | Action::Confirm => match game.play(self.chosen, self.language) {
                Ok(()) => self.show(game),
                Err(_) => self.hints = 0,
            },
            Action::Hint => self.hints = self.hints % game.hints(&self.context()).len().max(1) + 1,
            Action::Undo | Action::Heap => {}
        }
    }

    fn idle(&mut self) -> bool {
        let mut game = self.game().clone();
        let has_moved = game.let_bot_move(&self.context());
        if has_moved {
            self.show(game);
        }
        has_moved
    }
}
