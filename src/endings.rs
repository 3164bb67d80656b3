//! The endings of files that must not get plain text under their name.

/// The id of a message that names the command that does write files with this ending.
pub(crate) fn advice_for(ending: &str) -> Option<&'static str> {
    Some(match ending {
        "pdf" => "ending-pdf",
        "svg" => "ending-svg",
        "pbm" => "ending-pbm",
        "png" | "jpg" | "jpeg" | "gif" | "webp" | "bmp" => "ending-picture",
        "xlsx" | "xls" | "ods" | "csv" | "tsv" => "ending-spreadsheet",
        "doc" | "docx" | "odt" | "rtf" | "html" | "htm" => "ending-pdf",
        "gz" | "zip" | "xz" | "zst" | "bz2" | "7z" => "ending-archive",
        _ if SUDOKU_FILES.contains(&ending) => "ending-convert",
        _ => return None,
    })
}

/// The endings of other Sudoku programs, which `convert` writes.
pub(crate) const SUDOKU_FILES: [&str; 4] = ["ss", "sdx", "opensudoku", "xml"];

/// The endings of tables. Lines of one value each are a table too.
pub(crate) const TABLES: [&str; 2] = ["csv", "tsv"];
