//! Games that a release saved in full-screen play, resumed in a pseudo-terminal.

use crate::promise::Promise;
use crate::support::command::Folder;
use crate::support::program;
use crate::transcript::{self, Entry};
use crate::{is_recording, releases};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use std::fs;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

const STATE: &str = if cfg!(target_os = "macos") {
    "Library/Application Support/hamle"
} else {
    ".local/state/hamle"
};
const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";
const LEAVE_FULL_SCREEN: &str = "\x1b[?1049l";

#[test]
fn a_sudoku_resumes_with_its_notes_and_its_undone_move() {
    let start = |home: &Folder| {
        let puzzle =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        let mut terminal = Terminal::open(home, &format!("sudoku play {puzzle}"));
        terminal.press(&format!("4{RIGHT}p26p{DOWN}{DOWN}3u"));
        terminal.quit();
    };
    hold("sudoku", start, &["", "r", "uuuu"], |screen| {
        let rows = screen
            .lines()
            .filter_map(|line| line.split_once('│')?.1.rsplit_once('│'));
        let is_content = |letter: char| letter.is_numeric() || letter == '·';
        rows.map(|(row, _)| row.matches(is_content).collect())
            .collect()
    });
}

#[test]
fn a_lambada_resumes_with_its_presses() {
    let start = |home: &Folder| {
        let mut terminal = Terminal::open(home, "lambada play --size 4x3 --target on --seed 1");
        terminal.press(&format!("\r{RIGHT}{RIGHT}{DOWN}\r{DOWN}\r"));
        terminal.quit();
    };
    hold("lambada", start, &["", "u", "uuu"], |screen| {
        let lamp = |word: &str| match word.trim_matches(['[', ']']).chars().next()? {
            '█' => Some('#'),
            '·' => Some('.'),
            _ => None,
        };
        let rows = screen
            .lines()
            .map(|line| line.split(' ').filter_map(lamp).collect());
        rows.chain(found(
            screen,
            &["every lamp on", "Presses: 3", "Presses: 2", "Presses: 0"],
        ))
        .collect()
    });
}

#[test]
fn a_nim_resumes_with_its_rules_its_bot_and_its_moves() {
    let start = |home: &Folder| {
        let mut terminal = Terminal::open(
            home,
            "nim play 4 6 9 --limit 5 --misere --bot hard --seed 1",
        );
        terminal.press("2\r");
        terminal.wait_for("bot took");
        terminal.quit();
    };
    hold("nim", start, &["", "u"], |screen| {
        let heaps = screen.lines().map(|line| line.matches('●').collect());
        heaps
            .chain(found(screen, &["Hard bot", "1 to 5", "loses"]))
            .collect()
    });
}

fn found(screen: &str, phrases: &[&str]) -> Vec<String> {
    let shown = phrases.iter().filter(|phrase| screen.contains(**phrase));
    shown.map(ToString::to_string).collect()
}

/// Resumes the saved game once for each text of keys. `read` takes the game off the screen; when
/// the layout or the words change it follows, and the recording stays.
fn hold(game: &str, start: impl Fn(&Folder), tries: &[&str], read: impl Fn(&str) -> Vec<String>) {
    let state_file = format!("{STATE}/{game}.json");
    for release in releases() {
        let saved = release.join(format!("saved/{game}.json"));
        if is_recording() {
            let home = Folder::new();
            start(&home);
            fs::create_dir_all(release.join("saved")).unwrap();
            fs::copy(home.path(&state_file), &saved).unwrap();
        }
        let resume = |keys: &&str| {
            let home = Folder::new();
            home.write(&state_file, fs::read(&saved).unwrap());
            let mut terminal = Terminal::open(&home, &format!("{game} play"));
            terminal.press(keys);
            let mut lines = read(&terminal.quit());
            lines.retain(|line| !line.is_empty());
            Entry::new(&format!("resume, and press {keys:?}"), lines.join("\n"))
        };
        let entries: Vec<Entry> = tries.iter().map(resume).collect();
        transcript::hold(
            &saved.with_extension("txt"),
            Promise { loose_keys: &[] },
            &entries,
        );
    }
}

struct Terminal {
    process: Box<dyn portable_pty::Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    output: Vec<u8>,
}

impl Terminal {
    fn open(home: &Folder, arguments: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program());
        command.args(arguments.split(' '));
        command.env("HOME", home.path(""));
        command.env("LC_ALL", "C");
        command.env("TERM", "xterm");
        command.env_remove("XDG_STATE_HOME");
        let (sender, chunks) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let mut terminal = Self {
            process: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            chunks,
            output: Vec::new(),
        };
        drop(pair.slave);
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                sender.send(buffer[..length].to_vec()).ok();
            }
        });
        terminal.wait_for("Quit");
        terminal
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// False once the program has ended.
    fn receive(&mut self) -> bool {
        match self.chunks.recv_timeout(Duration::from_secs(120)) {
            Ok(chunk) => self.output.extend(chunk),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("it hangs at:\n{}", self.screen()),
        }
        true
    }

    fn wait_for(&mut self, text: &str) {
        while !self.screen().contains(text) {
            assert!(self.receive(), "it ended at:\n{}", self.screen());
        }
    }

    fn screen(&self) -> String {
        let output = String::from_utf8_lossy(&self.output);
        let mut parser = vt100::Parser::default();
        parser.process(output.split(LEAVE_FULL_SCREEN).next().unwrap().as_bytes());
        parser.screen().rows(0, 80).collect::<Vec<_>>().join("\n")
    }

    /// Gives the last screen.
    fn quit(mut self) -> String {
        self.press("q");
        while self.receive() {}
        assert!(self.process.wait().unwrap().success(), "{}", self.screen());
        self.screen()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.process.try_wait() {
            self.process.kill().ok();
        }
    }
}
