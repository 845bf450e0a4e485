//! Maps the model's records to the rows of their tables, and writes the queries that most tables need.

use super::statements::{Cell, Insert, Sql, Update};
use super::{Conn, Json, Result};

/// A record of the model that is one row of a table. `record!` implements it.
pub(super) trait Record {
    const TABLE: &str;

    /// `None` in a table that has no id.
    fn id_cell(&self) -> Option<Cell<'static>>;

    /// Every column but the id.
    fn cells(&self) -> Vec<Cell<'static>>;

    /// Only the columns that differ, since setting a column has it checked and indexed anew.
    fn cells_changed_from(&self, old: &Self) -> Vec<Cell<'static>>;

    /// The id too.
    fn whole_row(&self) -> Vec<Cell<'static>> {
        let mut row = self.cells();
        row.extend(self.id_cell());
        row
    }

    /// Stores it as it is, with its id if it has one.
    fn insert_whole(&self, conn: &mut Conn) -> Result<()> {
        Insert::one(Self::TABLE, self.whole_row()).run(conn)
    }

    /// Writes it over the rows that meet the condition, and gives their number.
    fn overwrite(&self, conn: &mut Conn, condition: impl Sql + 'static) -> Result<usize> {
        Update::new(Self::TABLE, self.cells(), condition).run(conn)
    }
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
            use diesel::dsl::SqlTypeOf;
            use diesel::deserialize::{self, FromStaticSqlRow};
            use $crate::store::record::{Holds, Record};
            use $crate::store::statements::Cell;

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

                fn id_cell(&self) -> Option<Cell<'static>> {
                    None$(.or(Some(Cell::new($table::$id, self.$id))))?
                }

                fn cells(&self) -> Vec<Cell<'static>> {
                    vec![$(Cell::new($table::$field, <$type>::from_field(self.$field.clone())),)*]
                }

                fn cells_changed_from(&self, old: &Self) -> Vec<Cell<'static>> {
                    let mut changed = Vec::new();
                    $(if self.$field != old.$field {
                        changed.push(Cell::new($table::$field, <$type>::from_field(self.$field.clone())));
                    })*
                    changed
                }
            }
        };
    };
}

/// Defines `insert`, and whichever of the other queries below are named, for a table with an id.
macro_rules! by_id {
    ($table:ident, $record:ty, $id:ident: $($query:ident),*) => {
        /// Stores a new row, and returns it with the id that it was given.
        pub(crate) fn insert(conn: &mut Conn, row: &$record) -> Result<$record> {
            use $crate::store::{record::Record, statements::Insert};
            let mut stored = row.clone();
            stored.id = $id(Insert::one(<$record>::TABLE, row.cells()).run_for_id(conn)?);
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
            use $crate::store::record::Record;
            row.overwrite(conn, $table::id.eq(row.id)).map(drop)
        }
    };
    (@update_changed $table:ident, $record:ty, $id:ty) => {
        /// Writes the columns in which `new` differs from `old`, the row as it is stored.
        pub(crate) fn update_changed(conn: &mut Conn, old: &$record, new: &$record) -> Result<()> {
            use $crate::store::{record::Record, statements::Update};
            if old == new {
                return Ok(());
            }
            let changed = new.cells_changed_from(old);
            Update::new(<$record>::TABLE, changed, $table::id.eq(new.id)).run(conn).map(drop)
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
