//! Full-screen play. A game is a [`Screen`]; this module runs one in the terminal and saves it.

mod canvas;
mod lambada;
mod nim;
mod store;
mod sudoku;
mod sudoku_board;
mod terminal;
#[cfg(test)]
mod tests;

pub(crate) use {lambada::lambada, nim::nim, sudoku::sudoku};

use crate::{commands::Outcome, session::Session};
use canvas::Canvas;
use hamle_coach::{Status, say};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Rect};
use std::io::{IsTerminal, stdin, stdout};
use std::time::Duration;
use store::Store;

trait Screen {
    type Action: Copy;
    type Saved: serde::Serialize;

    fn saved(&self) -> Self::Saved;
    fn draw(&self, canvas: &mut Canvas<'_, Self::Action>);
    /// For keys that no button shows.
    fn key(&self, key: KeyCode) -> Option<Self::Action>;
    fn act(&mut self, action: Self::Action);
    /// Called when the player has been idle for a moment; true if anything changed.
    fn idle(&mut self) -> bool {
        false
    }
}

pub(crate) fn has_terminal() -> bool {
    stdin().is_terminal()
        && stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// A screen with what its last drawing made clickable.
struct Player<S: Screen> {
    screen: S,
    targets: Vec<(Rect, Option<char>, Option<S::Action>)>,
    scroll: usize,
    warning: Option<String>,
}

#[derive(PartialEq)]
enum Effect {
    None,
    Acted,
    Quit,
}

impl<S: Screen> Player<S> {
    fn new(screen: S) -> Self {
        Self {
            screen,
            targets: Vec::new(),
            scroll: 0,
            warning: None,
        }
    }

    fn draw(&mut self, buffer: &mut ratatui::buffer::Buffer, session: &Session) {
        let mut canvas = Canvas::new(
            buffer,
            session.words,
            &mut self.scroll,
            self.warning.clone(),
        );
        self.screen.draw(&mut canvas);
        self.targets = canvas.finish();
    }

    fn handle(&mut self, event: &Event) -> Effect {
        const LINES_PER_SCROLL: usize = 4;
        let key = event
            .as_key_event()
            .filter(|key| key.kind != KeyEventKind::Release);
        let code = key.map(
            |key| match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
                (KeyCode::Esc, _) | (KeyCode::Char('c' | 'd'), true) => KeyCode::Char('q'),
                (KeyCode::Char('z'), true) => KeyCode::Char('u'),
                (KeyCode::Char('y'), true) => KeyCode::Char('r'),
                (KeyCode::Char('h'), true) => KeyCode::Backspace,
                (KeyCode::Char('?'), _) => KeyCode::Char('h'),
                (KeyCode::Char(letter), _) => KeyCode::Char(letter.to_ascii_lowercase()),
                (code, _) => code,
            },
        );
        let mouse = event.as_mouse_event();
        let target = match (
            code,
            mouse.map(|mouse| (mouse.kind, Position::new(mouse.column, mouse.row))),
        ) {
            (Some(KeyCode::Char('q')), _) => return Effect::Quit,
            (Some(KeyCode::PageDown), _) | (_, Some((MouseEventKind::ScrollDown, _))) => {
                self.scroll += LINES_PER_SCROLL;
                None
            }
            (Some(KeyCode::PageUp), _) | (_, Some((MouseEventKind::ScrollUp, _))) => {
                self.scroll = self.scroll.saturating_sub(LINES_PER_SCROLL);
                None
            }
            (Some(code), _) => {
                let button = self
                    .targets
                    .iter()
                    .find(|target| target.1.map(KeyCode::Char) == Some(code));
                button
                    .map(|button| button.2)
                    .or(self.screen.key(code).map(Some))
            }
            (_, Some((MouseEventKind::Down(MouseButton::Left), place))) => self
                .targets
                .iter()
                .find(|target| target.0.contains(place))
                .map(|target| target.2),
            _ => None,
        };
        match target {
            None => Effect::None,
            Some(None) => Effect::Quit,
            Some(Some(action)) => {
                self.screen.act(action);
                self.scroll = 0;
                Effect::Acted
            }
        }
    }
}

fn run(screen: impl Screen, mut store: Store, session: &Session) -> Outcome {
    const IDLE: Duration = Duration::from_millis(500);
    if !has_terminal() {
        return Err(session
            .error(say!(session.words, "play-needs-terminal"))
            .into());
    }
    let mut player = Player::new(screen);
    let played = terminal::full_screen(|terminal| {
        let mut effect = Effect::Acted;
        while effect != Effect::Quit && !terminal.is_told_to_end() {
            if effect == Effect::Acted {
                let failure = store.save(&player.screen.saved()).err();
                player.warning = failure.map(|error| session.write_failure(&store.name(), &error));
            }
            terminal.draw(|buffer| player.draw(buffer, session))?;
            effect = match terminal.next_event(IDLE)? {
                Some(event) => player.handle(&event),
                None if player.screen.idle() => Effect::Acted,
                None => Effect::None,
            };
        }
        Ok(())
    });
    played.map_err(|error| session.cannot_write("<stdout>", &error))?;
    match player.warning {
        Some(warning) => session.warn(warning),
        None => session
            .console
            .say(&say!(session.words, "play-saved", game = store.game())),
    }
    Ok(Status::Done)
}

/// Moves a cursor by one, around the edges of `count` places.
fn stepped(at: usize, by: isize, count: usize) -> usize {
    (at + count).wrapping_add_signed(by) % count
}

/// An arrow key as steps to the right and down.
fn arrow(key: KeyCode) -> Option<(isize, isize)> {
    match key {
        KeyCode::Left => Some((-1, 0)),
        KeyCode::Right => Some((1, 0)),
        KeyCode::Up => Some((0, -1)),
        KeyCode::Down => Some((0, 1)),
        _ => None,
    }
}
