//! Email, sent to an SMTP server that the test starts.

use serde_json::{Value, json};

use crate::support::*;

const ANN: &str = "ann@example.org";
const BOB: &str = "bob@example.org";

/// Ann opens against Bob, who is from Japan.
fn event_of_ann_and_bob(app: &TestApp, settings: Value) -> TestEvent<'_> {
    let mut event = app.event_with(Players(0), settings);
    event.enter_player_with(json!({"family_name": "Ann", "email": ANN}));
    event.enter_player_with(json!({"family_name": "Bob", "email": BOB, "country": "JPN"}));
    event
}

#[test]
fn players_get_a_link_their_pairings_and_their_turn_in_their_own_language() {
    let mail = MailServer::start();
    let app = mail.start_app(Database::new());
    let mut event = event_of_ann_and_bob(&app, correspondence(21 * DAY, json!({})));
    event.enter_player_with(json!({"family_name": "Cat"}));

    let mailed = event.post("/mailed-links", json!({})).expect(200);
    assert_eq!(column(&mailed["unreachable"], "name"), ["Cat"]);
    let desk = app
        .browser("admin")
        .page(&desk_path(&event.path_to("/links")));
    assert_eq!(desk.matches("No email address").count(), 1);
    let with_link = mail.letter_to(ANN, 1);
    assert_eq!(with_link.subject, "Your link for Test Cup");
    let ann = app
        .anyone
        .with_token(&json!(with_link.link("/p/").strip_prefix("/p/")));

    event.post("/open-league", json!({})).expect(200);
    let pairings = mail.letter_to(ANN, 2);
    assert_eq!(pairings.subject, "New pairings in Test Cup");
    assert_mentions(&pairings.body, "against Bob: move by");
    assert_mentions(&pairings.body, "against Cat");
    assert_mentions(&mail.letter_to(BOB, 2).body, "回戦");

    let game = ann.play(&ann.items("/me/games")[0], "h8").expect(200);
    assert_mentions(&mail.letter_to(BOB, 3).subject, "手番");
    app.admin.play(&game, "h9").expect(200);
    assert_eq!(mail.letter_to(ANN, 3).subject, "Your turn in Test Cup");
}

#[test]
fn a_warning_comes_before_a_deadline() {
    let mail = MailServer::start();
    let app = mail.start_app(Database::new());
    let event = event_of_ann_and_bob(&app, correspondence(24, json!({})));

    event.start_first_game();

    assert_eq!(
        mail.letter_to(ANN, 2).subject,
        "Your time is running out in Test Cup"
    );
    assert_eq!(mail.letters_to(BOB).len(), 1);
}

#[test]
fn a_player_chooses_the_language_and_stops_it_all_from_any_letter() {
    let mail = MailServer::start();
    let app = mail.start_app(Database::new());
    let event = event_of_ann_and_bob(&app, correspondence(21 * DAY, json!({})));
    let game = event.start_first_game();
    let form = app
        .anyone
        .with_header("Content-Type", "application/x-www-form-urlencoded");

    let to_bob = mail.letter_to(BOB, 1);
    assert!(
        to_bob
            .header_names
            .contains(&"list-unsubscribe-post".to_owned())
    );
    let one_click = format!("{}/stop", to_bob.link("/mail/"));
    assert_eq!(
        form.send("POST", &one_click, "List-Unsubscribe=One-Click")
            .status,
        204
    );
    let anns_page = mail.letter_to(ANN, 1).link("/mail/").to_owned();
    app.browser("admin").send(
        &anns_page,
        &Form::action("mail-choices")
            .text("wanted", true)
            .text("language", "ru"),
    );

    let game = app.admin.play(&game, "h8").expect(200);
    eventually(|| {
        app.database
            .select_text("SELECT CAST(count(*) AS TEXT) AS text FROM mails WHERE kind = 'turn'")
            == "0"
    });
    app.admin.play(&game, "h9").expect(200);

    assert_mentions(&mail.letter_to(ANN, 2).subject, "ход");
    assert_eq!(mail.letters_to(BOB).len(), 1);
}

#[test]
fn users_text_stays_text_in_headers() {
    let mail = MailServer::start();
    let app = mail.start_app(Database::new());
    let name = r#"O"Hara" <eve@example.org>, 李"#;
    let mut event = app.event_with(
        Players(0),
        json!({"name": "杯 =?utf-8?q?x=0D=0ABcc:_eve@example.org?="}),
    );
    event.enter_player_with(json!({"family_name": name, "email": ANN}));

    event.post("/mailed-links", json!({})).expect(200);

    let letter = mail.letter_to(ANN, 1);
    assert_eq!(letter.recipients, [ANN]);
    assert_eq!(letter.name, name);
    assert_mentions(&letter.subject, "?utf-8?q?x=0D=0ABcc:_eve@example.org?=");
    assert!(!letter.header_names.contains(&"bcc".to_owned()));
}

#[test]
fn a_letter_outlives_a_busy_mail_server_and_a_crash() {
    let mail = MailServer::start();
    mail.set_busy(true);
    let app = mail.start_app(Database::new());
    event_of_ann_and_bob(&app, json!({}))
        .post("/mailed-links", json!({}))
        .expect(200);
    eventually(|| mail.turned_away() >= 2);

    let database = app.kill();
    mail.set_busy(false);
    let _restarted = mail.start_app(database);

    assert_eq!(mail.letter_to(ANN, 1).subject, "Your link for Test Cup");
    assert_mentions(&mail.letter_to(BOB, 1).body, "/p/");
}

#[test]
fn a_forgotten_password_is_replaced_through_the_users_own_address() {
    let mail = MailServer::start();
    let app = mail.start_app(Database::new());
    let user = app.new_user("ann", "member");
    let own_address = |email: &str| {
        user.put(
            "/auth/email",
            json!({"email": email, "current_password": PASSWORD}),
        )
    };
    own_address("ann at example.org").invalid("email", "bad_email");
    own_address(ANN).expect(200);

    // Nobody can tell from the answer whether there is such a user.
    for username in ["nobody", "ann", "ann"] {
        app.anyone
            .post("/auth/forgotten-password", json!({"username": username}))
            .expect(204);
    }

    let letter = mail.letter_to(ANN, 1);
    let token = letter.link("/").rsplit('/').next();
    let new = json!({"token": token, "new_password": "another long passphrase"});
    app.anyone.post("/auth/password-link", new).expect(200);
    app.anyone
        .try_log_in("ann", "another long passphrase")
        .expect(200);
    assert_eq!(mail.letters_to(ANN).len(), 1);
}

#[test]
fn without_a_mail_server_nothing_is_queued_and_asking_for_email_says_why() {
    let app = TestApp::start();
    let event = event_of_ann_and_bob(&app, correspondence(21 * DAY, json!({})));

    app.admin.play(&event.start_first_game(), "h8").expect(200);

    event
        .post("/mailed-links", json!({}))
        .refused(409, "email_unavailable");
    assert_eq!(
        app.database
            .select_text("SELECT CAST(count(*) AS TEXT) AS text FROM mails"),
        "0"
    );
}
