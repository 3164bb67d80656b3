//! Ends a connection whose client does not read its response. hyper has a timeout only for requests.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::time::{Instant, Sleep, sleep_until};

/// How long a client may go without reading anything.
const STALL_TIMEOUT: Duration = Duration::from_secs(20);
/// How long a client may take to read one response, counted from the first write that has to wait.
const RESPONSE_TIMEOUT: Duration = Duration::from_secs(120);
/// Windows takes a write of any size at once. Nothing would then wait, or count as unread.
const LARGEST_WRITE: usize = 256 << 10;

pub(crate) struct WriteTimeout<S> {
    stream: S,
    /// This runs while a write is waiting.
    timer: Option<Pin<Box<Sleep>>>,
    /// When the client must have read the present response.
    deadline: Option<Instant>,
}

impl<S: Unpin> WriteTimeout<S> {
    pub(crate) fn new(stream: S) -> Self {
        Self {
            stream,
            timer: None,
            deadline: None,
        }
    }

    fn timed<T>(
        &mut self,
        context: &mut Context<'_>,
        write: impl FnOnce(Pin<&mut S>, &mut Context<'_>) -> Poll<io::Result<T>>,
    ) -> Poll<io::Result<T>> {
        if let Poll::Ready(written) = write(Pin::new(&mut self.stream), context) {
            self.timer = None;
            return Poll::Ready(written);
        }
        let now = Instant::now();
        let deadline = *self.deadline.get_or_insert(now + RESPONSE_TIMEOUT);
        let start = || Box::pin(sleep_until(deadline.min(now + STALL_TIMEOUT)));
        ready!(self.timer.get_or_insert_with(start).as_mut().poll(context));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for WriteTimeout<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let read = ready!(Pin::new(&mut self.stream).poll_read(context, buffer));
        // The next request has begun, and its response gets a deadline of its own.
        if self.timer.is_none() {
            self.deadline = None;
        }
        Poll::Ready(read)
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for WriteTimeout<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let bytes = &bytes[..bytes.len().min(LARGEST_WRITE)];
        self.timed(context, |stream, context| stream.poll_write(context, bytes))
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let mut room = LARGEST_WRITE;
        let parts = Vec::from_iter(parts.iter().map(|part| {
            let length = part.len().min(room);
            room -= length;
            IoSlice::new(&part[..length])
        }));
        self.timed(context, |stream, context| {
            stream.poll_write_vectored(context, &parts)
        })
    }

    /// Without this, hyper would copy each response into a buffer that `ByteBudget` cannot count.
    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokio::io::{AsyncReadExt, AsyncWriteExt, duplex};

    /// Sends responses of these sizes to a client that reads one byte every `pause` seconds.
    /// Returns the seconds after which the server gave up, on tokio's simulated clock.
    async fn gives_up_after(response_sizes: &'static [usize], pause: u64) -> Option<u64> {
        let (server, mut client) = duplex(1);
        tokio::spawn(async move {
            for &size in response_sizes {
                client.write_u8(0).await?;
                for _ in 0..size {
                    tokio::time::sleep(Duration::from_secs(pause)).await;
                    client.read_u8().await?;
                }
            }
            io::Result::Ok(())
        });
        let mut server = WriteTimeout::new(server);
        let start = Instant::now();
        for &size in response_sizes {
            server.read_u8().await.unwrap();
            if let Err(error) = server.write_all(&vec![0; size]).await {
                assert_eq!(error.kind(), io::ErrorKind::TimedOut);
                return Some(start.elapsed().as_secs());
            }
        }
        None
    }

    #[tokio::test(start_paused = true)]
    async fn a_client_may_be_slow_but_not_endless() {
        assert_eq!(gives_up_after(&[10], 3600).await, Some(20));
        assert_eq!(gives_up_after(&[1000], 19).await, Some(120));
        assert_eq!(gives_up_after(&[6, 6, 6], 19).await, None);
    }
}
