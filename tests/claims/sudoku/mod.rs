//! What hints, explanations and lessons say of Sudoku.
//!
//! `reader` matches each sentence to a row of the tables in `forms`, whose check holds it to the
//! `board` and adds what it shows to the step's `argument`.

mod argument;
mod board;
mod cases;
mod eureka;
mod evidence;
mod forms;
mod misdrawn;
mod names;
mod pattern;
mod picture;
mod printed;
mod puzzle;
mod reader;
mod sets;
mod techniques;

mod checks;
mod explanations;
mod hints;
mod lessons;
mod practice;
mod steps;
