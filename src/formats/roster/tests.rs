//! Reading rosters.

use chrono::NaiveDate;
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;

use super::*;
use crate::formats::spreadsheet::{Cell, Separator, Table};
use crate::formats::testing::{damaged, seeded};

const CLEAN: &str = "family_name,given_name,rating,birth_date\nMäe,Tõnu,2310,1988-03-25\n";
const WORKBOOKS: [&[u8]; 3] = [
    include_bytes!("../../../tests/data/roster.xlsx"),
    include_bytes!("../../../tests/data/roster.xls"),
    include_bytes!("../../../tests/data/roster.ods"),
];

/// The players, or the code of the first flaw in the file or in a row.
fn players_with(
    file: impl AsRef<[u8]>,
    mut options: Options<'_>,
) -> Result<Vec<Person>, &'static str> {
    options.this_year = 2026;
    let roster = match read(file.as_ref(), &options) {
        Ok(roster) => roster,
        Err(FormatError::Flaw(flaw)) => return Err(flaw.code),
        Err(_) => return Err("syntax"),
    };
    roster
        .rows
        .into_iter()
        .map(|(_, person)| person.map_err(|flaw| flaw.code))
        .collect()
}

fn players(file: impl AsRef<[u8]>) -> Result<Vec<Person>, &'static str> {
    players_with(file, Options::default())
}

/// The first player's date of birth.
fn birth_date(file: &str, date_order: Option<DateOrder>) -> Result<String, &'static str> {
    let options = Options {
        date_order,
        ..Options::default()
    };
    let players = players_with(file, options)?;
    Ok(players[0].birth_date.unwrap().to_string())
}

#[test]
fn a_clean_file_gives_its_player() {
    let player = Person {
        family_name: "Mäe".to_owned(),
        given_name: Some("Tõnu".to_owned()),
        rating: Some(2310),
        birth_date: NaiveDate::from_ymd_opt(1988, 3, 25),
        birth_year: Some(1988),
        ..Person::default()
    };
    assert_eq!(players(CLEAN), Ok(vec![player]));
}

#[test]
fn a_file_as_people_save_it_gives_the_same_players() {
    for file in [
        "\u{feff}sep=;\r\nSpring Cup, 2027;;\r\n\r\nELO; Born ;First Name;SURNAME\r\n2\u{a0}310;25.03.1988;Tõnu\u{a0};Ma\u{308}e\r\n;;;\r\n",
        "No\tName\tRtg\tDOB\n1\tMäe, Tõnu\t2310.0\t3/25/88\nTotal: 1\n",
        "Name, Rating, Born\n \"Mäe, Tõnu\", \"2,310\", 25 March 1988",
        "Фамилия|Имя|Рейтинг|Дата рождения\nMäe|Tõnu|2310,0|25 марта 1988 г.",
        "姓，名，等级分，出生日期\nMäe，Tõnu，２３１０，1988年3月25日",
        "氏名;レーティング;生年月日\nMäe, Tõnu;2.310;32227",
        "Name;;Rating;Born\nFamily;Given\nMäe;Tõnu;2310;1988-03-25\nArbiter: Tamm",
        "Surname,Name,Rating,Birthday\nMäe,Tõnu,2310,1988-03-25T00:00:00",
    ] {
        assert_eq!(players(file), players(CLEAN), "{file}");
    }
}

#[test]
fn a_workbook_gives_the_same_players() {
    for file in WORKBOOKS {
        assert_eq!(players(file), players(CLEAN));
    }
}

#[test]
fn utf_16_gives_the_same_players() {
    let text = format!("\u{feff}{CLEAN}");
    let file: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(players(file), players(CLEAN));
}

#[test]
fn legacy_encodings_are_recognized() {
    for (encoding, file) in [
        (
            WINDOWS_1252,
            "name\nMäepõld, Tõnu\nLindhagen, Åke\nMüller, José",
        ),
        (WINDOWS_1251, "name\nЗаречнов Пётр\nЛесникова Юлия"),
        (GBK, "name\n蓝秋禾\n欧阳知远\n沈若溪\n陆星野"),
        (BIG5, "name\n藍秋禾\n歐陽知遠\n沈若溪\n陸星野"),
        (SHIFT_JIS, "name\n霧島葵\n星崎れん"),
        (EUC_KR, "name\n강보람\n남궁새론\n문다온"),
        (WINDOWS_1250, "name\nDvořáček Jiří\nČermák Přemysl"),
        (GBK, "姓名\n王"),
        (BIG5, "姓名\n王"),
        (SHIFT_JIS, "氏名\n王"),
    ] {
        let (bytes, ..) = encoding.encode(file);
        assert_eq!(players(bytes), players(file), "{file}");
    }
}

#[test]
fn an_option_names_the_encoding() {
    let (file, ..) = WINDOWS_1250.encode("name\nDvořáček Jiří\nČermák Přemysl");
    let options = Options {
        encoding: Some("windows-1250"),
        ..Options::default()
    };
    let players = players_with(file, options).unwrap();
    assert_eq!(players[0].family_name, "Dvořáček Jiří");
}

#[test]
fn an_ambiguous_date_is_refused_until_an_option_settles_it() {
    let file = "name,born\nA,03/04/2010";
    assert_eq!(birth_date(file, None), Err("ambiguous_date"));
    assert_eq!(
        birth_date(file, Some(DateOrder::MonthFirst)).unwrap(),
        "2010-03-04"
    );
}

#[test]
fn the_other_dates_of_a_column_settle_its_order_if_they_agree() {
    let day_first = "name,born\nA,03/04/2010\nB,25/04/2010";
    assert_eq!(birth_date(day_first, None).unwrap(), "2010-04-03");

    let mixed = format!("{day_first}\nC,04/25/2010");
    assert_eq!(birth_date(&mixed, None), Err("ambiguous_date"));
}

#[test]
fn a_heading_may_state_the_order_of_its_dates() {
    let file = "name;born (MM.DD.YYYY)\nA;03.04.2010";
    assert_eq!(birth_date(file, None).unwrap(), "2010-03-04");
}

#[test]
fn a_comma_within_an_unquoted_cell_is_refused() {
    let file = "name,club\nSmith, John,Tallinn\nJones,Tartu";
    assert_eq!(players(file), Err("extra_cells"));
}

#[test]
fn a_stray_quote_is_refused() {
    let never_closed = "name\n\"Mäe\nTamm";
    assert_eq!(players(never_closed), Err("open_quote"));

    let closed_by_a_later_row = "name,club\n\"Smith,Tallinn\nJones,Tartu\n\"Brown\",X";
    assert_eq!(players(closed_by_a_later_row), Err("open_quote"));
}

#[test]
fn a_file_without_headings_needs_a_list_of_its_columns() {
    let file = "Mäe\t2310";
    assert_eq!(players(file), Err("no_headings"));

    let options = Options {
        columns: Some("name,rating"),
        ..Options::default()
    };
    assert_eq!(players_with(file, options).unwrap()[0].rating, Some(2310));
}

fn names_with_columns(file: &str, columns: &str) -> Vec<String> {
    let options = Options {
        columns: Some(columns),
        ..Options::default()
    };
    let players = players_with(file, options).unwrap();
    players
        .into_iter()
        .map(|player| player.family_name)
        .collect()
}

#[test]
fn a_row_of_headings_is_no_player_when_the_columns_are_listed() {
    for (file, columns) in [
        ("Who,Club\nHolm,North\nLind,South", "name,club"),
        (
            "Aika,Pelaaja\n2026-09-01 10:02,Holm\n2026-09-01 11:40,Lind",
            "-,name",
        ),
        (
            "Spring Cup\nPelaaja;Vahvuus\nHolm;2100\nLind;",
            "name,rating",
        ),
        ("Name,Alias\nIda,Holm\nPer,Lind", "-,name"),
    ] {
        assert_eq!(
            names_with_columns(file, columns),
            ["Holm", "Lind"],
            "{file}"
        );
    }
}

#[test]
fn a_player_is_no_row_of_headings_when_the_columns_are_listed() {
    for (file, columns) in [
        ("Holm,unrated\nLind,2100", "name,rating"),
        ("Holm,North\nLind,School", "name,club"),
        ("Holm,Coach\nLind,Player", "name,-"),
        ("Holm,Player,2100\nLind,Player,1900", "name,-,rating"),
        ("Holm\nLind", "native_name"),
    ] {
        assert_eq!(
            names_with_columns(file, columns),
            ["Holm", "Lind"],
            "{file}"
        );
    }
}

#[test]
fn korean_and_estonian_headings_are_read() {
    let clean = players(
        "family_name,given_name,country,club,rating,gender,born\nA,B,EST,C,2310,F,1988-03-25",
    );
    for file in [
        "성,이름,국적,소속,레이팅,성별,생년월일\nA,B,EST,C,2310,여,1988년 3월 25일",
        "Perekonnanimi;Eesnimi;Riik;Klubi;Reiting;Sugu;Sünniaeg\nA;B;EST;C;2310;N;25. märts 1988",
    ] {
        assert_eq!(players(file), clean, "{file}");
    }
    assert_eq!(players("name,gender\nA,N"), Err("bad_gender"));
    assert_eq!(
        players("성명,영문 이름\n김하늘,Kim"),
        players("native_name,name\n김하늘,Kim")
    );
}

#[test]
fn the_exports_of_web_forms_are_read() {
    let clean =
        players("family_name,given_name,club,email\nHolm,Ida,North,ida@example.org").unwrap();
    for file in [
        "Timestamp,Email Address,What is your full name?,Which club do you play for?\n9/1/2026 10:02,ida@example.org,\"Holm, Ida\",North",
        "Name (Prefix),Name (First),Name (Last),Your club (if any),Email *\nMs,Ida,Holm,North,ida@example.org",
        "Name - First Name;Name - Last Name;3. Club;Please enter your e-mail\nIda;Holm;North;ida@example.org",
        "Отметка времени;Ваша фамилия;Ваше имя;Клуб;Адрес электронной почты\n01.09.2026;Holm;Ida;North;ida@example.org",
        "1、您的姓名：;ご所属;メールアドレスを入力してください\nHolm, Ida;North;ida@example.org",
        "ID;Start time;Completion time;Email;Name;Your name;Club;Email2\n1;9/1/26;9/1/26;anonymous;;Holm, Ida;North;ida@example.org",
        "Id;Start time;Completion time;Email;Name;Club\n1;9/1/26;9/1/26;ida@example.org;Holm, Ida;North",
    ] {
        assert_eq!(players(file).as_ref(), Ok(&clean), "{file}");
    }
}

#[test]
fn a_question_gives_way_to_a_plain_heading() {
    assert_eq!(
        players("Your name,Name\nThe coach,Holm"),
        players("Name\nHolm")
    );
}

#[test]
fn a_rating_of_zero_means_unrated() {
    for zero in ["0", "0.0", "0,0", "0000"] {
        assert_eq!(
            players(format!("name;rating\nA;{zero}")),
            players("name\nA"),
            "{zero}"
        );
    }
}

#[test]
fn a_failed_formula_is_refused_in_any_column_and_language() {
    let errors = [
        "#REF!",
        "#DIV/0!",
        "#NAME?",
        "#ССЫЛКА!",
        "#¡VALOR!",
        "#名前?",
        "#GETTING_DATA",
        "Err:502",
        "#####",
    ];
    for column in [
        "given_name",
        "native_name",
        "id",
        "country",
        "club",
        "team",
        "rank",
        "rating",
        "born",
        "phone",
    ] {
        for error in errors {
            let file = format!("family_name;{column}\nA;{error}");
            assert_eq!(players(&file), Err("failed_formula"), "{file}");
        }
    }
    assert_eq!(players("name\nA\nErr:502"), Err("failed_formula"));
}

#[test]
fn a_look_up_that_found_nothing_is_an_empty_cell() {
    assert_eq!(players("name;club;rating\nA;#Н/Д;#N/A"), players("name\nA"));
}

#[test]
fn a_text_may_start_with_a_number_sign() {
    let player = players("name;club;id\nA;#1 Renju Club!;#123")
        .unwrap()
        .remove(0);
    assert_eq!(player.club.unwrap(), "#1 Renju Club!");
    assert_eq!(player.external_id.unwrap(), "#123");
}

#[test]
fn two_columns_that_mean_the_same_are_refused() {
    assert_eq!(players("name,elo,rating\nA,1,2"), Err("repeated_column"));
}

#[test]
fn rows_keep_their_numbers_and_unknown_columns_are_listed() {
    let file = b"Cup\n\nName;Shirt;Born\nA;L;1990\n\nWomen\nB;M;-;late";
    let roster = read(file, &Options::default()).unwrap();

    let birth_years_by_row: Vec<_> = roster
        .rows
        .iter()
        .map(|(row, person)| (*row, person.as_ref().unwrap().birth_year))
        .collect();
    assert_eq!(birth_years_by_row, [(4, Some(1990)), (7, None)]);
    assert_eq!(roster.ignored_columns, ["Shirt", "D"]);
}

#[test]
fn a_file_of_another_kind_is_named_as_such() {
    assert_eq!(players(b"%PDF-1.7"), Err("not_a_table"));
}

#[test]
fn a_workbook_that_is_cut_short_is_named_as_damaged() {
    for file in WORKBOOKS {
        assert_eq!(players(&file[..600]), Err("damaged"));
    }
}

/// A name with separators, quotes and the signs that start a formula.
const AWKWARD_NAME: &str = "[=+@\"a-zé蓝Я][a-z;,\"'=蓝]{0,6}[a-z]";

/// A table of those names, each rated 2310, in every format that we write.
fn written_files(names: &[String]) -> Vec<Vec<u8>> {
    let table = Table {
        headings: vec!["Family name".to_owned(), "Rating".to_owned()],
        rows: names
            .iter()
            .map(|name| vec![Cell::text(name.clone()), Cell::Number(2310.0)])
            .collect(),
    };
    let with_commas = table.csv(Separator::Comma).unwrap();
    let with_semicolons = table.csv(Separator::Semicolon).unwrap();
    vec![with_commas, with_semicolons, table.xlsx().unwrap()]
}

fn damaged_file() -> impl Strategy<Value = Vec<u8>> {
    let mut files = WORKBOOKS.to_vec();
    files.push(CLEAN.as_bytes());
    prop::sample::select(files).prop_flat_map(|file| damaged(file.to_vec()))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_we_write_reads_back(names in prop::collection::vec(AWKWARD_NAME, 1..5)) {
        for file in written_files(&names) {
            let players = players(file).unwrap();
            prop_assert_eq!(players.len(), names.len());
            for (player, name) in players.iter().zip(&names) {
                prop_assert_eq!(&player.family_name, name);
                prop_assert_eq!(player.rating, Some(2310));
            }
        }
    }

    #[test]
    fn a_damaged_file_gives_players_or_a_cause(file in damaged_file()) {
        prop_assert_ne!(players(file), Ok(Vec::new()));
    }
}
