//! Each limit gives a refusal that names it, under a cap on memory and on processor time.

use std::fs::File;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use boardwalk::{Assignment, Attempt, Document, HandIn, document_code, open_document};
use miniz_oxide::MZFlush;
use miniz_oxide::deflate::core::{CompressorOxide, create_comp_flags_from_zip_params};
use miniz_oxide::deflate::stream::deflate;

use crate::support::{Desk, Ran};

/// Runs the command in `mebibytes` of address space. The cap on time only catches a hang.
fn capped(desk: &Desk, mebibytes: u32, args: &str, stdin: impl AsRef<[u8]>) -> Ran {
    let caps = format!("ulimit -v {}; ulimit -t 120", mebibytes << 10);
    desk.shell(&format!("{caps}; exec boardwalk {args} --json"), stdin)
}

#[track_caller]
fn assert_refused(ran: &Ran, status: i32, code: &str, limit: &str) {
    assert_eq!(ran.refusal(), (status, code.into()));
    let message = ran.json()["error"]["message"].to_string();
    assert!(message.contains(limit), "{message}");
}

#[test]
fn a_side_may_not_pass_4096() {
    let desk = Desk::new();
    for args in ["knight solve --size 4097x8", "generate merge --size 99999999999x99999999999"] {
        assert_refused(&capped(&desk, 64, args, ""), 2, "boardTooLarge", "4,096");
    }
    for grid in ["10".repeat(50_000), "10\n".repeat(50_000)] {
        assert_refused(&capped(&desk, 64, "merge solve", grid), 2, "boardTooLarge", "4,096");
    }
}

#[test]
fn a_text_may_not_pass_64_mib() {
    let desk = Desk::new();
    File::create(desk.path().join("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    // Too little memory to read the file, so its length alone must refuse it.
    assert_refused(&capped(&desk, 48, "merge solve huge.txt", ""), 2, "textTooLong", "64 MiB");
    let endless = desk.shell("ulimit -v 200000; yes 0 | boardwalk knight check --json", "");
    assert_refused(&endless, 2, "textTooLong", "64 MiB");
}

#[test]
fn remarks_may_not_go_on_for_ever() {
    let prose = "the quick brown fox\n".repeat(200_000);
    for args in ["knight check", "merge solve"] {
        assert_refused(&capped(&Desk::new(), 64, args, &prose), 2, "tooManyRemarks", "100,000");
    }
    let desk = Desk::new();
    let ran =
        capped(desk.write("walk.txt", "BEGIN END"), 64, "king check walk.txt -", prose + "A1");
    assert_refused(&ran, 2, "tooManyRemarks", "1 MiB");
}

#[test]
fn a_link_may_not_unpack_past_8_mib() {
    // A flushed block can be repeated, so 2 GiB of zeros cost only 1 MiB of packing.
    let mut packer = CompressorOxide::new(create_comp_flags_from_zip_params(6, -15, 0));
    let mut block = vec![0; 1 << 16];
    let packed = deflate(&mut packer, &vec![0; 1 << 20], &mut block, MZFlush::Sync);
    assert_eq!(packed.bytes_consumed, 1 << 20);
    let last_block = vec![3, 0];
    let packed = [block[..packed.bytes_written].repeat(2048), last_block].concat();
    let packed = URL_SAFE_NO_PAD.encode(packed);
    let code = format!("king1-{}-{packed}", packed.len() + 8);
    let link = format!("https://example.org/#{code}{:08x}", crc32fast::hash(code.as_bytes()));
    let ran = capped(&Desk::new(), 96, "grade --assignment - .", link);
    assert_refused(&ran, 2, "linkTooLarge", "8 MiB");
}

/// A desk with the assignment of a built-in lesson.
fn lesson() -> (Desk, Assignment) {
    let Ok(Document::Assignment(assignment)) = open_document("lesson1-king") else { panic!() };
    let desk = Desk::new();
    desk.write("lesson.txt", "lesson1-king");
    (desk, assignment)
}

#[test]
fn grading_lists_some_of_two_million_problems_and_counts_the_rest() {
    let (desk, _) = lesson();
    desk.write("flood.txt", "handin1-99-a".repeat(2_000_000));
    let args = "grade --assignment lesson.txt flood.txt";
    let marks = capped(&desk, 128, args, "").json();
    assert_eq!(marks["problems"].as_array().map(Vec::len), Some(100));
    assert_eq!(marks["moreProblems"], 1_999_900);

    desk.write("flood.txt", "handin1-99-a".repeat(150));
    let listed = desk.run(args, "").stderr;
    assert!(listed.lines().count() == 101 && listed.contains("50 more"), "{listed}");
    assert!(desk.run(&format!("{args} --quiet"), "").stdout.contains("150 problems"));
}

#[test]
fn grading_keeps_nothing_of_what_short_codes_unpack_to() {
    let (desk, assignment) = lesson();
    for number in 0..16 {
        let long = format!("{number}{}", "x".repeat(7 << 20));
        let other = Assignment::new(&*long, Vec::new());
        let hand_ins = [
            HandIn::new("Newt", assignment.clone(), vec![Some(Attempt::Pasted(long.clone()))]),
            HandIn::new(long, assignment.clone(), Vec::new()),
            HandIn::new("Newt", other, Vec::new()),
        ];
        let codes = hand_ins.map(|hand_in| document_code(&Document::HandIn(hand_in)).unwrap());
        desk.write(&format!("in/{number}.txt"), codes.join("\n"));
    }
    let ran = capped(&desk, 96, "grade --assignment lesson.txt in", "");
    assert_eq!(ran.json()["rows"].as_array().map(Vec::len), Some(32));
    assert!(ran.stdout.len() < 100_000);
}

#[test]
fn a_program_may_not_pass_a_million_commands_or_twenty_million_moves() {
    let desk = Desk::new();
    let ran = capped(&desk, 256, "king run", "TOLEFT 0\n".repeat(2_000_000));
    assert_refused(&ran, 2, "tooManyCommands", "1,000,000");
    for command in ["run", "optimize"] {
        let args = format!("king {command} --size 1x4096");
        let ran = capped(&desk, 256, &args, "TORIGHT 4095 TOLEFT 4095\n".repeat(100_000));
        assert_refused(&ran, 2, "tooManyMoves", "20,000,000");
    }
}

#[test]
fn routing_round_walls_gives_up_after_200_million_squares() {
    // Each walk from the top row to the third goes round the far end of a wall, past a long field.
    let wall = "#".repeat(99) + &".".repeat(925);
    let rows = (0..200).map(|row| if row == 100 { wall.clone() } else { ".".repeat(1024) });
    let desk = Desk::new();
    desk.write("wall.txt", rows.collect::<Vec<_>>().join("\n"));
    let program = "REACH 99,0 REACH 101,0\n".repeat(45_000);
    let ran = capped(&desk, 256, "king optimize --board wall.txt", program);
    assert_refused(&ran, 3, "tooMuchRouting", "200,000,000");
}

#[test]
fn breadth_first_search_stays_within_its_memory() {
    let grid = ("1".repeat(200) + "\n").repeat(200);
    let ran = capped(&Desk::new(), 512, "merge solve --method bfs", grid);
    assert_refused(&ran, 3, "outOfMemory", "auto");
}

#[test]
fn counting_stays_within_its_memory() {
    let ran = capped(&Desk::new(), 512, "knight count --size 30x30", "");
    assert_eq!((ran.status, ran.json().get("count")), (3, None), "{ran:?}");
}
