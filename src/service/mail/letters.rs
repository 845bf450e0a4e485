//! Puts waiting mail into words, as things stand when it is sent.

use chrono_tz::Tz;

use super::choices;
use crate::event::SeatedGame;
use crate::model::{
    Event, Mail, MailKind, Member, MemberId, Message, Result, UserId, digest, time_at,
};
use crate::render::Language;
use crate::rules::Seat;
use crate::service::accounts::password_links;
use crate::service::core::Service;
use crate::service::outbound::Letter;
use crate::store::{self, Conn};

/// The mails are of one kind, and for one person. `None` if they take no email, or nothing is left to say.
pub(super) fn write(service: &Service, origin: &str, mails: &[Mail]) -> Result<Option<Letter>> {
    // The first letter gives a player their key, and each for a password makes its link.
    service.store.write(|conn| match mails.last() {
        Some(Mail {
            member_id: Some(member),
            ..
        }) => to_a_player(conn, origin, *member, mails),
        Some(Mail {
            user_id: Some(user),
            ..
        }) => about_a_password(conn, origin, *user),
        _ => Ok(None),
    })
}

fn to_a_player(
    conn: &mut Conn,
    origin: &str,
    member: MemberId,
    mails: &[Mail],
) -> Result<Option<Letter>> {
    let Some((member, last)) = store::members::find(conn, member)?.zip(mails.last()) else {
        return Ok(None);
    };
    let address = store::players::find(conn, member.player_id)?.and_then(|player| player.email);
    let Some((address, event)) = address.zip(store::events::find(conn, member.event_id)?) else {
        return Ok(None);
    };
    let choice = choices::of_player(conn, &member)?;
    let language = Language::from_tag(&choice.language).unwrap_or_default();

    let mut lines = Vec::new();
    for game in games_to_tell(conn, &member, mails)? {
        lines.extend(line_about(&game, &member, &event).map(|line| language.say(&line)));
    }
    if choice.is_stopped || (lines.is_empty() && last.secret.is_none()) {
        return Ok(None);
    }

    let link = match &last.secret {
        Some(token) => format!("{origin}/p/{token}"),
        None => format!("{origin}/events/{}/me", event.id),
    };
    let choices_url = format!("{origin}/mail/{}", choice.page_key);
    let about_event =
        |vocabulary| language.say(&Message::term(vocabulary, last.kind).text("event", &event.name));
    let about_other_devices = language.say(&Message::new(match last.secret {
        Some(_) => "mail-keep-link",
        None => "mail-needs-link",
    }));
    let paragraphs = [
        language.say(&Message::new("mail-greeting").text("name", member.name())),
        about_event("mail-body"),
        lines.join("\n"),
        link,
        about_other_devices,
        format!(
            "-- \n{}\n{choices_url}",
            language.say(&Message::new("mail-footer"))
        ),
    ];
    Ok(Some(Letter {
        key: format!("{:.32}", digest(format!("{} {}", choice.page_key, last.id))),
        name: member.name(),
        address,
        subject: about_event("mail-subject"),
        body: as_text(&paragraphs),
        stop_url: Some(format!("{choices_url}/stop")),
    }))
}

/// Those that the mails are about, if their news still holds. The nearest deadline comes first.
fn games_to_tell(conn: &mut Conn, member: &Member, mails: &[Mail]) -> Result<Vec<SeatedGame>> {
    let mut games: Vec<SeatedGame> = Vec::new();
    for game in store::games::on_the_clock_for(conn, member.entry_id)? {
        let is_own_turn = game.member_to_act() == Some(member.id);
        let is_news = |mail: &Mail| {
            mail.game_id == Some(game.id) && (is_own_turn || mail.kind == MailKind::Pairing)
        };
        if mails.iter().any(is_news) {
            games.extend(store::games::find_seated(conn, game.id)?);
        }
    }
    games.sort_by_key(|seated| seated.game.deadline_ms());
    Ok(games)
}

fn line_about(seated: &SeatedGame, member: &Member, event: &Event) -> Option<Message> {
    let clock = seated.game.clock.as_deref()?;
    let seat: Seat = seated
        .game
        .members()
        .seat_where(|id| *id == Some(member.id))?;
    let zone: Tz = event.settings.time_zone.parse().unwrap_or(Tz::UTC);
    let spelled = |ms| {
        format!(
            "{} ({zone})",
            time_at(ms).with_timezone(&zone).format("%Y-%m-%d %H:%M")
        )
    };

    let own_deadline = clock.deadline_ms().filter(|_| clock.to_act() == Some(seat));
    let line = match own_deadline {
        _ if !clock.control.is_correspondence() => {
            Message::new("mail-game-starts").text("time", spelled(clock.start_ms))
        }
        Some(deadline) => Message::new("mail-game-deadline").text("time", spelled(deadline)),
        None => Message::new("mail-game"),
    };
    let opponent = seated.players[!seat].as_ref()?;
    Some(
        line.number("round", seated.round_number)
            .text("name", opponent.name()),
    )
}

fn about_a_password(conn: &mut Conn, origin: &str, user: UserId) -> Result<Option<Letter>> {
    let recovery = store::mail_addresses::recovery_of(conn, user)?;
    let Some((recovery, user)) =
        recovery.zip(store::users::find(conn, user)?.filter(|user| !user.disabled))
    else {
        return Ok(None);
    };
    let language = Language::from_tag(&recovery.language).unwrap_or_default();
    let name = user
        .full_name
        .clone()
        .unwrap_or_else(|| user.username.clone());
    let body = language.say(&Message::new("mail-body-password").text("username", &user.username));
    let link = password_links::for_an_hour(conn, user, origin)?;
    Ok(Some(Letter {
        key: format!("{:.32}", digest(&link.token)),
        address: recovery.address,
        subject: language.say(&Message::new("mail-subject-password")),
        body: as_text(&[
            language.say(&Message::new("mail-greeting").text("name", &name)),
            body,
            link.url,
        ]),
        name,
        stop_url: None,
    }))
}

fn as_text(paragraphs: &[String]) -> String {
    let filled: Vec<&str> = paragraphs
        .iter()
        .map(String::as_str)
        .filter(|text| !text.is_empty())
        .collect();
    filled.join("\n\n") + "\n"
}
