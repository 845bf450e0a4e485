//! `tengen rate`.

use crate::support::*;

const CLEAN: &str =
    "date,first,second,score\n2024-03-25,Aru,王小明,1\n2024-11-03,王小明,Cole,0.5\n";

fn rate(options: &[&str], file: impl AsRef<[u8]>) -> Result<String, String> {
    run_tengen(&[&["rate", "-"], options].concat(), file)
}

#[test]
fn a_table_as_people_save_it_gives_the_same_ratings() {
    let clean = rate(&[], CLEAN).unwrap();
    assert_eq!(clean.lines().count(), 4);

    for file in [
        "Club games\n\nFirst;Second;Score;Date;Note\nAru;王小明;1;25.03.2024;\n王 小明;Cole;0,5;03.11.2024;late\nTotal;2",
        "Date\tPlayer 1\tPlayer 2\tResult\n3/25/24\t Aru\t王小明\t1-0\n11/3/24\t王小明\tCole\t½:½",
        "```\n日期,先手,后手,结果\n2024年3月25日,Aru,王小明,１\n2024年11月3日,王小明,Cole,０．５\n```",
    ] {
        assert_eq!(rate(&[], file).unwrap(), clean, "{file}");
    }

    let without_headings = "1,Aru,王小明,1,\"Mar 25, 2024\"\n2,王小明,Cole,1/2,3 Nov 2024";
    let columns = ["--columns", "-,first,second,score,date"];
    assert_mentions(&rate(&[], without_headings).unwrap_err(), "option columns");
    assert_eq!(rate(&columns, without_headings).unwrap(), clean);
}

#[test]
fn a_workbook_gives_the_same_ratings() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let rows = CLEAN.lines().map(|line| line.split(','));
    workbook
        .add_worksheet()
        .write_row_matrix(0, 0, rows)
        .unwrap();

    let from_workbook = rate(&[], workbook.save_to_buffer().unwrap());

    assert_eq!(from_workbook.unwrap(), rate(&[], CLEAN).unwrap());
}

#[test]
fn an_ambiguous_date_is_refused_until_an_option_settles_it() {
    let file = "date,first,second,score\n03/04/2024,Aru,Berg,1";

    assert_mentions(
        &rate(&[], file).unwrap_err(),
        "line 2: 03/04/2024 could have",
    );
    assert_mentions(
        &rate(&["--date-order", "month_first"], file).unwrap(),
        "2024-03-04",
    );
}

#[test]
fn a_row_that_is_no_game_is_refused_with_its_line() {
    for (row, cause) in [
        ("2024-03-25,Aru,Aru,1", "two different players"),
        ("2024-03-25,Aru,,1", "two different players"),
        ("2024-03-25,Aru,Berg,", "has no result"),
        ("2024-03-25,Aru,Berg,1-1", "is not a result"),
        (
            "2024-03-25,Aru,Berg,0,5",
            "more cells than there are headings",
        ),
        ("2024-03-25,Aru,#REF!,1", "in place of a value"),
        ("2024,Aru,Berg,1", "is not a whole date"),
    ] {
        let refusal = rate(&[], format!("{CLEAN}{row}")).unwrap_err();
        assert_mentions(&refusal, "line 4");
        assert_mentions(&refusal, cause);
    }
}

#[test]
fn a_list_may_be_longer_than_a_roster() {
    let file = format!(
        "date,first,second,score\n{}",
        "2024-03-25,Aru,Berg,1\n".repeat(60_000)
    );
    assert_mentions(&rate(&[], file).unwrap(), ",60000,");
}
