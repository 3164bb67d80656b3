//! The messages of one language.

use crate::message::Message;
use fluent_syntax::ast::Entry;
use fluent_syntax::parser::{self, ParserError};
use std::collections::BTreeMap;

pub(crate) struct Catalog {
    language: &'static str,
    messages: BTreeMap<String, Message>,
}

impl Catalog {
    pub(crate) fn new(language: &'static str) -> Self {
        let messages = BTreeMap::new();
        Self { language, messages }
    }

    /// Adds the messages of one Fluent file.
    pub(crate) fn add(&mut self, source: &str) -> Result<(), String> {
        let language = self.language;
        let resource = parser::parse(source).map_err(|(_, errors)| {
            let faults = errors.iter().map(|error| locate(language, source, error));
            faults.collect::<Vec<_>>().join("; ")
        })?;
        for entry in resource.body {
            match entry {
                Entry::Message(written) => {
                    let id = written.id.name;
                    let message = Message::compile(language, &written)
                        .map_err(|reason| fault(language, id, &reason))?;
                    if self.messages.insert(id.to_owned(), message).is_some() {
                        return Err(fault(language, id, "it is defined twice"));
                    }
                }
                Entry::Term(term) => {
                    return Err(fault(language, term.id.name, "terms are not supported"));
                }
                // Junk comes only with the parser's errors.
                Entry::Junk { .. }
                | Entry::Comment(_)
                | Entry::GroupComment(_)
                | Entry::ResourceComment(_) => {}
            }
        }
        Ok(())
    }

    /// Both must have the same ids, each with the same variables.
    pub(crate) fn agrees_with(&self, other: &Self) -> Result<(), String> {
        self.has_all_of(other)?;
        other.has_all_of(self)
    }

    fn has_all_of(&self, other: &Self) -> Result<(), String> {
        for (id, theirs) in &other.messages {
            let Some(ours) = self.messages.get(id) else {
                let reason = format!("it is missing, but words/{} has it", other.language);
                return Err(fault(self.language, id, &reason));
            };
            if let Some(name) = theirs.variables.difference(&ours.variables).next() {
                let reason = format!("${name} is missing, but words/{} has it", other.language);
                return Err(fault(self.language, id, &reason));
            }
        }
        Ok(())
    }

    /// An export named for the language, with a function for each id.
    pub(crate) fn javascript(&self) -> String {
        let language = self.language;
        let functions: String = self
            .messages
            .iter()
            .map(|(id, message)| format!("  \"{id}\": {},\n", message.javascript()))
            .collect();
        format!(
            "const {language}Plurals = new Intl.PluralRules(\"{language}\");\n\
             export const {language} = {{\n{functions}}};\n"
        )
    }
}

fn fault(language: &str, id: &str, reason: &str) -> String {
    format!("words/{language}: `{id}`: {reason}")
}

/// Names a syntax error by the start of the entry that holds it.
fn locate(language: &str, source: &str, error: &ParserError) -> String {
    let start = error.slice.as_ref().unwrap_or(&error.pos).start;
    let (before, entry) = source.split_at_checked(start).unwrap_or_default();
    let id = entry.split(['=', '\n']).next().unwrap_or_default().trim();
    let line = before.matches('\n').count() + 1;
    fault(language, id, &format!("{error}, from line {line}"))
}
