//! Puzzles as Python holds them, read where they lie.

use hamle_formats::sudoku::{Options, Reader, Record};
use hamle_sudoku::{Grid, Size};
use numpy::ndarray::{ArrayView3, Axis};
use numpy::{Element, PyReadonlyArray3};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

/// The puzzle in a row, or `None` if it holds no classic 9×9.
pub(crate) type Read<'a> = Box<dyn Fn(usize) -> Option<Grid> + Sync + 'a>;

/// Arrays have the shape (n, 9, 9). A signed one comes as unsigned, which has the same digits.
#[derive(FromPyObject)]
pub(crate) enum Rows<'py> {
    Bytes(PyReadonlyArray3<'py, u8>),
    Shorts(PyReadonlyArray3<'py, u16>),
    Words(PyReadonlyArray3<'py, u32>),
    Longs(PyReadonlyArray3<'py, u64>),
    Texts(Vec<Text>),
}

/// Whatever is no text, such as a missing value, is unreadable.
pub(crate) struct Text(Option<PyBackedStr>);

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(object.extract().ok()))
    }
}

impl Rows<'_> {
    pub(crate) fn reader(&self) -> Read<'_> {
        match self {
            Self::Bytes(array) => of_array(array.as_array()),
            Self::Shorts(array) => of_array(array.as_array()),
            Self::Words(array) => of_array(array.as_array()),
            Self::Longs(array) => of_array(array.as_array()),
            Self::Texts(texts) => Box::new(|row| of_text(texts.get(row)?.0.as_deref()?)),
        }
    }
}

/// The first of `count` rows that holds a puzzle.
#[pyfunction]
pub(crate) fn first_readable(python: Python<'_>, puzzles: Rows<'_>, count: usize) -> Option<usize> {
    let read = puzzles.reader();
    python.detach(|| (0..count).find(|&row| read(row).is_some()))
}

fn of_array<'a, T: Element + Copy + Into<u64>>(array: ArrayView3<'a, T>) -> Read<'a> {
    match array.to_slice() {
        Some(cells) => Box::new(|row| of_cells(cells.as_chunks::<81>().0.get(row)?)),
        None => Box::new(move |row| {
            let grid = array.index_axis(Axis(0), row);
            of_cells(&std::array::from_fn(|cell| grid[[cell / 9, cell % 9]]))
        }),
    }
}

fn of_cells<T: Copy + Into<u64>>(cells: &[T; 81]) -> Option<Grid> {
    let all_bits = cells.iter().fold(0, |bits, &cell| bits | cell.into());
    // A large number must not pass for a digit when it is cut to a byte.
    if all_bits >= 16 {
        return None;
    }
    let digits: [u8; 81] = std::array::from_fn(|at| cells[at].into() as u8);
    Grid::from_digits(&digits).ok()
}

fn of_text(text: &str) -> Option<Grid> {
    let mut grid = Grid::empty(Size::Nine);
    if grid.read_line(text.trim_ascii().as_bytes()) {
        return Some(grid);
    }
    let options = Options {
        size: Some(Size::Nine),
        ..Options::default()
    };
    let records = Reader::new(text.as_bytes(), options).ok()?;
    match &records.take(2).collect::<Result<Vec<_>, _>>().ok()?[..] {
        [Record::Puzzle(record)] if record.puzzle().is_classic() => Some(record.givens().clone()),
        _ => None,
    }
}
