//! Results of background work, each with a fingerprint of what it was worked out from.

use diesel::prelude::*;

use super::schema::derived;
use super::{Conn, Result};

pub(crate) fn basis(conn: &mut Conn, name: &str) -> Result<Option<String>> {
    let basis = derived::table.find(name).select(derived::basis);
    query!(conn, |c| basis.first(c).optional())
}

pub(crate) fn value(conn: &mut Conn, name: &str) -> Result<Option<String>> {
    let value = derived::table.find(name).select(derived::value);
    query!(conn, |c| value.first(c).optional())
}

/// Others who would set the same result wait until this transaction ends.
pub(crate) fn set(conn: &mut Conn, name: &str, basis: &str, value: &str) -> Result<()> {
    let fields = (derived::basis.eq(basis), derived::value.eq(value));
    let upsert = diesel::insert_into(derived::table)
        .values((derived::name.eq(name), fields))
        .on_conflict(derived::name)
        .do_update()
        .set(fields);
    query!(conn, |c| upsert.execute(c)).map(drop)
}
