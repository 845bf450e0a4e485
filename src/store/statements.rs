//! `INSERT` and `UPDATE` over lists of cells.
//!
//! Diesel's own are compiled anew for each table and each set of columns. It also prepares an
//! `UPDATE` each time, which costs more than running it, and on SQLite an `INSERT` for each row.

use diesel::backend::Backend;
use diesel::expression::{AsExpression, TypedExpressionType};
use diesel::pg::Pg;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::query_dsl::RunQueryDslSupport;
use diesel::sql_types::{BigInt, SqlType};
use diesel::sqlite::Sqlite;
use diesel::{Column, Expression, QueryResult, RunQueryDsl};

use super::{Conn, Result};

/// With the widest table, this stays far below either database's limit on bound values.
pub(super) const ROWS_IN_A_PORTION: usize = 100;

/// A part of a statement that both databases understand.
pub(super) trait Sql: QueryFragment<Sqlite> + QueryFragment<Pg> {}

impl<T: QueryFragment<Sqlite> + QueryFragment<Pg>> Sql for T {}

/// A column, and what to write to it.
pub(super) struct Cell<'a> {
    column: &'static str,
    value: Box<dyn Sql + 'a>,
}

impl<'a> Cell<'a> {
    /// This compiles only if the value fits the column.
    pub(super) fn new<C, V>(_column: C, value: V) -> Self
    where
        C: Column<SqlType: SqlType + TypedExpressionType>,
        V: AsExpression<C::SqlType, Expression: Sql + 'a>,
    {
        Self {
            column: C::NAME,
            value: Box::new(value.as_expression()),
        }
    }
}

pub(super) struct Insert<'a> {
    pub table: &'static str,
    /// At least one, and all with the same columns.
    pub rows: Vec<Vec<Cell<'a>>>,
}

impl<'a> Insert<'a> {
    pub(super) fn one(table: &'static str, row: Vec<Cell<'a>>) -> Self {
        Self {
            table,
            rows: vec![row],
        }
    }

    pub(super) fn run(self, conn: &mut Conn) -> Result<()> {
        query!(conn, |c| self.execute(c)).map(drop)
    }

    /// Gives the id that the database has chosen for its one row.
    pub(super) fn run_for_id(self, conn: &mut Conn) -> Result<i64> {
        let insert = Returning {
            statement: self,
            columns: Id,
        };
        query!(conn, |c| insert.get_result(c))
    }
}

impl<'a, DB: Backend> QueryFragment<DB> for Insert<'a>
where
    dyn Sql + 'a: QueryFragment<DB>,
{
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        // Each number of rows is another statement, and only these come again and again.
        if !matches!(self.rows.len(), 1 | ROWS_IN_A_PORTION) {
            out.unsafe_to_cache_prepared();
        }

        out.push_sql("INSERT INTO ");
        out.push_identifier(self.table)?;
        for (index, cell) in self.rows.first().into_iter().flatten().enumerate() {
            out.push_sql(if index == 0 { " (" } else { ", " });
            out.push_identifier(cell.column)?;
        }
        for (index, row) in self.rows.iter().enumerate() {
            out.push_sql(if index == 0 { ") VALUES " } else { "), " });
            for (index, cell) in row.iter().enumerate() {
                out.push_sql(if index == 0 { "(" } else { ", " });
                QueryFragment::<DB>::walk_ast(&*cell.value, out.reborrow())?;
            }
        }
        out.push_sql(")");
        Ok(())
    }
}

/// The column `id` of any table. Diesel's `sql("id")` would keep the statement from being cached.
struct Id;

impl Expression for Id {
    type SqlType = BigInt;
}

impl<DB: Backend> QueryFragment<DB> for Id {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        out.push_identifier("id")
    }
}

pub(super) struct Update<'a> {
    table: &'static str,
    cells: Vec<Cell<'a>>,
    condition: Box<dyn Sql + 'a>,
}

impl<'a> Update<'a> {
    /// There must be at least one cell.
    pub(super) fn new(table: &'static str, cells: Vec<Cell<'a>>, condition: impl Sql + 'a) -> Self {
        Self {
            table,
            cells,
            condition: Box::new(condition),
        }
    }

    /// Gives the number of rows that met the condition.
    pub(super) fn run(self, conn: &mut Conn) -> Result<usize> {
        query!(conn, |c| self.execute(c))
    }

    pub(super) const fn returning<Columns>(self, columns: Columns) -> Returning<Self, Columns> {
        Returning {
            statement: self,
            columns,
        }
    }
}

impl<'a, DB: Backend> QueryFragment<DB> for Update<'a>
where
    dyn Sql + 'a: QueryFragment<DB>,
{
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        out.push_sql("UPDATE ");
        out.push_identifier(self.table)?;
        for (index, cell) in self.cells.iter().enumerate() {
            out.push_sql(if index == 0 { " SET " } else { ", " });
            out.push_identifier(cell.column)?;
            out.push_sql(" = ");
            QueryFragment::<DB>::walk_ast(&*cell.value, out.reborrow())?;
        }
        out.push_sql(" WHERE ");
        QueryFragment::<DB>::walk_ast(&*self.condition, out)
    }
}

pub(super) struct Returning<Statement, Columns> {
    statement: Statement,
    columns: Columns,
}

impl<DB, Statement, Columns> QueryFragment<DB> for Returning<Statement, Columns>
where
    DB: Backend,
    Statement: QueryFragment<DB>,
    Columns: QueryFragment<DB>,
{
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        self.statement.walk_ast(out.reborrow())?;
        out.push_sql(" RETURNING ");
        self.columns.walk_ast(out)
    }
}

impl<Statement, Columns: Expression> Query for Returning<Statement, Columns> {
    type SqlType = Columns::SqlType;
}

/// The columns vary, so each connection keeps these prepared by their text and not by their type.
macro_rules! cached_by_text {
    ($statement:ty $(, $parameter:ident)*) => {
        impl<$($parameter),*> QueryId for $statement {
            type QueryId = ();
            const HAS_STATIC_QUERY_ID: bool = false;
        }

        impl<$($parameter),*> RunQueryDslSupport for $statement {}
    };
}

cached_by_text!(Insert<'_>);
cached_by_text!(Update<'_>);
cached_by_text!(Returning<Statement, Columns>, Statement, Columns);
