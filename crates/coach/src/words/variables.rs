//! The messages of a Fluent file, and the variables that each uses.

use fluent_syntax::ast::{
    CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement,
};
use std::collections::{BTreeMap, BTreeSet};

type Names<'a> = BTreeSet<&'a str>;

/// A message that does not parse is left out, as it is from a bundle. Terms are too: they are a
/// language's own affair.
pub(super) fn by_message(source: &str) -> BTreeMap<&str, Names<'_>> {
    let resource = fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(sound, _)| sound);
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let attributes = message.attributes.iter().map(|attribute| &attribute.value);
            let patterns = message.value.iter().chain(attributes);
            messages.insert(message.id.name, patterns.flat_map(in_pattern).collect());
        }
    }
    messages
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>) -> Names<'a> {
    let in_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Names::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn in_expression<'a>(expression: &Expression<&'a str>) -> Names<'a> {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => {
            let mut names = in_inline(selector);
            names.extend(
                variants
                    .iter()
                    .flat_map(|variant| in_pattern(&variant.value)),
            );
            names
        }
    }
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>) -> Names<'a> {
    match inline {
        InlineExpression::VariableReference { id } => Names::from([id.name]),
        InlineExpression::Placeable { expression } => in_expression(expression),
        InlineExpression::FunctionReference { arguments, .. } => in_arguments(arguments),
        InlineExpression::TermReference { arguments, .. } => {
            arguments.iter().flat_map(in_arguments).collect()
        }
        InlineExpression::MessageReference { .. }
        | InlineExpression::NumberLiteral { .. }
        | InlineExpression::StringLiteral { .. } => Names::new(),
    }
}

fn in_arguments<'a>(arguments: &CallArguments<&'a str>) -> Names<'a> {
    let named = arguments.named.iter().map(|argument| &argument.value);
    let all = arguments.positional.iter().chain(named);
    all.flat_map(in_inline).collect()
}
