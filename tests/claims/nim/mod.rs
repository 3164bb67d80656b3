//! What analyses, lessons, replies, hints and reviews say of Nim.
