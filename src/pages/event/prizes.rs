//! The prize list, and the same in the order in which a ceremony calls it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::model::{Message, Money, Prize, Result};
use crate::pages::people::joined;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::standings::prizes::{self, AwardView, PrizeList};
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "event/parts/prize_tables.html")]
pub(in crate::pages) struct PrizeTables<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    list: PrizeList,
    /// The categories come first, each list from its last place up, and with room for a signature.
    is_for_ceremony: bool,
}

impl HtmlSafe for PrizeTables<'_> {}

/// The prizes of the whole field or of one category.
struct Part<'a> {
    title: String,
    awards: Vec<&'a AwardView>,
    /// The places that nobody has so far, each with its prize.
    open: Vec<(usize, &'a Prize)>,
}

impl<'a> PrizeTables<'a> {
    pub(in crate::pages) fn load(
        cx: &Context<'_>,
        ui: &'a Ui,
        event: &'a EventView,
    ) -> Result<Self> {
        Ok(Self {
            ui,
            event,
            list: prizes::get(cx, event.id)?,
            is_for_ceremony: ui.asked("for") == "ceremony",
        })
    }

    fn parts(&self) -> Vec<Part<'_>> {
        let mut parts = Vec::new();
        for (category, prizes) in self.event.settings.prize_lists() {
            let name = category.map(|category| &category.name);
            let awards = self.list.awards.iter();
            let awards: Vec<&AwardView> = awards
                .filter(|award| award.category.as_ref() == name)
                .collect();
            parts.push(Part {
                title: name.cloned().unwrap_or_else(|| self.ui.t("prizes-overall")),
                open: (1..).zip(prizes).skip(awards.len()).collect(),
                awards,
            });
        }
        if self.is_for_ceremony {
            parts.reverse();
            for part in &mut parts {
                part.awards.reverse();
                part.open.clear();
            }
        }
        parts.retain(|part| !part.awards.is_empty() || !part.open.is_empty());
        parts
    }

    /// It is blank for no money.
    fn sum(&self, amount: Money) -> String {
        if amount == Money::ZERO {
            return String::new();
        }
        self.ui.money(self.event, amount)
    }

    fn remarks_on(&self, award: &AwardView) -> String {
        let shared = (award.shared_by > 1)
            .then(|| self.ui.with("prize-shared-by", "count", award.shared_by));
        let passed_down = prize_passed_down(self.ui, award.place, award.category_rank);
        joined([passed_down, award.item.to_text(), shared.to_text()])
    }

    /// Whether two have one place, and that place a thing that cannot be divided.
    fn has_undivided_item(&self) -> bool {
        let mut awards = self.list.awards.iter();
        (self.list.is_final || self.is_for_ceremony)
            && awards.any(|award| award.level && award.item.is_some())
    }

    fn terms(&self) -> String {
        let prizes = &self.event.settings.prizes;
        let mut sentences = Vec::new();
        if self.list.fund > Money::ZERO {
            sentences.push(self.ui.name_of("prize-terms", prizes.ties));
        }
        if prizes.one_each {
            sentences.push(self.ui.t("prize-terms-one-each"));
        }
        sentences.join(&self.ui.t("sentence-separator"))
    }

    fn totals(&self) -> String {
        let sum = |amount: Money| self.ui.money(self.event, amount);
        let totals = Message::new("prize-totals")
            .text("fund", sum(self.list.fund))
            .text("awarded", sum(self.list.awarded))
            .text("left", sum(self.list.unawarded));
        self.ui.say(&totals)
    }
}

/// Such as "Second prize", for someone who has it from a lower place. Otherwise it is blank.
pub(super) fn prize_passed_down(ui: &Ui, prize: usize, rank: usize) -> String {
    match prize {
        _ if prize == rank => String::new(),
        1..=3 => ui.name_of("prize-number", prize),
        _ => ui.with("prize-number", "number", prize),
    }
}

fn origin_of(award: &AwardView) -> String {
    joined([award.entry.club.to_text(), award.entry.country.to_text()])
}

#[derive(Template)]
#[template(path = "event/prizes.html")]
struct PrizesPage<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    tables: PrizeTables<'a>,
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let tables = PrizeTables::load(cx, ui, event)?;
    page(&PrizesPage { ui, event, tables })
}
