//! An import's refusals, as a preview says them.

use crate::model::Message;
use crate::model::message::Argument;
use crate::pages::forms::plainly;
use crate::pages::ui::Ui;

pub(super) fn say_in_a_preview(ui: &Ui, message: Message) -> String {
    ui.say(&plainly(reworded(ui, message)))
}

/// A message that names the options of the API has a twin that points to this page's choices.
fn reworded(ui: &Ui, mut message: Message) -> Message {
    if message.id == "fault" {
        return labelled_for_people(ui, message);
    }
    let twin = format!("preview-{}", message.id);
    if ui.language.has_message(&twin) {
        message.id = twin.into();
    }
    for (_, argument) in &mut message.arguments {
        reword_within(ui, argument);
    }
    message
}

fn reword_within(ui: &Ui, argument: &mut Argument) {
    match argument {
        Argument::Message(part) => *part = reworded(ui, part.clone()),
        Argument::List(items, _) => items.iter_mut().for_each(|item| reword_within(ui, item)),
        Argument::Text(_) | Argument::Number(_) => {}
    }
}

/// Puts a label in place of the name of a field, or leaves the cause alone if there is none.
fn labelled_for_people(ui: &Ui, fault: Message) -> Message {
    let [(_, Argument::Text(field)), (_, Argument::Message(cause))] = &fault.arguments[..] else {
        return fault;
    };
    // A fault of a team carries the team's name already.
    match ui.known_label(field).filter(|_| cause.id != "fault") {
        Some(label) => Message::new("fault")
            .text("field", label)
            .part("cause", cause.clone()),
        None => cause.clone(),
    }
}
