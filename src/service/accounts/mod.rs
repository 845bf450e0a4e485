//! Users, their passwords and their sign-ins.

pub(crate) mod api_tokens;
pub(crate) mod console;
mod passwords;
pub(crate) mod sign_in;
pub(crate) mod users;
