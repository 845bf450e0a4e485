//! The rules' types as JSON strings. They are public, so they carry no serde traits themselves.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::openapi::RefOr;
use utoipa::openapi::schema::{ObjectBuilder, Schema, Type};

use super::Result;
use crate::rules::{Colour, OpeningRule, Point, RecordKind, Seat, Wins};

/// Declares a wrapper that is written and read as its inner type's text. After the two types come
/// what an error says was expected, an example for the schema and, if they are few, all the values.
macro_rules! spelled {
    ($(#[$meta:meta])* $name:ident($inner:ident), $expected:literal, $example:literal $(, [$($word:literal),*])?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$meta])*
        pub(crate) struct $name(pub $inner);

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&self.0)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                text.parse().map(Self).map_err(|_| D::Error::custom(format_args!("`{text:.60}` is not {}", $expected)))
            }
        }

        impl utoipa::PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                let text = ObjectBuilder::new().schema_type(Type::String).examples([$example]);
                text$(.enum_values(Some([$($word),*])))?.into()
            }
        }

        impl utoipa::ToSchema for $name {
            fn name() -> std::borrow::Cow<'static, str> {
                stringify!($inner).into()
            }
        }
    };
}

spelled!(
    SeatName(Seat),
    "a seat: first or second",
    "first",
    ["first", "second"]
);
spelled!(
    ColourName(Colour),
    "a colour: black or white",
    "black",
    ["black", "white"]
);
spelled!(
    #[derive(Default)]
    WinsName(Wins),
    "automatic or claimed",
    "automatic",
    ["automatic", "claimed"]
);
spelled!(
    #[derive(Default)]
    KindName(RecordKind),
    "full, stones_only or irregular",
    "full",
    ["full", "stones_only", "irregular"]
);
spelled!(PointName(Point), "a point from a1 to o15", "h8");
spelled!(
    RuleName(OpeningRule),
    "an opening rule: rif, swap, yamaguchi, soosorv-N, tarannikov, taraguchi-N (N from 1 to 50), sakata, \
     super-sakata, free, or rejection:A,B,C with three different ones of those",
    "soosorv-8"
);
