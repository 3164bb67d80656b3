//! The names of a class list, on the sheets and in the key.

use super::key::Piles;
use super::reader::View;
use crate::support::command::Folder;

/// They are made up, and chosen for their letters and their lengths.
const NAMES: [&str; 5] = [
    "Çağıl Işık",
    "İnci Öğütçü",
    "Gülşen Ümran Karamustafaoğulları Şahinbeyoğlu",
    "<b>&amp;</b>",
    "Ada Su",
];

/// Writes a list of so many names, and gives the option for it.
pub(super) fn list_in(folder: &Folder, count: usize) -> String {
    let letters =
        |number: usize| [number / 26, number % 26].map(|index| char::from(b'a' + index as u8));
    let more = (0..).map(|number| format!("Deneme K{}", String::from_iter(letters(number))));
    let names: Vec<String> = NAMES
        .map(str::to_owned)
        .into_iter()
        .chain(more)
        .take(count)
        .collect();
    folder.write("class.txt", names.join("\n"));
    format!("--pupils {}", folder.path("class.txt").display())
}

fn without_spaces(text: &str) -> String {
    text.replace(' ', "")
}

/// Each pile has its pupil's name in full, a part of it on every page, and nobody else's.
pub(super) fn check_piles(piles: &Piles) {
    let names = piles.pupils[0][0].printout.names();
    for (name, pages) in names.iter().zip(&piles.pupils) {
        assert!(
            pages
                .iter()
                .any(|page| page.texts().any(|text| text.words == *name))
        );
        for page in pages.iter().map(|page| page.page()) {
            let mut texts = page.texts().filter(|text| text.words.len() > 3);
            assert!(
                texts.any(|text| name.starts_with(&text.words)),
                "{name} is not on {page:?}"
            );
            let others = names.iter().filter(|other| *other != name);
            assert!(!others.into_iter().any(|other| page.words().contains(other)));
            page.note("named sheet");
        }
    }
}

/// The number of the sheet whose line starts with this cell.
pub(super) fn sheet_of_line(cell: View) -> usize {
    let words = cell.read();
    let (number, name) = words.split_once(". ").unwrap();
    let number: usize = number.parse().unwrap();
    assert_eq!(
        without_spaces(name),
        without_spaces(&cell.printout.names()[number - 1])
    );
    cell.note("named line");
    number
}

pub(super) fn check_solution_name(solution: View, sheet: usize) {
    let printout = solution.printout;
    let is_shared = printout.has_flag("--same") || printout.option("--layout") == Some("contest");
    if let Some(name) = printout.names().get(sheet - 1).filter(|_| !is_shared) {
        assert!(without_spaces(&solution.words()).contains(&without_spaces(name)));
        solution.note("named solution");
    }
}

/// Where all have the same puzzles, the key has a line to fill in for each pupil.
pub(super) fn check_mark_list(head: &[View], rows: &[Vec<View>]) {
    let numbers: Vec<usize> = head
        .iter()
        .filter_map(|cell| cell.read().parse().ok())
        .collect();
    assert!(numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]));
    let listed = rows.iter().map(|row| without_spaces(&row[0].read()));
    let names = head[0].printout.names();
    assert!(listed.eq(names.iter().map(|name| without_spaces(name))));
    head[0].note("mark list");
}
