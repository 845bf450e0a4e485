//! The details of a player that a client may give, and their checks.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use crate::model::{Faults, Gender, IdScheme, Identifiers, Player, PlayerId, Result, printed_name};
use crate::service::core::{Fields, now};

/// What the register knows of a player. Private details are `null` for everyone but admins, the
/// player, and the organizers of that player's events.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayerDetails {
    /// In Latin letters where there is such a spelling. Its case is kept.
    #[schema(example = "Tamm", min_length = 1, max_length = 100)]
    pub family_name: String,
    #[schema(example = "Mari", max_length = 100)]
    pub given_name: Option<String>,
    /// The whole name in its own script.
    #[schema(max_length = 100)]
    pub native_name: Option<String>,
    /// The id that events print, and that TRF and RenjuNet files carry. No two players share one,
    /// nor any of the other three ids.
    #[schema(max_length = 60)]
    pub external_id: Option<String>,
    /// In the federation.
    #[schema(max_length = 60)]
    pub member_number: Option<String>,
    #[schema(max_length = 60)]
    pub renjunet_id: Option<String>,
    /// What they are called where they play online.
    #[schema(max_length = 60)]
    pub online_name: Option<String>,
    #[schema(example = "EST", max_length = 60)]
    pub country: Option<String>,
    #[schema(max_length = 100)]
    pub club: Option<String>,
    #[schema(example = 2310, minimum = 0, maximum = 4000)]
    pub rating: Option<i32>,
    /// A grade or title, such as `5 dan`.
    #[schema(max_length = 30)]
    pub rank: Option<String>,
    pub gender: Option<Gender>,
    /// Private.
    pub birth_date: Option<NaiveDate>,
    /// Private. It follows from `birth_date`, and can be given alone.
    #[schema(minimum = 1800, maximum = 2999)]
    pub birth_year: Option<i32>,
    /// Private.
    #[schema(max_length = 200)]
    pub email: Option<String>,
    /// Private.
    #[schema(max_length = 40)]
    pub phone: Option<String>,
    /// Private. The last day of their membership.
    pub member_until: Option<NaiveDate>,
}

/// Builds a struct that has the details' fields from another that has them.
macro_rules! copy_details {
    ($from:ident => $to:ident { $($rest:tt)* }) => {
        $to {
            family_name: $from.family_name,
            given_name: $from.given_name,
            native_name: $from.native_name,
            external_id: $from.external_id,
            member_number: $from.member_number,
            renjunet_id: $from.renjunet_id,
            online_name: $from.online_name,
            country: $from.country,
            club: $from.club,
            rating: $from.rating,
            rank: $from.rank,
            gender: $from.gender,
            birth_date: $from.birth_date,
            birth_year: $from.birth_year,
            email: $from.email,
            phone: $from.phone,
            member_until: $from.member_until,
            $($rest)*
        }
    };
}

impl PlayerDetails {
    pub(in crate::service) fn of(player: &Player) -> Self {
        let player = player.clone();
        copy_details!(player => Self {})
    }

    pub(in crate::service) fn name(&self) -> String {
        printed_name(&self.family_name, self.given_name.as_deref())
    }

    pub(in crate::service) fn ids(&self) -> Identifiers<'_> {
        Identifiers([
            self.external_id.as_deref(),
            self.member_number.as_deref(),
            self.renjunet_id.as_deref(),
            self.online_name.as_deref(),
        ])
    }

    pub(in crate::service) const fn id_mut(&mut self, scheme: IdScheme) -> &mut Option<String> {
        match scheme {
            IdScheme::ExternalId => &mut self.external_id,
            IdScheme::MemberNumber => &mut self.member_number,
            IdScheme::RenjunetId => &mut self.renjunet_id,
            IdScheme::OnlineName => &mut self.online_name,
        }
    }

    /// Gives up each id that `holder` has in the same scheme.
    pub(in crate::service) fn leave_ids_to(&mut self, holder: &Player) {
        for (scheme, held) in holder.ids().all() {
            self.id_mut(scheme).take_if(|id| id == held);
        }
    }

    pub(in crate::service) fn public(self) -> Self {
        Self {
            birth_date: None,
            birth_year: None,
            email: None,
            phone: None,
            member_until: None,
            ..self
        }
    }

    /// A number in place of the name, and nothing else but the rating.
    pub(super) fn anonymous(self, id: PlayerId) -> Self {
        Self {
            family_name: format!("Anonymous {id}"),
            rating: self.rating,
            ..Self::default()
        }
    }

    /// The fields that have a value, as a patch.
    pub(in crate::service) fn given(&self) -> Result<Fields> {
        let mut fields = Fields::of(self)?;
        fields.0.retain(|_, value| !value.is_null());
        Ok(fields)
    }

    /// The next version of a player.
    pub(in crate::service) fn into_player(self, old: Player) -> Player {
        let mut player = copy_details!(self => Player { version: old.version, ..old });
        player.revise().index();
        player
    }

    pub(in crate::service) fn checked(mut self) -> Result<Self> {
        let mut faults = Faults::default();
        faults.line("family_name", &mut self.family_name, 100);
        faults.optional_line("given_name", &mut self.given_name, 100);
        faults.optional_line("native_name", &mut self.native_name, 100);
        for scheme in IdScheme::VARIANTS {
            faults.optional_line(&scheme.to_string(), self.id_mut(*scheme), 60);
        }
        faults.optional_line("country", &mut self.country, 60);
        faults.optional_line("club", &mut self.club, 100);
        faults.optional_line("rank", &mut self.rank, 30);
        faults.optional_line("email", &mut self.email, 200);
        faults.optional_line("phone", &mut self.phone, 40);
        faults.within("rating", self.rating, 0..=4000);
        faults.within("birth_year", self.birth_year, 1800..=2999);
        faults.date("birth_date", self.birth_date);
        faults.date("member_until", self.member_until);
        if let Some(email) = &self.email {
            let has_both_parts = email.trim_matches('@').contains('@');
            faults.require(has_both_parts, "email", "bad_email");
        }

        let today = now().date();
        if let Some(born) = self.birth_date {
            faults.require(born <= today, "birth_date", "in_the_future");
        }
        if let Some(year) = self.birth_year {
            faults.require(year <= today.year(), "birth_year", "in_the_future");
        }
        if let Some(born) = self.birth_date {
            let year = *self.birth_year.get_or_insert(born.year());
            faults.require(year == born.year(), "birth_year", "birth_year_differs");
        }

        faults.finish()?;
        Ok(self)
    }
}
