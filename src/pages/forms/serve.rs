//! How a page takes its forms: it acts once, and answers with what came of it.

use super::{Outcome, Question};
use crate::model::{Code, Message, Result};
use crate::pages::ui::Ui;
use crate::pages::visit::Reply;
use crate::service::core::Context;

type Step<'a, T> = Box<dyn FnOnce(&Context<'_>, &Ui) -> Result<T> + 'a>;

/// `act` carries out the form, if one was sent. If none was, or it is refused, `show` draws the
/// page, with the cause and what was typed.
pub(in crate::pages) fn take_form(
    cx: &Context<'_>,
    ui: &mut Ui,
    act: impl FnOnce(&Context<'_>, &Ui) -> Result<Outcome>,
    show: impl FnOnce(&Context<'_>, &Ui) -> Result<Reply>,
) -> Result<Reply> {
    // In boxes, so that the rest is compiled once for all pages.
    act_or_show(cx, ui, Box::new(act), Box::new(show))
}

fn act_or_show(
    cx: &Context<'_>,
    ui: &mut Ui,
    act: Step<'_, Outcome>,
    show: Step<'_, Reply>,
) -> Result<Reply> {
    if ui.form.action().is_empty() {
        return show(cx, ui);
    }

    match act_once(cx, ui, act) {
        Ok(Outcome::Done { told, address }) => Ok(Reply::Done {
            told: ui.say(&told),
            address,
        }),
        Ok(Outcome::Ask(question)) => question.page(ui),
        Ok(Outcome::Page(reply)) => Ok(reply),
        Err(error) if error.code() == Code::SignInRequired => Err(error),
        Err(error) => {
            if let Some(question) = Question::raised_by(&error, ui) {
                return question.page(ui);
            }
            ui.refuse(&error);
            show(cx, ui)
        }
    }
}

/// A form comes again if its answer was lost on the way, or its button was clicked twice.
fn act_once(cx: &Context<'_>, ui: &Ui, act: Step<'_, Outcome>) -> Result<Outcome> {
    let already_saved = || Outcome::done(Message::new("already-saved"));
    if cx.was_applied()? {
        return Ok(already_saved());
    }

    let outcome = act(cx, ui);
    // A refusal or a question may mean that its twin got there first.
    let did_nothing = matches!(outcome, Err(_) | Ok(Outcome::Ask(_)));
    if did_nothing && cx.was_applied()? {
        return Ok(already_saved());
    }
    outcome
}
