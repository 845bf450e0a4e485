//! Inserts many records with few statements, in portions that a caller can spread over transactions.

use super::record::Record;
use super::statements::{Insert, ROWS_IN_A_PORTION};
use super::{Conn, Result};

/// A part of a large write that takes a few milliseconds.
pub(crate) type Portion<'a> = Box<dyn Fn(&mut Conn) -> Result<()> + 'a>;

/// The records keep their ids.
pub(super) fn portions<R: Record>(records: &[R]) -> impl Iterator<Item = Portion<'_>> {
    records
        .chunks(ROWS_IN_A_PORTION)
        .map(|chunk| Box::new(move |conn: &mut Conn| insert(conn, chunk)) as Portion<'_>)
}

/// Inserts them all within the caller's transaction.
pub(super) fn insert_all<R: Record>(conn: &mut Conn, records: &[R]) -> Result<()> {
    portions(records).try_for_each(|portion| portion(conn))
}

fn insert<R: Record>(conn: &mut Conn, records: &[R]) -> Result<()> {
    let insert = Insert {
        table: R::TABLE,
        rows: records.iter().map(R::whole_row).collect(),
    };
    insert.run(conn)
}
