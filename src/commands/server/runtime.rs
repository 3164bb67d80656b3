use crate::failure::CommandResult;
use crate::session::Session;

pub(super) fn block_on(
    session: &Session,
    work: impl Future<Output = CommandResult>,
) -> CommandResult {
    let runtime =
        tokio::runtime::Runtime::new().map_err(|error| session.error(error.to_string()))?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_background();
    outcome
}
