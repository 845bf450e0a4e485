//! How our own types are kept in columns.

use diesel::backend::Backend;
use diesel::deserialize::{self, FromSql, FromSqlRow};
use diesel::expression::AsExpression;
use diesel::pg::Pg;
use diesel::serialize::{self, IsNull, Output, ToSql};
use diesel::sql_types::{BigInt, Integer, Text};
use diesel::sqlite::Sqlite;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::model;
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

/// Keeps each of these types as the text that it is displayed as.
macro_rules! text_columns {
    ($($type:ty),*) => {$(
        column!($type, Text, String, |value: $type| value.to_string(), |text: String| Ok(text.parse()?));
    )*};
}

macro_rules! id_columns {
    ($($id:ident),*) => {$(
        column!(model::$id, BigInt, i64, |id: model::$id| id.0, |id| Ok(model::$id(id)));
    )*};
}

id_columns!(
    AdjustmentId,
    AttachmentId,
    DeliveryId,
    DisputeId,
    EntryId,
    EventId,
    GameId,
    MailId,
    MemberId,
    PairingId,
    PlayerChangeId,
    PlayerId,
    RegistrationId,
    RequestId,
    RoundId,
    RulingId,
    SeriesId,
    TokenId,
    UserId,
    WebhookId
);
text_columns!(
    ByeKind,
    SeatResult,
    model::Decision,
    model::DisputeStatus,
    model::EntryStatus,
    model::EventStatus,
    model::GameStatus,
    model::Gender,
    model::Level,
    model::PlayerChangeKind,
    model::LeaversGame,
    model::MailKind,
    model::RequestStatus,
    model::ResultSource,
    model::RoundStatus,
    model::StaffRole,
    model::UserRole,
    model::Visibility
);
column!(Points, Integer, i32, Points::hundredths, |hundredths| Ok(
    Points::from_hundredths(hundredths)
));
column!(
    model::Money,
    BigInt,
    i64,
    model::Money::hundredths,
    |hundredths| Ok(model::Money::from_hundredths(hundredths))
);

/// A value kept as JSON text. No query looks inside it.
#[derive(Debug, AsExpression, FromSqlRow)]
#[diesel(sql_type = Text)]
pub(crate) struct Json<T>(pub T);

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
