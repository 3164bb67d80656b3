use crate::endings::TABLES;
use crate::failure::CommandResult;
use crate::session::Session;
use hamle_ops::nim::{Table, TableReport};
use hamle_ops::{Operation, Outcome, Report};
use std::io::{self, Write};

pub(super) fn run(request: &Table, session: &Session) -> CommandResult {
    let mut output = session.open_output_for(&TABLES)?;
    let table = request.run(&session.context())?;
    if session.json {
        output.json(&table)?;
    } else if session.writes("csv") || session.writes("tsv") {
        let separator = if session.writes("csv") { ',' } else { '\t' };
        output.write(|out| write_rows(&table, separator, out))?;
        // The rows have no place for the sentence that says where the table was cut.
        if table.outcome() != Outcome::Done {
            session.warn(table.text.clone());
        }
    } else {
        output.line(&table.describe(session.language))?;
    }
    output.finish_with(table.outcome())
}

/// The header and the outcomes are the same in both languages, as in JSON.
fn write_rows(table: &TableReport, separator: char, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "stones{separator}outcome{separator}grundy")?;
    for (stones, &value) in table.grundy.iter().enumerate() {
        let outcome = if value == 0 { "lost" } else { "won" };
        writeln!(out, "{stones}{separator}{outcome}{separator}{value}")?;
    }
    Ok(())
}
