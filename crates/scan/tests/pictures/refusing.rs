//! What must not pass as a puzzle that was read.

use crate::camera::{file, photo};
use crate::page::{BLACK, PENCIL, Page, WHITE, filled, middle};
use crate::{Game, decoded, only_grid, read, with_digit};
use hamle_scan::{Doubt, NotFound, Picture, PictureError, Point, Quad};
use hamle_sudoku::{Grid, Size};
use image::imageops::{crop_imm, fast_blur};
use image::{ImageFormat, Rgb, RgbImage};
use rand::RngExt;

#[test]
fn a_misprint_is_not_repaired() {
    for seed in 0..6 {
        let mut game = Game::new(Size::Nine, seed);
        let mut clues = filled(&game.givens).zip(filled(&game.givens).skip(1));
        let ((one, digit), (other, _)) = clues
            .find(|(a, b)| a.0.row_index() == b.0.row_index())
            .unwrap();
        let broken = with_digit(
            &game.givens,
            9 * other.row_index() + other.col_index(),
            digit,
        );
        let reading = only_grid(&photo(&Page::of(&broken).image(), &mut game.rng));
        assert_eq!(
            (&reading.givens, reading.doubt),
            (&broken, Some(Doubt::NoSolution))
        );
        assert!(reading.doubtful.contains(&one) && reading.doubtful.contains(&other));
    }
}

#[test]
fn a_blot_and_a_letter_are_named() {
    let game = Game::new(Size::Nine, 1);
    let mut open = Size::Nine
        .cells()
        .filter(|&cell| game.givens.get(cell).is_none());
    let cells = [open.nth(5).unwrap(), open.nth(20).unwrap()];
    let mut page = Page::of(&game.givens);
    let (x, y) = middle(cells[0]);
    for step in [-0.25, -0.15, -0.05, 0.05, 0.15] {
        page.line(
            (x - 0.25, y + step),
            (x + 0.25, y + step + 0.12),
            0.05,
            PENCIL,
        );
        page.line(
            (x + 0.25, y + step + 0.12),
            (x - 0.25, y + step + 0.1),
            0.05,
            PENCIL,
        );
    }
    page.letter('K', middle(cells[1]), 0.55, BLACK);
    let reading = only_grid(&page.image());
    assert_eq!(
        (reading.doubt, &reading.doubtful[..]),
        (Some(Doubt::Cells), &cells[..])
    );
}

/// The givens alone have one solution here, so only the drawing can tell.
#[test]
fn marks_and_regions_do_not_pass_as_classic() {
    let diagonals: fn(&mut Page) = |page| {
        page.line((0.0, 0.0), (9.0, 9.0), 0.02, PENCIL);
        page.line((9.0, 0.0), (0.0, 9.0), 0.02, PENCIL);
    };
    let cages: fn(&mut Page) = |page| {
        for (left, top) in [(0.0, 0.0), (3.0, 4.0), (6.0, 7.0)] {
            for dash in (0..12).map(|dash| 0.15 * dash as f32 + 0.1) {
                for y in [top + 0.1, top + 0.9] {
                    page.line((left + dash, y), (left + dash + 0.07, y), 0.02, BLACK);
                }
                for x in [left + 0.1, left + 1.9].into_iter().filter(|_| dash < 0.9) {
                    page.line((x, top + dash), (x, top + dash + 0.07), 0.02, BLACK);
                }
            }
            page.letter('9', (left + 0.2, top + 0.23), 0.18, BLACK);
        }
    };
    let regions: fn(&mut Page) = |page| {
        for (x, y) in [
            (3.0, 0.0),
            (6.0, 1.0),
            (3.0, 4.0),
            (6.0, 4.0),
            (3.0, 7.0),
            (6.0, 8.0),
        ] {
            page.line((x, y + 0.07), (x, y + 0.93), 0.08, WHITE);
            page.line((x, y), (x, y + 1.0), 0.02, BLACK);
            let bend = [(x, y), (x + 1.0, y), (x + 1.0, y + 1.0), (x, y + 1.0)];
            for &[from, to] in bend.array_windows() {
                page.line(from, to, 0.06, BLACK);
            }
        }
    };
    let kinds = [
        (diagonals, Doubt::Marks),
        (cages, Doubt::Marks),
        (regions, Doubt::Regions),
    ];
    for (seed, (draw, doubt)) in (0..).zip(kinds) {
        let mut game = Game::new(Size::Nine, seed);
        let mut page = Page::of(&game.givens);
        draw(&mut page);
        assert_eq!(only_grid(&page.image()).doubt, Some(doubt));
        assert_eq!(
            only_grid(&photo(&page.image(), &mut game.rng)).doubt,
            Some(doubt)
        );
    }
}

#[test]
fn a_grid_that_is_cut_off_is_never_accepted() {
    let image = Page::of(&Game::new(Size::Nine, 2).givens).image();
    for (width, height) in [(660, 570), (660, 540), (500, 660), (440, 440), (320, 320)] {
        let readings = read(&crop_imm(&image, 0, 0, width, height).to_image());
        assert!(
            readings
                .iter()
                .flatten()
                .all(|reading| reading.doubt.is_some())
        );
    }
}

#[test]
fn with_more_and_more_blur_a_reading_is_right_or_says_so() {
    let game = Game::new(Size::Nine, 3);
    let image = Page::of(&game.givens).image();
    for blur in [2.0, 4.0, 5.0, 6.0, 8.0, 12.0, 20.0] {
        let first = read(&fast_blur(&image, blur)).map(|mut readings| readings.remove(0));
        let is_blurred = match first {
            Ok(reading) => {
                assert!(
                    reading.doubt.is_some() || reading.givens == game.givens,
                    "{blur}"
                );
                reading.doubt == Some(Doubt::Blurred)
            }
            Err(why) => why == NotFound::Blurred,
        };
        assert!(if is_blurred { blur > 2.0 } else { blur < 8.0 }, "{blur}");
    }
}

#[test]
fn other_pictures_have_no_grid() {
    let mut game = Game::new(Size::Nine, 1);
    let noise = RgbImage::from_fn(500, 400, |_, _| Rgb([game.rng.random(); 3]));
    let chess = RgbImage::from_fn(480, 480, |x, y| {
        Rgb([200 * ((x / 60 + y / 60) % 2) as u8; 3])
    });
    let squared = |x: u32, y: u32| Rgb([if (x % 25).min(y % 25) == 0 { 150 } else { 250 }; 3]);
    let mut letters = Page::of(&Grid::empty(Size::Nine));
    for (cell, letter) in Size::Nine.cells().zip("HAMLEKURNAZFEDAYI".chars().cycle()) {
        letters.letter(letter, middle(cell), 0.55, BLACK);
    }
    let blank = |width, height| RgbImage::from_pixel(width, height, Rgb(WHITE));
    let drawn = [
        noise,
        RgbImage::from_fn(600, 400, |x, _| Rgb([100 + (x / 5) as u8; 3])),
        chess,
        RgbImage::from_fn(700, 900, squared),
        letters.image(),
    ];
    for (index, image) in drawn
        .into_iter()
        .chain([blank(300, 300), blank(1, 1), blank(2, 9000)])
        .enumerate()
    {
        assert_eq!(read(&image), Err(NotFound::NoGrid), "{index}");
    }
}

#[test]
fn any_corners_give_an_answer() {
    let mut game = Game::new(Size::Nine, 1);
    let picture = decoded(&Page::of(&game.givens).image());
    let margin = [(5.0, 5.0), (50.0, 5.0), (50.0, 50.0), (5.0, 50.0)];
    let margin = Quad(margin.map(|(x, y)| Point::new(x, y)));
    assert_eq!(picture.read_within(margin), Err(NotFound::NoGrid));
    for reach in [0.001, 3.0, 50.0, 700.0, 3000.0, 1e6].repeat(4) {
        let mut place = || game.rng.random_range(-0.2 * reach..reach);
        let outline = Quad::around([(); 4].map(|()| Point::new(place(), place())));
        if let Ok(reading) = picture.read_within(outline) {
            assert!(reading.doubt.is_some() || reading.givens == game.givens);
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let image = Page::of(&Game::new(Size::Four, 1).givens).image();
    let error = |bytes: &[u8], most_pixels| Picture::decode(bytes, most_pixels).err();
    let too_large = PictureError::TooLarge {
        width: 360,
        height: 360,
    };
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let bytes = file(&image, format);
        assert_eq!(error(&bytes, 360 * 360), None);
        // Half a file cannot be decoded, so its size was taken from the header.
        let half = &bytes[..bytes.len() / 2];
        assert_eq!(error(half, 360 * 360 - 1), Some(too_large), "{format:?}");
        assert_eq!(
            error(half, u64::MAX),
            Some(PictureError::Damaged),
            "{format:?}"
        );
        assert_eq!(
            error(&bytes[..20], u64::MAX),
            Some(PictureError::Damaged),
            "{format:?}"
        );
    }
    assert_eq!(
        error(b"\0\0\0\x18ftypheic\0\0\0\0", 1),
        Some(PictureError::Heic)
    );
    assert_eq!(error(b"GIF89a", 1), Some(PictureError::OtherFormat));
}

#[test]
fn a_cell_under_a_thumb_is_named() {
    let mut game = Game::new(Size::Nine, 4);
    let mut page = Page::of(&game.givens);
    page.line((8.55, 3.5), (11.0, 3.5), 0.95, [215, 155, 120]);
    let reading = only_grid(&photo(&page.image(), &mut game.rng));
    assert_eq!(reading.doubtful, Vec::from_iter(Size::Nine.cells().nth(35)));
}

#[test]
fn shaded_diagonals_and_windows_are_marks_but_shaded_boxes_are_not() {
    let game = Game::new(Size::Nine, 5);
    let doubt = |is_shaded: fn(usize, usize) -> bool| {
        let mut page = Page::around(&game.givens, 50, WHITE);
        for cell in Size::Nine
            .cells()
            .filter(|cell| is_shaded(cell.row_index(), cell.col_index()))
        {
            page.shade(cell, [220; 3]);
        }
        page.puzzle(&game.givens, BLACK);
        only_grid(&page.image()).doubt
    };
    assert_eq!(
        doubt(|row, column| row == column || row + column == 8),
        Some(Doubt::Marks)
    );
    assert_eq!(
        doubt(|row, column| (row % 4).min(column % 4) > 0),
        Some(Doubt::Marks)
    );
    assert_eq!(doubt(|row, column| (row / 3 + column / 3) % 2 == 1), None);
}
