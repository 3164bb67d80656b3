//! Takes over the terminal, and gives it back however the program ends.

use ratatui::DefaultTerminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use std::io::{self, stdout};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pub(super) struct Terminal {
    inner: DefaultTerminal,
    is_told_to_end: Arc<AtomicBool>,
}

fn restore() {
    let _ = execute!(
        stdout(),
        DisableMouseCapture,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

pub(super) fn full_screen(work: impl FnOnce(&mut Terminal) -> io::Result<()>) -> io::Result<()> {
    // Restoring first keeps a panic's message off the screen that is about to vanish.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
    let is_told_to_end = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, is_told_to_end.clone())?;
    }
    let result = terminal::enable_raw_mode()
        .and_then(|()| execute!(stdout(), EnterAlternateScreen, EnableMouseCapture))
        .and_then(|()| ratatui::Terminal::new(CrosstermBackend::new(stdout())))
        .and_then(|inner| {
            work(&mut Terminal {
                inner,
                is_told_to_end,
            })
        });
    restore();
    result
}

impl Terminal {
    pub(super) fn is_told_to_end(&self) -> bool {
        self.is_told_to_end.load(Relaxed)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.inner
            .draw(|frame| draw(frame.buffer_mut()))
            .map(|_| ())
    }

    /// `None` after `patience` with nothing but movements of the mouse.
    pub(super) fn next_event(&mut self, patience: Duration) -> io::Result<Option<Event>> {
        let start = std::time::Instant::now();
        while event::poll(patience.saturating_sub(start.elapsed()))? {
            match event::read()? {
                Event::Mouse(mouse) if mouse.kind.is_moved() => {}
                event => return Ok(Some(event)),
            }
        }
        Ok(None)
    }
}
