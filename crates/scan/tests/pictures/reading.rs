//! What must be read, and read exactly.

use crate::camera::{file, photo};
use crate::page::{BLACK, Colour, Page, WHITE, filled, middle};
use crate::{Game, decoded, only_grid, read, with_digit};
use hamle_scan::{Doubt, Picture, Point, Quad, Reading};
use hamle_sudoku::{Grid, Size};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{rotate90, rotate180, rotate270};
use image::{ImageEncoder, ImageFormat, RgbImage};
use rand::RngExt;

const SIZES: [Size; 3] = [Size::Four, Size::Six, Size::Nine];

#[track_caller]
fn assert_accepted(reading: &Reading, givens: &Grid, entries: &Grid) {
    let texts = |grids: [&Grid; 2]| grids.map(Grid::to_string);
    assert_eq!(
        texts([&reading.givens, &reading.entries]),
        texts([givens, entries])
    );
    assert_eq!((reading.doubt, &reading.doubtful[..]), (None, &[][..]));
}

#[test]
fn each_size_is_read_from_each_format_whichever_way_is_up() {
    for size in SIZES {
        let game = Game::new(size, 1);
        let image = Page::of(&game.givens).image();
        let turned = [
            rotate90(&image),
            rotate180(&image),
            rotate270(&image),
            image,
        ];
        let formats = [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP];
        for (image, format) in turned.iter().zip(formats.into_iter().cycle()) {
            let picture = Picture::decode(&file(image, format), u64::MAX).unwrap();
            assert_accepted(
                &picture.read().unwrap()[0],
                &game.givens,
                &Grid::empty(size),
            );
        }
    }
}

#[test]
fn photos_are_read_at_any_angle_curved_and_in_shadow() {
    let fonts = [
        dejavu::serif::regular(),
        dejavu::sans::bold(),
        dejavu::sans_mono::regular(),
    ];
    for seed in 0..9 {
        let size = SIZES[seed % 3];
        let mut game = Game::new(size, seed as u64);
        let mut page = Page::around(&game.givens, 50, WHITE);
        page.font = fonts[seed / 3];
        page.puzzle(&game.givens, BLACK);
        let reading = only_grid(&photo(&page.image(), &mut game.rng));
        assert_accepted(&reading, &game.givens, &Grid::empty(size));
    }
}

#[test]
fn written_digits_are_entries_and_notes_are_nothing() {
    for seed in 0..6 {
        let mut game = Game::new(SIZES[seed % 3], seed as u64);
        let mut page = Page::of(&game.givens);
        page.write(&game.entries, &mut game.rng);
        let is_open = |&cell: &_| game.givens.get(cell).or(game.entries.get(cell)).is_none();
        for (x, y) in game
            .givens
            .size()
            .cells()
            .filter(is_open)
            .step_by(2)
            .map(middle)
        {
            for across in [-0.3, -0.08] {
                let digit = game.rng.random_range(1..=4);
                page.scribble(digit, (x + across, y - 0.28), 0.24, &mut game.rng);
            }
        }
        let reading = only_grid(&photo(&page.image(), &mut game.rng));
        assert_eq!(
            [&reading.givens, &reading.entries],
            [&game.givens, &game.entries]
        );
    }
}

#[test]
fn a_wrong_entry_stays_wrong() {
    for seed in 0..6 {
        let mut game = Game::new(Size::Nine, seed);
        let (cell, right) = filled(&game.entries).nth(3).unwrap();
        let index = 9 * cell.row_index() + cell.col_index();
        let entries = with_digit(&game.entries, index, right % 9 + 1);
        let mut page = Page::of(&game.givens);
        page.write(&entries, &mut game.rng);
        let reading = only_grid(&page.image());
        assert_eq!(reading.entries.get(cell), entries.get(cell));
        // A neat digit may be taken for a given, but never without a question.
        for (cell, digit) in filled(&entries) {
            let is_asked =
                reading.doubtful.contains(&cell) && reading.givens.get(cell) == Some(digit);
            assert!(
                is_asked || reading.entries.get(cell) == Some(digit),
                "{cell}"
            );
        }
    }
}

/// An app's paper, its highlight, its givens and its entries.
const THEMES: [[Colour; 4]; 4] = [
    [WHITE, [225, 235, 250], BLACK, [20, 90, 210]],
    [[24, 26, 32], [50, 58, 76], [235, 235, 235], [110, 170, 255]],
    [
        [250, 244, 226],
        [240, 225, 160],
        [60, 45, 30],
        [30, 125, 60],
    ],
    [[0, 0, 0], [45, 45, 45], WHITE, [255, 170, 60]],
];

/// With a highlighted row and column, and notes in their places.
pub(crate) fn screenshot(game: &mut Game, theme: usize) -> RgbImage {
    let [paper, highlight, given, entry] = THEMES[theme % THEMES.len()];
    let size = game.givens.size();
    let mut page = Page::around(&game.givens, game.rng.random_range(36..110), paper);
    let chosen = game.rng.random_range(0..size.side());
    for cell in size.cells() {
        if cell.row_index() == chosen || cell.col_index() == chosen {
            page.shade(cell, highlight);
        }
        let is_open = game.givens.get(cell).or(game.entries.get(cell)).is_none();
        let (x, y) = middle(cell);
        for note in (0..size.side() as u8).filter(|_| is_open && game.rng.random_bool(0.2)) {
            let [across, down] = [note % 3, note / 3].map(|place| 0.29 * (f32::from(place) - 1.0));
            page.letter(char::from(b'1' + note), (x + across, y + down), 0.19, entry);
        }
    }
    page.puzzle(&game.givens, given);
    page.print(&game.entries, entry);
    page.image()
}

#[test]
fn an_apps_entries_are_told_by_their_colour_in_light_and_dark() {
    for seed in 0..12 {
        let mut game = Game::new(SIZES[seed % 3], seed as u64);
        let reading = only_grid(&screenshot(&mut game, seed));
        assert_accepted(&reading, &game.givens, &game.entries);
    }
}

#[test]
fn a_screenshot_needs_only_the_lines_of_its_boxes() {
    for size in SIZES {
        let game = Game::new(size, 5);
        let mut page = Page::around(&game.givens, 90, WHITE);
        page.lines(size, [BLACK, WHITE]);
        page.print(&game.givens, BLACK);
        assert_accepted(&only_grid(&page.image()), &game.givens, &Grid::empty(size));
    }
}

#[test]
fn a_given_that_an_app_paints_as_a_clash_is_not_accepted_as_an_entry() {
    const RED: Colour = [200, 30, 30];
    let game = Game::new(Size::Nine, 2);
    // With a clue more than it needs, the solver cannot tell that one is missing.
    let mut blanks = (0..81).filter(|&index| game.givens.digits()[index] == 0);
    let [given, entry] = [blanks.next().unwrap(), blanks.next().unwrap()];
    assert_eq!(given / 9, entry / 9);
    let digit = game.solution.digits()[given];
    let clash = with_digit(
        &with_digit(&Grid::empty(Size::Nine), given, digit),
        entry,
        digit,
    );
    let mut page = Page::of(&game.givens);
    page.print(&clash, RED);
    assert_eq!(only_grid(&page.image()).doubt, Some(Doubt::Cells));
}

#[test]
fn several_grids_come_as_one_reads_the_page_and_a_small_solution_last() {
    let games = [1, 2, 3].map(|seed| Game::new(Size::Nine, seed));
    let mut page = Page::new(1100, 1100, WHITE);
    let places = [(560.0, 60.0), (50.0, 580.0), (560.0, 580.0)];
    (page.corner, page.pitch) = ((100.0, 100.0), 26.0);
    page.puzzle(&games[0].solution, BLACK);
    for (game, corner) in games.iter().zip(places) {
        (page.corner, page.pitch) = (corner, 50.0);
        page.puzzle(&game.givens, BLACK);
    }
    let readings = read(&rotate90(&page.image())).unwrap();
    let found = Vec::from_iter(readings.iter().map(|grid| (&grid.givens, grid.is_aside)));
    let [first, second, third] = games.each_ref().map(|game| (&game.givens, false));
    assert_eq!(found, [first, second, third, (&games[0].solution, true)]);
}

#[test]
fn corners_that_were_pointed_out_roughly_and_in_any_order_give_the_grid() {
    for size in SIZES {
        let game = Game::new(size, 4);
        let (near, far) = (60.0, 60.0 * (size.side() + 1) as f32);
        let corners = [
            (far + 7.0, far),
            (near - 5.0, near + 8.0),
            (near, far - 6.0),
            (far, near),
        ];
        let outline = Quad::around(corners.map(|(x, y)| Point::new(x, y)));
        let reading = decoded(&Page::of(&game.givens).image()).read_within(outline);
        assert_accepted(&reading.unwrap(), &game.givens, &Grid::empty(size));
    }
}

#[test]
fn an_app_may_colour_or_shade_its_givens_instead() {
    let game = Game::new(Size::Nine, 6);
    let (cell, digit) = filled(&game.entries).next().unwrap();
    let entries = with_digit(
        &Grid::empty(Size::Nine),
        9 * cell.row_index() + cell.col_index(),
        digit,
    );
    let mut shaded = Page::around(&game.givens, 50, WHITE);
    filled(&game.givens).for_each(|(cell, _)| shaded.shade(cell, [220; 3]));
    shaded.puzzle(&game.givens, BLACK);
    shaded.print(&entries, BLACK);
    assert_accepted(&only_grid(&shaded.image()), &game.givens, &entries);

    let mut coloured = Page::of(&Grid::empty(Size::Nine));
    coloured.print(&game.givens, [20, 90, 210]);
    let few = game
        .entries
        .digits()
        .iter()
        .enumerate()
        .map(|(index, &digit)| if index < 45 { digit } else { 0 });
    let few = Grid::from_digits(&Vec::from_iter(few)).unwrap();
    coloured.print(&few, BLACK);
    assert_accepted(&only_grid(&coloured.image()), &game.givens, &few);
}

#[test]
fn a_tag_may_say_that_the_picture_is_a_mirror_image() {
    let game = Game::new(Size::Six, 1);
    let image = image::imageops::flip_horizontal(&Page::of(&game.givens).image());
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    // One entry, which gives the tag 0x0112 the value 2.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    image.write_with_encoder(encoder).unwrap();
    let reading = &Picture::decode(&bytes, u64::MAX).unwrap().read().unwrap()[0];
    assert_accepted(reading, &game.givens, &Grid::empty(Size::Six));
    assert!((reading.mesh.crossings()[0].x - 420.0).abs() < 3.0);
}
