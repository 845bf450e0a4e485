use diesel::prelude::*;

use super::schema::secrets;
use super::{Conn, Result};

/// The secret of that name. If there is none yet, `fresh` becomes it.
pub(crate) fn get_or_insert(conn: &mut Conn, name: &str, fresh: &str) -> Result<String> {
    let row = (secrets::name.eq(name), secrets::value.eq(fresh));
    query!(conn, |c| diesel::insert_into(secrets::table)
        .values(row)
        .on_conflict_do_nothing()
        .execute(c))?;
    query!(conn, |c| secrets::table
        .find(name)
        .select(secrets::value)
        .first(c))
}
