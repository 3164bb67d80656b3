//! What analyses, lessons, replies, hints and reviews say of Nim.

mod analysis;
mod columns;
mod game;
mod hints;
mod lessons;
mod one_heap;
mod position;
pub(crate) mod reader;
mod replies;
mod reviews;
mod scene;
mod setting;
mod tables;
