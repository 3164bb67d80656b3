//! A board as text: `N M`, the lit lamps and the target, or a picture of it.

use super::numbers::{self, Numbers};
use super::{Warnings, empty_board, picture::Picture};
use crate::text::{Line, fold, quoted};
use crate::{Cause, Problem};
use hamle_lambada::{Board, Target};

#[derive(Default)]
pub(super) struct Parser {
    picture: Picture,
    lit: Option<Board>,
    target: Option<(Target, Line)>,
    last: Option<Line>,
}

impl Parser {
    pub(super) fn line(&mut self, line: Line, warnings: &mut Warnings) -> Result<(), Box<Problem>> {
        let numbers = numbers::of(&line);
        let is_empty = matches!(numbers, Numbers::None);
        let has_board = self.lit.is_some() || self.picture.is_begun();
        if let Some((_, target_line)) = &self.target {
            return match numbers {
                Numbers::None => Ok(()),
                Numbers::Text(_) if numbers::is_title(&line) => Ok(()),
                // The lone number was more likely a cell that lost its other half.
                _ => Err(line.whole_problem(Cause::AfterTarget {
                    target_line: target_line.number,
                })),
            };
        }
        if let Some(target) =
            target_on(&line, &numbers).filter(|_| has_board && !self.picture.takes(&line))
        {
            self.target = Some((target, line));
            return Ok(());
        }
        match (&mut self.lit, numbers) {
            (None, Numbers::Two(width, height)) if !self.picture.is_certain() => {
                self.lit = Some(
                    empty_board(width.value, height.value)
                        .map_err(|cause| line.whole_problem(cause))?,
                );
                self.picture = Picture::default();
            }
            // An answer, given in place of a board, starts so.
            (None, Numbers::Two(..)) if self.picture.is_one_column() => {
                return Err(self
                    .last
                    .as_ref()
                    .unwrap_or(&line)
                    .whole_problem(Cause::ExpectedSize));
            }
            (None, _) if self.picture.add(&line)? => {}
            (_, Numbers::None) => {}
            (None, Numbers::Text(_)) if numbers::is_title(&line) => {
                // It could be a size with a slip in it, and the first lamp would then pass for one.
                if matches!(line.text.split_whitespace().collect::<Vec<_>>()[..], [a, b] if a.parse::<u64>().is_ok() || b.parse::<u64>().is_ok())
                {
                    warnings.add(|| line.whole_problem(Cause::TitleSkipped));
                }
            }
            (_, Numbers::Text(word)) => return Err(numbers::not_a_number(&line, word)),
            (None, _) => return Err(line.whole_problem(Cause::ExpectedSize)),
            (Some(lit), Numbers::Two(x, y)) => {
                let cell = numbers::cell(&line, x, y, lit.size())?;
                if lit.insert(cell) == Ok(false) {
                    warnings.add(|| {
                        line.whole_problem(Cause::LampTwice {
                            x: cell.x,
                            y: cell.y,
                        })
                    });
                }
            }
            (Some(_), Numbers::One(number)) => {
                return Err(line.problem_at(
                    number.text,
                    Cause::BadTarget {
                        found: quoted(number.text),
                    },
                ));
            }
            (Some(_), Numbers::More) => return Err(line.whole_problem(Cause::ExpectedCell)),
        }
        if !is_empty {
            self.last = Some(line);
        }
        Ok(())
    }

    /// The lit lamps, and the target if the file has one.
    pub(super) fn finish(
        self,
        needs_target: bool,
    ) -> Result<(Board, Option<Target>), Box<Problem>> {
        let target = self.target.map(|(target, _)| target);
        match (self.lit, self.last) {
            (Some(_), Some(last)) if target.is_none() && needs_target => {
                Err(last.problem(last.text.len()..last.text.len(), Cause::MissingTarget))
            }
            (Some(lit), _) => Ok((lit, target)),
            (None, _) => Ok((
                self.picture
                    .finish()
                    .ok_or_else(|| Problem::on_line(1, Cause::NothingFound))?,
                target,
            )),
        }
    }
}

fn target_on(line: &Line, numbers: &Numbers<'_>) -> Option<Target> {
    match *numbers {
        Numbers::One(number) if number.value == 1 && number.text.len() != 2 => Some(Target::On),
        Numbers::One(number) if number.value == 0 && number.text.len() != 2 => Some(Target::Off),
        Numbers::Text(word)
            if line.text.trim_end().ends_with(word)
                && !line.text.contains(|c: char| c.is_ascii_digit()) =>
        {
            match fold(word).as_str() {
                "on" | "yanik" => Some(Target::On),
                "off" | "sonuk" => Some(Target::Off),
                _ => None,
            }
        }
        _ => None,
    }
}
