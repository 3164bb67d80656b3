//! The real program, run as its users run it, each time in a folder of its own.

mod contest;
mod corpus;
mod everywhere;
mod lambada;
mod making;
mod nim;
#[cfg(feature = "sheet")]
mod sheets;
mod sudoku;
mod teaching;

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

struct Folder(tempfile::TempDir);

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split at spaces; its first word is the program.
    fn command(&self, line: &str) -> std::process::Command {
        let mut words = line.split(' ');
        let mut command = std::process::Command::new(match words.next().unwrap() {
            "hamle" => env!("CARGO_BIN_EXE_hamle").into(),
            local if local.starts_with("./") => self.path(local),
            program => program.into(),
        });
        command
            .args(words)
            .current_dir(&self.0)
            .env("LC_ALL", "C")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    fn run_with(&self, line: &str, input: impl Into<Vec<u8>>) -> Run {
        let output = assert_cmd::Command::from_std(self.command(line))
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            code: output.status.code().unwrap(),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }

    fn run(&self, line: &str) -> Run {
        self.run_with(line, "")
    }
}

impl Run {
    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:?}");
        self
    }

    #[track_caller]
    fn prints(self, out: &str) -> Self {
        assert_eq!(self.out, out, "{self:?}");
        self
    }

    #[track_caller]
    fn says(self, part: &str) -> Self {
        assert!(self.err.contains(part), "{part:?} is not in {self:?}");
        self
    }

    fn records(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    fn record(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

fn run(line: &str) -> Run {
    Folder::new().run(line)
}

fn run_with(line: &str, input: impl Into<Vec<u8>>) -> Run {
    Folder::new().run_with(line, input)
}

#[test]
fn the_examples_in_the_docs() {
    trycmd::TestCases::new()
        .env("LC_ALL", "C")
        .case("README*.md")
        .case("docs/*.md");
}
