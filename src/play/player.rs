//! Turns keys and clicks into a screen's actions, and saves the game after each.

use super::canvas::Canvas;
use super::screen::Screen;
use super::store::Store;
use super::terminal;
use crate::failure::{CommandResult, cannot_write, write_failure};
use crate::session::Session;
use hamle_coach::say;
use hamle_ops::Outcome;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Rect};
use std::io::{IsTerminal, stdin, stdout};
use std::time::Duration;

pub(crate) fn has_terminal() -> bool {
    stdin().is_terminal()
        && stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// A screen with what its last drawing made clickable.
pub(super) struct Player<S: Screen> {
    pub(super) screen: S,
    targets: Vec<(Rect, Option<char>, Option<S::Action>)>,
    scroll: usize,
    warning: Option<String>,
}

#[derive(PartialEq)]
pub(super) enum Effect {
    None,
    Acted,
    Quit,
}

impl<S: Screen> Player<S> {
    pub(super) fn new(screen: S) -> Self {
        Self {
            screen,
            targets: Vec::new(),
            scroll: 0,
            warning: None,
        }
    }

    pub(super) fn draw(&mut self, buffer: &mut ratatui::buffer::Buffer, session: &Session) {
        let mut canvas = Canvas::new(
            buffer,
            session.words,
            &mut self.scroll,
            self.warning.clone(),
        );
        self.screen.draw(&mut canvas);
        self.targets = canvas.finish();
    }

    pub(super) fn handle(&mut self, event: &Event) -> Effect {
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

pub(super) fn run(screen: impl Screen, mut store: Store, session: &Session) -> CommandResult {
    const IDLE: Duration = Duration::from_millis(500);
    if !has_terminal() {
        return Err(session.refusal("play-needs-terminal"));
    }
    let mut player = Player::new(screen);
    let played = terminal::full_screen(|terminal| {
        let mut effect = Effect::Acted;
        while effect != Effect::Quit && !terminal.is_told_to_end() {
            if effect == Effect::Acted {
                let failure = store.save(&player.screen.saved()).err();
                player.warning =
                    failure.map(|error| write_failure(&store.name(), &error, session.words));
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
    played.map_err(|error| cannot_write("<stdout>", &error, session.words))?;
    match player.warning {
        Some(warning) => session.warn(warning),
        None => session
            .console
            .say(&say!(session.words, "play-saved", game = store.game())),
    }
    Ok(Outcome::Done)
}
