//! Works the list out again whenever a finished, rated, public event or a starting rating has changed.

use super::computation::{self, rated_events};
use crate::model::Result;
use crate::service::core::{Service, concluded_fingerprint, now};
use crate::store::{self, Conn};

impl Service {
    pub(crate) fn refresh_ratings(&self) -> Result<()> {
        // The day is part of the basis, because players turn inactive as days pass.
        let today = now().date();
        let basis = |conn: &mut Conn| {
            let events = concluded_fingerprint(&rated_events(conn)?);
            let starts = store::starting_ratings::count(conn)?;
            let last_start = store::starting_ratings::last_given_at(conn)?;
            Ok(format!("{today} {events} {starts} {last_start:?}"))
        };
        let work_out = || {
            let sources = self.store.read(computation::Sources::load)?;
            Ok((String::new(), sources.list_on(today)))
        };
        self.refresh("ratings", basis, work_out, |conn, list| {
            Ok(store::ratings::replace_all(conn, &list)?)
        })
    }
}
