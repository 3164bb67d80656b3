//! Answers that are written to memory. Writing a large one can take seconds, so a stop reaches it too.

use crate::allowance::Allowance;
use crate::context::Context;
use crate::error::Error;
use std::io::{self, BufWriter, Write};

/// The stop is asked once for each such block.
const BLOCK: usize = 32 << 10;

pub(crate) struct UntilStopped<'a> {
    bytes: Vec<u8>,
    allowance: &'a Allowance,
}

/// The bytes that `write` gives. Writing to memory fails only when the work is stopped.
pub(crate) fn in_memory(
    context: &Context<'_>,
    write: impl FnOnce(&mut BufWriter<UntilStopped<'_>>) -> io::Result<()>,
) -> Result<Vec<u8>, Error> {
    let sink = UntilStopped {
        bytes: Vec::new(),
        allowance: context.allowance,
    };
    let mut out = BufWriter::with_capacity(BLOCK, sink);
    write(&mut out).map_err(|_| context.stopped())?;
    let sink = out.into_inner().map_err(|_| context.stopped())?;
    Ok(sink.bytes)
}

impl Write for UntilStopped<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.allowance.is_stopped() {
            return Err(io::ErrorKind::ConnectionAborted.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
