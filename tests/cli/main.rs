//! The real program, run as its users run it, each time in a folder of its own.

mod class;
mod contest;
mod corpus;
mod course;
mod datasets;
mod everywhere;
mod kept_files;
mod lambada;
mod making;
mod nim;
#[cfg(feature = "sheet")]
mod organiser;
mod paper;
mod pictures;
mod reports;
mod safety;
#[cfg(feature = "sheet")]
mod sheets;
mod sudoku;
#[path = "../support/mod.rs"]
mod support;
mod teaching;
mod variants;

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use support::command::{Folder, run, run_with};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

#[test]
fn the_examples_in_the_docs() {
    trycmd::TestCases::new()
        .register_bin("hamle", support::program())
        .env("LC_ALL", "C")
        .case("README*.md")
        .case("docs/*.md");
}
