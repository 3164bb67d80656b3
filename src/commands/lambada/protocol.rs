//! The judge as the checker of a contest system. The three order their arguments differently, and
//! the wrong order would accept anything, so the protocol is always named.

use crate::input::Input;
use crate::session::Session;
use clap::ValueEnum;
use hamle_coach::say;
use hamle_ops::lambada::{Judge, Judgement, Verdict};
use quick_xml::escape::partial_escape;
use same_file::Handle;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Protocol {
    Testlib,
    #[value(alias = "domjudge")]
    Kattis,
    Cms,
}

/// A judgement, or in words the fault of the jury or the checker.
type Checked = Result<Judgement, String>;

/// testlib's code for a fault of the jury or the checker, which the others read as one too.
pub(crate) const FAULT: u8 = 3;

/// Returns the exit code.
pub(super) fn run(
    protocol: Protocol,
    arguments: &[PathBuf],
    is_xml: bool,
    session: &Session,
) -> u8 {
    let file = |path: &PathBuf| session.inputs.file(path);
    let misuse = |expected: &str| say!(session.words, "protocol-arguments", expected = expected);
    let result = match (protocol, arguments) {
        (Protocol::Testlib, [input, output, jury, report @ ..])
            if report.len() <= 1 && session.output.is_none() =>
        {
            let checked = check(input, jury, file(output), session);
            let is_input = |path: &PathBuf| {
                path.is_file()
                    && Handle::from_path(path).is_ok_and(|file| session.inputs.include(&file))
            };
            match report.first() {
                Some(path) if is_input(path) => fault(&say!(
                    session.words,
                    "input-kept",
                    file = path.display().to_string()
                )),
                report => testlib(&checked, report, is_xml),
            }
        }
        (Protocol::Testlib, _) => fault(&misuse("input contestant jury [report [-appes]]")),
        (Protocol::Kattis, [input, jury, feedback, flags @ ..]) => {
            let is_scored = flags.iter().any(|flag| flag == Path::new("scored"));
            kattis(
                &check(input, jury, session.inputs.standard(), session),
                feedback,
                is_scored,
            )
        }
        (Protocol::Kattis, _) => fault(&misuse("input jury feedback_dir/ [scored]")),
        (Protocol::Cms, [input, jury, output]) => cms(&check(input, jury, file(output), session)),
        (Protocol::Cms, _) => fault(&misuse("input jury contestant")),
    };
    result
        .or_else(|error| fault(&error.to_string()))
        .unwrap_or(FAULT)
}

fn fault(text: &str) -> io::Result<u8> {
    writeln!(io::stderr(), "FAIL {text}").map(|()| FAULT)
}

/// Warnings stay unsaid, because the systems read the first words on standard error.
fn check(input: &Path, jury: &Path, output: Input, session: &Session) -> Checked {
    let request = Judge::default();
    let context = &session.context();
    let file = |path| session.inputs.file(path).into();
    let read = request.input.read_from(&file(input), context);
    let checker = read
        .and_then(|read| request.prepare(read.body, context))
        .map_err(|error| error.to_string())?;
    let jury = request
        .run_on(&checker, &file(jury), context)
        .map_err(|error| error.to_string())?;
    if jury.verdict != Verdict::Optimal {
        return Err(say!(session.words, "jury-fault", reason = jury.text));
    }
    let judgement = request.run_on(&checker, &output.into(), context);
    Ok(judgement.unwrap_or_else(|error| checker.unreadable(error.to_string())))
}

fn message(checked: &Checked) -> &str {
    checked
        .as_ref()
        .map_or_else(String::as_str, |judgement| &judgement.text)
}

/// A decimal without an exponent, such as `1.0` or `0.625`.
fn number(score: f64) -> String {
    let text = format!("{score:.9}");
    text[..text.trim_end_matches('0').len().max(3)].to_owned()
}

fn testlib(checked: &Checked, report: Option<&PathBuf>, is_xml: bool) -> io::Result<u8> {
    let (code, lead, outcome) = match checked.as_ref().map(|judgement| judgement.verdict) {
        Ok(Verdict::Optimal) => (0, "ok", "accepted"),
        Ok(Verdict::Valid) => (7, "points", "points"),
        Ok(Verdict::Wrong) => (1, "wrong answer", "wrong-answer"),
        Ok(Verdict::Malformed) => (2, "wrong output format", "presentation-error"),
        Err(_) => (FAULT, "FAIL", "fail"),
    };
    let points = checked
        .iter()
        .find(|judgement| judgement.verdict == Verdict::Valid)
        .map(|judgement| number(judgement.score));
    let text = points
        .iter()
        .map(|points| format!("{points} "))
        .collect::<String>()
        + message(checked);
    match report {
        Some(report) if is_xml => fs::write(
            report,
            xml_report(outcome, points.as_deref(), message(checked)),
        )?,
        Some(report) => fs::write(report, format!("{text}\n"))?,
        None => {}
    }
    writeln!(io::stderr(), "{lead} {text}")?;
    Ok(code)
}

/// In ASCII and with testlib's own spacing, since some systems read it without a parser.
fn xml_report(outcome: &str, points: Option<&str>, message: &str) -> String {
    let points = points
        .map(|points| format!(" points = \"{points}\""))
        .unwrap_or_default();
    let mut text = String::new();
    for symbol in partial_escape(message).chars() {
        match symbol {
            _ if symbol.is_ascii() => text.push(symbol),
            _ => text += &format!("&#{};", u32::from(symbol).min(0xfffd)),
        }
    }
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"{outcome}\"{points}>{text}</result>\n"
    )
}

fn kattis(checked: &Checked, feedback: &Path, is_scored: bool) -> io::Result<u8> {
    fs::write(
        feedback.join("judgemessage.txt"),
        format!("{}\n", message(checked)),
    )?;
    let Ok(judgement) = checked else {
        return fault(message(checked));
    };
    let is_accepted =
        judgement.verdict == Verdict::Optimal || is_scored && judgement.verdict == Verdict::Valid;
    if is_accepted && is_scored {
        fs::write(feedback.join("score.txt"), number(judgement.score) + "\n")?;
    }
    Ok(if is_accepted { 42 } else { 43 })
}

fn cms(checked: &Checked) -> io::Result<u8> {
    // CMS refuses these characters, and takes the message for a format string.
    writeln!(
        io::stderr(),
        "{}",
        message(checked).replace(|c| matches!(c, '\u{7f}'..='\u{bf}' | '%'), "?")
    )?;
    let Ok(judgement) = checked else {
        return Ok(FAULT);
    };
    writeln!(io::stdout(), "{}", number(judgement.score))?;
    Ok(0)
}
