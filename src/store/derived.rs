//! Results of background work, each with a fingerprint of what it was worked out from.

use diesel::prelude::*;

use super::schema::derived;
use super::{Conn, Result};

pub(crate) fn basis(conn: &mut Conn, name: &str) -> Result<Option<String>> {
    query!(conn, |c| derived::table
        .find(name)
        .select(derived::basis)
        .first(c)
        .optional())
}

pub(crate) fn value(conn: &mut Conn, name: &str) -> Result<Option<String>> {
    query!(conn, |c| derived::table
        .find(name)
        .select(derived::value)
        .first(c)
        .optional())
}

/// It makes others who would set it wait for the transaction.
pub(crate) fn set(conn: &mut Conn, name: &str, basis: &str, value: &str) -> Result<()> {
    let fields = (derived::basis.eq(basis), derived::value.eq(value));
    let insert = || diesel::insert_into(derived::table).values((derived::name.eq(name), fields));
    query!(conn, |c| insert()
        .on_conflict(derived::name)
        .do_update()
        .set(fields)
        .execute(c))
    .map(drop)
}
