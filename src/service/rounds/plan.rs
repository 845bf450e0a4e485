//! Pairing can take a while, so it is worked out on a snapshot, and only then is the event locked.

use crate::event::{EventState, Seating};
use crate::model::{Code, EventId, Result};
use crate::service::core::{Context, EventChange, Note, Power};
use crate::service::views::RoundView;
use crate::store::Conn;

const ATTEMPTS: usize = 3;

/// Runs `plan` outside any transaction, and `apply` as a change if what the plan was made from still holds.
pub(super) fn plan_then_apply(
    cx: &Context<'_>,
    event: EventId,
    round: i32,
    plan: impl Fn(&EventState) -> Result<Seating>,
    apply: impl Fn(&mut Conn, &mut EventChange<'_>, Seating) -> Result<(Note, RoundView)>,
) -> Result<RoundView> {
    for _ in 0..ATTEMPTS {
        let snapshot = cx.snapshot(event, Power::Direct)?.state;
        let seating = plan(&snapshot)?;
        let basis = snapshot.pairing_basis(round);

        let attempt = cx.change(event, Power::Direct, |conn, change| {
            if change.state().pairing_basis(round) != basis {
                return Err(Code::SimultaneousChange.into());
            }
            apply(conn, change, seating)
        });
        match attempt {
            Err(error) if error.code() == Code::SimultaneousChange => {}
            settled => return settled,
        }
    }
    Err(Code::SimultaneousChange.into())
}
