use crate::allowance::Allowance;
use crate::error::{Code, Error};
use crate::report::Outcome;
use crate::words::WORDS;
use hamle_coach::{Language, Notice, Words, say};
use std::sync::LazyLock;

/// How much one request may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limits {
    /// For the user's own machine: whatever the engines can do.
    Wide,
    /// For a server that others share: what takes seconds at most.
    Tight,
}

/// What an operation needs besides its request.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub(crate) language: Language,
    pub(crate) allowance: &'a Allowance,
    pub(crate) seed: u64,
    limits: Limits,
    naming: fn(&str) -> String,
}

impl<'a> Context<'a> {
    /// With wide limits, and with fields named in messages as JSON has them.
    pub fn new(language: Language, allowance: &'a Allowance, seed: u64) -> Self {
        Self {
            language,
            allowance,
            seed,
            limits: Limits::Wide,
            naming: |field| format!("“{field}”"),
        }
    }

    /// With no time limit and on one thread, as in a game that a person plays at their own machine.
    pub fn unlimited(language: Language) -> Self {
        static UNLIMITED: LazyLock<Allowance> = LazyLock::new(Allowance::default);
        Self::new(language, &UNLIMITED, 0)
    }

    /// The same with these limits.
    #[must_use]
    pub(crate) fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// The same for a door that has other names for the fields, such as flags.
    #[must_use]
    pub fn with_naming(self, naming: fn(&str) -> String) -> Self {
        Self { naming, ..self }
    }

    pub(crate) fn words(&self) -> Words {
        WORDS.words(self.language)
    }

    /// What the user calls this field.
    pub(crate) fn name(&self, field: &str) -> String {
        (self.naming)(field)
    }

    pub(crate) fn warning(&self, text: String) -> Notice {
        Notice::error(text, self.language).as_warning()
    }

    pub(crate) fn error(&self, code: Code, text: String) -> Error {
        Error::new(code, Notice::error(text, self.language))
    }

    /// For a sound request that cannot be met.
    pub(crate) fn refusal(&self, code: Code, outcome: Outcome, text: String) -> Error {
        self.error(code, text).with_outcome(outcome)
    }

    pub(crate) fn bad_field(&self, field: &str, text: String) -> Error {
        self.error(Code::BadField, text).in_field(field)
    }

    pub(crate) fn missing(&self, field: &str) -> Error {
        let text = say!(self.words(), "missing-field", field = self.name(field));
        self.error(Code::MissingField, text).in_field(field)
    }

    /// For a request that contradicts itself.
    pub(crate) fn conflict(&self, field: &str, other: &str) -> Error {
        let text = say!(
            self.words(),
            "conflict",
            field = self.name(field),
            other = self.name(other)
        );
        self.bad_field(field, text)
    }

    /// For a field that means nothing without `other`.
    pub(crate) fn needs(&self, field: &str, other: &str) -> Error {
        let text = say!(
            self.words(),
            "needs",
            field = self.name(field),
            other = self.name(other)
        );
        self.bad_field(field, text)
    }

    /// Refuses `field` beside any of the `others` that is given.
    pub(crate) fn refuse_beside(&self, field: &str, others: &[(&str, bool)]) -> Result<(), Error> {
        match others.iter().find(|(_, is_given)| *is_given) {
            Some((other, _)) => Err(self.conflict(other, field)),
            None => Ok(()),
        }
    }

    /// The error of work that was cut short and has no part worth giving.
    pub(crate) fn stopped(&self) -> Error {
        let text = say!(self.words(), "stopped");
        self.refusal(Code::Stopped, Outcome::Unproven, text)
    }

    pub(crate) fn refuse_if_over(&self) -> Result<(), Error> {
        if self.allowance.is_over() {
            Err(self.stopped())
        } else {
            Ok(())
        }
    }

    pub(crate) fn is_tight(&self) -> bool {
        self.limits == Limits::Tight
    }

    /// Under tight limits, refuses a value that would take too much work.
    pub(crate) fn limit(
        &self,
        field: &str,
        value: impl TryInto<u64>,
        most: u64,
    ) -> Result<(), Error> {
        if !self.is_tight() || value.try_into().is_ok_and(|value| value <= most) {
            return Ok(());
        }
        let text = say!(
            self.words(),
            "too-much-work",
            field = self.name(field),
            most = most
        );
        Err(self.error(Code::TooMuchWork, text).in_field(field))
    }
}
