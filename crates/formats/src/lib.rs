#![doc = include_str!("../README.md")]

pub mod class_list;
mod id;
mod input;
pub mod lambada;
pub mod limits;
pub mod nim;
mod problem;
pub mod sudoku;
mod text;

pub use id::Id;
pub use problem::{Cause, Excerpt, Problem, ReadError, VariantName};
