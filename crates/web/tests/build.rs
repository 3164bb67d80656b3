//! What the build makes of Fluent files, and what it refuses.

#[path = "../build/catalog.rs"]
mod catalog;
#[path = "../build/message.rs"]
mod message;

use catalog::Catalog;

fn compile(english: &str, turkish: &str) -> Result<String, String> {
    let mut catalogs = [Catalog::new("en"), Catalog::new("tr")];
    catalogs[0].add(english)?;
    catalogs[1].add(turkish)?;
    catalogs[0].agrees_with(&catalogs[1])?;
    Ok(catalogs[0].javascript())
}

#[test]
fn text_is_escaped() {
    let source = "odd = `${\"{\"}a\\b\" {\"\\u00e7\"}\n    next\n";
    let module = compile(source, source).unwrap();
    let function = r#""odd": () => "`$" + "{" + "a\\b\" " + "ç" + "\n" + "next","#;
    assert!(module.contains(function), "{module}");
}

#[test]
fn a_select_tries_its_variants_in_order() {
    let english = "left = { $n ->\n [0] none\n *[one] last\n [other] some\n }\n";
    let module = compile(english, "left = { $n } kaldı").unwrap();
    let function = concat!(
        r#"(/** @type {{"n": number}} */ values) => (values["n"] === Number("0") ? "none" : "#,
        r#"enPlurals.select(values["n"]) === "one" ? "last" : "#,
        r#"enPlurals.select(values["n"]) === "other" ? "some" : "last")"#,
    );
    assert!(module.contains(function), "{module}");
}

#[test]
fn a_refusal_names_the_message() {
    for (entry, reason) in [
        ("bad = { $count", "from line 2"),
        ("bad = { $n ->\n [one] a\n }", "default variant"),
        ("bad = a\nbad = b", "twice"),
        ("bad = a\n  .title = b", "attributes"),
        ("-bad = a", "terms"),
        ("bad = { good }", "only a variable or a string"),
        ("bad = { NUMBER($n) }", "only a variable or a string"),
        ("bad = { NUMBER($n) ->\n *[other] a\n }", "choose a variant"),
        ("bad = { $n ->\n [on] a\n *[other] b\n }", "[on]"),
    ] {
        let source = format!("good = ç\n{entry}\n");
        let error = compile(&source, &source).unwrap_err();
        assert!(error.starts_with("words/en: `bad`: "), "{error}");
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn the_languages_have_the_same_ids_and_variables() {
    for (english, turkish, start) in [
        ("a = x\nb = x", "a = x", "words/tr: `b`: it is missing"),
        ("a = x", "a = x\nb = x", "words/en: `b`: it is missing"),
        ("a = { $n }", "a = x", "words/tr: `a`: $n is missing"),
        ("a = x", "a = { $n }", "words/en: `a`: $n is missing"),
    ] {
        let error = compile(english, turkish).unwrap_err();
        assert!(error.starts_with(start), "{error}");
    }
}
