//! Inserts many records with few statements, in portions that a caller can spread over transactions.

use diesel::backend::Backend;
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::query_dsl::RunQueryDslSupport;
use diesel::{QueryResult, RunQueryDsl};

use super::record::Record;
use super::{Conn, Result};

/// With the widest table, this stays far below either database's limit on bound values.
const ROWS_IN_A_PORTION: usize = 100;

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
    let statement = Insert {
        table: R::TABLE,
        columns: R::COLUMNS,
        rows: records.iter().map(R::row).collect(),
    };
    query!(conn, |c| statement.execute(c)).map(drop)
}

/// One `INSERT` of several rows. On SQLite, Diesel would prepare and run a statement for each.
struct Insert<Row> {
    table: &'static str,
    columns: &'static [&'static str],
    rows: Vec<Row>,
}

impl<DB: Backend, Row: QueryFragment<DB>> QueryFragment<DB> for Insert<Row> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        // Each number of rows is another statement, and only the full one comes again and again.
        if self.rows.len() != ROWS_IN_A_PORTION {
            out.unsafe_to_cache_prepared();
        }

        out.push_sql("INSERT INTO ");
        out.push_identifier(self.table)?;
        for (index, column) in self.columns.iter().enumerate() {
            out.push_sql(if index == 0 { " (" } else { ", " });
            out.push_identifier(column)?;
        }
        for (index, row) in self.rows.iter().enumerate() {
            out.push_sql(if index == 0 { ") VALUES (" } else { "), (" });
            row.walk_ast(out.reborrow())?;
        }
        out.push_sql(")");
        Ok(())
    }
}

impl<Row> QueryId for Insert<Row> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Row> RunQueryDslSupport for Insert<Row> {}
