//! What entries owe, and what they have paid.

use serde_json::{Value, json};

use crate::support::*;

fn of_entries(event: &TestEvent<'_>, field: &str) -> Vec<Value> {
    column(&event.admin_view("/entries")["items"], field)
}

/// P1 is an adult, P2 a junior, and P3 a girl, who is in both categories.
fn event_with_fees(app: &TestApp) -> TestEvent<'_> {
    let categories = json!([
        {"name": "Juniors", "born_from": 2010, "fee": 7.5},
        {"name": "Women", "gender": "female", "fee": 5}
    ]);
    let settings = json!({"fee": 20, "currency": "EUR", "categories": categories});
    let mut event = app.event_with(Players(1), settings);
    event.enter_player_with(json!({"birth_year": 2012}));
    event.enter_player_with(json!({"birth_year": 2012, "gender": "female"}));
    event
}

#[test]
fn an_entry_pays_the_lowest_fee_of_its_categories() {
    let app = TestApp::start();
    let event = event_with_fees(&app);

    assert_eq!(of_entries(&event, "fee"), [json!(20), json!(7.5), json!(5)]);
    assert_mentions(&app.anyone.page(&event.path), "7.50");
}

#[test]
fn the_fields_in_whole_units_go_with_the_exact_ones() {
    let app = TestApp::start();
    let event = app.event_with(Players(1), json!({"entry_fee": 20}));
    assert_eq!(event.public_view("")["fee"], 20);

    let changed = event.change_settings(json!({"fee": 7.5})).expect(200);
    assert_contains(&changed, &json!({"fee": 7.5, "entry_fee": 7}));
    let entry = event
        .change_entry("P1", json!({"amount_paid": 7.5}))
        .expect(200);
    assert_contains(&entry, &json!({"amount_paid": 7.5, "paid": 7}));
    let entry = event.change_entry("P1", json!({"paid": 3})).expect(200);
    assert_contains(&entry, &json!({"amount_paid": 3, "paid": 3}));

    for bad in [
        json!({"fee": 7.505}),
        json!({"fee": -1}),
        json!({"currency": "euro"}),
    ] {
        event.change_settings(bad).refused(422, "invalid");
    }
}

#[test]
fn what_is_paid_is_imported_and_exported_and_is_not_public() {
    let app = TestApp::start();
    let event = event_with_fees(&app);
    let import = |event: &TestEvent<'_>, file: &[u8]| {
        app.admin.upload(&event.path_to("/entries/import"), file)
    };
    let paid = [json!(12.5), json!(7.5), Value::Null];

    import(&event, b"Name;Paid\nP1;soon\n").invalid("rows[2]", "bad_payment");
    import(&event, "Name;Paid\nP1;12,50 €\nP2;yes\nP3;\n".as_bytes()).expect(200);
    assert_eq!(of_entries(&event, "amount_paid"), paid);

    let table = event.path_to("/export/table?table=payments");
    assert_eq!(app.anyone.get(&table).status, 401);
    assert_omits(&event.public_view("/entries").to_string(), "12.5");
    for language in LANGUAGES {
        let export = app
            .admin
            .with_header("Accept-Language", language)
            .get(&table);
        let other = app.event_with(Players(0), json!({"fee": 20}));
        import(&other, &export.bytes).expect(200);
        assert_eq!(of_entries(&other, "amount_paid"), paid, "{language}");
    }

    let elsewhere = TestApp::start();
    let copy = elsewhere.import_archive(event.archive()).expect(200);
    assert_eq!(
        of_entries(&elsewhere.existing_event(&copy["event"]), "amount_paid"),
        paid
    );
}
