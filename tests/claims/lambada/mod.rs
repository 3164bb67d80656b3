//! What hints, explanations, judgements and lessons say of Lambada.

mod board;
mod explanations;
mod hints;
mod judgements;
mod lessons;
mod pages;
mod practice;
mod quiet_patterns;
