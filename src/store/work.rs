//! Hands a caller's work to a transaction, whatever it answers with.

use super::{Conn, Result, StoreError};

/// A transaction's queries, which return whether they succeeded. The box spares each of hundreds of
/// callers a copy of the code that runs them.
pub(super) type Work<'a> = Box<dyn FnOnce(&mut Conn) -> bool + 'a>;

/// Has `transaction` run `work`, and gives the work's answer unless the transaction itself failed.
pub(super) fn answer_of<T, E: From<StoreError>>(
    work: impl FnOnce(&mut Conn) -> Result<T, E>,
    transaction: impl FnOnce(Work<'_>) -> Result<()>,
) -> Result<T, E> {
    let mut answer = None;
    transaction(Box::new(|conn| answer.insert(work(conn)).is_ok()))?;
    answer.unwrap_or_else(|| Err(did_not_run().into()))
}

fn did_not_run() -> StoreError {
    StoreError::Other("the transaction's work did not run".into())
}
