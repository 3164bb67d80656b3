//! Pages as a black-and-white copier gives them back: rendered, and cut at half the way from black to white.

use super::lambada::board::Board;
use super::reader::{Ink, Point, Printout, Shape, View};
use super::sudoku::grid::Grid;
use crate::support::command::Folder;
use std::f32::consts::TAU;

/// That of a fax or a poor scan. A copier has more.
const DOTS_PER_INCH: f32 = 200.0;

struct Photocopy {
    /// Where its page starts in the SVG file.
    top: f32,
    width: usize,
    greys: Vec<u8>,
}

impl Photocopy {
    /// Whether a black dot lies within so many points of a place.
    fn has_ink(&self, place: Point, reach: f32) -> bool {
        let dots = |length: f32| {
            [-reach, reach].map(|way| ((length + way) * DOTS_PER_INCH / 72.0) as usize)
        };
        let ([left, right], [top, bottom]) = (dots(place.x), dots(place.y - self.top));
        (top..=bottom).any(|y| (left..=right).any(|x| self.greys[y * self.width + x] < 128))
    }

    /// Dashes have gaps, and a note or a sum may cover a part of a line.
    fn assert_keeps(&self, shape: &Shape, along: impl Fn(f32) -> Point) {
        let kept = (0..20)
            .filter(|&step| self.has_ink(along((step as f32 + 0.5) / 20.0), 0.4))
            .count();
        assert!(
            kept >= if shape.is_dashed { 3 } else { 8 },
            "the copy loses {shape:?}"
        );
    }
}

/// The same command, as SVG to know what is where, and as a copy of its PDF.
fn copied(arguments: &str, check: impl Fn(View, &Photocopy)) {
    let printout = Printout::new(arguments, "tr");
    let folder = Folder::new();
    folder
        .run(&format!("hamle sheet {arguments} --lang tr -o a.pdf"))
        .exits(0);
    for (number, page) in (1..).zip(printout.pages()) {
        folder
            .run(&format!(
                "pdftoppm -gray -r {DOTS_PER_INCH} -f {number} -singlefile a.pdf page"
            ))
            .exits(0);
        let file = std::fs::read(folder.path("page.pgm")).unwrap();
        let [_, size, _, greys] = Vec::from_iter(file.splitn(4, |&byte| byte == b'\n'))[..] else {
            panic!("the picture has no header");
        };
        let copy = Photocopy {
            top: page.area.top,
            width: str::from_utf8(size)
                .unwrap()
                .split(' ')
                .next()
                .unwrap()
                .parse()
                .unwrap(),
            greys: greys.to_vec(),
        };
        check_lines_and_words(page, &copy);
        check(page, &copy);
    }
}

fn check_lines_and_words(page: View, copy: &Photocopy) {
    for line in page.lines() {
        let [from, to] = line.ends;
        copy.assert_keeps(line, |part| Point {
            x: from.x + part * (to.x - from.x),
            y: from.y + part * (to.y - from.y),
        });
    }
    for ring in page.circles().filter(|circle| circle.stroke != Ink::None) {
        let (middle, radius) = (ring.area.middle(), ring.area.width() / 2.0);
        copy.assert_keeps(ring, |part| Point {
            x: middle.x + radius * (part * TAU).cos(),
            y: middle.y + radius * (part * TAU).sin(),
        });
    }
    for text in page.texts() {
        assert!(
            copy.has_ink(text.place, 0.6 * text.size),
            "the copy loses {text:?}"
        );
    }
}

/// A tint alone is lost, so each has a line of its own in its grid, and an even cell has its frame.
fn check_grids(page: View, copy: &Photocopy) {
    for grid in Grid::all_in(page) {
        let is_lesson = page
            .at(grid.area())
            .lines()
            .any(|line| line.stroke == Ink::Blue);
        if is_lesson && grid.rules.even.is_empty() {
            assert!(
                page.at(grid.area()).texts().all(|text| text.size > 6.99),
                "a pencil mark is too small"
            );
        }
        let (area, side) = (grid.area(), grid.rules.side);
        let view = page.at(area);
        let pitch = area.width() / side as f32;
        let is_tint = |shape: &Shape| shape.fill == Ink::Light && shape.area.width() > 0.9 * pitch;
        let has_tints = view.rectangles().any(is_tint);
        // A lesson outlines its tints, and a key rings them.
        assert!(!has_tints || is_lesson || view.circles().next().is_some());
        for cell in (0..side * side).filter(|_| !grid.rules.even.is_empty() && !has_tints) {
            let corner_of_frame = Point {
                x: area.left + ((cell % side) as f32 + 0.12) * pitch,
                y: area.top + ((cell / side) as f32 + 0.12) * pitch,
            };
            assert_eq!(
                copy.has_ink(corner_of_frame, 0.4),
                grid.rules.even.contains(&cell)
            );
        }
    }
}

/// The upright ray of a sun tells a lit lamp, even under a cross.
fn check_lamps(page: View, copy: &Photocopy) {
    let frames = page
        .rectangles()
        .filter(|shape| shape.fill == Ink::None && shape.thickness > 1.3);
    for board in frames.flat_map(|frame| Board::all_in(page.at(frame.area))) {
        let pitch = board.frame.width() / board.width as f32;
        for (x, y) in (1..=board.width).flat_map(|x| (1..=board.height).map(move |y| (x, y))) {
            let ray = Point {
                x: board.frame.left + (x as f32 - 0.5) * pitch,
                y: board.frame.bottom - (y as f32 - 0.5 + 0.3) * pitch,
            };
            assert_eq!(
                copy.has_ink(ray, 0.3),
                board.lit.contains(&(x, y)),
                "{x},{y} of {board:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs pdftoppm"]
fn a_copy_keeps_the_marks_of_sudoku() {
    for arguments in [
        "sudoku --variant odd-even,diagonal,killer,consecutive,jigsaw --level easy --count 5 --per-page 6",
        "sudoku --variant odd-even --size 6 --lesson --paper a5",
        "sudoku --technique x-wing --lesson --practice",
        "sudoku --technique xy-chain --lesson --count 0",
        "course --unit hidden-single",
        "course --unit lines-and-boxes",
    ] {
        copied(&format!("{arguments} --seed 1"), check_grids);
    }
}

#[test]
#[ignore = "needs pdftoppm"]
fn a_copy_keeps_the_lamps_and_the_stones() {
    for arguments in [
        "lambada --lesson --count 0",
        "lambada --size 4,9,19 --pupils 5 --per-page 4 --seed 1",
        "lambada --unsolvable --seed 1",
    ] {
        copied(arguments, check_lamps);
    }
    for arguments in ["nim --lesson --seed 1", "nim --layout tournament --seed 1"] {
        copied(arguments, |_, _| {});
    }
}
