//! The problem's statement in the forms that contest systems show, and the organiser's notes.

use crate::words::CONTEST;
use hamle_coach::{Language, say};
use quick_xml::escape::escape;

const LANGUAGES: [Language; 2] = [Language::English, Language::Turkish];

/// Variables and file names stand between backticks.
struct Statement {
    story: String,
    sections: [(String, String); 3],
}

impl Statement {
    /// `io` is `streams` or `files`.
    fn new(language: Language, scoring: &str, io: &str) -> Self {
        let words = CONTEST.words(language);
        Self {
            story: say!(words, "statement-story"),
            sections: ["input", "output", "scoring"].map(|name| {
                (
                    say!(words, &format!("statement-{name}-title")),
                    say!(
                        words,
                        &format!("statement-{name}"),
                        scoring = scoring,
                        io = io
                    ),
                )
            }),
        }
    }

    fn sections(&self, write: impl Fn(&str, &str) -> String) -> String {
        let sections = self.sections.iter();
        sections.map(|(title, text)| write(title, text)).collect()
    }

    fn markdown(&self) -> String {
        let sections = self.sections(|title, text| format!("\n## {title}\n\n{text}\n"));
        format!("# Lambada\n\n{}\n{sections}", self.story)
    }

    fn tex(&self) -> String {
        let sections = self.sections(|title, text| format!("\n\\section*{{{title}}}\n{text}\n"));
        format!("\\problemname{{Lambada}}\n\n{}\n{sections}", self.story)
            .replace("`lambada.gir`", "\\texttt{lambada.gir}")
            .replace("`lambada.cik`", "\\texttt{lambada.cik}")
            .replace('`', "$")
            .replace('≤', "\\le")
    }

    fn html(&self) -> String {
        let paragraphs = |text: &str| {
            let parts = text.split('`').zip([false, true].into_iter().cycle());
            let marked = parts.map(|(part, is_code)| match is_code {
                true => format!("<code>{}</code>", escape(part)),
                false => escape(part).replace("\n\n", "</p>\n<p>"),
            });
            format!("<p>{}</p>\n", marked.collect::<String>())
        };
        let sections =
            self.sections(|title, text| format!("<h2>{title}</h2>\n{}", paragraphs(text)));
        format!("<h1>Lambada</h1>\n{}{sections}", paragraphs(&self.story))
    }
}

/// The files by their paths. `scoring` is `partial` or `pass-fail`.
pub(super) fn documents(scoring: &str, seed: u64) -> Vec<(String, String)> {
    let mut files = Vec::new();
    let mut page = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>Lambada</title>\n".to_owned();
    let mut guides = Vec::new();
    for language in LANGUAGES {
        let tag = language.tag();
        let usual = Statement::new(language, scoring, "streams");
        let with_files = Statement::new(language, scoring, "files");
        files.extend([
            (format!("problem_statement/problem.{tag}.tex"), usual.tex()),
            (format!("statement.{tag}.md"), usual.markdown()),
            (format!("with_files/statement.{tag}.tex"), with_files.tex()),
            (
                format!("with_files/statement.{tag}.md"),
                with_files.markdown(),
            ),
        ]);
        page += &format!("<article lang=\"{tag}\">\n{}</article>\n", usual.html());
        let words = CONTEST.words(language);
        guides.push(
            say!(
                words,
                "package-guide",
                seed = seed.to_string(),
                scoring = scoring
            ) + "\n",
        );
    }
    files.push(("problem.html".to_owned(), page));
    files.push(("README.md".to_owned(), guides.join("\n")));
    files
}
