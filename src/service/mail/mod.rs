//! Email to players and users. Without a mail server, none is queued.

pub(crate) mod choices;
mod letters;
pub(crate) mod links;
pub(crate) mod recovery;
mod sending;

use crate::model::{Code, Result};
use crate::service::core::Context;

fn require_mail_server(cx: &Context<'_>) -> Result<()> {
    if cx.can_send_email() {
        return Ok(());
    }
    Err(Code::EmailUnavailable.into())
}
