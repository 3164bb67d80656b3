//! What a game must do to be played.

use super::canvas::Canvas;
use ratatui::crossterm::event::KeyCode;

pub(super) trait Screen {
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

/// Moves a cursor by one, around the edges of `count` places.
pub(super) fn stepped(at: usize, by: isize, count: usize) -> usize {
    (at + count).wrapping_add_signed(by) % count
}

/// An arrow key as steps to the right and down.
pub(super) fn arrow(key: KeyCode) -> Option<(isize, isize)> {
    match key {
        KeyCode::Left => Some((-1, 0)),
        KeyCode::Right => Some((1, 0)),
        KeyCode::Up => Some((0, -1)),
        KeyCode::Down => Some((0, 1)),
        _ => None,
    }
}
