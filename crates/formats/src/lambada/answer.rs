//! `.cik` files: the number of presses and then each press, or `-1`.

use super::numbers::{self, Numbers};
use super::pbm;
use crate::input::{Input, Item, Tables};
use crate::text::{self, Content, Line, not_a_number, quoted};
use crate::{Cause, Problem, ReadError};
use hamle_lambada::{Size, Submission};
use std::io::{self, Read};

/// What a `.cik` file says.
#[derive(Debug)]
pub struct Answer {
    /// The presses; `None` if the file says `-1` or is not a list of presses at all.
    pub submission: Option<Submission>,
    /// The first fault of form. Presses off the board and a wrong count do not stop the reading.
    pub problem: Option<Box<Problem>>,
}

/// Reads an answer for a board of this size, as text or as a PBM image of the presses. Memory
/// does not grow with the file.
pub fn read_answer(source: impl Read + Send, size: Size) -> io::Result<Answer> {
    let mut parser = Parser {
        size,
        submission: Submission::new(size),
        count: None,
        off_board: None,
    };
    let result = match text::open(source)? {
        Content::Bitmap(image) => pbm::read(image).and_then(|presses| {
            let found = presses.size();
            let cause = Cause::ImageSize {
                width: found.width(),
                height: found.height(),
            };
            if found != size {
                return Err(Problem::on_line(1, cause).into());
            }
            Ok(Some(presses.into()))
        }),
        content => match parser.read(Input::new(content, Tables::NONE)?.with_first_sheet()) {
            Ok(()) => return Ok(parser.finish()),
            Err(error) => Err(error),
        },
    };
    match result {
        Ok(submission) => Ok(Answer {
            submission,
            problem: None,
        }),
        Err(ReadError::Invalid(problem)) => Ok(Answer {
            submission: None,
            problem: Some(problem),
        }),
        Err(ReadError::Io(error)) => Err(error),
    }
}

struct Parser {
    size: Size,
    submission: Submission,
    count: Option<(i64, Line)>,
    off_board: Option<Box<Problem>>,
}

impl Parser {
    fn read(&mut self, mut input: Input<'_>) -> Result<(), ReadError> {
        while let Some(item) = input.next()? {
            match item {
                Item::Line(line) | Item::Text(line) | Item::Caption(line) => {
                    self.line(line.tidied())?
                }
                Item::List(items) => self.line(Line::joining(&items))?,
                Item::Invalid(problem) => return Err(problem.into()),
                // A press that is left out shows as a wrong count.
                Item::EndOfLists | Item::Frame | Item::Sheet(_) | Item::Warning(_) => {}
                other => {
                    let cause = if self.count.is_some() {
                        Cause::ExpectedCell
                    } else {
                        Cause::ExpectedCount
                    };
                    return Err(Problem::on_line(other.line(), cause).into());
                }
            }
        }
        Ok(())
    }

    fn line(&mut self, line: Line) -> Result<(), Box<Problem>> {
        match (&self.count, numbers::of(&line)) {
            (_, Numbers::None) => {}
            (None, Numbers::One(count)) if count.value >= -1 => {
                self.count = Some((count.value, line))
            }
            (None, Numbers::Text(_)) if line.is_title() => {}
            (_, Numbers::Text(word)) => return Err(not_a_number(&line, word)),
            (None, _) => return Err(line.whole_problem(Cause::ExpectedCount)),
            (Some((count, count_line)), Numbers::Two(x, y)) => {
                // A program stuck in a loop can write gigabytes.
                if self.submission.count() > count.unsigned_abs() + self.size.cell_count() as u64 {
                    return Err(count_line.whole_problem(Cause::FarTooManyPresses {
                        stated: quoted(count_line.text.trim()),
                    }));
                }
                if self.off_board.is_none() {
                    self.off_board = numbers::cell(&line, x, y, self.size).err();
                }
                self.submission.press(x.value, y.value);
            }
            (Some(_), _) => return Err(line.whole_problem(Cause::ExpectedCell)),
        }
        Ok(())
    }

    fn finish(self) -> Answer {
        let listed = self.submission.count();
        let Some((count, line)) = self.count else {
            return Answer {
                submission: None,
                problem: Some(Problem::on_line(1, Cause::ExpectedCount)),
            };
        };
        let miscount = (listed != count.max(0).unsigned_abs()).then(|| {
            line.whole_problem(Cause::CountDiffers {
                stated: quoted(line.text.trim()),
                listed,
            })
        });
        Answer {
            submission: (count >= 0 || listed > 0).then_some(self.submission),
            problem: miscount.or(self.off_board),
        }
    }
}
