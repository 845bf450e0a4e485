use std::io::Write;

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use proptest::prelude::*;

use super::*;
use crate::formats::spreadsheet::{Cell, Table};
use crate::formats::testing::{damaged, seeded};

const CLEAN: &str = "family_name,given_name,rating,birth_date\nMäe,Tõnu,2310,1988-03-25\n";
const WORKBOOKS: [&[u8]; 3] = [
    include_bytes!("../../../tests/data/roster.xlsx"),
    include_bytes!("../../../tests/data/roster.xls"),
    include_bytes!("../../../tests/data/roster.ods"),
];

fn with(file: impl AsRef<[u8]>, options: Options<'_>) -> Result<Vec<Person>, &'static str> {
    match read(
        file.as_ref(),
        &Options {
            this_year: 2026,
            ..options
        },
    ) {
        Ok(roster) => roster
            .rows
            .into_iter()
            .map(|(_, person)| person.map_err(|flaw| flaw.code))
            .collect(),
        Err(FormatError::Flaw(flaw)) => Err(flaw.code),
        Err(_) => Err("syntax"),
    }
}

fn people(file: impl AsRef<[u8]>) -> Result<Vec<Person>, &'static str> {
    with(file, Options::default())
}

#[test]
fn a_file_as_people_save_it_gives_the_same_players() {
    let wanted = people(CLEAN);
    assert_eq!(
        wanted.as_ref().unwrap()[0].birth_date,
        NaiveDate::from_ymd_opt(1988, 3, 25)
    );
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
        assert_eq!(people(file), wanted, "{file}");
    }
    assert_eq!(
        people(
            format!("\u{feff}{CLEAN}")
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect::<Vec<_>>()
        ),
        wanted
    );
    WORKBOOKS
        .iter()
        .for_each(|file| assert_eq!(people(file), wanted));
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
        assert_eq!(people(encoding.encode(file).0), people(file), "{file}");
    }
}

#[test]
fn what_is_ambiguous_is_refused_until_an_option_settles_it() {
    let czech = WINDOWS_1250.encode("name\nDvořáček Jiří\nČermák Přemysl").0;
    let named = with(
        &czech,
        Options {
            encoding: Some("windows-1250"),
            ..Options::default()
        },
    );
    assert_eq!(named.unwrap()[0].family_name, "Dvořáček Jiří");

    let born = |file: &str, date_order| {
        with(
            file,
            Options {
                date_order,
                ..Options::default()
            },
        )
        .map(|people| people[0].birth_date.unwrap().to_string())
    };
    assert_eq!(born("name,born\nA,03/04/2010", None), Err("ambiguous_date"));
    assert_eq!(
        born("name,born\nA,03/04/2010", Some(DateOrder::MonthFirst)).unwrap(),
        "2010-03-04"
    );
    assert_eq!(
        born("name,born\nA,03/04/2010\nB,25/04/2010", None).unwrap(),
        "2010-04-03"
    );
    assert_eq!(
        born("name,born\nA,03/04/2010\nB,25/04/2010\nC,04/25/2010", None),
        Err("ambiguous_date")
    );

    assert_eq!(
        born("name;born (MM.DD.YYYY)\nA;03.04.2010", None).unwrap(),
        "2010-03-04"
    );
    assert_eq!(
        people("name,club\nSmith, John,Tallinn\nJones,Tartu"),
        Err("extra_cells")
    );
    assert_eq!(
        people("name,club\n\"Smith,Tallinn\nJones,Tartu\n\"Brown\",X"),
        Err("open_quote")
    );
    assert_eq!(people("Mäe\t2310"), Err("no_headings"));
    assert_eq!(
        with(
            "Mäe\t2310",
            Options {
                columns: Some("name,rating"),
                ..Options::default()
            }
        )
        .unwrap()[0]
            .rating,
        Some(2310)
    );
    assert_eq!(people("name,elo,rating\nA,1,2"), Err("repeated_column"));
}

#[test]
fn rows_keep_their_numbers_and_unknown_columns_are_listed() {
    let roster = read(
        b"Cup\n\nName;Shirt;Born\nA;L;1990\n\nWomen\nB;M;-;late",
        &Options::default(),
    )
    .unwrap();
    let rows: Vec<_> = roster
        .rows
        .iter()
        .map(|(row, person)| (*row, person.as_ref().unwrap().birth_year))
        .collect();
    assert_eq!(
        (rows, roster.ignored_columns),
        (
            vec![(4, Some(1990)), (7, None)],
            vec!["Shirt".to_owned(), "D".to_owned()]
        )
    );
}

#[test]
fn a_wrong_truncated_or_swollen_file_is_named_as_such() {
    assert_eq!(people(b"%PDF-1.7"), Err("not_a_table"));
    assert_eq!(people("name\n\"Mäe\nTamm"), Err("open_quote"));
    WORKBOOKS
        .iter()
        .for_each(|file| assert_eq!(people(&file[..600]), Err("damaged")));
    let zipped = |content: &[u8]| {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        zip.start_file(
            "content.xml",
            zip::write::SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
        zip.write_all(content).unwrap();
        zip.finish().unwrap().into_inner()
    };
    assert_eq!(
        people(zipped(&vec![b' '; 65 << 20])),
        Err("table_too_large")
    );
    let repeated = br#"<table><table-row number-rows-repeated="999999999"><table-cell value="1"/></table-row></table>"#;
    assert_eq!(people(zipped(repeated)), Err("table_too_large"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_we_write_reads_back(names in prop::collection::vec("[=+@\"a-zé蓝Я][a-z;,\"'=蓝 ]{0,6}[a-z]", 1..5)) {
        let rows = names.iter().map(|name| vec![Cell::text(name.replace(' ', "")), Cell::Number(2310.0)]);
        let table = Table { headings: vec!["Family name".to_owned(), "Rating".to_owned()], rows: rows.collect() };
        for file in [table.csv(false).unwrap(), table.csv(true).unwrap(), table.xlsx().unwrap()] {
            let read: Vec<_> = people(file).unwrap().into_iter().map(|person| (person.family_name, person.rating)).collect();
            prop_assert_eq!(read, names.iter().map(|name| (name.replace(' ', ""), Some(2310))).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_damaged_file_gives_players_or_a_cause(
        file in prop::sample::select([&WORKBOOKS[..], &[CLEAN.as_bytes()]].concat()).prop_flat_map(|file| damaged(file.to_vec()))
    ) {
        prop_assert!(people(file).ok().is_none_or(|people| !people.is_empty()));
    }
}
