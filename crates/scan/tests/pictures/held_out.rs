//! The figures of `docs/photos.md`. With `--nocapture`, each test prints its own.

use crate::camera::photo;
use crate::reading::screenshot;
use crate::{Game, read};
use hamle_ops::{Allowance, Limits, operations};
use hamle_scan::{Picture, Reading};
use hamle_sudoku::{Grid, Size};
use image::RgbImage;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde_json::{Value, json};
use std::fs;
use std::process::Command;

const PHOTOS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/corpus/photos");

#[derive(Debug, Default)]
struct Score {
    grids: usize,
    right: usize,
    accepted: usize,
    accepted_but_wrong: usize,
    cells: usize,
    wrong_cells: usize,
}

impl Score {
    /// `found` and `truth` have a character for each cell that is compared.
    fn add(&mut self, reading: Option<&Reading>, found: impl Fn(&Reading) -> String, truth: &str) {
        let text = reading.map(found).unwrap_or_default();
        let is_accepted = reading.is_some_and(|reading| reading.doubt.is_none());
        let right_cells = text.chars().zip(truth.chars()).filter(|(a, b)| a == b);
        self.grids += 1;
        self.right += usize::from(text == truth);
        self.accepted += usize::from(is_accepted);
        self.accepted_but_wrong += usize::from(is_accepted && text != truth);
        self.cells += truth.len();
        self.wrong_cells += truth.len() - right_cells.count();
    }

    #[track_caller]
    fn assert_right(&self, name: &str, least_share: f64) {
        println!("{name}: {self:?}");
        assert!(self.grids > 0 && self.right as f64 >= least_share * self.grids as f64);
        assert_eq!(self.accepted_but_wrong, 0);
    }
}

/// Training leaves out the puzzles whose digits add up to a multiple of three. The labels do not
/// tell printed digits from written ones.
fn score_of_photos(folder: &str) -> Score {
    let mut score = Score::default();
    let labels = fs::read_to_string(format!("{PHOTOS}/labels.tsv")).unwrap();
    for line in labels.lines().filter(|line| line.starts_with(folder)) {
        let fields = Vec::from_iter(line.split('\t'));
        let sum: u32 = fields[1]
            .chars()
            .filter_map(|digit| digit.to_digit(10))
            .sum();
        if sum.is_multiple_of(3) {
            let bytes = fs::read(format!("{PHOTOS}/{}", fields[0])).unwrap();
            let readings = Picture::decode(&bytes, u64::MAX).unwrap().read();
            let digits = |reading: &Reading| reading.position().filled().to_string();
            score.add(readings.unwrap_or_default().first(), digits, fields[1]);
        }
    }
    score
}

#[test]
#[ignore = "needs the corpus"]
fn newspapers_of_the_corpus() {
    let score = score_of_photos("newspapers");
    score.assert_right("newspapers", 0.985);
    assert!(10 * score.accepted >= 9 * score.grids);
}

#[test]
#[ignore = "needs the corpus"]
fn pencil_entries_and_notes_of_the_corpus() {
    let score = score_of_photos("pencil");
    score.assert_right("pencil", 0.75);
    assert!(200 * score.wrong_cells <= score.cells);
}

#[test]
#[ignore = "needs the corpus"]
fn grids_of_the_corpus_that_break_the_rules() {
    let score = score_of_photos("broken");
    score.assert_right("broken", 0.85);
    assert_eq!(score.accepted, 0);
}

#[test]
#[ignore = "is slow"]
fn screenshots() {
    let mut score = Score::default();
    for seed in 100..160 {
        let mut game = Game::new([Size::Four, Size::Six, Size::Nine][seed % 3], seed as u64);
        let readings = read(&screenshot(&mut game, seed)).unwrap_or_default();
        let both = |reading: &Reading| format!("{}{}", reading.givens, reading.entries);
        score.add(
            readings.first(),
            both,
            &format!("{}{}", game.givens, game.entries),
        );
    }
    score.assert_right("screenshots", 0.95);
}

/// The first page of a sheet, as a printer would give it.
fn printed(request: &Value) -> RgbImage {
    let entry = operations()
        .find(|entry| entry.name() == "sheet/sudoku")
        .unwrap();
    let call = entry.call(request.as_object().unwrap().clone(), Default::default());
    let sheet = call
        .unwrap()
        .run(&Allowance::default(), Limits::Wide)
        .unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sheet.pdf"), sheet.bytes).unwrap();
    let mut poppler = Command::new("pdftoppm");
    poppler.args("-r 120 -png -singlefile sheet.pdf page".split(' '));
    assert!(poppler.current_dir(&folder).status().unwrap().success());
    image::open(folder.path().join("page.png"))
        .unwrap()
        .into_rgb8()
}

#[test]
#[ignore = "needs Poppler"]
fn our_own_sheets_in_photos() {
    let mut score = Score::default();
    for seed in 0..24 {
        let size = [Size::Four, Size::Six, Size::Nine][seed as usize % 3];
        let games =
            (0..[1, 2, 4, 6][seed as usize % 4]).map(|index| Game::new(size, 10 * seed + index));
        let puzzles = Vec::from_iter(games.map(|game| game.givens.to_string()));
        let page = printed(&json!({ "puzzles": [puzzles.join("\n")], "per_page": puzzles.len() }));
        let readings = read(&photo(&page, &mut Pcg64::seed_from_u64(seed)));
        let readings = readings.unwrap_or_default();
        let givens = |reading: &Reading| Grid::to_string(&reading.givens);
        for (index, puzzle) in puzzles.iter().enumerate() {
            score.add(readings.get(index), givens, puzzle);
        }
    }
    score.assert_right("sheets", 0.95);
}

#[test]
#[ignore = "needs Poppler"]
fn no_variant_of_our_own_sheets_is_accepted() {
    let variants = ["jigsaw", "diagonal", "odd-even", "consecutive", "killer"];
    for (seed, variant) in (0..15).zip(variants.into_iter().cycle()) {
        let size = [4, 6, 9][seed as usize / 5];
        let request = json!({ "variant": variant, "size": size, "seed": seed });
        let page = printed(&request);
        for image in [photo(&page, &mut Pcg64::seed_from_u64(seed)), page] {
            let doubts = Vec::from_iter(
                read(&image)
                    .unwrap_or_default()
                    .iter()
                    .map(|grid| grid.doubt),
            );
            assert!(doubts.iter().all(Option::is_some), "{request}: {doubts:?}");
        }
    }
}
