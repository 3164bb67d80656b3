//! The command line. A case is `hamle ARGUMENTS [< FILE]`, run among copies of the release's
//! `files`, and its answer is the exit code and standard output. The database `hamle.db` has
//! one account.

use crate::promise::{Promise, WORDING};
use crate::rated::sign_up;
use crate::support::command::{Folder, run};
use crate::support::server::Server;
use crate::{filters, is_recording, releases, transcript};
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

#[test]
fn flags_and_spellings_are_still_accepted() {
    replay("flags.txt");
    if is_recording() {
        let entries = transcript::read(&releases()[0].join("flags.txt"));
        let cases: Vec<&str> = entries.iter().map(|entry| entry.case.as_str()).collect();
        assert_eq!(untried_flags("hamle", &cases), [""; 0]);
    }
}

#[test]
fn json_and_exit_codes_are_kept() {
    replay("json.txt");
}

#[test]
fn seeds_give_the_same() {
    replay("seeds.txt");
}

#[test]
fn plain_results_are_the_same() {
    replay("plain.txt");
}

fn replay(name: &str) {
    let promise = Promise {
        loose_keys: WORDING,
    };
    for release in releases() {
        transcript::replay(&release.join(name), promise, |case| answer(case, &release));
    }
}

fn answer(case: &str, release: &Path) -> String {
    let folder = Folder::new();
    let files = release.join("files");
    for entry in WalkDir::new(&files).into_iter().flatten() {
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&files).unwrap();
            folder.write(name.to_str().unwrap(), fs::read(entry.path()).unwrap());
        }
    }
    if case.contains("--database hamle.db") {
        sign_up(
            &Server::with_database(folder.path("hamle.db").to_str().unwrap()),
            "Ayşe",
        );
    }
    let (words, filters) = filters::split(case);
    let mut command = folder.command(&words[0]);
    match &words[1..] {
        [arguments @ .., sign, file] if sign == "<" => command
            .args(arguments)
            .stdin(fs::File::open(folder.path(file)).unwrap()),
        arguments => command.args(arguments),
    };
    let finished = command.env_remove("HAMLE_DATABASE").output().unwrap();
    let mut output = String::from_utf8_lossy(&finished.stdout).into_owned();
    for filter in filters {
        output = match filter.split_once(' ') {
            Some(("file", name)) => {
                String::from_utf8_lossy(&fs::read(folder.path(name)).unwrap_or_default()).into()
            }
            Some(("test-data", name)) => test_data(&folder.path(name)),
            _ => filters::apply(filter, &output),
        };
    }
    format!("exit {}\n{output}", finished.status.code().unwrap_or(-1))
}

/// The names and contents of a contest package's inputs and answers.
fn test_data(package: &Path) -> String {
    let mut data = String::new();
    for entry in WalkDir::new(package)
        .sort_by_file_name()
        .into_iter()
        .flatten()
    {
        let name = entry.file_name().to_string_lossy();
        if name.ends_with(".in") || name.ends_with(".ans") {
            data += &format!("{name}\n{}", fs::read_to_string(entry.path()).unwrap());
        }
    }
    data
}

/// The flags in the help of this command, or of those under it, that no case of theirs has.
fn untried_flags(command: &str, cases: &[&str]) -> Vec<String> {
    let help = run(&format!("{command} --help")).exits(0).out;
    if let Some((_, list)) = help.split_once("Commands:\n") {
        return list
            .lines()
            .take_while(|line| !line.is_empty())
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
            .filter(|name| !name.is_empty())
            .flat_map(|name| untried_flags(&format!("{command} {name}"), cases))
            .collect();
    }
    let tried: Vec<&str> = cases
        .iter()
        .filter_map(|case| case.strip_prefix(command))
        .flat_map(|arguments| arguments.split(' '))
        .collect();
    // A line is `  -o, --output <FILE>  …`, with spaces if there is no short flag.
    help.lines()
        .filter_map(|line| line.get(6..)?.split(' ').next())
        .filter(|flag| flag.starts_with("--") && *flag != "--help" && !tried.contains(flag))
        .map(|flag| format!("{command} {flag}"))
        .collect()
}
