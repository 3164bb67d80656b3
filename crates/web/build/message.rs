//! One Fluent message as a JavaScript function: text, variables, and selects on a number.

use fluent_syntax::ast::{
    self, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use std::collections::BTreeSet;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub(crate) struct Message {
    language: &'static str,
    pub(crate) variables: BTreeSet<String>,
    /// The variables that choose a variant, and so must be numbers.
    selectors: BTreeSet<String>,
    body: String,
}

impl Message {
    pub(crate) fn compile(
        language: &'static str,
        written: &ast::Message<&str>,
    ) -> Result<Self, String> {
        let pattern = match &written.value {
            Some(pattern) if written.attributes.is_empty() => pattern,
            _ => return Err("attributes are not supported".into()),
        };
        let mut message = Self {
            language,
            variables: BTreeSet::new(),
            selectors: BTreeSet::new(),
            body: String::new(),
        };
        message.body = message.pattern(pattern)?;
        Ok(message)
    }

    /// With a JSDoc type, by which tsc checks the variables wherever the message is said.
    pub(crate) fn javascript(&self) -> String {
        if self.variables.is_empty() {
            return format!("() => {}", self.body);
        }
        let field = |name: &String| match self.selectors.contains(name) {
            true => format!("\"{name}\": number"),
            false => format!("\"{name}\": string | number"),
        };
        let fields: Vec<String> = self.variables.iter().map(field).collect();
        let fields = fields.join(", ");
        format!("(/** @type {{{{{fields}}}}} */ values) => {}", self.body)
    }

    fn pattern(&mut self, pattern: &Pattern<&str>) -> Result<String, String> {
        let parts = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => Ok(quoted(value)),
            PatternElement::Placeable { expression } => self.expression(expression),
        });
        Ok(parts.collect::<Result<Vec<_>, _>>()?.join(" + "))
    }

    fn expression(&mut self, expression: &Expression<&str>) -> Result<String, String> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Ok(quoted(&unescape_unicode_to_string(value)))
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                Ok(format!("String({})", self.variable(id.name)))
            }
            Expression::Inline(_) => Err("only a variable or a string may stand in { }".into()),
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => self.select(id.name, variants),
            Expression::Select { .. } => Err("only a variable may choose a variant".into()),
        }
    }

    fn variable(&mut self, name: &str) -> String {
        self.variables.insert(name.to_owned());
        format!("values[\"{name}\"]")
    }

    /// The first variant that matches, or else the default.
    fn select(&mut self, name: &str, variants: &[Variant<&str>]) -> Result<String, String> {
        self.selectors.insert(name.to_owned());
        let number = self.variable(name);
        let mut choices = String::new();
        let mut default = String::new();
        for variant in variants {
            let test = self.test(&number, &variant.key)?;
            let text = self.pattern(&variant.value)?;
            choices += &format!("{test} ? {text} : ");
            if variant.default {
                default = text;
            }
        }
        Ok(format!("({choices}{default})"))
    }

    fn test(&self, number: &str, key: &VariantKey<&str>) -> Result<String, String> {
        let language = self.language;
        match key {
            VariantKey::NumberLiteral { value } => Ok(format!("{number} === Number(\"{value}\")")),
            VariantKey::Identifier { name } if PLURAL_CATEGORIES.contains(name) => {
                Ok(format!("{language}Plurals.select({number}) === \"{name}\""))
            }
            VariantKey::Identifier { name } => Err(format!(
                "[{name}] is neither a number nor a plural category"
            )),
        }
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
