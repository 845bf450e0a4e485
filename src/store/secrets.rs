//! The installation's own secrets, such as the key that signs tokens.

use diesel::prelude::*;

use super::schema::secrets;
use super::{Conn, Result};

/// The secret of that name. If there is none yet, `fresh` becomes it.
pub(crate) fn get_or_insert(conn: &mut Conn, name: &str, fresh: &str) -> Result<String> {
    let row = (secrets::name.eq(name), secrets::value.eq(fresh));
    let insert = diesel::insert_into(secrets::table)
        .values(row)
        .on_conflict_do_nothing();
    query!(conn, |c| insert.execute(c))?;

    let value = secrets::table.find(name).select(secrets::value);
    query!(conn, |c| value.first(c))
}
