//! Reads a text sentence by sentence, and keeps the faults and the forms that were met.

use super::argument::{Argument, Verdict};
use super::board::Board;
use super::forms::{self, Form};
use super::pattern::{self, Said, small, wordings};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

type Wordings = Vec<(String, &'static Form)>;

static ENGLISH: LazyLock<Wordings> = LazyLock::new(|| all_wordings(|form| form.english));
static TURKISH: LazyLock<Wordings> = LazyLock::new(|| all_wordings(|form| form.turkish));

fn all_wordings(pattern: fn(&Form) -> &str) -> Wordings {
    let all = forms::ALL.iter().copied().flatten();
    let of_form = |form| {
        wordings(pattern(form))
            .into_iter()
            .zip([form].into_iter().cycle())
    };
    all.flat_map(of_form).collect()
}

pub(super) struct Reader {
    wordings: &'static Wordings,
    met: BTreeSet<&'static str>,
    /// For each kind of fault, how often it was found and its first report.
    faults: BTreeMap<String, (usize, String)>,
}

impl Reader {
    pub(super) fn new(language: &str) -> Self {
        Self {
            wordings: if language.starts_with("tr") {
                &TURKISH
            } else {
                &ENGLISH
            },
            met: BTreeSet::new(),
            faults: BTreeMap::new(),
        }
    }

    pub(super) fn read(&mut self, board: &Board, text: &str) -> Argument {
        let mut argument = Argument::new(board);
        self.read_on(&mut argument, text);
        argument
    }

    /// Reading goes on after a false sentence, so that one fault does not hide the next. Returns the
    /// forms of the sentences.
    pub(super) fn read_on(&mut self, argument: &mut Argument, text: &str) -> Vec<&'static str> {
        let mut forms = Vec::new();
        let whole = small(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        let mut rest = whole.as_str();
        while !rest.is_empty() {
            let Some((form, said, later)) = self.next_sentence(rest, &argument.board) else {
                let context = format!("{rest}\nin: {text}");
                self.judge(Err("no form fits".into()), &argument.board, &context);
                break;
            };
            if let Err(why) = (form.check)(argument, &said) {
                let context = format!("{}\nin: {text}", &rest[..rest.len() - later.len()]);
                let fault = format!("{}: {why}", form.id);
                self.judge(Err(fault), &argument.board, &context);
            }
            self.met.insert(form.id);
            forms.push(form.id);
            // A hint or a lesson may go on to a further step, which starts where this one ends.
            if ["next-step", "use-it"].contains(&form.id) {
                *argument = Argument::new(&argument.board_after());
            }
            argument.said.push(said);
            rest = later.trim_start();
        }
        forms
    }

    /// The form that fits the most text.
    fn next_sentence<'a>(
        &self,
        text: &'a str,
        board: &Board,
    ) -> Option<(&'static Form, Said, &'a str)> {
        let fitting = self.wordings.iter().filter_map(|(wording, form)| {
            let (mut said, rest) = pattern::read(wording, text, board)?;
            said.form = form.id;
            Some((*form, said, rest))
        });
        fitting.min_by_key(|(_, _, rest)| rest.len())
    }

    pub(super) fn judge(&mut self, verdict: Verdict, board: &Board, text: &str) {
        if let Err(fault) = verdict {
            let report = || (0, format!("{text}\non: {}", board.to_record()));
            self.faults.entry(fault).or_insert_with(report).0 += 1;
        }
    }

    pub(super) fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    /// Fails on any fault, and on any of these forms that was never met.
    #[track_caller]
    pub(super) fn finish(self, tables: &[&[Form]]) {
        let faults = self.faults.iter();
        let mut reports: Vec<String> = faults
            .map(|(fault, (count, report))| format!("{fault} ({count} times)\n{report}"))
            .collect();
        let ids = tables.iter().copied().flatten().map(|form| form.id);
        let unmet = ids.filter(|id| !self.met.contains(id));
        reports.extend(unmet.map(|id| format!("{id} was never met")));
        assert!(reports.is_empty(), "\n{}", reports.join("\n\n"));
        assert!(!self.met.is_empty(), "nothing was read");
    }
}
