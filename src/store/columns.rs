//! How our own types are kept in columns.

use std::ops::{Deref, DerefMut};

use diesel::backend::Backend;
use diesel::deserialize::{self, FromSql, FromSqlRow};
use diesel::expression::AsExpression;
use diesel::pg::Pg;
use diesel::serialize::{self, IsNull, Output, ToSql};
use diesel::sql_types::{Integer, Text};
use diesel::sqlite::Sqlite;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::tournament::{ByeKind, Points, SeatResult};

/// Keeps a type in a column by converting it to and from a plain value.
macro_rules! column {
    (@bind $type:ty, $sql:ty, $plain:ty, $to_plain:expr) => {
        impl AsExpression<$sql> for $type {
            type Expression = <$plain as AsExpression<$sql>>::Expression;

            fn as_expression(self) -> Self::Expression {
                AsExpression::<$sql>::as_expression($to_plain(self))
            }
        }

        impl AsExpression<$sql> for &$type {
            type Expression = <$plain as AsExpression<$sql>>::Expression;

            fn as_expression(self) -> Self::Expression {
                AsExpression::<$sql>::as_expression(*self)
            }
        }
    };
    ($type:ty, $sql:ty, $plain:ty, $to_plain:expr, $from_plain:expr) => {
        const _: () = {
            use diesel::deserialize::{self, FromSql};
            use diesel::expression::AsExpression;
            use diesel::serialize::{self, IsNull, Output, ToSql};
            use diesel::{backend::Backend, pg::Pg, sqlite::Sqlite};

    column!(@bind $type, $sql, $plain, $to_plain);
    column!(@bind $type, diesel::sql_types::Nullable<$sql>, $plain, $to_plain);

            impl<DB: Backend> diesel::Queryable<$sql, DB> for $type
            where
                Self: FromSql<$sql, DB>,
            {
                type Row = Self;

                fn build(row: Self) -> deserialize::Result<Self> {
                    Ok(row)
                }
            }

            impl<DB: Backend> FromSql<$sql, DB> for $type
            where
                $plain: FromSql<$sql, DB>,
            {
                fn from_sql(raw: DB::RawValue<'_>) -> deserialize::Result<Self> {
                    $from_plain(<$plain>::from_sql(raw)?)
                }
            }

            impl ToSql<$sql, Sqlite> for $type {
                fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Sqlite>) -> serialize::Result {
                    out.set_value($to_plain(*self));
                    Ok(IsNull::No)
                }
            }

            impl ToSql<$sql, Pg> for $type {
                fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Pg>) -> serialize::Result {
                    <$plain as ToSql<$sql, Pg>>::to_sql(&$to_plain(*self), &mut out.reborrow())
                }
            }
        };
    };
}

macro_rules! word_column {
    ($type:ty) => {
        column!(
            $type,
            diesel::sql_types::Text,
            String,
            |word: $type| word.to_string(),
            |text: String| Ok(text.parse()?)
        );
    };
}

/// Declares an enum whose variants are snake_case words in the database and in the API.
macro_rules! words {
    ($(#[$meta:meta])* enum $name:ident { $($variants:tt)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub(crate) enum $name { $($variants)* }

        word_column!($name);
    };
}

word_column!(ByeKind);
word_column!(SeatResult);
column!(Points, Integer, i32, Points::hundredths, |hundredths| Ok(
    Points::from_hundredths(hundredths)
));

/// A value kept as JSON text. No query looks inside it.
#[derive(Clone, Debug, Default, AsExpression, FromSqlRow, Serialize, serde::Deserialize)]
#[serde(transparent)]
#[diesel(sql_type = Text)]
pub(crate) struct Json<T>(pub T);

impl<T> Deref for Json<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Json<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: DeserializeOwned, DB: Backend> FromSql<Text, DB> for Json<T>
where
    String: FromSql<Text, DB>,
{
    fn from_sql(raw: DB::RawValue<'_>) -> deserialize::Result<Self> {
        Ok(Self(serde_json::from_str(&String::from_sql(raw)?)?))
    }
}

impl<T: Serialize + std::fmt::Debug> ToSql<Text, Sqlite> for Json<T> {
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Sqlite>) -> serialize::Result {
        out.set_value(serde_json::to_string(&self.0)?);
        Ok(IsNull::No)
    }
}

impl<T: Serialize + std::fmt::Debug> ToSql<Text, Pg> for Json<T> {
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Pg>) -> serialize::Result {
        serde_json::to_writer(out, &self.0)?;
        Ok(IsNull::No)
    }
}
