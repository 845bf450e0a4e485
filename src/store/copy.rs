//! Copies a whole installation between databases of either kind. Rows travel as JSON, which both can
//! read and write, so a new table needs no code here.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};

use super::{Conn, Result, sequences};

#[derive(QueryableByName)]
struct Column {
    #[diesel(sql_type = Text)]
    table_name: String,
    #[diesel(sql_type = Text)]
    name: String,
    #[diesel(sql_type = Text)]
    kind: String,
}

#[derive(QueryableByName)]
struct JsonRow {
    #[diesel(sql_type = BigInt)]
    place: i64,
    #[diesel(sql_type = Text)]
    fields: String,
}

/// Replaces all that `to` holds. Both must have the same migrations, and be inside a transaction.
pub(super) fn all(from: &mut Conn, to: &mut Conn) -> Result<()> {
    let columns = columns(from)?;
    let tables: Vec<&[Column]> = columns
        .chunk_by(|one, other| one.table_name == other.table_name)
        .collect();
    for table in tables.iter().rev() {
        to.execute(&format!("DELETE FROM {}", table[0].table_name))?;
    }
    for table in tables {
        let name = &table[0].table_name;
        // A trigger may have filled it while an earlier table was copied.
        to.execute(&format!("DELETE FROM {name}"))?;
        copy_rows(from, to, name, table)?;
        if table[0].name == "id" {
            sequences::raise(to, name, sequences::last(from, name)?)?;
        }
    }
    Ok(())
}

/// Of a fresh database of the same version, by table in the order of creation, which is one that
/// foreign keys allow.
fn columns(original: &mut Conn) -> Result<Vec<Column>> {
    let mut blank = Conn::Sqlite(SqliteConnection::establish(":memory:")?);
    super::migrate::run_as_far_as(&mut blank, original)?;
    let sql = "SELECT t.name AS table_name, c.name, c.type AS kind FROM sqlite_schema t, pragma_table_info(t.name) c \
               WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND t.name NOT GLOB '__*' ORDER BY t.rowid, c.cid";
    query!(&mut blank, |c| diesel::sql_query(sql).load(c))
}

/// Every column as `spell` writes it, with commas between.
fn listed(columns: &[Column], spell: fn(&Column) -> String) -> String {
    let spelled: Vec<String> = columns.iter().map(spell).collect();
    spelled.join(", ")
}

/// Copies one table in batches. Rows that hold files go one at a time, to bound the memory used.
fn copy_rows(from: &mut Conn, to: &mut Conn, table: &str, columns: &[Column]) -> Result<()> {
    let holds_files = columns.iter().any(|column| column.kind == "BLOB");
    let batch = if holds_files { 1 } else { 500 };
    let insert = match to {
        Conn::Sqlite(_) => format!(
            "INSERT INTO {table} SELECT {} FROM json_each($1)",
            listed(columns, from_json)
        ),
        Conn::Postgres(_) => {
            format!(
                "INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, $1::json)"
            )
        }
    };
    if let Conn::Postgres(_) = from {
        from.execute(&format!(
            "DECLARE of_{table} CURSOR FOR SELECT 0::bigint AS place, row_to_json(t)::text AS fields FROM {table} t"
        ))?;
    }
    let mut after = i64::MIN;
    loop {
        let select = match from {
            Conn::Sqlite(_) => format!(
                "SELECT rowid AS place, json_object({}) AS fields FROM {table} WHERE rowid > {after} ORDER BY rowid LIMIT {batch}",
                listed(columns, to_json)
            ),
            Conn::Postgres(_) => format!("FETCH {batch} FROM of_{table}"),
        };
        let rows: Vec<JsonRow> = query!(from, |c| diesel::sql_query(&select).load(c))?;
        let Some(last) = rows.last() else {
            return Ok(());
        };
        after = last.place;
        let objects: Vec<String> = rows.into_iter().map(|row| row.fields).collect();
        let json = format!("[{}]", objects.join(","));
        query!(to, |c| diesel::sql_query(&insert)
            .bind::<Text, _>(&json)
            .execute(c))?;
    }
}

/// A SQLite column, as PostgreSQL spells it in JSON.
fn to_json(Column { name, kind, .. }: &Column) -> String {
    if kind == "BLOB" {
        format!(r#"'{name}', '\x' || hex("{name}")"#)
    } else {
        format!(r#"'{name}', "{name}""#)
    }
}

fn from_json(Column { name, kind, .. }: &Column) -> String {
    match kind.as_str() {
        "BLOB" => format!("unhex(substr(value ->> '{name}', 3))"),
        "TIMESTAMP" => format!("replace(value ->> '{name}', 'T', ' ')"),
        _ => format!("value ->> '{name}'"),
    }
}
