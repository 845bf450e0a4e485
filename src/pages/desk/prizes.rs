//! An event's prizes: what there is to win, and who gets it.

use std::collections::BTreeMap;

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;

use super::frame::Desk;
use super::settings::TypedMoney;
use crate::model::{Code, EventId, Faults, Message, Money, Prize, PrizeTies, Result, Settings};
use crate::pages::event::PrizeTables;
use crate::pages::forms::Outcome;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::Context;
use crate::service::events;
use crate::service::events::amendment::{self, Seen};

/// The stylesheet shows a spare row only once the one before it is filled.
const SPARE_PLACES: usize = 10;

#[derive(Template)]
#[template(path = "desk/prizes.html")]
struct PrizesDesk<'a> {
    ui: &'a Ui,
    desk: Desk,
    seen: Seen,
    tables: PrizeTables<'a>,
}

/// The fields for the prizes of the whole field or of one category.
struct ListFields {
    category: Option<String>,
    /// The saved ones, and then blanks.
    places: Vec<Prize>,
}

impl PrizesDesk<'_> {
    fn lists(&self) -> Vec<ListFields> {
        let lists = self.desk.event.settings.prize_lists();
        let fields = lists.map(|(category, saved)| ListFields {
            category: category.map(|category| category.name.clone()),
            places: [saved, &vec![Prize::default(); SPARE_PLACES]].concat(),
        });
        fields.collect()
    }
}

fn field_name(list: usize, place: usize, part: &str) -> String {
    format!("lists[{list}][places][{place}][{part}]")
}

#[derive(Deserialize)]
struct PrizesForm {
    #[serde(default)]
    version: Seen,
    currency: Option<String>,
    ties: PrizeTies,
    one_each: bool,
    #[serde(default)]
    lists: BTreeMap<usize, TypedList>,
}

#[derive(Deserialize)]
struct TypedList {
    category: Option<String>,
    #[serde(default)]
    places: BTreeMap<usize, TypedPrize>,
}

#[derive(Deserialize)]
struct TypedPrize {
    amount: Option<TypedMoney>,
    item: Option<String>,
}

impl TypedList {
    /// A blank place above a filled one is refused, since the prizes below it would move up.
    fn prizes(&self, list: usize, faults: &mut Faults) -> Vec<Prize> {
        let mut prizes = Vec::new();
        for (place, typed) in &self.places {
            let mut prize = Prize {
                amount: typed.amount.map(|typed| typed.0),
                item: typed.item.clone(),
            };
            faults.optional_line(&field_name(list, *place, "item"), &mut prize.item, 100);
            if prize.money() == Money::ZERO && prize.item.is_none() {
                continue;
            }
            if *place > prizes.len() {
                faults.require(
                    false,
                    &field_name(list, prizes.len(), "amount"),
                    "empty_prize",
                );
                break;
            }
            prizes.push(prize);
        }
        prizes
    }
}

impl PrizesForm {
    fn write(&self, settings: &mut Settings) -> Result<()> {
        settings.currency.clone_from(&self.currency);
        settings.prizes.ties = self.ties;
        settings.prizes.one_each = self.one_each;
        // A list that is all blank sends nothing, unless it has a category's name to send.
        settings.prizes.places.clear();

        let mut faults = Faults::default();
        for (index, list) in &self.lists {
            let prizes = list.prizes(*index, &mut faults);
            let Some(name) = &list.category else {
                settings.prizes.places = prizes;
                continue;
            };
            let mut categories = settings.categories.iter_mut();
            let category = categories.find(|category| category.name == *name);
            let gone = || Code::StaleVersion.saying(Message::new("settings-changed-meanwhile"));
            category.ok_or_else(gone)?.prizes = prizes;
        }
        faults.finish()
    }
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let form: PrizesForm = ui.form.parse()?;
    amendment::amend(cx, id, &form.version, |settings, _| form.write(settings))?;
    Ok(Outcome::done(Message::new("prizes-saved")))
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let desk = Desk::load(cx, id)?;
    let event = events::get(cx, id)?;
    page(&PrizesDesk {
        ui,
        seen: Seen::of(&desk.event.settings)?,
        tables: PrizeTables::load(cx, ui, &event)?,
        desk,
    })
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
