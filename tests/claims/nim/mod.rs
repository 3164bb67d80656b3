//! What analyses, lessons, replies, hints and reviews say of Nim.

mod analysis;
mod columns;
mod game;
mod hints;
mod lessons;
mod one_heap;
mod position;
mod replies;
mod reviews;
mod scene;
mod setting;
mod tables;
