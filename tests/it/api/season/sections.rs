//! One roster and one registration for all the sections of a series, and standings of clubs.

use serde_json::{Value, json};

use crate::support::*;

const ROSTER: &str =
    "Name,Year of birth\nTamm Mari,2016\nHolm Ida,2010\nKask Jaan,1980\nBerg Nils,\n";

/// Under 12 lies within under 18, and adults fit neither.
struct YouthCup<'a> {
    path: String,
    under_18: TestEvent<'a>,
    under_12: TestEvent<'a>,
}

impl<'a> YouthCup<'a> {
    fn new(app: &'a TestApp) -> Self {
        let series = app
            .admin
            .post("/series", json!({"name": "Youth Cup"}))
            .expect(201);
        let path = format!("/series/{}", series["id"]);
        let section = |name, born_from| {
            let limits = json!({"born_from": born_from});
            let settings = json!({"name": name, "eligibility": limits, "registration_open": true});
            let event = app.event_with(Players(0), settings);
            app.admin
                .put(&format!("{path}/events/{}", event.id), Value::Null)
                .expect(200);
            event
        };
        Self {
            under_18: section("Youth Cup U18", 2008),
            under_12: section("Youth Cup U12", 2014),
            path,
        }
    }

    fn import(&self, options: &str, roster: &str) -> Reply {
        let path = format!("{}/entries/import?{options}", self.path);
        self.under_12.app.admin.upload(&path, roster)
    }
}

fn error_codes(answer: &Value) -> Vec<&str> {
    let rows = as_list(&answer["rows"]).iter();
    rows.map(|row| row["error"]["code"].as_str().unwrap_or("-"))
        .collect()
}

#[test]
fn one_roster_is_sorted_into_the_sections_and_lists_who_fits_none_or_several() {
    let app = TestApp::start();
    let cup = YouthCup::new(&app);

    let preview = cup.import("dry_run=true", ROSTER).expect(200);
    assert_eq!(
        error_codes(&preview),
        ["several_sections", "-", "no_section", "no_section"]
    );
    assert_eq!(
        preview["rows"][0]["fits"],
        json!([cup.under_18.id, cup.under_12.id])
    );
    cup.import("", ROSTER).refused(422, "invalid");
    assert_eq!(app.admin.items("/players"), json!([]));

    let settled = format!("narrowest=true&rows=4:skip&sections=5:{}", cup.under_18.id);
    for _ in 0..2 {
        cup.import(&settled, ROSTER).expect(200);
        assert_eq!(cup.under_12.entry_names(), ["Tamm Mari"]);
        assert_eq!(cup.under_18.entry_names(), ["Berg Nils", "Holm Ida"]);
    }
}

#[test]
fn a_column_can_name_each_players_section() {
    let app = TestApp::start();
    let cup = YouthCup::new(&app);
    let roster =
        "Name,Year of birth,Section\nTamm Mari,2016,u18\nHolm Ida,2010,U12\nBerg Nils,2016,U1\n";

    let preview = cup.import("dry_run=true", roster).expect(200);

    assert_eq!(
        error_codes(&preview),
        ["-", "no_section", "unknown_section"]
    );
    assert_eq!(preview["rows"][0]["event_id"], cup.under_18.id);
}

#[test]
fn a_dry_run_for_one_event_lists_every_player_who_is_not_eligible() {
    let app = TestApp::start();
    let cup = YouthCup::new(&app);
    let import = |options| app.admin.upload(&cup.under_18.path_to(options), ROSTER);

    let preview = import("/entries/import?dry_run=true").expect(200);

    assert_eq!(
        error_codes(&preview),
        ["-", "-", "not_eligible", "not_eligible"]
    );
    let refused = import("/entries/import").refused(409, "not_eligible");
    assert_mentions(as_text(&refused["detail"]), "Berg Nils");
}

#[test]
fn one_registration_goes_to_the_section_that_the_player_fits() {
    let app = TestApp::start();
    let cup = YouthCup::new(&app);
    let path = format!("{}/registrations", cup.path);
    let register = |name: &str, year: i32, section: &Value| {
        let player = json!({"family_name": name, "birth_year": year});
        app.anyone
            .post(&path, json!({"player": player, "event_id": section}))
    };

    assert_eq!(
        register("Holm", 2010, &Value::Null).expect(201)["event_id"],
        cup.under_18.id
    );
    register("Tamm", 2016, &Value::Null).invalid("event_id", "several_sections");
    register("Kask", 1980, &Value::Null).invalid("event_id", "no_section");
    register("Kask", 1980, &cup.under_12.id).expect(201);

    let fits = column(&app.admin.items(&path), "fits");
    assert_eq!(fits, [json!([cup.under_18.id]), json!([])]);
}

#[test]
fn clubs_and_countries_are_ranked_by_their_best_players() {
    let app = TestApp::start();
    let mut event = app.round_robin(Players(0));
    let affiliations = [
        ("Tartu", "EST"),
        ("Lund", "SWE"),
        ("Lund", "Estonia"),
        ("TARTU", "SWE"),
        ("Lund", "SWE"),
    ];
    for (club, country) in affiliations {
        event.enter_player_with(json!({"club": club, "country": country}));
    }
    event.enter_player();
    // P1 to P6 end on 5, 4, 3, 2, 1 and 0 points.
    event.play_rounds(1..=5);
    let standings = |query| {
        let table = event.public_view(&format!("/standings/clubs?{query}"));
        let rows = as_list(&table["rows"]).iter();
        let lines = rows.map(|row| {
            format!(
                "{}.{}:{}",
                row["rank"],
                as_text(&row["name"]),
                row["points"].as_f64().unwrap()
            )
        });
        lines.collect::<Vec<_>>().join(" ")
    };

    assert_eq!(standings("best=1"), "1.Tartu:5 2.Lund:4");
    assert_eq!(standings("best=2"), "1.Lund:7 1.Tartu:7");
    assert_eq!(standings(""), "1.Lund:8 2.Tartu:7");
    assert_eq!(standings("by=country"), "1.EST:8 2.SWE:7");
}
