//! Maps the model's records to the rows of their tables, and writes the queries that most tables need.

use diesel::backend::Backend;
use diesel::pg::Pg;
use diesel::query_builder::{AsChangeset, AstPass, Query, QueryFragment, QueryId};
use diesel::query_dsl::RunQueryDslSupport;
use diesel::sqlite::Sqlite;
use diesel::{Expression, QueryResult};

use super::Json;

/// A record of the model that is one row of a table. `record!` implements it.
pub(super) trait Record {
    const TABLE: &str;
    /// The id too.
    const COLUMNS: &[&str];

    type Row: QueryFragment<Sqlite> + QueryFragment<Pg>;
    type Values;
    type ChangedValues;

    /// A value for each of `COLUMNS`.
    fn row(&self) -> Self::Row;

    /// Every column but the id, to insert or to set.
    fn values(&self) -> Self::Values;

    /// Only the columns that differ, since setting a column has it checked and indexed anew.
    fn values_changed_from(&self, old: &Self) -> Self::ChangedValues;
}

/// The form in which a column holds a field of type `T`: as it is, or as JSON.
pub(super) trait Holds<T> {
    fn from_field(field: T) -> Self;
    fn into_field(self) -> T;
}

impl<T> Holds<T> for T {
    fn from_field(field: T) -> Self {
        field
    }

    fn into_field(self) -> T {
        self
    }
}

impl<T> Holds<T> for Json<T> {
    fn from_field(field: T) -> Self {
        Self(field)
    }

    fn into_field(self) -> T {
        self.0
    }
}

/// Reading, inserting and updating all follow from this one list, which does not compile unless it
/// names every field of the record and every column of the table. A column that is read on its own
/// is named after `without`.
macro_rules! record {
    (
        $record:ident in $table:ident $(by $id:ident: $id_type:ty)? { $($field:ident: $type:ty,)* }
        $(without $apart:ident)?
    ) => {
        const _: () = {
            use diesel::backend::Backend;
            use diesel::dsl::{AsExpr, Eq, SqlTypeOf};
            use diesel::deserialize::{self, FromStaticSqlRow};
            use $crate::store::record::{Holds, Record};

            type Columns = ($($table::$id,)? $($table::$field,)*);
            type Row = ($($id_type,)? $($type,)*);

            // This compiles only if the list has every column of the table, in its order.
            const _: ($($table::$id,)? $($table::$field,)* $($table::$apart,)?) = $table::all_columns;

            impl<DB: Backend> Selectable<DB> for $record {
                type SelectExpression = Columns;

                fn construct_selection() -> Columns {
                    ($($table::$id,)? $($table::$field,)*)
                }
            }

            impl<DB: Backend> Queryable<SqlTypeOf<Columns>, DB> for $record
            where
                Row: FromStaticSqlRow<SqlTypeOf<Columns>, DB>,
            {
                type Row = Row;

                fn build(($($id,)? $($field,)*): Row) -> deserialize::Result<Self> {
                    Ok(Self { $($id,)? $($field: Holds::into_field($field),)* })
                }
            }

            impl Record for $record {
                const TABLE: &str = stringify!($table);
                const COLUMNS: &[&str] = &[$(stringify!($id),)? $(stringify!($field),)*];

                type Row = ($(AsExpr<$id_type, $table::$id>,)? $(AsExpr<$type, $table::$field>,)*);
                type Values = ($(Eq<$table::$field, $type>,)*);
                type ChangedValues = ($(Option<Eq<$table::$field, $type>>,)*);

                fn row(&self) -> Self::Row {
                    (
                        $(self.$id.into_sql::<SqlTypeOf<$table::$id>>(),)?
                        $(<$type>::from_field(self.$field.clone()).into_sql::<SqlTypeOf<$table::$field>>(),)*
                    )
                }

                fn values(&self) -> Self::Values {
                    ($($table::$field.eq(<$type>::from_field(self.$field.clone())),)*)
                }

                fn values_changed_from(&self, old: &Self) -> Self::ChangedValues {
                    ($((self.$field != old.$field)
                        .then(|| $table::$field.eq(<$type>::from_field(self.$field.clone()))),)*)
                }
            }
        };
    };
}

/// Defines `insert`, and whichever of the other queries below are named, for a table with an id.
macro_rules! by_id {
    ($table:ident, $record:ty, $id:ty: $($query:ident),*) => {
        /// Stores a new row, and returns it with the id that it was given.
        pub(crate) fn insert(conn: &mut Conn, row: &$record) -> Result<$record> {
            let values = $crate::store::record::Record::values(row);
            let insert = diesel::insert_into($table::table).values(values);
            let id = query!(conn, |c| insert.returning($table::id).get_result(c))?;
            let mut stored = row.clone();
            stored.id = id;
            Ok(stored)
        }
        $(by_id!(@$query $table, $record, $id);)*
    };
    (@find $table:ident, $record:ty, $id:ty) => {
        pub(crate) fn find(conn: &mut Conn, id: $id) -> Result<Option<$record>> {
            let row = $table::table.find(id);
            query!(conn, |c| row.select(<$record>::as_select()).first(c).optional())
        }
    };
    (@update $table:ident, $record:ty, $id:ty) => {
        pub(crate) fn update(conn: &mut Conn, row: &$record) -> Result<()> {
            let values = $crate::store::record::Record::values(row);
            let update = diesel::update($table::table.find(row.id)).set(values);
            query!(conn, |c| update.execute(c)).map(drop)
        }
    };
    (@update_changed $table:ident, $record:ty, $id:ty) => {
        /// Writes the columns in which `new` differs from `old`, the row as it is stored.
        pub(crate) fn update_changed(conn: &mut Conn, old: &$record, new: &$record) -> Result<()> {
            use $crate::store::record::{Record, cached_update};
            if old == new {
                return Ok(());
            }
            let values = new.values_changed_from(old);
            let update = cached_update(stringify!($table), values, $table::id.eq(new.id));
            query!(conn, |c| update.execute(c)).map(drop)
        }
    };
    (@of_event $table:ident, $record:ty, $id:ty) => {
        /// Oldest first.
        pub(crate) fn of_event(conn: &mut Conn, event: $crate::model::EventId) -> Result<Vec<$record>> {
            let rows = $table::table.filter($table::event_id.eq(event)).order($table::id);
            query!(conn, |c| rows.select(<$record>::as_select()).load(c))
        }
    };
    (@delete $table:ident, $record:ty, $id:ty) => {
        pub(crate) fn delete(conn: &mut Conn, id: $id) -> Result<()> {
            query!(conn, |c| diesel::delete($table::table.find(id)).execute(c)).map(drop)
        }
    };
    // PostgreSQL holds a row that was updated until the transaction ends. SQLite has one writer anyway.
    (@lock $table:ident, $record:ty, $id:ty) => {
        /// Reads a row and keeps other writers from it.
        pub(crate) fn lock(conn: &mut Conn, id: $id) -> Result<Option<$record>> {
            let touch = diesel::update($table::table.find(id)).set($table::version.eq($table::version));
            query!(conn, |c| touch.returning(<$record>::as_returning()).get_result(c).optional())
        }
    };
}

/// An `UPDATE` that each connection prepares once. Diesel prepares its own anew each time, which
/// costs more than running it.
pub(super) struct CachedUpdate<Values, Condition> {
    table: &'static str,
    values: Values,
    condition: Condition,
}

pub(super) fn cached_update<Values: AsChangeset, Condition>(
    table: &'static str,
    values: Values,
    condition: Condition,
) -> CachedUpdate<Values::Changeset, Condition> {
    CachedUpdate {
        table,
        values: values.as_changeset(),
        condition,
    }
}

impl<Values, Condition> CachedUpdate<Values, Condition> {
    pub(super) const fn returning<Columns>(self, columns: Columns) -> Returning<Self, Columns> {
        Returning {
            statement: self,
            columns,
        }
    }
}

impl<DB, Values, Condition> QueryFragment<DB> for CachedUpdate<Values, Condition>
where
    DB: Backend,
    Values: QueryFragment<DB>,
    Condition: QueryFragment<DB>,
{
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        out.push_sql("UPDATE ");
        out.push_identifier(self.table)?;
        out.push_sql(" SET ");
        self.values.walk_ast(out.reborrow())?;
        out.push_sql(" WHERE ");
        self.condition.walk_ast(out)
    }
}

/// The columns that are set vary, so the statement is cached by its text and not by its type.
impl<Values, Condition> QueryId for CachedUpdate<Values, Condition> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Values, Condition> RunQueryDslSupport for CachedUpdate<Values, Condition> {}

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

impl<Statement, Columns> QueryId for Returning<Statement, Columns> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Statement, Columns> RunQueryDslSupport for Returning<Statement, Columns> {}
