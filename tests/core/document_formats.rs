//! The frozen samples of every link and file, which every later release must open whole.

use boardwalk::{
    Aside, Assignment, Attempt, Challenge, Document, Finish, Goal, HandIn, KingPuzzle,
    KnightMethod, KnightPuzzle, MergeMethod, MergeMove, MergePuzzle, Puzzle, Question, Route,
    Square, Task, open_document,
};

use crate::support::{board, grid};

fn assert_holds(name: &str, document: &Document) {
    for extension in ["txt", "json"] {
        let path = format!("{}/tests/data/formats/{name}.{extension}", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(&path).unwrap();
        assert_eq!(open_document(&text).as_ref(), Ok(document), "{path}");
    }
}

fn king(route: Route) -> Puzzle {
    let walls = board(&["........#.", ".#........", ".........."]);
    let program = "BEGIN // напред\n  TORIGHT 2;\n  FORWARD 2;\nEND\n";
    let mut king = KingPuzzle::new(walls, Square::new(2, 0), program);
    king.marks = vec![Square::new(0, 9), Square::new(1, 2)];
    (king.route, king.reach_allowed) = (route, route == Route::Shortest);
    Puzzle::King(king)
}

fn knight(finish: Finish, method: KnightMethod) -> Puzzle {
    let mut knight = KnightPuzzle::new(board(&["...", ".#.", "..."]), Square::new(0, 1));
    (knight.finish, knight.method) = (finish, method);
    Puzzle::Knight(knight)
}

fn merge(method: MergeMethod) -> Puzzle {
    let mut merge = MergePuzzle::new(grid(&["010", "101", "000"]));
    merge.method = method;
    Puzzle::Merge(merge)
}

/// Between them, the tasks use every variant of every stored enum.
fn assignment() -> Assignment {
    let mut tasks = vec![
        Task::new(king(Route::Straight), Goal::Play),
        Task::new(king(Route::Shortest), Goal::Substitute),
        Task::new(knight(Finish::Anywhere, KnightMethod::Auto), Goal::Play),
        Task::new(merge(MergeMethod::Auto), Goal::Play),
        Task::new(merge(MergeMethod::Bfs), Goal::Paste),
        Task::new(knight(Finish::Closed, KnightMethod::Backtrack), Goal::Paste),
        Task::new(knight(Finish::At(Square::new(2, 2)), KnightMethod::Pruned), Goal::Play),
        Task::new(knight(Finish::Anywhere, KnightMethod::Warnsdorff), Goal::Play),
    ];
    tasks[0].instructions = "Visit <both> marks.".into();
    (tasks[1].hints, tasks[2].solver) = (false, true);
    Assignment::new("Made-up sample", tasks)
}

#[test]
fn version_1_puzzles_open_whole() {
    let end = Finish::At(Square::new(2, 2));
    assert_holds("v1/king", &Document::Puzzle(king(Route::Straight)));
    assert_holds("v1/knight", &Document::Puzzle(knight(end, KnightMethod::Pruned)));
    assert_holds("v1/merge", &Document::Puzzle(merge(MergeMethod::Bfs)));
}

#[test]
fn a_version_1_assignment_opens_whole_and_keeps_its_id() {
    assert_holds("v1/tasks", &Document::Assignment(assignment()));
    assert_eq!(assignment().id(), "1116fe54");
}

#[test]
fn a_version_1_hand_in_opens_whole() {
    let attempts = vec![
        Some(Attempt::Program("BEGIN FORWRD".into())),
        Some(Attempt::Substitutions(vec![0, 300])),
        Some(Attempt::Jumps(vec![Square::new(2, 0), Square::new(1, 2)])),
        Some(Attempt::Moves(vec![MergeMove::new(Square::new(1, 0), Square::new(0, 1))])),
        Some(Attempt::Pasted("[1,2] to [0,1]".into())),
        None,
    ];
    assert_holds(
        "v1/handin",
        &Document::HandIn(HandIn::new("Made-up 小熊猫", assignment(), attempts)),
    );
}

#[test]
fn a_version_2_challenge_opens_whole() {
    let mut challenge = Challenge::new(merge(MergeMethod::Auto), Goal::Play);
    challenge.rival =
        Some(Attempt::Moves(vec![MergeMove::new(Square::new(1, 0), Square::new(0, 1))]));
    assert_holds("v2/challenge", &Document::Challenge(challenge));
}

fn annotated() -> Assignment {
    let plain = knight(Finish::Anywhere, KnightMethod::Auto);
    let goals = [Goal::Question, Goal::Warnsdorff, Goal::Backtrack];
    let mut tasks = goals.map(|goal| Task::new(plain.clone(), goal));
    tasks[0].question = Some(Question::new(vec!["Yes".into(), "No".into()], 2));
    (tasks[1].written_hints, tasks[2].extra) = (vec!["Count the exits.".into()], true);
    let mut assignment = Assignment::new("Made-up sample", tasks.into());
    assignment.closing = "Well done.".into();
    assignment
}

#[test]
fn a_version_2_assignment_with_a_question_opens_whole_and_so_does_its_reply() {
    assert_holds("v2/annotated", &Document::Assignment(annotated()));
    let mut reply = HandIn::new("Made-up", annotated(), vec![Some(Attempt::Pasted("1".into()))]);
    let mut aside = Aside::default();
    (aside.hints, aside.comment) = (3, "Look again.".into());
    reply.asides.push(aside);
    let code = include_str!("../data/formats/v2/handin.txt");
    assert_eq!(open_document(code), Ok(Document::HandIn(reply)));
}
