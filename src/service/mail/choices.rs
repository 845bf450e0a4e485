//! A player's language for email, and whether they want any. The key in each letter is all that it takes to choose.

use crate::model::{Code, MailChoice, Member, Result, digest, is_same_country};
use crate::render::Language;
use crate::service::core::{Context, random_secret};
use crate::store::{self, Conn};

/// Until a player has chosen, their country is the best guess.
const LANGUAGES_OF_COUNTRIES: [(&str, Language); 8] = [
    ("CHN", Language::Chinese),
    ("TPE", Language::Chinese),
    ("HKG", Language::Chinese),
    ("MAC", Language::Chinese),
    ("JPN", Language::Japanese),
    ("RUS", Language::Russian),
    ("KOR", Language::Korean),
    ("EST", Language::Estonian),
];

pub(super) fn of_player(conn: &mut Conn, member: &Member) -> Result<MailChoice> {
    let country = member.country.as_deref().unwrap_or_default();
    let spoken = LANGUAGES_OF_COUNTRIES
        .iter()
        .find(|(code, _)| is_same_country(code, country));
    let first = MailChoice {
        player_id: member.player_id,
        page_key: format!("{:.32}", digest(random_secret())),
        language: spoken
            .map_or(Language::default(), |(_, language)| *language)
            .tag()
            .to_owned(),
        is_stopped: false,
    };
    store::mail_addresses::add_choice(conn, &first)?;
    Ok(store::mail_addresses::choice_of(conn, member.player_id)?.unwrap_or(first))
}

fn with_key(conn: &mut Conn, key: &str) -> Result<MailChoice> {
    Ok(store::mail_addresses::choice_with_key(conn, key)?.ok_or(Code::LinkEnded)?)
}

pub(crate) fn get(cx: &Context<'_>, key: &str) -> Result<MailChoice> {
    cx.look_up(|conn| with_key(conn, key))
}

/// Without a `language`, that stays as it is.
pub(crate) fn set(
    cx: &Context<'_>,
    key: &str,
    is_stopped: bool,
    language: Option<Language>,
) -> Result<()> {
    let old = get(cx, key)?;
    let new = MailChoice {
        is_stopped,
        language: language.map_or(old.language.clone(), |language| language.tag().to_owned()),
        ..old
    };
    Ok(cx
        .service
        .store
        .write(|conn| store::mail_addresses::update_choice(conn, &new))?)
}
