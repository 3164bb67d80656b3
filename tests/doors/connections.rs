//! What the server does with a connection, seen from a bare socket.

use crate::support::server::Server;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

struct Connection(BufReader<TcpStream>);

struct Head {
    status: u16,
    length: u64,
    closes: bool,
}

impl Connection {
    fn to(server: &Server) -> Self {
        let stream = TcpStream::connect(server.origin.trim_start_matches("http://")).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(120)))
            .unwrap();
        Self(BufReader::new(stream))
    }

    /// Announces a body of `length` bytes, sends `body`, and reads the answer up to its own body.
    fn ask(&mut self, path: &str, length: usize, body: &[u8]) -> Head {
        let head = format!("POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {length}\r\n\r\n");
        self.0.get_mut().write_all(head.as_bytes()).unwrap();
        self.0.get_mut().write_all(body).unwrap();
        let lines = self
            .0
            .by_ref()
            .lines()
            .map(|line| line.unwrap().to_lowercase());
        let lines: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let header = |name| lines.iter().find_map(|line| line.strip_prefix(name));
        Head {
            status: header("http/1.1 ").expect("closed unannounced")[..3]
                .parse()
                .unwrap(),
            length: header("content-length: ").unwrap().parse().unwrap(),
            closes: header("connection: ") == Some("close"),
        }
    }

    fn read_body(&mut self, head: &Head) {
        let mut body = self.0.by_ref().take(head.length);
        assert_eq!(
            std::io::copy(&mut body, &mut std::io::sink()).unwrap(),
            head.length
        );
    }

    /// The status of an answer after which the connection must stay open.
    fn post(&mut self, path: &str, body: &[u8]) -> u16 {
        let head = self.ask(path, body.len(), body);
        assert!(!head.closes, "{path}: {}", head.status);
        self.read_body(&head);
        head.status
    }
}

fn unsent_bytes(server: &Server) -> u64 {
    let metrics = server.get("/metrics").text();
    let mut values = metrics
        .lines()
        .filter_map(|line| line.strip_prefix("hamle_unsent_bytes "));
    values.next().unwrap().parse().unwrap()
}

#[test]
fn an_answer_that_ignores_the_body_leaves_the_connection_usable() {
    let server = Server::start();
    let mut connection = Connection::to(&server);
    let body = vec![b' '; 200_000];
    assert_eq!(connection.post("/api/v1/nim/nothing", &body), 404);
    assert_eq!(connection.post("/healthz", &body), 405);
    assert_eq!(connection.post("/api/v1/nim/analyze", &body.repeat(5)), 413);
    assert_eq!(connection.post("/api/v1/nim/analyze", b"{}"), 200);

    let mut statuses = (0..200_000).map(|_| connection.post("/api/v1/nim/nothing", &body[..2000]));
    assert!(
        statuses
            .by_ref()
            .filter(|&status| status == 429)
            .nth(50)
            .is_some()
    );
}

#[test]
fn a_connection_that_will_be_closed_says_so() {
    let server = Server::start();
    for (path, status) in [("/api/v1/nim/analyze", 413), ("/api/v1/nim/nothing", 404)] {
        let mut connection = Connection::to(&server);
        let head = connection.ask(path, 1 << 30, b"");
        assert_eq!((head.status, head.closes), (status, true));
        connection.read_body(&head);
        assert_eq!(connection.0.read(&mut [0]).unwrap(), 0);
    }
}

#[test]
fn unread_answers_are_counted_until_they_are_taken() {
    let server = Server::start();
    let order = br#"{"size": "256x256", "count": 40, "seed": 1}"#;
    let mut unread = Vec::new();
    let refusal = loop {
        let mut connection = Connection::to(&server);
        let head = connection.ask("/api/v1/lambada/generate", order.len(), order);
        if head.status != 200 {
            break head;
        }
        unread.push((connection, head));
        let held: u64 = unread.iter().map(|(_, head)| head.length).sum();
        assert!(held < 80 << 20, "{held} bytes are held");
    };
    assert_eq!(refusal.status, 429);
    assert!(unsent_bytes(&server) >= 48 << 20);
    assert_eq!(
        Connection::to(&server).post("/api/v1/nim/analyze", b"{}"),
        200
    );
    for (connection, head) in &mut unread {
        connection.read_body(head);
        // By its next answer the server has let go of this one.
        assert_eq!(connection.post("/api/v1/nim/analyze", b"{}"), 200);
    }
    assert_eq!(unsent_bytes(&server), 0);
}
