//! Snapshots of what learners read, in both languages.

mod input_texts;
mod lambada_texts;
mod nim_texts;
mod sudoku_texts;

use hamle_coach::Language;
use hamle_ops::{Context, Operation, read_fields};
use serde_json::Value;

fn run<T: Operation>(request: Value, language: Language) -> T::Report {
    let request: T = read_fields(request.as_object().unwrap(), language).unwrap();
    request.run(&Context::unlimited(language)).unwrap()
}

fn snapshot(name: &str, texts: impl Fn(Language) -> Vec<String>) {
    for language in [Language::English, Language::Turkish] {
        insta::assert_snapshot!(
            format!("{name}-{}", language.tag()),
            texts(language).join("\n\n=====\n\n")
        );
    }
}
