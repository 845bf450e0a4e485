//! Declarations that many of the model's types repeat.

/// Declares an enum whose variants are spelled in snake case, in the database and in the API.
macro_rules! snake_case_enum {
    ($(#[$meta:meta])* enum $name:ident { $($variants:tt)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub(crate) enum $name { $($variants)* }
    };
}
