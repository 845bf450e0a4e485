//! The cards that every format has alike: the event itself, who may enter, the rules of play,
//! and what players may do themselves.

use chrono::NaiveDate;
use serde::Deserialize;

use super::{Card, TypedMoney};
use crate::event::Progress;
use crate::model::{Eligibility, Result, SelfService, Settings, Visibility, WinsName};
use crate::pages::desk::rule_choice::ChosenRule;

#[derive(Deserialize)]
pub(super) struct About {
    #[serde(default)]
    name: String,
    location: Option<String>,
    start_date: Option<NaiveDate>,
    end_date: Option<NaiveDate>,
    time_zone: String,
    description: Option<String>,
    visibility: Visibility,
    rated: bool,
}

impl Card for About {
    const TITLE: &str = "card-about";

    fn write(&self, settings: &mut Settings, _: &Progress) -> Result<()> {
        settings.name.clone_from(&self.name);
        settings.location.clone_from(&self.location);
        settings.start_date = self.start_date;
        settings.end_date = self.end_date;
        settings.time_zone.clone_from(&self.time_zone);
        settings.description.clone_from(&self.description);
        settings.visibility = self.visibility;
        settings.rated = self.rated;
        Ok(())
    }
}

#[derive(Deserialize)]
pub(super) struct Admission {
    /// A team event does not show it.
    registration_open: Option<bool>,
    check_in: bool,
    #[serde(default)]
    checks_membership: bool,
    entry_fee: Option<TypedMoney>,
    currency: Option<String>,
    #[serde(default)]
    eligibility: Eligibility,
}

impl Card for Admission {
    const TITLE: &str = "card-admission";

    fn write(&self, settings: &mut Settings, _: &Progress) -> Result<()> {
        settings.registration_open = self.registration_open.unwrap_or(settings.registration_open);
        settings.check_in = self.check_in;
        settings.checks_membership = self.checks_membership;
        settings.set_standard_fee(self.entry_fee.map(|typed| typed.0));
        settings.currency.clone_from(&self.currency);
        settings.eligibility = self.eligibility;
        Ok(())
    }
}

#[derive(Deserialize)]
pub(super) struct Play {
    #[serde(default)]
    opening_rule: ChosenRule,
    wins: WinsName,
    move_delay_seconds: Option<i32>,
    second_warning_loses: bool,
    appeal_minutes: i32,
}

impl Card for Play {
    const TITLE: &str = "card-play";

    fn write(&self, settings: &mut Settings, _: &Progress) -> Result<()> {
        settings.opening_rule = self.opening_rule.rule()?.unwrap_or(settings.opening_rule);
        settings.wins = self.wins;
        settings.move_delay_seconds = self.move_delay_seconds.unwrap_or(0);
        settings.second_warning_loses = self.second_warning_loses;
        settings.appeal_minutes = self.appeal_minutes;
        Ok(())
    }
}

#[derive(Deserialize)]
pub(super) struct PlayersOwn {
    self_service: SelfService,
    players_enter_actions: bool,
}

impl Card for PlayersOwn {
    const TITLE: &str = "card-self-service";

    fn write(&self, settings: &mut Settings, _: &Progress) -> Result<()> {
        settings.self_service = self.self_service;
        settings.players_enter_actions = self.players_enter_actions;
        Ok(())
    }
}
