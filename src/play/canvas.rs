//! What all screens share: a title line, a board, a panel of text, and a line of buttons.
//! Colour only repeats what shapes and letters already say.

use hamle_coach::{Words, say};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

pub(super) struct Canvas<'a, A> {
    buffer: &'a mut Buffer,
    pub(super) words: Words,
    scroll: &'a mut usize,
    warning: Option<String>,
    /// The buttons, each with its key. The one without an action leaves the game.
    targets: Vec<(Rect, Option<char>, Option<A>)>,
    lacks_room: bool,
}

impl<'a, A> Canvas<'a, A> {
    pub(super) const NARROWEST_PANEL: usize = 20;

    pub(super) fn new(
        buffer: &'a mut Buffer,
        words: Words,
        scroll: &'a mut usize,
        warning: Option<String>,
    ) -> Self {
        Self {
            buffer,
            words,
            scroll,
            warning,
            targets: Vec::new(),
            lacks_room: false,
        }
    }

    /// The width, and the height between the title and the buttons.
    pub(super) fn room(&self) -> (usize, usize) {
        (
            self.buffer.area.width.into(),
            usize::from(self.buffer.area.height).saturating_sub(2),
        )
    }

    /// Whether a board of this size fits beside a panel. If not, the screen says only that.
    pub(super) fn require(&mut self, width: usize, height: usize) -> bool {
        self.lacks_room = width + Self::NARROWEST_PANEL > self.room().0 || height > self.room().1;
        !self.lacks_room
    }

    /// Writes at a place under the title, and returns the column after the text.
    pub(super) fn put(&mut self, x: usize, y: usize, text: &str, style: Style) -> usize {
        self.put_anywhere(x, y + 1, text, style).right().into()
    }

    /// The same for text that can be clicked.
    pub(super) fn target(
        &mut self,
        x: usize,
        y: usize,
        text: &str,
        style: Style,
        action: A,
    ) -> usize {
        let area = self.put_anywhere(x, y + 1, text, style);
        self.targets.push((area, None, Some(action)));
        area.right().into()
    }

    fn put_anywhere(&mut self, x: usize, y: usize, text: &str, style: Style) -> Rect {
        let clamp = |length: usize| u16::try_from(length).unwrap_or(u16::MAX);
        let area = Rect::new(clamp(x), clamp(y), clamp(Span::raw(text).width()), 1);
        if area.intersects(self.buffer.area) {
            self.buffer.set_string(area.x, area.y, text, style);
        }
        area
    }

    pub(super) fn title(&mut self, title: &str, outcome: &str) {
        let width = self.room().0;
        let bar = Style::new().reversed();
        self.put_anywhere(0, 0, &format!(" {title:width$}"), bar.bold());
        let start = width
            .saturating_sub(outcome.chars().count() + 1)
            .max(title.chars().count() + 3);
        self.put_anywhere(start, 0, outcome, bar.not_bold());
    }

    /// Paragraphs from this corner to the far one, which scroll if they are too long.
    pub(super) fn panel(&mut self, x: usize, y: usize, paragraphs: &[String]) {
        let width = self.room().0.saturating_sub(x + 1).clamp(1, 72);
        let height = self.room().1.saturating_sub(y);
        let text = self
            .warning
            .iter()
            .chain(paragraphs)
            .cloned()
            .collect::<Vec<_>>()
            .join("\n\n");
        let lines = textwrap::wrap(&text, width);
        *self.scroll = (*self.scroll).min(lines.len().saturating_sub(height));
        for (row, line) in lines.iter().skip(*self.scroll).take(height).enumerate() {
            self.put(x, y + row, line, Style::new());
        }
        if height > 0 && lines.len() > *self.scroll + height {
            let more = format!("{:width$}", say!(self.words, "play-more"));
            self.put(x, y + height - 1, &more, Style::new().bold());
        }
    }

    /// Each button is a key, the id of its label and its action. One for leaving follows.
    pub(super) fn buttons(&mut self, buttons: impl IntoIterator<Item = (char, &'static str, A)>) {
        let y = self.room().1 + 1;
        let mut x = 0;
        let buttons = buttons
            .into_iter()
            .map(|(key, id, action)| (key, id, Some(action)));
        for (key, id, action) in buttons.chain([('q', "button-quit", None)]) {
            let name = if key == '\n' {
                "Enter".to_owned()
            } else {
                key.to_ascii_uppercase().into()
            };
            let cap = self.put_anywhere(x, y, &format!(" {name} "), Style::new().reversed());
            let label = self.put_anywhere(
                cap.right().into(),
                y,
                &format!(" {} ", say!(self.words, id)),
                Style::new(),
            );
            self.targets.push((cap.union(label), Some(key), action));
            x = label.right().into();
        }
    }

    pub(super) fn finish(mut self) -> Vec<(Rect, Option<char>, Option<A>)> {
        if self.lacks_room {
            self.buffer.reset();
            self.targets.clear();
            self.panel(0, 0, &[say!(self.words, "play-enlarge")]);
        }
        self.targets
    }
}

/// The first of `shown` places among `count` that keeps `cursor` in sight. It moves by half a
/// window at a time, so that a click rarely shifts what is under the pointer.
pub(super) fn window(cursor: usize, shown: usize, count: usize) -> usize {
    let half = (shown / 2).max(1);
    (cursor.saturating_sub(half - 1) / half * half).min(count.saturating_sub(shown))
}
