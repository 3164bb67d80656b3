//! A board, as it is drawn.

use crate::oracle::lambada::{Cell, Cells, Lambada};
use crate::paper::reader::{Area, Ink, Point, View};

#[derive(Debug)]
pub(crate) struct Board {
    pub(crate) frame: Area,
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) lit: Cells,
    pub(super) crossed: Cells,
    pub(super) ringed: Cells,
}

impl Board {
    /// Those of a view, from left to right. Each has a frame round its lamps.
    pub(crate) fn all_in(view: View) -> Vec<Self> {
        let frames = view.rectangles().filter(|shape| shape.fill == Ink::None);
        frames
            .map(|frame| Self::read(view.at(frame.area)))
            .collect()
    }

    pub(super) fn only_in(view: View) -> Self {
        let [board] = Self::all_in(view).try_into().expect("there is one board");
        board
    }

    fn read(view: View) -> Self {
        let frame = view.area;
        let lamps: Vec<_> = view
            .rectangles()
            .filter(|shape| shape.fill != Ink::None)
            .collect();
        let pitch = lamps[0].area.width();
        let cell_at = |Point { x, y }| {
            let [x, y] =
                [x - frame.left, frame.bottom - y].map(|way| (way / pitch).ceil() as usize);
            (x, y)
        };
        let [width, height] =
            [frame.width(), frame.height()].map(|side| (side / pitch).round() as usize);
        assert_eq!(lamps.len(), width * height);
        let white = lamps.iter().filter(|lamp| lamp.fill == Ink::White);
        let lit: Cells = white.map(|lamp| cell_at(lamp.area.middle())).collect();

        // Rings and crosses nearly fill a cell. A sun's disc and its rays are much smaller.
        let is_large = |area: &Area| area.width() > pitch / 2.0;
        let cells = |areas: Vec<Area>| -> Cells {
            areas.iter().map(|area| cell_at(area.middle())).collect()
        };
        let (rings, suns) = view.circles().map(|circle| circle.area).partition(is_large);
        let suns = cells(suns);
        assert!(suns == lit, "the suns are the white lamps");
        let crosses = view
            .lines()
            .map(|line| line.area)
            .filter(is_large)
            .collect();
        Self {
            frame,
            width,
            height,
            lit,
            crossed: cells(crosses),
            ringed: cells(rings),
        }
    }

    pub(super) fn game(&self, is_target_on: bool) -> Lambada {
        Lambada::new(self.width, self.height, &self.lit, is_target_on)
    }

    /// The board that its crosses have turned into this one.
    pub(super) fn before_crosses(&self) -> Lambada {
        let mut game = self.game(false);
        self.crossed.iter().for_each(|&cell| game.press(cell));
        game
    }

    /// The numbers in the strip at its left, from the bottom up.
    pub(super) fn row_labels(&self, view: View) -> Vec<usize> {
        let strip = Area {
            left: self.frame.left - 11.0,
            right: self.frame.left,
            ..self.frame
        };
        let pitch = self.frame.height() / self.height as f32;
        let label = |y: usize| {
            let bottom = strip.bottom - y as f32 * pitch;
            view.at(strip)
                .between(bottom - pitch, bottom)
                .read()
                .parse()
                .ok()
        };
        (0..self.height).filter_map(label).collect()
    }

    /// The columns and rows must be numbered from the bottom left, as the key's pairs assume.
    pub(super) fn check_axes(&self, view: View) {
        let pitch = self.frame.width() / self.width as f32;
        for x in 1..=self.width {
            let right = self.frame.left + x as f32 * pitch;
            let under = Area {
                left: right - pitch,
                right,
                top: self.frame.bottom,
                bottom: self.frame.bottom + 11.0,
            };
            assert_eq!(view.at(under).read(), x.to_string());
        }
        assert_eq!(self.row_labels(view), Vec::from_iter(1..=self.height));
    }

    /// Whether every press flips an even number of the ringed lamps.
    pub(super) fn are_rings_quiet(&self) -> bool {
        let game = self.game(false);
        let is_even = |cell: Cell| (&game.cross(cell) & &self.ringed).len().is_multiple_of(2);
        !self.ringed.is_empty()
            && (1..=self.width).all(|x| (1..=self.height).all(|y| is_even((x, y))))
    }
}
