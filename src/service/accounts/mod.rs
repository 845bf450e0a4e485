//! Users, their passwords and their sign-ins.

pub(crate) mod api_tokens;
pub(crate) mod console;
pub(crate) mod entry_links;
pub(crate) mod password_links;
mod passwords;
pub(crate) mod reader;
pub(crate) mod sign_in;
pub(crate) mod users;
