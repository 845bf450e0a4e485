//! Small workbooks that would take far more memory or time than their size suggests.

use std::io::{Cursor, Read, Write};

use super::*;

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// The cells of the first sheet, or the code of the file's flaw.
fn cells_of(file: &[u8]) -> Result<Vec<Vec<String>>, &'static str> {
    match read(file, None, |_| false, Length::Ordinary) {
        Ok(mut contents) => {
            let rows = contents.sheets.remove(0).rows;
            Ok(rows.into_iter().map(|row| row.cells).collect())
        }
        Err(FormatError::Flaw(flaw)) => Err(flaw.code),
        Err(_) => Err("syntax"),
    }
}

fn zipped(parts: &[(&str, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let fastest = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    for (name, content) in parts {
        zip.start_file(*name, fastest).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// What an XLSX file has besides a first row with the one cell `name`.
#[derive(Default)]
struct Xlsx {
    sheets: String,
    rows: String,
    strings: String,
    styles: String,
}

impl Xlsx {
    fn cells(&self) -> Result<Vec<Vec<String>>, &'static str> {
        let Self {
            sheets,
            rows,
            strings,
            styles,
        } = self;
        let relation = |kind: &str, target: &str| {
            let attributes = format!(r#"Id="r" Type="{RELATIONS}/{kind}" Target="{target}""#);
            format!("<Relationships><Relationship {attributes}/></Relationships>")
        };
        let first_sheet = r#"<sheet name="S" r:id="r"/>"#;
        let extent = r#"<dimension ref="A1:XFD1048576"/>"#;
        let first_row = r#"<row><c t="inlineStr"><is><t>name</t></is></c></row>"#;
        let sheet =
            format!("<worksheet>{extent}<sheetData>{first_row}{rows}</sheetData></worksheet>");
        cells_of(&zipped(&[
            ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
            ("xl/_rels/workbook.xml.rels", relation("worksheet", "s.xml")),
            (
                "xl/workbook.xml",
                format!("<workbook>{first_sheet}{sheets}</workbook>"),
            ),
            ("xl/s.xml", sheet),
            ("xl/sharedStrings.xml", format!("<sst>{strings}</sst>")),
            (
                "xl/Styles.xml",
                format!("<styleSheet>{styles}</styleSheet>"),
            ),
        ]))
    }
}

#[test]
fn the_extent_that_a_sheet_states_costs_nothing() {
    assert_eq!(Xlsx::default().cells().unwrap(), [["name"]]);
}

#[test]
fn a_cell_far_down_is_read_and_one_far_to_the_right_is_refused() {
    let with_cell_at = |place: &str| Xlsx {
        rows: format!(r#"<row><c r="{place}"><v>7</v></c></row>"#),
        ..Xlsx::default()
    };
    assert_eq!(with_cell_at("A1048576").cells().unwrap(), [["name"], ["7"]]);
    assert_eq!(with_cell_at("XFD2").cells(), Err("table_too_large"));
}

#[test]
fn styles_that_are_too_many_or_copy_too_much_are_refused() {
    let styles = |count| format!("<cellXfs>{}</cellXfs>", r#"<xf fontId="0"/>"#.repeat(count));
    let long_font = format!(
        r#"<fonts><font><name val="{}"/></font></fonts>"#,
        "a".repeat(100_000)
    );
    for styles in [styles(400_000), long_font + &styles(1000)] {
        let workbook = Xlsx {
            styles,
            ..Xlsx::default()
        };
        assert_eq!(workbook.cells(), Err("table_too_large"));
    }
}

#[test]
fn a_shared_string_counts_each_time_that_it_is_used_even_if_blank() {
    let workbook = Xlsx {
        strings: format!(
            r#"<si><t xml:space="preserve">{}</t></si>"#,
            " ".repeat(500_000)
        ),
        rows: r#"<row><c t="s"><v>0</v></c></row>"#.repeat(100),
        ..Xlsx::default()
    };
    assert_eq!(workbook.cells(), Err("table_too_large"));
}

#[test]
fn millions_of_empty_strings_are_refused() {
    let workbook = Xlsx {
        strings: "<si/>".repeat(7_000_000),
        ..Xlsx::default()
    };
    assert_eq!(workbook.cells(), Err("table_too_large"));
}

#[test]
fn sheets_that_share_their_cells_are_refused() {
    let workbook = Xlsx {
        sheets: r#"<sheet name="Again" r:id="r"/>"#.to_owned(),
        ..Xlsx::default()
    };
    assert_eq!(workbook.cells(), Err("damaged"));
}

fn ods(rows: &str) -> Vec<u8> {
    zipped(&[("content.xml", format!("<table>{rows}</table>"))])
}

#[test]
fn an_ods_file_that_unpacks_or_repeats_to_too_much_is_refused() {
    let endless_rows =
        r#"<table-row number-rows-repeated="999999999"><table-cell value="1"/></table-row>"#;
    let endless_columns =
        r#"<table-row><table-cell value="1" number-columns-repeated="999999999"/></table-row>"#;
    for rows in [endless_rows, endless_columns, &" ".repeat(65 << 20)] {
        assert_eq!(cells_of(&ods(rows)), Err("table_too_large"));
    }
}

#[test]
fn a_failed_formula_of_an_ods_file_is_not_read_as_zero() {
    let row = r#"<table-row><table-cell value="0"><p>#REF!</p></table-cell></table-row>"#;
    assert_eq!(cells_of(&ods(row)).unwrap(), [["#REF!"]]);
}

fn record(kind: u16, body: &[u8]) -> Vec<u8> {
    [
        &kind.to_le_bytes(),
        &(body.len() as u16).to_le_bytes(),
        body,
    ]
    .concat()
}

/// An XLS file with one shared string, and a sheet of these records at each of `sheet_shifts` from
/// where they begin.
fn xls(string: &str, cells: &[Vec<u8>], sheet_shifts: &[usize]) -> Vec<u8> {
    let begin = record(0x809, &[0, 6, 0x10, 0]);
    let end = record(0xa, &[]);
    let length = (string.len() as u16).to_le_bytes();
    let strings = record(
        0xfc,
        &[&[0; 8], &length[..], &[0], string.as_bytes()].concat(),
    );
    let sheet = |start: usize| {
        record(
            0x85,
            &[&(start as u32).to_le_bytes()[..], &[0, 0, 1, 0, b'S']].concat(),
        )
    };

    let start = begin.len() + strings.len() + sheet_shifts.len() * sheet(0).len() + end.len();
    let sheets = sheet_shifts
        .iter()
        .flat_map(|shift| sheet(start + shift))
        .collect();
    let stream = [
        begin.clone(),
        strings,
        sheets,
        end.clone(),
        begin,
        cells.concat(),
        end,
    ];

    let mut container = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    let mut workbook = container.create_stream("Workbook").unwrap();
    workbook.write_all(&stream.concat()).unwrap();
    drop(workbook);
    container.into_inner().into_inner()
}

fn string_cell(row: u16, column: u16) -> Vec<u8> {
    record(
        0xfd,
        &[&row.to_le_bytes()[..], &column.to_le_bytes(), &[0; 6]].concat(),
    )
}

#[test]
fn an_xls_file_with_cells_far_apart_or_a_string_in_too_many_is_refused() {
    assert_eq!(
        cells_of(&xls("name", &[string_cell(0, 0)], &[0])).unwrap(),
        [["name"]]
    );

    let corners = [string_cell(0, 0), string_cell(u16::MAX, 255)];
    assert_eq!(
        cells_of(&xls("name", &corners, &[0])),
        Err("table_too_large")
    );

    let column: Vec<_> = (0..9000).map(|row| string_cell(row, 0)).collect();
    assert_eq!(
        cells_of(&xls(&"a".repeat(8000), &column, &[0])),
        Err("table_too_large")
    );
}

#[test]
fn xls_sheets_that_overlap_are_refused() {
    for shifts in [[0, 0], [0, 8]] {
        assert_eq!(
            cells_of(&xls("name", &[string_cell(0, 0)], &shifts)),
            Err("damaged")
        );
    }
}

#[test]
fn an_xls_formula_is_erased_and_its_value_kept() {
    let formula = b"\x09\x00\x17\x06\x00secret";
    let cell = record(
        0x6,
        &[&[0; 6][..], &2310_f64.to_le_bytes(), &[0; 6], formula].concat(),
    );
    let file = xls("", &[cell], &[0]);
    assert_eq!(cells_of(&file).unwrap(), [["2310"]]);

    let mut container = cfb::CompoundFile::open(biff::values_only(&file).unwrap()).unwrap();
    let mut stream = Vec::new();
    container
        .open_stream("Workbook")
        .unwrap()
        .read_to_end(&mut stream)
        .unwrap();
    assert!(!String::from_utf8_lossy(&stream).contains("secret"));
}
