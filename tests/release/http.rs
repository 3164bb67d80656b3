//! The routes that need no account. A case is `METHOD PATH [BODY] [HEADER]…`, and its answer is the
//! status, the content type and the body.

use crate::promise::{Promise, WORDING};
use crate::support::server::{Answer, Server};
use crate::{filters, releases, transcript};
use serde_json::json;

#[test]
fn routes_answer_as_they_did() {
    let promise = Promise {
        loose_keys: WORDING,
    };
    for release in releases() {
        let server = Server::start();
        transcript::replay(&release.join("http.txt"), promise, |case| {
            answer(case, &server)
        });
    }
}

pub(crate) fn head(answer: &Answer) -> String {
    let content_type = answer.header("content-type").split(';').next().unwrap();
    format!("{} {content_type}", answer.status)
        .trim()
        .to_owned()
}

fn answer(case: &str, server: &Server) -> String {
    let (words, filters) = filters::split(case);
    let body = words.get(2).map_or("", String::as_str);
    let headers: Vec<_> = words
        .iter()
        .skip(3)
        .map(|header| header.split_once(": ").expect(case))
        .collect();
    let answer = server.send(&words[0], &words[1], &headers, body);
    let mut output = answer.text();
    for filter in filters {
        output = match filter.strip_prefix("header ") {
            Some(name) => answer.header(name).to_owned(),
            None => filters::apply(filter, &output),
        };
    }
    format!("{}\n{output}", head(&answer))
}

#[test]
fn the_page_gets_its_files_and_may_cache_them() {
    let server = Server::start();
    let page = server.get("/").text();
    for (ending, expected) in [(".js", "200 text/javascript"), (".css", "200 text/css")] {
        let name = page.split('"').find(|part| part.ends_with(ending)).unwrap();
        let path = format!("/{}", name.trim_start_matches(['.', '/']));
        let file = server.get(&path);
        assert_eq!(head(&file), expected);
        let known = [("if-none-match", file.header("etag"))];
        assert_eq!(server.send("GET", &path, &known, "").status, 304);
    }
}

#[test]
fn a_body_may_have_256_kilobytes() {
    let server = Server::start();
    let padded = |length: usize| format!("{{}}{}", " ".repeat(length - 2));
    let send = |length| server.send("POST", "/api/v1/nim/analyze", &[], &padded(length));
    assert_eq!(
        send(256 << 10).json(),
        server.post("/api/v1/nim/analyze", &json!({})).json()
    );
    let refusal = send((256 << 10) + 1);
    assert_eq!(head(&refusal), "413 application/problem+json");
    assert_eq!(refusal.json()["code"], "too-large");
}
