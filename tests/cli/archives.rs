//! Zips and workbooks, as schools' systems give them.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::marking::{RIGHT, STUCK, verdicts};
use crate::support::{Desk, in_project};

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of one sheet with these `rows`, in which style 1 is a date.
fn workbook(rows: &str) -> Vec<u8> {
    let relation = |kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kinds}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml").as_bytes()),
        (
            "xl/workbook.xml",
            br#"<workbook><sheets><sheet name="Form" r:id="a"/></sheets></workbook>"#,
        ),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/1.xml").as_bytes()),
        (
            "xl/styles.xml",
            br#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>"#,
        ),
        (
            "xl/worksheets/1.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes(),
        ),
    ])
}

fn hand_in(number: u32) -> String {
    std::fs::read_to_string(in_project(&format!("tests/data/class/hand-ins/{number:02}.txt")))
        .unwrap()
}

fn grade(desk: &Desk, files: &str) -> serde_json::Value {
    desk.write("task.json", std::fs::read(in_project("tests/data/class/assignment.json")).unwrap());
    desk.run(&format!("grade --assignment task.json {files} --json"), "").json()
}

#[test]
fn a_zip_is_checked_like_a_folder() {
    let inner = zipped(&[("out.txt", STUCK.as_bytes())]);
    let zip = zipped(&[
        ("bo.zip", &inner),
        ("ann/out.txt", RIGHT.as_bytes()),
        ("__MACOSX/._out.txt", b"?"),
    ]);
    let marks = Desk::new().write("class.zip", zip).run("knight check class.zip --json", "").json();
    assert_eq!(
        verdicts(&marks),
        ["class.zip/ann/out.txt correct", "class.zip/bo.zip/out.txt unfinished"]
    );
}

#[test]
fn grade_takes_a_workbook_a_zipped_csv_and_moodles_zip() {
    let desk = Desk::new();
    let cell = format!(r#"<c r="C3" t="inlineStr"><is><t>{}</t></is></c>"#, hand_in(1));
    desk.write(
        "forms.xlsx",
        workbook(&format!(r#"<row r="3"><c r="A3" s="1"><v>45000.5</v></c>{cell}</row>"#)),
    );
    let csv = format!("Timestamp,Link\n2026/01/05,{}\n", hand_in(2).trim());
    desk.write("form.csv.zip", zipped(&[("form.csv", csv.as_bytes())]));
    let html = format!("<p>{}</p>", hand_in(3).trim());
    desk.write(
        "moodle.zip",
        zipped(&[("Cy_17_assignsubmission_onlinetext/onlinetext.html", html.as_bytes())]),
    );
    desk.write("plain.txt", [1, 2, 3].map(hand_in).join("\n"));
    let [packed, plain] = ["forms.xlsx form.csv.zip moodle.zip", "plain.txt"].map(|files| {
        let marks = grade(&desk, files);
        let rows = marks["rows"].as_array().unwrap().iter();
        Vec::from_iter(rows.map(|row| (row["name"].clone(), row["verdicts"].clone())))
    });
    assert_eq!((packed.len(), &packed), (3, &plain));
}

#[test]
fn a_sheets_date_is_written_out_and_its_rows_keep_their_numbers() {
    let rows = r#"<row r="2"><c r="A2"><v>0</v></c></row><row r="3"><c r="A3" s="1"><v>45000.5</v></c></row>"#;
    let desk = Desk::new();
    desk.write("in.txt", "1\n1\n.").write("out.xlsx", workbook(rows));
    let marks = desk.run("merge check in.txt out.xlsx --format codechef --json", "").json();
    let reason = &marks["files"][0]["reason"];
    assert_eq!((&reason["found"], &reason["line"]), (&"2023-03-15".into(), &3.into()), "{marks}");
}

#[test]
fn a_zip_that_is_damaged_or_passes_a_limit_does_not_stop_the_rest() {
    let desk = Desk::new();
    let deep = (0..4).fold(Vec::from(RIGHT), |inner, _| zipped(&[("in", &inner)]));
    let names = Vec::from_iter((0..10_001).map(|number| number.to_string()));
    let many = zipped(&Vec::from_iter(names.iter().map(|name| (&name[..], &b""[..]))));
    let large = zipped(&[("large", &vec![b' '; (64 << 20) + 1])]);
    let bomb = zipped(&["1", "2", "3", "4", "5"].map(|name| (name, &large[..])));
    let far = workbook(r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#);
    desk.write("in/1", &deep[..40]).write("in/2", deep).write("in/3", many).write("in/4", bomb);
    desk.write("in/5", zipped(&[("[Content_Types].xml", b"")]))
        .write("in/6", far)
        .write("in/7", hand_in(1));
    let marks = grade(&desk, "in");
    let codes =
        marks["unread"].as_array().unwrap().iter().map(|it| it["reason"]["code"].as_str().unwrap());
    let mut codes = Vec::from_iter(codes);
    codes.dedup();
    assert_eq!(
        codes,
        ["cannotRead", "zipTooDeep", "zipTooLarge", "textTooLong", "zipTooLarge", "notText"]
    );
    assert_eq!(marks["rows"].as_array().map(Vec::len), Some(1));
}
