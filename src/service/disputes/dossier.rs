//! One case as people read it: by real names and in sentences, with what its reader can do next.

use super::bench::Bench;
use super::hearing::CaseFile;
use super::{DisputeView, event_of};
use crate::event::Replay;
use crate::model::{AttachmentId, Dispute, DisputeId, GameId, LogKind, Message, Result, UserId};
use crate::render::actions;
use crate::render::case::{CaseBrief, Hearing, SignedText};
use crate::render::log::effects_of_ruling;
use crate::render::narrator::{Difference, Narrator, OutsideNames};
use crate::rules::{Colour, Seat};
use crate::service::core::{Context, Power, real_names};
use crate::store::{self, Conn};

pub(crate) struct Dossier {
    pub file: DisputeView,
    pub brief: CaseBrief,
    /// `None` if there are none, or if they are just the two players of the game.
    pub parties: Option<String>,
    pub game: Option<DisputedGame>,
    /// The record when the case was opened, on one line.
    pub record: Option<String>,
    /// The move or other action that the claim names.
    pub disputed_action: Option<String>,
    pub statements: Vec<SignedText>,
    pub exhibits: Vec<Exhibit>,
    pub hearings: Vec<Hearing>,
    pub may_add: bool,
    pub is_staff: bool,
    pub is_official: bool,
    /// What the reader may order, or why an official cannot rule. `None` if no ruling is due from them.
    pub bench: Option<Result<Bench>>,
}

pub(crate) struct DisputedGame {
    pub id: GameId,
    pub players: [SeatedPlayer; 2],
    /// What it counts for at present.
    pub result: String,
    pub replay: Option<GameId>,
}

pub(crate) struct SeatedPlayer {
    pub seat: Seat,
    pub name: String,
    /// `None` while no record and no result tells it.
    pub colour: Option<Colour>,
}

/// A photograph or a scan. Its text is its caption.
pub(crate) struct Exhibit {
    pub id: AttachmentId,
    pub is_picture: bool,
    pub caption: SignedText,
}

impl Dossier {
    pub(crate) const fn has_evidence(&self) -> bool {
        !self.statements.is_empty() || !self.exhibits.is_empty()
    }
}

pub(crate) fn read(cx: &Context<'_>, id: DisputeId) -> Result<Dossier> {
    cx.read(|conn| {
        let event = event_of(cx, conn, id)?;
        let snapshot = cx.snapshot_within(conn, event, Power::Read)?;
        let case_file = CaseFile::in_snapshot(cx, &snapshot, id)?;
        let file = case_file.view(conn)?;
        let names = OutsideNames {
            users: real_names(conn, people_in(&file))?,
            ..OutsideNames::default()
        };
        let narrator = Narrator {
            state: &snapshot.state,
            names: &names,
            language: cx.language,
        };

        let case = case_file.case;
        let exhibits = file.attachments.iter().map(|attachment| Exhibit {
            id: attachment.id,
            is_picture: attachment.media_type.starts_with("image/"),
            caption: narrator.signed(
                &attachment.by,
                attachment.caption.as_deref().unwrap_or_default(),
            ),
        });
        let statements = file.statements.iter();
        let record = file.evidence.record.as_ref().map(|record| &record.actions);
        Ok(Dossier {
            brief: narrator.brief(case, case_file.now),
            parties: parties(narrator, &case.dispute),
            game: disputed_game(narrator, &file),
            record: record.map(|record| actions::list(record, Some(0), cx.language)),
            disputed_action: disputed_action(narrator, &file),
            statements: statements.map(|said| narrator.statement(said)).collect(),
            exhibits: exhibits.collect(),
            hearings: narrator.hearings(case, logged_effects(conn, narrator, &case_file)?),
            may_add: case_file.require_voice().is_ok(),
            is_staff: snapshot.access.has(Power::Inspect),
            is_official: snapshot.access.is_official(),
            bench: case_file.bench(narrator, &file.jurors),
            file,
        })
    })
}

fn parties(narrator: Narrator<'_>, dispute: &Dispute) -> Option<String> {
    let are_the_players = dispute.game_id.is_some()
        && dispute.parties.len() == 2
        && narrator.state.settings().teams.is_none();
    (!are_the_players && !dispute.parties.is_empty()).then(|| narrator.entries(&dispute.parties))
}

fn people_in(file: &DisputeView) -> Vec<UserId> {
    let mut people = vec![file.heading.opened.user_id];
    people.extend(file.statements.iter().map(|said| said.by.user_id));
    people.extend(file.attachments.iter().map(|added| added.by.user_id));
    people.extend(file.jurors.iter().map(|juror| Some(juror.user_id)));
    for ruling in &file.rulings {
        people.push(ruling.by.user_id);
        people.extend(ruling.appeal.iter().map(|appeal| appeal.by.user_id));
        people.extend(ruling.votes.iter().map(|vote| vote.user_id));
    }
    people.into_iter().flatten().collect()
}

/// The log has each game as it was before a ruling and after it, which the ruling itself does not keep.
fn logged_effects(
    conn: &mut Conn,
    narrator: Narrator<'_>,
    file: &CaseFile<'_>,
) -> Result<Vec<Vec<Difference>>> {
    let case = file.case;
    if case.rulings.is_empty() || file.is_board_delayed() {
        return Ok(Vec::new());
    }
    let mut logged = store::log::of_kind(conn, case.dispute.event_id, LogKind::DisputeRuled)?;
    logged.retain(|entry| entry.new_value["dispute_id"] == case.dispute.id.0);
    if logged.len() != case.rulings.len() {
        return Ok(Vec::new());
    }
    let effects = logged
        .iter()
        .map(|entry| effects_of_ruling(narrator, entry));
    Ok(effects.collect())
}

fn disputed_game(narrator: Narrator<'_>, file: &DisputeView) -> Option<DisputedGame> {
    let state = narrator.state;
    let id = file.heading.game_id?;
    let game = state.game(id).ok()?;

    // The colours are those on the disputed board, which a take-back can undo.
    let black = match &file.evidence.record {
        Some(record) => Some(record.black.0),
        None if game.has_record() => game.black(),
        None => Replay::of(game, state.settings()).final_black(game),
    };
    let names = narrator.players(Some(id));
    let players = [Seat::First, Seat::Second].map(|seat| SeatedPlayer {
        seat,
        name: names[seat].clone(),
        colour: black.map(|black| {
            if black == seat {
                Colour::Black
            } else {
                Colour::White
            }
        }),
    });
    let result = if game.is_active() {
        narrator.result(Some(id), game.result())
    } else {
        narrator.term("told-status", game.status)
    };
    let in_its_place = state.game_in_place_of(id).map(|game| game.id);
    Some(DisputedGame {
        id,
        players,
        result,
        replay: in_its_place.filter(|other| *other != id),
    })
}

fn disputed_action(narrator: Narrator<'_>, file: &DisputeView) -> Option<String> {
    if let Some(position) = &file.evidence.position {
        let stone = Message::new("case-disputed-stone").text("point", position.point.0);
        return Some(narrator.say(&stone));
    }
    let record = &file.evidence.record.as_ref()?.actions;
    let (disputed, earlier) = record.get(..file.evidence.action?)?.split_last()?;
    let moves_before = Some(actions::count_moves(earlier));
    Some(actions::list(&[disputed], moves_before, narrator.language))
}
