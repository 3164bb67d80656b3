//! What the readers refuse, so that no input can exhaust memory.

/// Bytes in a line or an XML tag. A JSON or Python list may be longer.
pub const LONGEST_LINE: usize = 1 << 20;

/// Levels of XML elements or of brackets.
pub const DEEPEST_NESTING: usize = 64;

/// Bytes in a workbook, packed or unpacked.
pub const LARGEST_WORKBOOK: u64 = 64 << 20;

/// Bytes in a photo or a screenshot.
pub const LARGEST_PICTURE: u64 = 128 << 20;

/// Pixels in one. A camera of 64 megapixels stays below it.
pub const MOST_PIXELS: u64 = 70_000_000;

/// Bytes in a class list.
pub const LARGEST_CLASS_LIST: u64 = 8 << 20;

/// Rows in a class list that are not empty.
pub const MOST_CLASS_LIST_ROWS: usize = 5000;

/// Heaps in a file of Nim positions.
pub const MOST_HEAPS: usize = 1_000_000;

/// Bytes in the packed part of an f-puzzles link, which can unpack to the square of its length.
pub(crate) const LONGEST_LINK: usize = 10_000;
