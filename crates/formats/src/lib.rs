#![doc = include_str!("../README.md")]

pub mod lambada;
pub mod limits;
pub mod nim;
mod problem;
mod rows;
pub mod sudoku;
mod tatham;
mod text;
mod workbook;

pub use problem::{Cause, Excerpt, Problem, VariantName};
