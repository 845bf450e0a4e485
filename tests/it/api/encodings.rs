//! Files in encodings other than UTF-8, through the API, the desk and the command line.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use encoding_rs::{EUC_KR, Encoding, GBK, WINDOWS_1251};
use serde_json::{Value, json};

use crate::support::{
    Form, Players, TestApp, as_text, assert_mentions, column, project_file, run_tengen,
};

const KOREAN_NAMES: [&str; 4] = ["강보람", "남궁새론", "문다온", "한가온"];
const RUSSIAN_NAMES: [&str; 2] = ["Заречнов Пётр", "Лесникова Юлия"];

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, has_lost_letters) = encoding.encode(text);
    assert!(!has_lost_letters);
    bytes.into_owned()
}

/// A roster as Korean Excel saves it.
fn korean_roster() -> Vec<u8> {
    encoded(
        &format!("name\r\n{}\r\n", KOREAN_NAMES.join("\r\n")),
        EUC_KR,
    )
}

/// A Swiss of two players before its first round, in Windows-1251.
fn russian_trf() -> Vec<u8> {
    let [first, second] = RUSSIAN_NAMES;
    let text = format!("012 Кубок\n142 1\n152 W\n001    1      {first}\n001    2      {second}\n");
    encoded(&text, WINDOWS_1251)
}

#[test]
fn a_korean_roster_gives_its_own_names_and_its_encoding() {
    let app = TestApp::start();
    for query in ["?dry_run=true", "?dry_run=true&encoding=cp949", ""] {
        let path = format!("/players/import{query}");
        let answer = app.admin.upload(&path, korean_roster()).expect(200);
        assert_eq!(answer["encoding"], "EUC-KR", "{query}");
    }

    let mut names = column(&app.admin.items("/players"), "name");
    names.sort_by_key(Value::to_string);
    assert_eq!(names, KOREAN_NAMES);
}

#[test]
fn a_workbook_has_no_encoding() {
    let app = TestApp::start();
    let workbook = std::fs::read(project_file("tests/data/roster.xlsx")).unwrap();
    let answer = app.admin.upload("/players/import", workbook).expect(200);
    assert_eq!(answer.get("encoding"), Some(&Value::Null));
}

#[test]
fn a_roster_that_is_not_in_the_named_encoding_is_refused_with_its_line() {
    let app = TestApp::start();
    let problem = app
        .admin
        .upload("/players/import?encoding=utf-8", korean_roster())
        .refused(422, "unreadable_file");
    assert_mentions(as_text(&problem["detail"]), "Line 2 is not text in UTF-8");
}

#[test]
fn a_roster_whose_letters_were_lost_earlier_is_refused_with_its_line() {
    let app = TestApp::start();
    let problem = app
        .admin
        .upload("/players/import", "name\nTamm\nM\u{fffd}e")
        .refused(422, "unreadable_file");
    assert_mentions(as_text(&problem["detail"]), "Line 3 has the sign U+FFFD");
}

#[test]
fn the_desks_preview_names_the_encoding() {
    let app = TestApp::start();
    let file = BASE64_STANDARD.encode(korean_roster());
    let browser = app.browser("admin");
    let preview = browser.send(
        "/desk/players/import",
        &Form::action("roster").text("_file", file),
    );
    assert_mentions(&preview.text, "The file was read as EUC-KR.");
    assert_mentions(&preview.text, KOREAN_NAMES[1]);
}

#[test]
fn a_trf_import_names_the_encoding_and_takes_another() {
    let app = TestApp::start();
    let path = "/events/import/trf?opening_rule=rif";

    let guessed = app.admin.upload(path, russian_trf()).expect(201);
    assert_eq!(guessed["encoding"], "windows-1251");
    assert_eq!(guessed["name"], "Кубок");

    let path = format!("{path}&encoding=koi8-r");
    let named = app.admin.upload(&path, russian_trf()).expect(201);
    assert_eq!(named["encoding"], "KOI8-R");
}

#[test]
fn a_game_import_names_the_encoding_and_takes_another() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    let path = format!(
        "/games/{}/import?version={}&black=first",
        game["id"], game["version"]
    );
    let wrongly_declared = encoded("(;CA[UTF-8]PB[蓝秋禾];B[hh];W[ig])", GBK);

    let problem = app
        .admin
        .upload(&path, &wrongly_declared)
        .refused(422, "unreadable_file");
    assert_mentions(as_text(&problem["detail"]), "Line 1 is not text in UTF-8");

    let stored = app
        .admin
        .upload(&format!("{path}&encoding=cp936"), &wrongly_declared)
        .expect(200);
    assert_eq!(stored["encoding"], "GBK");
    assert_eq!(stored["actions"], json!(["h8", "i9"]));
}

#[test]
fn the_standings_command_reads_windows_1251() {
    let table = run_tengen(&["standings", "-"], russian_trf()).unwrap();
    for name in RUSSIAN_NAMES {
        assert_mentions(&table, name);
    }
}

#[test]
fn every_command_that_reads_text_takes_an_encoding() {
    let russian = |text| encoded(text, WINDOWS_1251);
    let results = "date,first,second,score\n2027-03-27,Пётр,Юлия,1";
    let xml = "<database><player id=\"1\" name=\"Пётр\"/><game><move>h8</move></game></database>";
    let cases: [(&[&str], Vec<u8>); 6] = [
        (&["roster"], russian("name\nПётр")),
        (&["standings"], russian_trf()),
        (&["pair"], russian_trf()),
        (&["rate"], russian(results)),
        (&["adjudicate"], russian(xml)),
        (&["convert", "--to", "sgf"], russian("(;PB[Пётр];B[hh])")),
    ];
    for (command, file) in cases {
        let read_as =
            |encoding| run_tengen(&[command, &["-", "--encoding", encoding]].concat(), &file);
        read_as("cp1251").unwrap();
        let refusal = read_as("utf-8").unwrap_err();
        assert_mentions(&refusal, "is not text in UTF-8");
    }
}
