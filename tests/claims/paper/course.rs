//! What the sheets of a unit have besides their game's: its title, and a briefing in the key.

use super::reader::{Printout, View};
use crate::support::command::run;
use serde_json::Value;

fn units(language: &str) -> Vec<Value> {
    run(&format!("hamle course --json --lang {language}"))
        .exits(0)
        .records()
}

/// The ids of a game's units.
pub(super) fn units_of(game: &str) -> Vec<String> {
    let of_game = units("en").into_iter().filter(|unit| unit["game"] == game);
    of_game
        .map(|unit| unit["id"].as_str().unwrap().to_owned())
        .collect()
}

/// Every page must bear the unit's title, and the key must say what `course` says of the unit.
pub(super) fn check_briefing(printout: &Printout, key: &[View]) {
    let Some(id) = printout.option("--unit") else {
        return;
    };
    let language = key[0].language();
    let units = units(language);
    let unit = |id: &Value| units.iter().find(|unit| unit["id"] == *id).unwrap();
    let title = |unit: &Value| {
        let (number, title) = (&unit["number"], unit["title"].as_str().unwrap());
        match language {
            "tr" => format!("{number}. ünite · {title}"),
            _ => format!("Unit {number} · {title}"),
        }
    };
    let expect = |page: View, words: &str| {
        let text = page.texts().find(|text| text.words == words);
        text.unwrap_or_else(|| panic!("{words} is not in {page:?}"))
            .read();
    };
    let own = unit(&id.into());
    printout
        .pages()
        .into_iter()
        .for_each(|page| expect(page, &title(own)));
    expect(key[0], own["goal"].as_str().unwrap());
    expect(key[0], own["mistake"].as_str().unwrap());
    let earlier: Vec<String> = own["builds_on"]
        .as_array()
        .unwrap()
        .iter()
        .map(unit)
        .map(title)
        .collect();
    if !earlier.is_empty() {
        expect(key[0], &earlier.join("; "));
    }
    key[0].note("briefing");
}
