//! The pages for staff. Each shows itself on `GET`, and takes its own forms on `POST`.

mod arrival;
mod board;
mod cases;
mod check_in;
mod clocks;
mod duplicates;
mod edits;
mod entries;
mod entry;
mod event_import;
mod frame;
mod home;
mod leaving;
mod lineups;
mod links;
mod log;
mod lots;
mod new_event;
mod next_season;
mod overview;
mod past_results;
mod past_results_preview;
mod player;
mod player_upkeep;
mod playoffs;
mod preview_words;
mod prizes;
mod publishing;
mod qualifiers;
mod ratings;
mod reading;
mod records;
mod records_file;
mod register;
mod register_history;
mod requests;
mod roster;
mod roster_preview;
mod round;
mod rule_choice;
mod seeding;
mod series;
mod settings;
mod staff;
mod stages;
mod team;
mod team_form;
mod tokens;
mod users;
mod webhooks;

use actix_web::web;

use super::with_forms;

pub(super) fn configure(app: &mut web::ServiceConfig) {
    macro_rules! pages {
        ($($path:literal => $handler:path,)*) => {
            $(app.service(with_forms(concat!("/desk", $path), $handler));)*
        };
    }
    pages! {
        "" => home::handle,
        "/events/new" => new_event::handle,
        "/events/import" => event_import::handle,
        "/ratings" => ratings::handle,
        "/ratings/import" => roster::starting_ratings,
        "/events/import/results" => past_results::handle,
        "/users" => users::handle,
        "/players/import" => roster::into_register,
        "/download/backup" => home::backup,
        "/players/duplicates" => duplicates::handle,
        "/players/history" => register_history::handle,
        "/players" => register::handle,
        r"/players/{id:\d{1,18}}" => player::handle,
        r"/games/{id:\d{1,18}}" => board::handle,
        r"/events/{id:\d{1,18}}" => overview::handle,
        r"/events/{id:\d{1,18}}/settings" => settings::handle,
        r"/events/{id:\d{1,18}}/entries" => entries::handle,
        r"/events/{id:\d{1,18}}/entries/{entry:\d{1,18}}" => entry::handle,
        r"/events/{id:\d{1,18}}/rounds/{number:\d{1,4}}" => round::handle,
        r"/events/{id:\d{1,18}}/records" => records::handle,
        r"/events/{id:\d{1,18}}/clocks" => clocks::handle,
        r"/events/{id:\d{1,18}}/links" => links::handle,
        r"/events/{id:\d{1,18}}/requests" => requests::handle,
        r"/events/{id:\d{1,18}}/log" => log::handle,
        r"/events/{id:\d{1,18}}/tokens" => tokens::handle,
        r"/events/{id:\d{1,18}}/publishing" => publishing::handle,
        r"/events/{id:\d{1,18}}/webhooks" => webhooks::handle,
        r"/events/{id:\d{1,18}}/records/import" => records_file::handle,
        r"/events/{id:\d{1,18}}/disputes" => cases::list,
        r"/events/{id:\d{1,18}}/import" => roster::into_event,
        r"/events/{id:\d{1,18}}/team" => team::handle,
        r"/events/{id:\d{1,18}}/lineups" => lineups::handle,
        r"/events/{id:\d{1,18}}/prizes" => prizes::handle,
        r"/events/{id:\d{1,18}}/stages" => stages::handle,
        "/series" => series::list,
        r"/series/{id:\d{1,18}}" => series::handle,
        r"/series/{id:\d{1,18}}/next-season" => next_season::handle,
        r"/series/{id:\d{1,18}}/import" => roster::into_series,
        "/disputes" => cases::choose_event,
        r"/disputes/{id:\d{1,18}}" => cases::file,
        r"/disputes/{id:\d{1,18}}/ruling" => cases::printed,
        r"/disputes/{id:\d{1,18}}/download/{attachment:\d{1,18}}" => cases::attachment,
    }
}
