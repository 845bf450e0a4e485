//! What the pages need to know of whoever reads them.

use super::users::UserView;
use crate::model::{EntryId, EventId, Result, UserRole};
use crate::service::core::Context;
use crate::store;

/// Where a reader belongs. A stranger has neither place, and staff who play have both.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Homes {
    pub desk: bool,
    pub own_page: bool,
    /// Whether they came by an entry's link, and have no account to sign in to.
    pub is_by_link: bool,
}

#[derive(Default)]
pub(crate) struct Reader {
    /// `None` for the holder of a link too.
    pub user: Option<UserView>,
    pub homes: Homes,
}

impl Homes {
    pub(crate) const fn is_signed_in(self) -> bool {
        self.desk || self.own_page
    }
}

pub(crate) fn get(cx: &Context<'_>) -> Result<Reader> {
    let Some(user) = cx.signed_in_user() else {
        let is_by_link = cx.entry_link().is_some();
        let homes = Homes {
            desk: false,
            own_page: is_by_link,
            is_by_link,
        };
        return Ok(Reader { user: None, homes });
    };

    let has_desk = user.role != UserRole::Member
        || cx.look_up(|conn| Ok(store::staff::is_on_any(conn, user.id)?))?;
    Ok(Reader {
        user: Some(user.clone().into()),
        homes: Homes {
            desk: has_desk,
            own_page: !has_desk || user.player_id.is_some(),
            is_by_link: false,
        },
    })
}

/// The entry that the reader plays for or captains in that event.
pub(crate) fn own_entry(cx: &Context<'_>, event: EventId) -> Result<Option<EntryId>> {
    if cx.require_caller().is_err() {
        return Ok(None);
    }
    cx.look_up(|conn| cx.own_entry(conn, event))
}
