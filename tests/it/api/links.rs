//! The links with which players act for themselves, and those with which users choose a password.

use serde_json::json;

use crate::support::*;

#[test]
fn a_link_lists_its_own_games_with_the_running_one_first() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    let holder = event.holder_of_link("P1");
    event.play_round(1);
    event.start_round(2);
    event.pair_round(3).expect(201);

    let games = holder.items("/me/games");

    assert_eq!(column(&games, "round"), [2, 1]);
}

#[test]
fn a_link_is_good_for_its_own_entry_alone() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), json!({"players_enter_actions": true}));
    let other_event = app.event_with(Players(2), json!({"visibility": "private"}));
    other_event
        .enter_from_register(event.player_id("P1"))
        .expect(201);
    let holder = event.holder_of_link("P1");
    let round = event.start_round(1);

    holder.play(game_at_table(&round, 1), "h8").expect(200);

    holder
        .play(game_at_table(&round, 2), "h8")
        .refused(403, "forbidden");
    holder.get(&other_event.path).refused(404, "not_found");
}

#[test]
fn a_link_ends_when_it_is_replaced_or_ended() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let earlier = event.holder_of_link("P1");

    let later = event.holder_of_link("P1");
    earlier.get("/me/games").refused(401, "invalid_token");
    later.get("/me/games").expect(200);

    app.admin
        .delete(&event.entry_path("P1", "/link"))
        .expect(204);
    later.get("/me/games").refused(401, "invalid_token");
}

#[test]
fn a_links_secret_is_in_neither_the_database_nor_the_log_nor_the_archive() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"players_enter_actions": true}));
    let link = event.new_link("P1");
    let holder = app.anyone.with_token(&link["token"]);
    holder.play(&event.start_first_game(), "h8").expect(200);

    let secret = as_text(&link["token"]).trim_start_matches("entry_");
    let stored = app
        .database
        .select_text("SELECT secret_hash AS text FROM entry_links");
    assert_omits(&stored, secret);
    for text in [event.archive(), app.admin.download(&event.path_to("/log"))] {
        assert_omits(&text, secret);
        assert_omits(&text, &stored);
    }
}

#[test]
fn opening_a_link_takes_its_secret_out_of_the_address() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let address = format!("/p/{}", as_text(&event.new_link("P1")["token"]));

    let opened = app.anyone.visit(&address);
    assert_eq!(opened.header("Location"), event.path_to("/me"));

    // Someone who is signed in is asked first, on a page that names its address to nobody.
    let question = app.browser("admin").client.visit(&address);
    assert_eq!(question.header("Referrer-Policy"), "no-referrer");
}

#[test]
fn the_log_names_the_player_whose_link_was_used() {
    let app = TestApp::start();
    let settings = json!({"check_in": true, "self_service": {"check_in": true}});
    let event = app.swiss_with(Players(4), Rounds(2), settings);

    let holder = event.holder_of_link("P3");
    let entry = holder
        .post(&event.path_to("/own-check-in"), json!({}))
        .expect(200);

    assert_eq!(entry["checked_in"], true);
    let log = app
        .browser("admin")
        .page(&desk_path(&event.path_to("/log")));
    assert_mentions(&log, "P3 checked P3 in.");
}

#[test]
fn a_players_account_is_led_from_the_desk_to_their_own_page() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let account = app.new_account_for(event.player_id("P1")).read("/auth/me");
    let browser = app.browser(as_text(&account["username"]));
    event.start_round(1);

    for page in ["/desk", "/desk/players", &desk_path(&event.path)] {
        assert_eq!(browser.client.visit(page).header("Location"), "/me");
    }
    assert_mentions(&browser.page("/me"), "You open against P2");
}

#[test]
fn an_invited_user_chooses_a_password_once() {
    let app = TestApp::start();
    let invitation = app
        .admin
        .post("/invitations", json!({"username": "mari"}))
        .expect(201);
    let choose = |password: &str| {
        let choice = json!({"token": invitation["token"], "new_password": password});
        app.anyone.post("/auth/password-link", choice)
    };
    app.anyone.try_log_in("mari", "").expect(401);

    choose("short").expect(422);
    choose(PASSWORD).expect(200);

    app.anyone.try_log_in("mari", PASSWORD).expect(200);
    choose("another password").refused(404, "link_ended");
}

#[test]
fn a_password_that_is_chosen_by_a_link_ends_the_old_one_and_its_sign_ins() {
    let app = TestApp::start();
    let user = app.new_user("mari", "member");
    let address = format!("/users/{}/password-link", user.user_id());
    let link = app.admin.post(&address, json!({})).expect(201);
    user.get("/auth/me").expect(200);

    let choice = json!({"token": link["token"], "new_password": "another password"});
    app.anyone.post("/auth/password-link", choice).expect(200);

    user.get("/auth/me").expect(401);
    app.anyone.try_log_in("mari", PASSWORD).expect(401);
}
