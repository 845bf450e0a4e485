//! The counters that give ids. A table's name here is always one of ours.

use diesel::prelude::*;
use diesel::sql_types::BigInt;

use super::{Conn, Result};

#[derive(QueryableByName)]
struct Number {
    #[diesel(sql_type = BigInt)]
    number: i64,
}

/// Runs a query that has a column named `number`.
pub(super) fn numbers(conn: &mut Conn, sql: &str) -> Result<Vec<i64>> {
    let rows: Vec<Number> = query!(conn, |c| diesel::sql_query(sql).load(c))?;
    Ok(rows.into_iter().map(|row| row.number).collect())
}

/// The highest id ever given, or 0.
pub(super) fn last(conn: &mut Conn, table: &str) -> Result<i64> {
    let sql = match conn {
        Conn::Sqlite(_) => {
            format!("SELECT seq AS number FROM sqlite_sequence WHERE name = '{table}'")
        }
        Conn::Postgres(_) => format!(
            "SELECT COALESCE(pg_sequence_last_value(pg_get_serial_sequence('{table}', 'id')::regclass), 0) AS number"
        ),
    };
    Ok(numbers(conn, &sql)?.pop().unwrap_or(0))
}

/// Makes sure that later ids are above `used`.
pub(super) fn raise(conn: &mut Conn, table: &str, used: i64) -> Result<()> {
    if used <= last(conn, table)? {
        return Ok(());
    }
    let sql = match conn {
        Conn::Sqlite(_) => format!(
            "DELETE FROM sqlite_sequence WHERE name = '{table}'; INSERT INTO sqlite_sequence VALUES ('{table}', {used})"
        ),
        Conn::Postgres(_) => {
            format!("SELECT setval(pg_get_serial_sequence('{table}', 'id'), {used})")
        }
    };
    conn.execute(&sql)
}

/// Ids that nothing else will get, in rising order.
pub(crate) fn reserve(conn: &mut Conn, table: &'static str, count: usize) -> Result<Vec<i64>> {
    if let Conn::Postgres(_) = conn {
        let sql = format!(
            "SELECT nextval(pg_get_serial_sequence('{table}', 'id')) AS number FROM generate_series(1, {count})"
        );
        return numbers(conn, &sql);
    }
    let last = last(conn, table)?;
    raise(conn, table, last + count as i64)?;
    Ok((last + 1..).take(count).collect())
}
