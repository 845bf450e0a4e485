//! The whole register as a table, which imports again as a roster and changes nothing.

use serde::Deserialize;
use utoipa::IntoParams;

use super::tables::{TableFormat, document, headings};
use crate::formats::spreadsheet::{Cell, Table};
use crate::model::{Gender, Player, Result};
use crate::service::core::{Context, Document};
use crate::store;

/// The reader of rosters knows each of them in every language.
const LABELS: [&str; 18] = [
    "family-name",
    "given-name",
    "native-name",
    "column-country",
    "column-club",
    "column-rating",
    "grade",
    "member-number",
    "member-until",
    "renjunet-id",
    "online-name",
    "external-id",
    "gender",
    "birth-date",
    "year-of-birth",
    "email",
    "phone",
    "column-uid",
];

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct RegisterExport {
    /// `csv` by default.
    #[param(inline)]
    pub format: Option<TableFormat>,
}

/// It holds the private details too.
pub(crate) fn export(cx: &Context<'_>, request: &RegisterExport) -> Result<Document> {
    cx.require_admin()?;
    let players = cx.read(|conn| Ok(store::players::all(conn)?))?;
    let table = Table {
        headings: headings(cx, &LABELS),
        rows: players.into_iter().map(cells).collect(),
    };
    document(&table, request.format, "register")
}

fn cells(player: Player) -> Vec<Cell> {
    let gender = player.gender.map(|gender| match gender {
        Gender::Female => "F",
        Gender::Male => "M",
        Gender::Other => "X",
    });
    vec![
        Cell::text(player.family_name),
        Cell::text(player.given_name),
        Cell::text(player.native_name),
        Cell::text(player.country),
        Cell::text(player.club),
        Cell::number(player.rating),
        Cell::text(player.rank),
        Cell::text(player.member_number),
        Cell::text(player.member_until.map(|day| day.to_string())),
        Cell::text(player.renjunet_id),
        Cell::text(player.online_name),
        Cell::text(player.external_id),
        Cell::text(gender.map(str::to_owned)),
        Cell::text(player.birth_date.map(|day| day.to_string())),
        Cell::number(player.birth_year),
        Cell::text(player.email),
        Cell::text(player.phone),
        Cell::text(player.uid),
    ]
}
