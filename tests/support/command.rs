//! Commands, each run in a folder of its own.

use super::program;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

pub(crate) struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split at spaces; its first word is the program.
    pub(crate) fn command(&self, line: &str) -> std::process::Command {
        let mut words = line.split(' ');
        let mut command = std::process::Command::new(match words.next().unwrap() {
            "hamle" => program(),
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

    pub(crate) fn run_with(&self, line: &str, input: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(line), input)
    }

    /// Runs LibreOffice with a profile of its own, so that tests can do so at the same time.
    pub(crate) fn run_office(&self, arguments: &str) {
        let profile = format!(
            "-env:UserInstallation=file://{}",
            self.path("profile").display()
        );
        self.run(&format!("soffice {profile} --headless {arguments}"))
            .exits(0);
    }

    pub(crate) fn run(&self, line: &str) -> Run {
        self.run_with(line, "")
    }
}

impl Run {
    pub(crate) fn of(command: std::process::Command, input: impl Into<Vec<u8>>) -> Self {
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code().unwrap(),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }

    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:?}");
        self
    }

    #[track_caller]
    pub(crate) fn prints(self, out: &str) -> Self {
        assert_eq!(self.out, out, "{self:?}");
        self
    }

    #[track_caller]
    pub(crate) fn says(self, part: &str) -> Self {
        assert!(self.err.contains(part), "{part:?} is not in {self:?}");
        self
    }

    pub(crate) fn records(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    pub(crate) fn record(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

pub(crate) fn run(line: &str) -> Run {
    Folder::new().run(line)
}

pub(crate) fn run_with(line: &str, input: impl Into<Vec<u8>>) -> Run {
    Folder::new().run_with(line, input)
}
