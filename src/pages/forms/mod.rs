//! Forms: how a page draws one, reads it, and tells what came of it.

mod consent;
mod field;
mod form;
mod outcome;
mod refusal;
mod serve;
mod view;

pub(super) use self::consent::once_agreed;
pub(super) use self::field::Choice;
pub(super) use self::form::{Form, query_string};
pub(super) use self::outcome::{Outcome, Question};
pub(super) use self::refusal::{Refusal, plainly};
pub(super) use self::serve::take_form;
pub(super) use self::view::FormView;
