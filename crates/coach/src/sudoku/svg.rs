//! Steps drawn one under another, each with its caption. The pattern's candidates are ringed, and
//! removed ones are crossed out, so the picture also reads in black and white.

use super::{closings::Closing, figure::Figure, step::Scene, voice::Voice};
use hamle_draw::{Colour, Drawing, Paint, Point, Type};
use hamle_sudoku::{Candidate, Cell, Position, Size, Unit, Variant};

const WIDTH: f32 = 420.0;
const MARGIN: f32 = 30.0;
const INK: Colour = Colour(0x1c2333);
const FAINT: Colour = Colour(0x444c60);
const PATTERN: Colour = Colour(0x1c5fc4);
const REMOVED: Colour = Colour(0xc4281c);
const CLOSED: Colour = Colour(0xa3aabb);
const UNIT_TINT: Colour = Colour(0xedf2fb);
const CELL_TINT: Colour = Colour(0xffefb0);

pub(super) struct Page {
    drawing: Drawing,
    /// Where the next thing goes.
    top: f32,
    voice: Voice,
}

/// The place of a grid on the page.
#[derive(Clone, Copy)]
struct Frame {
    size: Size,
    top: f32,
    pitch: f32,
    /// The top of a cell may hold a cage's sum.
    has_sums: bool,
}

impl Frame {
    fn at(self, across: f32, down: f32) -> Point {
        Point {
            x: MARGIN + across * self.pitch,
            y: self.top + down * self.pitch,
        }
    }

    fn within(self, cell: Cell, across: f32, down: f32) -> Point {
        self.at(
            cell.col_index() as f32 + across,
            cell.row_index() as f32 + down,
        )
    }

    /// Pencil marks stand in a cell as cells do in a box.
    fn mark(self, Candidate { cell, digit }: Candidate) -> Point {
        let index = usize::from(digit) - 1;
        let wide = self.size.box_width();
        let high = self.size.box_height();
        let middle = |at: usize, count: usize| (at as f32 + 0.5) / count as f32;
        let ([left, top], [width, height]) = self.room_for_marks();
        self.within(
            cell,
            left + width * middle(index % wide, wide),
            top + height * middle(index / wide, high),
        )
    }

    /// Its corner and its size, as parts of a cell.
    fn room_for_marks(self) -> ([f32; 2], [f32; 2]) {
        if self.has_sums {
            ([0.12, 0.3], [0.76, 0.6])
        } else {
            ([0.05; 2], [0.9; 2])
        }
    }

    fn mark_radius(self) -> f32 {
        let (_, [width, height]) = self.room_for_marks();
        0.49 * self.pitch
            * (width / self.size.box_width() as f32).min(height / self.size.box_height() as f32)
    }
}

impl Page {
    pub(super) fn new(title: &str, voice: Voice) -> Self {
        Self {
            drawing: Drawing::new(title, WIDTH, 0.0),
            top: 20.0,
            voice,
        }
    }

    pub(super) fn finish(self) -> String {
        self.into_drawing().to_svg()
    }

    pub(super) fn into_drawing(mut self) -> Drawing {
        self.drawing.set_height(self.top);
        self.drawing
    }

    pub(super) fn caption(&mut self, text: &str) {
        for line in textwrap::wrap(text, 66) {
            self.drawing.write(
                Point {
                    x: MARGIN - 12.0,
                    y: self.top,
                },
                line,
                Type::sized(10.5).coloured(INK),
            );
            self.top += 15.0;
        }
        self.top += 10.0;
    }

    pub(super) fn scene(&mut self, scene: &Scene, shows_result: bool) {
        let size = scene.position.size();
        let step = &scene.step;
        let frame = Frame {
            size,
            top: self.top + 8.0,
            pitch: (WIDTH - 2.0 * MARGIN) / size.side() as f32,
            has_sums: scene.position.rules().has(Variant::Killer),
        };
        let units = step.pattern.units();
        let cells = scene.cells(shows_result);
        for cell in size.cells() {
            let in_unit = scene
                .position
                .rules()
                .units_of(cell)
                .any(|unit| units.contains(&unit));
            if let Some(tint) = cells
                .contains(&cell)
                .then_some(CELL_TINT)
                .or(in_unit.then_some(UNIT_TINT))
            {
                self.drawing.rectangle(
                    frame.within(cell, 0.0, 0.0),
                    frame.pitch,
                    frame.pitch,
                    Paint::filled(tint),
                );
            }
        }
        self.closings(frame, scene);
        self.grid(frame, &scene.position);
        for placement in step.placements.iter().filter(|_| shows_result) {
            let centre = frame.within(placement.cell, 0.5, 0.5);
            self.drawing.circle(
                centre,
                0.42 * frame.pitch,
                Paint::default().outlined(PATTERN, 1.5),
            );
            self.drawing.text(
                centre,
                0.6 * frame.pitch,
                self.voice.symbol(placement.digit),
                PATTERN,
            );
        }
        if !step.technique.is_single()
            && (step.placements.is_empty() || step.technique.variant().is_none())
        {
            self.marks(frame, scene, shows_result);
        }
        self.top = frame.at(0.0, size.side() as f32).y + 30.0;
    }

    /// A ring round each digit that closes cells, and a stroke from it through them.
    fn closings(&mut self, frame: Frame, scene: &Scene) {
        let pen = Paint::default().outlined(CLOSED, 0.06 * frame.pitch);
        let middle = |cell| frame.within(cell, 0.5, 0.5);
        for Closing { copy, unit, cells } in scene.closings() {
            let from = middle(copy.cell);
            for to in cells.into_iter().map(middle) {
                if matches!(unit, Unit::Box(_)) && !unit.is_diagonal() {
                    let reach = 0.2 * frame.pitch;
                    self.drawing.line(
                        Point {
                            x: to.x - reach,
                            ..to
                        },
                        Point {
                            x: to.x + reach,
                            ..to
                        },
                        pen,
                    );
                } else {
                    self.drawing.line(from, to, pen);
                }
            }
            self.drawing.circle(
                from,
                0.4 * frame.pitch,
                Paint::filled(Colour::WHITE).outlined(CLOSED, 1.5),
            );
        }
    }

    fn grid(&mut self, frame: Frame, position: &Position) {
        let size = frame.size;
        let digits = position.filled();
        Figure(position.rules()).paint(&mut self.drawing, frame.at(0.0, 0.0), frame.pitch);
        for line in 1..=size.side() {
            let middle = line as f32 - 0.5;
            let above = Point {
                y: frame.top - 8.0,
                ..frame.at(middle, 0.0)
            };
            let beside = Point {
                x: MARGIN - 9.0,
                ..frame.at(0.0, middle)
            };
            self.drawing
                .text(above, 9.0, self.voice.column(line), FAINT);
            self.drawing.text(beside, 9.0, line.to_string(), FAINT);
        }
        for (cell, digit) in size
            .cells()
            .filter_map(|cell| Some((cell, digits.get(cell)?)))
        {
            self.drawing.text(
                frame.within(cell, 0.5, 0.5),
                0.6 * frame.pitch,
                self.voice.symbol(digit),
                INK,
            );
        }
    }

    fn marks(&mut self, frame: Frame, scene: &Scene, shows_result: bool) {
        let radius = frame.mark_radius();
        let pattern = scene.candidates();
        let marks_in = scene.marks_shown();
        let links = scene.step.pattern.links();
        for link in links.iter().filter(|link| link.from.cell != link.to.cell) {
            let pen = Paint::default().outlined(PATTERN, 1.0);
            self.drawing.line(
                frame.mark(link.from),
                frame.mark(link.to),
                if link.is_strong { pen } else { pen.dashed() },
            );
        }
        let placed = |cell| {
            shows_result
                && scene
                    .step
                    .placements
                    .iter()
                    .any(|placement| placement.cell == cell)
        };
        for cell in frame.size.cells().filter(|&cell| !placed(cell)) {
            for candidate in marks_in(cell).iter().map(|digit| Candidate { cell, digit }) {
                let centre = frame.mark(candidate);
                let is_removed = shows_result && scene.step.eliminations.contains(&candidate);
                let colour = if is_removed {
                    REMOVED
                } else if pattern.contains(&candidate) {
                    PATTERN
                } else {
                    FAINT
                };
                if colour != FAINT {
                    self.drawing.circle(
                        centre,
                        radius,
                        Paint::filled(Colour::WHITE).outlined(colour, 0.9),
                    );
                }
                if colour == FAINT && !links.is_empty() {
                    // A link that passes must not seem to cross the mark out.
                    self.drawing
                        .circle(centre, 0.85 * radius, Paint::filled(Colour::WHITE));
                }
                self.drawing.text(
                    centre,
                    1.55 * radius,
                    self.voice.symbol(candidate.digit),
                    colour,
                );
                if is_removed {
                    let corner = |sign: f32| Point {
                        x: centre.x + sign * radius,
                        y: centre.y - sign * radius,
                    };
                    self.drawing.line(
                        corner(-1.0),
                        corner(1.0),
                        Paint::default().outlined(REMOVED, 0.9),
                    );
                }
            }
        }
    }
}
