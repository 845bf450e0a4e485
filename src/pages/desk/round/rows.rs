//! A round's tables as rows. Whoever is first at a table stays on the left in each of its games.

use super::results::result_code;
use super::tables::names_at;
use crate::model::{
    BySeat, GameId, GamePlace, Message, PairingId, ResultSource, RoundStatus, Settings,
};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::rules::Seat;
use crate::service::rounds::overview::RoundOverview;
use crate::service::views::{EntryName, GamePlayer, GameSummary, PairingView};
use crate::tournament::{GameResult, SeatResult};

#[derive(Default)]
pub(super) struct Row {
    /// The id of its element.
    pub id: String,
    /// `single`, or `match` for the row that sums up the `part`s under it.
    pub kind: &'static str,
    pub place: String,
    /// Names the round, the table and both sides.
    pub title: String,
    pub sides: BySeat<Side>,
    pub score: String,
    pub notes: Vec<Note>,
    pub game: Option<GameControls>,
    pub table: Option<TableControls>,
    /// Why these two meet.
    pub reasons: Vec<String>,
}

#[derive(Default)]
pub(super) struct Side {
    pub start_number: String,
    pub name: String,
    pub native_name: Option<String>,
    pub rating: String,
    /// Before this round.
    pub points: String,
    /// Set only where the sides take turns to open.
    pub opens: bool,
    pub has_won: bool,
}

pub(super) struct Note {
    pub words: String,
    /// A class of badge.
    pub look: &'static str,
}

pub(super) struct GameControls {
    pub id: GameId,
    pub is_missing: bool,
    /// The result that stands, as a form writes it.
    pub seen: String,
    /// Both are empty if the reader cannot enter a result.
    pub played: Vec<ResultButton>,
    pub forfeits: Vec<ResultButton>,
    /// Whether the result was entered, and does not follow from the record.
    pub may_withdraw: bool,
}

pub(super) struct ResultButton {
    pub key: char,
    pub code: String,
    pub signs: String,
    pub label: String,
    pub is_pressed: bool,
}

pub(super) struct TableControls {
    pub id: PairingId,
    pub number: i32,
    pub may_dissolve: bool,
    pub may_swap_seats: bool,
}

/// A result by side, with its key and the message that says it.
struct Offer {
    key: char,
    left: SeatResult,
    right: SeatResult,
    label: &'static str,
}

const fn offer(key: char, left: SeatResult, right: SeatResult, label: &'static str) -> Offer {
    Offer {
        key,
        left,
        right,
        label,
    }
}

const PLAYED: [Offer; 3] = {
    use SeatResult::{Draw, Loss, Win};
    [
        offer('1', Win, Loss, "result-wins"),
        offer('0', Draw, Draw, "result-draw"),
        offer('2', Loss, Win, "result-wins"),
    ]
};

/// Their keys are on the number pad too, and are the same in every keyboard layout.
const FORFEITS: [Offer; 3] = {
    use SeatResult::{ForfeitLoss, ForfeitWin};
    [
        offer('+', ForfeitWin, ForfeitLoss, "result-forfeit"),
        offer('-', ForfeitLoss, ForfeitWin, "result-forfeit"),
        offer('*', ForfeitLoss, ForfeitLoss, "result-double-forfeit"),
    ]
};

impl Row {
    pub(super) const fn has_menu(&self) -> bool {
        self.game.is_some() || self.table.is_some() || !self.reasons.is_empty()
    }

    pub(super) fn is_missing(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_missing)
    }
}

impl GameControls {
    pub(super) const fn takes_results(&self) -> bool {
        !self.played.is_empty()
    }
}

pub(super) struct Rows<'a> {
    pub ui: &'a Ui,
    pub settings: &'a Settings,
    pub overview: &'a RoundOverview,
}

impl Rows<'_> {
    pub(super) fn all(&self) -> Vec<Row> {
        let pairings = self.overview.round.pairings.iter();
        pairings.flat_map(|pairing| self.at(pairing)).collect()
    }

    pub(super) fn side_of(&self, entry: &EntryName) -> Side {
        // Points decide nothing in a bracket.
        let points = self.overview.points.get(&entry.entry_id);
        let points = points.filter(|_| !self.settings.format.has_bracket());
        Side {
            start_number: entry.start_number.to_string(),
            name: entry.name.clone(),
            native_name: entry.native_name.clone(),
            rating: entry.rating.to_text(),
            points: points.copied().to_text(),
            ..Side::default()
        }
    }

    fn is_draft(&self) -> bool {
        self.overview.round.status == RoundStatus::Draft
    }

    fn is_playoff(&self, game: &GameSummary) -> bool {
        game.heading.sequence > i32::from(self.settings.games_per_pairing)
    }

    fn at(&self, pairing: &PairingView) -> Vec<Row> {
        let mut table = self.table_row(pairing);
        if self.is_draft() || self.overview.round.lineups_until.is_some() {
            return vec![table];
        }

        // A regular game keeps its row when the match is decided without it, so that nothing moves.
        let games = pairing.games.iter();
        let shown: Vec<_> = games
            .filter(|game| game.heading.is_needed() || !self.is_playoff(game))
            .collect();
        match shown[..] {
            [] => vec![table],
            [game] => {
                let mut game = self.game_row(game);
                game.notes.append(&mut table.notes);
                vec![Row {
                    id: game.id,
                    score: game.score,
                    notes: game.notes,
                    game: game.game,
                    ..table
                }]
            }
            _ => {
                let mut rows = vec![self.match_row(pairing, table)];
                rows.extend(shown.into_iter().map(|game| self.game_row(game)));
                rows
            }
        }
    }

    fn table_row(&self, pairing: &PairingView) -> Row {
        let entries = BySeat {
            first: pairing.first.as_ref(),
            second: pairing.second.as_ref(),
        };
        let sides = entries.map(|entry| match entry {
            Some(entry) => self.side_of(entry),
            None => self.nobody("byekind-rest"),
        });
        let place = GamePlace::Table {
            table: pairing.table,
        };

        let mut notes = Vec::new();
        if pairing.reasons.by_hand && self.is_draft() {
            notes.push(self.note("round-note-by-hand", ""));
        }
        if self.overview.third_place_table == Some(pairing.id) {
            notes.push(self.note("round-note-third-place", ""));
        }
        Row {
            id: format!("table-{}", pairing.id),
            kind: "single",
            place: place.to_string(),
            title: self.title(place, &names_at(pairing)),
            sides,
            notes,
            table: self.table_controls(pairing),
            reasons: pairing.reasons.sentences.clone(),
            ..Row::default()
        }
    }

    fn match_row(&self, pairing: &PairingView, mut table: Row) -> Row {
        let winner = self.overview.winners.get(&pairing.id);
        table.sides.first.has_won = winner == Some(&Seat::First);
        table.sides.second.has_won = winner == Some(&Seat::Second);
        let points = &pairing.points;
        Row {
            kind: "match",
            score: format!("{} : {}", points.first.to_text(), points.second.to_text()),
            ..table
        }
    }

    fn table_controls(&self, pairing: &PairingView) -> Option<TableControls> {
        let may = &self.overview.may;
        let holds_table = |game: &GameSummary| {
            let has_begun = game.kind.is_some() || game.heading.result.is_some();
            game.heading.disputed || (has_begun && is_seated(game))
        };
        let may_dissolve = may.change_who_meets && !pairing.games.iter().any(holds_table);
        may.move_tables.then(|| TableControls {
            id: pairing.id,
            number: pairing.table,
            may_dissolve,
            may_swap_seats: may_dissolve && self.is_draft(),
        })
    }

    fn game_row(&self, game: &GameSummary) -> Row {
        let heading = &game.heading;
        let mut sides = BySeat {
            first: self.player_side(heading.first.as_ref()),
            second: self.player_side(heading.second.as_ref()),
        };
        sides.first.opens = is_seated(game);
        if heading.is_reversed() {
            sides = sides.swapped();
        }

        let place = GamePlace::of(
            self.settings,
            heading.table,
            heading.board,
            heading.sequence,
        );
        let names = format!("{} – {}", sides.first.name, sides.second.name);
        Row {
            id: format!("game-{}", heading.id),
            kind: "part",
            place: place.to_string(),
            title: self.title(place, &names),
            score: game.result_for_pairing().to_text(),
            notes: self.notes_on(game),
            game: Some(self.game_controls(game, &sides)),
            sides,
            ..Row::default()
        }
    }

    fn player_side(&self, player: Option<&GamePlayer>) -> Side {
        let Some(player) = player else {
            return self.nobody("round-empty-board");
        };
        let named = Side {
            name: player.name.clone(),
            ..Side::default()
        };
        // In a match of two players, the row above has their details.
        if self.settings.teams.is_none() {
            return named;
        }
        let rating = self.overview.ratings.get(&player.player_id);
        Side {
            native_name: player.native_name.clone(),
            rating: rating.copied().to_text(),
            ..named
        }
    }

    fn nobody(&self, why: &str) -> Side {
        Side {
            name: format!("({})", self.ui.t(why)),
            ..Side::default()
        }
    }

    fn game_controls(&self, game: &GameSummary, sides: &BySeat<Side>) -> GameControls {
        let heading = &game.heading;
        let takes_results = self.overview.may.enter_results
            && heading.is_needed()
            && is_seated(game)
            && heading.result_source != Some(ResultSource::Ruling);
        let buttons = |offers: &[Offer]| -> Vec<ResultButton> {
            let offered = offers.iter().filter(|_| takes_results);
            offered
                .map(|offer| self.button(offer, game, sides))
                .collect()
        };
        GameControls {
            id: heading.id,
            is_missing: heading.is_needed() && heading.result.is_none(),
            seen: result_code(heading.result),
            played: buttons(&PLAYED),
            forfeits: buttons(&FORFEITS),
            may_withdraw: heading.result_source == Some(ResultSource::Entered),
        }
    }

    fn button(&self, offer: &Offer, game: &GameSummary, sides: &BySeat<Side>) -> ResultButton {
        let by_side = GameResult {
            first: offer.left,
            second: offer.right,
        };
        let by_seat = if game.heading.is_reversed() {
            by_side.reversed()
        } else {
            by_side
        };
        let winner = if offer.left.is_win() {
            &sides.first
        } else {
            &sides.second
        };
        let label = Message::new(offer.label).text("name", &winner.name);
        ResultButton {
            key: offer.key,
            code: result_code(Some(by_seat)),
            signs: by_side.signs(),
            label: self.ui.say(&label),
            is_pressed: game.heading.result == Some(by_seat),
        }
    }

    /// What is special about a game. A row has room for one thing besides its being a play-off.
    fn notes_on(&self, game: &GameSummary) -> Vec<Note> {
        let heading = &game.heading;
        let is_ruled = heading.result_source == Some(ResultSource::Ruling);
        let is_forfeit = heading
            .result
            .is_some_and(|result| !result.first.is_played());
        let is_under_way = game.kind.is_some() && heading.result.is_none();
        let gravest_first = [
            (heading.disputed, "disputed", "alert"),
            (!heading.is_needed(), "round-note-not-needed", ""),
            (is_ruled, "round-note-ruled", ""),
            (heading.record_disagrees, "round-note-disagrees", "warning"),
            (heading.rated_result.is_some(), "rated-otherwise", ""),
            (is_forfeit, "round-note-forfeit", ""),
            (is_under_way, "round-note-under-way", "good"),
        ];

        let mut notes = Vec::new();
        if self.is_playoff(game) {
            notes.push(self.note("round-note-playoff", "warning"));
        }
        if let Some((_, id, look)) = gravest_first.into_iter().find(|(applies, ..)| *applies) {
            notes.push(self.note(id, look));
        }
        notes
    }

    fn note(&self, id: &str, look: &'static str) -> Note {
        Note {
            words: self.ui.t(id),
            look,
        }
    }

    fn title(&self, place: GamePlace, names: &str) -> String {
        self.ui.say(&place.title(self.overview.round.number, names))
    }
}

const fn is_seated(game: &GameSummary) -> bool {
    game.heading.first.is_some() && game.heading.second.is_some()
}
