//! Webhooks. Every receiver is one that the test starts on the loopback address.

use serde_json::{Value, json};
use standardwebhooks::Webhook;

use crate::support::*;

fn start() -> TestApp {
    TestApp::start_reaching_loopback(Database::new())
}

fn add_webhook(event: &TestEvent<'_>, receiver: &Receiver) -> Value {
    event
        .post("/webhooks", json!({"url": receiver.url}))
        .expect(201)
}

fn first_webhook(event: &TestEvent<'_>) -> Value {
    event.admin_view("/webhooks")["items"][0].take()
}

fn rename(event: &TestEvent<'_>, times: usize) -> Vec<Value> {
    let rename = |number| {
        event
            .change_settings(json!({"name": format!("Cup {number}")}))
            .expect(200)["revision"]
            .take()
    };
    (0..times).map(rename).collect()
}

#[test]
fn a_delivery_is_the_streams_change_and_passes_the_standards_own_check() {
    let app = start();
    let event = app.round_robin(Players(4));
    let receiver = Receiver::start();
    let secret = add_webhook(&event, &receiver)["secret"].take();
    let mut stream = app.anyone.follow(&event.path_to("/stream"));

    event.start_round(1);

    let delivery = receiver.wait_for(1).remove(0);
    assert_eq!(delivery.change(), stream.next_change().data);
    assert_eq!(delivery.change()["kind"], "round_published");
    assert_eq!(delivery.headers["content-type"], "application/json");
    let verifier = Webhook::new(as_text(&secret)).unwrap();
    verifier.verify(&delivery.body, &delivery.headers).unwrap();
    assert!(verifier.verify(b"{}", &delivery.headers).is_err());

    // The secret is given once, and the log has no more of the address than its host.
    assert_eq!(first_webhook(&event)["secret"], Value::Null);
    assert_omits(&event.archive(), "/hook");
    assert_omits(&event.archive(), as_text(&secret));
}

#[test]
fn a_receiver_gets_only_what_the_public_may_see_and_what_it_asked_for() {
    let app = start();
    let event = app.event_with(Players(4), json!({"move_delay_seconds": 3600}));
    let (everything, results_only) = (Receiver::start(), Receiver::start());
    add_webhook(&event, &everything);
    event
        .post(
            "/webhooks",
            json!({"url": results_only.url, "touching": ["results"]}),
        )
        .expect(201);

    let round = event.start_round(1);
    event.new_link("P1");
    app.admin
        .play(game_at_table(&round, 1), OPENING)
        .expect(200);
    event.open_case_about(game_at_table(&round, 1));
    app.admin
        .enter_result(game_at_table(&round, 2), Draw)
        .expect(200);

    let taken = everything.taken(3);
    assert_eq!(
        column(&taken, "kind"),
        ["round_published", "dispute_opened", "result_entered"]
    );
    assert_omits(&taken.to_string(), "h10");
    assert_eq!(column(&results_only.taken(1), "kind"), ["result_entered"]);

    // A shorter delay spares the test the hour's wait.
    event
        .change_settings(json!({"move_delay_seconds": 1}))
        .expect(200);
    let taken = everything.taken(5);
    let moved = as_list(&taken)
        .iter()
        .find(|change| change["kind"] == "actions_added")
        .unwrap();
    assert_eq!(moved["games"][0]["moves"][2], "h10");
}

#[test]
fn nothing_leaves_a_private_event_not_even_a_retry() {
    let app = start();
    let event = app.round_robin(Players(0));
    let witness_event = app.round_robin(Players(0));
    let (receiver, witness) = (Receiver::start(), Receiver::start());
    let webhook = add_webhook(&event, &receiver);
    add_webhook(&witness_event, &witness);
    receiver.answer_with(410);
    rename(&event, 1);
    eventually(|| first_webhook(&event)["status"] == "given_up");

    event
        .change_settings(json!({"visibility": "private"}))
        .expect(200);
    event
        .post(&format!("/webhooks/{}/resume", webhook["id"]), Value::Null)
        .expect(200);

    // By the second of these, the sender has looked at every webhook since.
    for count in 1..=2 {
        rename(&witness_event, 1);
        witness.taken(count);
    }
    assert_eq!(receiver.received().len(), 1);
}

#[test]
fn a_failed_delivery_holds_up_the_later_ones_and_comes_again_with_the_same_id() {
    let app = start();
    let event = app.round_robin(Players(0));
    let receiver = Receiver::start();
    add_webhook(&event, &receiver);
    receiver.answer_with(500);

    let revisions = rename(&event, 3);
    let attempts = receiver.wait_for(2);

    assert_eq!(
        attempts[0].headers["webhook-id"],
        attempts[1].headers["webhook-id"]
    );
    assert_contains(
        &first_webhook(&event),
        &json!({"status": "retrying", "failure": {"code": "status"}}),
    );
    receiver.answer_with(204);
    assert_eq!(column(&receiver.taken(3), "revision"), revisions);
    eventually(|| first_webhook(&event)["status"] == "active");
}

#[test]
fn a_delivery_that_a_crash_cut_short_is_sent_after_the_restart() {
    let app = start();
    let event = app.round_robin(Players(0));
    let receiver = Receiver::start();
    add_webhook(&event, &receiver);
    receiver.stop_answering();
    let revisions = rename(&event, 3);
    receiver.wait_for(1);

    let database = app.kill();
    receiver.answer_with(204);
    let _restarted = TestApp::start_reaching_loopback(database);

    assert_eq!(column(&receiver.taken(3), "revision"), revisions);
}

#[test]
fn of_two_instances_only_one_sends_each_change() {
    let app = start();
    let flags = [
        &["--database", &app.database.location],
        &REACHING_LOOPBACK[..],
    ]
    .concat();
    let _other = Server::with_flags(&flags, PASSWORD);
    let event = app.round_robin(Players(0));
    let receiver = Receiver::start();
    add_webhook(&event, &receiver);

    let mut revisions = Vec::new();
    for _ in 0..4 {
        revisions.extend(rename(&event, 15));
        receiver.taken(revisions.len() - 5);
    }

    assert_eq!(column(&receiver.taken(60), "revision"), revisions);
}

#[test]
fn a_receiver_that_does_not_answer_delays_no_other() {
    let app = start();
    let event = app.round_robin(Players(0));
    let (silent, sound) = (Receiver::start(), Receiver::start());
    silent.stop_answering();
    add_webhook(&event, &silent);
    add_webhook(&event, &sound);

    let mut revisions = rename(&event, 1);
    silent.wait_for(1);
    revisions.extend(rename(&event, 2));

    assert_eq!(column(&sound.taken(3), "revision"), revisions);
    eventually(|| first_webhook(&event)["failure"]["code"] == "timeout");
}

#[test]
fn a_receiver_is_given_up_with_a_notice_and_misses_nothing_once_it_is_resumed() {
    let app = start();
    let event = app.round_robin(Players(0));
    let receiver = Receiver::start();
    let webhook = add_webhook(&event, &receiver);
    receiver.answer_with(503);
    // This stands for eight hours of failures.
    app.database.execute("UPDATE webhooks SET failures = 11");

    let revisions = rename(&event, 2);
    eventually(|| first_webhook(&event)["status"] == "given_up");
    let desk = app.browser("admin");
    assert_mentions(
        &desk.page(&desk_path(&event.path)),
        "A webhook has been given up",
    );

    receiver.answer_with(204);
    let resume = Form::action("resume").text("_id", &webhook["id"]);
    desk.submit(&desk_path(&event.path_to("/webhooks")), &resume);
    assert_eq!(column(&receiver.taken(2), "revision"), revisions);
}

#[test]
fn a_delivery_can_be_sent_again_until_its_webhook_is_removed() {
    let app = start();
    let event = app.round_robin(Players(0));
    let other_event = app.round_robin(Players(0));
    let receiver = Receiver::start();
    let path = format!("/webhooks/{}", add_webhook(&event, &receiver)["id"]);
    rename(&event, 1);
    let deliveries = || event.admin_view(&format!("{path}/deliveries"))["items"].take();
    eventually(|| deliveries()[0]["delivered"] == true);
    let resend = format!("{path}/deliveries/{}/resend", deliveries()[0]["id"]);

    other_event
        .post(&resend, Value::Null)
        .refused(404, "not_found");
    event.post(&resend, Value::Null).expect(201);

    let [first, second] = &receiver.wait_for(2)[..] else {
        panic!("more than two")
    };
    assert_eq!(first.headers["webhook-id"], second.headers["webhook-id"]);
    assert_eq!(first.body, second.body);
    event.delete(&path).expect(204);
    event.post(&resend, Value::Null).refused(404, "not_found");
}

#[test]
fn a_redirect_is_a_failure_and_is_not_followed() {
    let app = start();
    let event = app.round_robin(Players(0));
    let receiver = Receiver::start();
    add_webhook(&event, &receiver);
    receiver.answer_with(307);

    rename(&event, 1);

    eventually(|| first_webhook(&event)["failure"]["code"] == "redirected");
    assert!(
        receiver
            .wait_for(2)
            .iter()
            .all(|request| request.path == "/hook")
    );
}

#[test]
fn https_is_never_sent_in_the_clear() {
    let app = start();
    let event = app.round_robin(Players(0));
    let receiver = Receiver::start();
    event
        .post(
            "/webhooks",
            json!({"url": receiver.url.replace("http:", "https:")}),
        )
        .expect(201);

    rename(&event, 1);

    eventually(|| first_webhook(&event)["failure"]["code"] == "insecure");
    assert!(receiver.received().is_empty());
}

#[test]
fn an_address_that_is_not_public_is_refused_when_it_is_added_and_at_each_delivery() {
    let app = start();
    let event = app.round_robin(Players(0));
    let receiver = Receiver::start();
    add_webhook(&event, &receiver);
    let event_id = json!({"id": event.id});

    // The operator no longer lists the receiver's network.
    let app = TestApp::start_on(app.kill());
    let event = app.existing_event(&event_id);
    rename(&event, 1);

    eventually(|| first_webhook(&event)["failure"]["code"] == "not_public");
    assert!(receiver.received().is_empty());
    for host in [
        "127.0.0.1",
        "localhost",
        "0x7f.1",
        "2130706433",
        "[::ffff:127.0.0.1]",
    ] {
        let url = receiver.url.replace("127.0.0.1", host);
        event
            .post("/webhooks", json!({"url": url}))
            .invalid("url", "not_public");
    }
    for url in ["bot", "file:///hook", "mailto:bot@example.org", "http://"] {
        event
            .post("/webhooks", json!({"url": url}))
            .invalid("url", "no_web_address");
    }
}
