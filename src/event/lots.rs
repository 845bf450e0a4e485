//! The draw of lots for start numbers.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{EventState, Roster};
use crate::model::{Code, EntryId, Faults, Result};
use crate::tournament::Format;
use crate::tournament::pairing::lots;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LotsRequest {
    /// Any text, such as one chosen at the players' meeting. A random one is made without it.
    #[schema(max_length = 200)]
    pub seed: Option<String>,
    /// In a round robin, in how many of the last rounds no two players of one country may meet.
    #[schema(example = 2, minimum = 0, maximum = 5)]
    pub compatriots_apart_rounds: Option<i32>,
    /// For lots that were drawn by hand: every entry, from number 1 on.
    pub entry_ids: Option<Vec<EntryId>>,
}

impl EventState {
    /// Returns the seed, which is `random_seed` unless the request has one. Lots drawn by hand have none.
    pub(crate) fn draw_lots(
        &mut self,
        mut request: LotsRequest,
        random_seed: String,
    ) -> Result<Option<String>> {
        self.require_unpaired()?;
        self.check_lots(&mut request)?;
        self.event.revise().lots_drawn = true;

        if let Some(by_hand) = request.entry_ids {
            self.roster.renumber(&by_hand);
            return Ok(None);
        }
        let seed = request.seed.unwrap_or(random_seed);
        let order = self.drawn_order(&seed, request.compatriots_apart_rounds.unwrap_or(0))?;
        self.roster.renumber(&order);
        Ok(Some(seed))
    }

    /// Goes back to numbering by seeding.
    pub(crate) fn undo_lots(&mut self) -> Result<()> {
        self.require_unpaired()?;
        self.event.revise().lots_drawn = false;
        self.renumber_by_seeding(|_| true);
        Ok(())
    }

    /// No two compatriots meet in the last `apart_rounds` rounds.
    fn drawn_order(&self, seed: &str, apart_rounds: i32) -> Result<Vec<EntryId>> {
        let count = self.roster.entries().len();
        let mut order = lots::draw(count, seed);
        if apart_rounds > 0 {
            let mut country_of = vec![None; count];
            for (country, places) in self.groups_by(Roster::country).into_iter().enumerate() {
                if places.len() > 1 {
                    for place in places {
                        country_of[place] = Some(country);
                    }
                }
            }
            let cycles = self.settings().cycles.into();
            order = lots::keep_apart(&order, &country_of, cycles, apart_rounds as usize)
                .ok_or_else(|| {
                    Code::CannotKeepApart.with(|message| message.number("rounds", apart_rounds))
                })?;
        }
        Ok(order
            .into_iter()
            .map(|place| self.roster.id_at(place))
            .collect())
    }

    fn check_lots(&self, request: &mut LotsRequest) -> Result<()> {
        let mut faults = Faults::default();
        faults.optional_line("seed", &mut request.seed, 200);
        if let Some(rounds) = request.compatriots_apart_rounds {
            let field = "compatriots_apart_rounds";
            faults.within(field, rounds, 0..=5);
            faults.require(
                self.settings().format == Format::RoundRobin,
                field,
                "round_robin_only",
            );
        }
        if let Some(by_hand) = &request.entry_ids {
            let mut named = by_hand.clone();
            let mut everyone = self.roster.ids();
            named.sort_unstable();
            everyone.sort_unstable();
            faults.require(named == everyone, "entry_ids", "not_every_entry");

            let is_only_by_hand =
                request.seed.is_none() && request.compatriots_apart_rounds.is_none();
            faults.require(is_only_by_hand, "entry_ids", "drawn_by_hand");
        }
        faults.finish()
    }
}
