//! Making an exercise of a level, solving it from its link, and presenting.

use levelscope_files::tree::FileTree;
use levelscope_harness::examples;
use levelscope_harness::page::Page;
use levelscope_level::Field::*;
use levelscope_level::{Edit, Field, ObjectId};
use levelscope_scene::{Command, Download, TeachCommand};
use levelscope_viewer::Link;

const PANEL: &str = "exercise";
const LESSON: &str = "lesson";
const SWITCH: ObjectId = ObjectId::sprite(0);
const DOOR: ObjectId = ObjectId::sector(1);

fn edit(object: ObjectId, field: Field, value: i32) -> Command {
    Command::Edit { edits: vec![Edit { object, field, value }] }
}

fn error_of(page: &mut Page, command: TeachCommand) -> String {
    page.0.apply(command.into()).error.unwrap_or_default()
}

/// The first switch has been pushed, and that run is the goal.
fn begun() -> Page {
    let mut page = examples::open("lessons/school.map");
    page.push(SWITCH).send(TeachCommand::MakeExercise.into());
    page
}

/// The saved file or the files of the saved zip, and the lesson's path among them.
fn saved(page: &mut Page) -> (FileTree, String) {
    let what = page.0.apply(page.command_of(PANEL, "Save as a lesson")).save.unwrap();
    let Download { file_name, bytes } = page.0.saved(what, &examples::tree()).unwrap();
    let mut tree = FileTree::default();
    match file_name.ends_with(".zip") {
        true => tree.insert_zip(&file_name, bytes).unwrap(),
        false => tree.insert(&file_name, bytes),
    }
    let lesson = tree.paths().find(|path| path.ends_with(".lesson")).unwrap().to_owned();
    (tree, lesson)
}

fn lesson_text(page: &mut Page) -> String {
    let (tree, lesson) = saved(page);
    tree.load(|reader| reader.bytes(&lesson).map(|bytes| String::from_utf8_lossy(bytes).into_owned())).value.unwrap()
}

fn student(teacher: &Page) -> Page {
    examples::at_link(&teacher.0.exercise_link(teacher.0.link()).unwrap().to_fragment())
}

#[test]
fn an_exercise_goes_out_as_a_link_and_its_answer_comes_back_as_one() {
    let mut teacher = begun();
    assert!(teacher.text(PANEL).contains("It still works"));
    teacher.send(edit(DOOR, RxId, 111)).send(Command::set_option("exercise.title", "The shut closet"));
    assert!(teacher.text(PANEL).contains("It is broken"));

    let mut student = student(&teacher);
    assert_eq!(student.0.status().title, "The shut closet");
    assert!(student.text(LESSON).contains("Not mended yet") && student.0.link().inputs.edits.is_empty());
    assert_eq!(student.0.inspect(DOOR).unwrap().fields["rx_id"], 111);
    // It is not the teacher's solution, but it works.
    student.send(edit(SWITCH, TxId, 111));
    let marked = examples::at_link(&student.0.link().to_fragment()).text(LESSON);
    assert!(marked.contains("Mended.") && marked.contains("tx_id from 101 to 111"), "{marked}");
}

#[test]
fn an_answer_says_whether_the_solution_was_shown() {
    let mut teacher = begun();
    teacher.send(edit(DOOR, RxId, 111));
    let says_so = |answer: &Page| examples::at_link(&answer.0.link().to_fragment()).text(LESSON).contains("was shown");
    assert!(says_so(student(&teacher).click(LESSON, "Show me the solution")));
    assert!(!says_so(student(&teacher).send(edit(DOOR, RxId, 101))));
}

#[test]
fn it_is_saved_as_a_lesson_that_a_person_could_have_written() {
    let mut teacher = begun();
    teacher.send(edit(DOOR, RxId, 111)).send(Command::set_option("exercise.text", "Open [sector:1]."));
    let text = lesson_text(&mut teacher);
    insta::assert_snapshot!(text);
    let mut tree = examples::tree();
    tree.insert("lessons/own.lesson", text.into_bytes());
    let mut student = examples::open_in(&tree, "lessons/own.lesson").unwrap();
    assert_eq!(student.0.problems("own.lesson"), []);
    assert!(student.click(LESSON, "Show me the solution").text(LESSON).contains("Mended."));
}

#[test]
fn a_teachers_words_stay_words() {
    let mut teacher = begun();
    let words = "@expect exit\n## Not a step\nexpect sector:1: off\nMind the [gap].";
    teacher.send(edit(DOOR, RxId, 111)).send(Command::set_option("exercise.text", words));
    teacher.send(Command::set_option("exercise.title", "One\n@sandbox"));
    let student = student(&teacher);
    let card = student.text(LESSON);
    assert!(words.lines().all(|line| card.contains(line)) && !card.contains("error"), "{card}");
    assert_eq!(student.0.status().lesson.unwrap().pages, 1);
}

#[test]
fn the_solution_can_be_left_out_of_the_link() {
    let mut teacher = begun();
    teacher.send(edit(DOOR, RxId, 111)).click(PANEL, "Offer the solution");
    assert!(!lesson_text(&mut teacher).contains("@fix"));
    let mut student = student(&teacher);
    assert!(!student.text(LESSON).contains("Show me the solution"));
    assert!(student.send(edit(DOOR, RxId, 101)).text(LESSON).contains("Mended."));
}

#[test]
fn edits_made_before_the_goal_are_part_of_the_level() {
    let mut teacher = examples::open("lessons/school.map");
    teacher.send(edit(DOOR, BusyTimeA, 3)).push(SWITCH).send(Command::PlayOut).send(TeachCommand::MakeExercise.into());
    let text = lesson_text(teacher.send(edit(SWITCH, TxId, 0)));
    assert!(text.contains("@set sector:1: busy_time_a = 3") && text.matches("@fix").count() == 1, "{text}");
}

#[test]
fn a_tiled_exercise_uses_the_maps_names_and_words() {
    let mut teacher = examples::open("lessons/locks.tmx");
    let [unlocker, opener] = [2, 1].map(ObjectId::object);
    teacher.push(unlocker).send(Command::PlayOut).push(opener).send(Command::PlayOut);
    teacher.send(TeachCommand::MakeExercise.into()).send(edit(unlocker, TxId, 0));
    insta::assert_snapshot!(lesson_text(&mut teacher));
}

#[test]
fn a_door_is_checked_though_it_sends_and_the_lesson_is_saved_with_the_files_of_its_level() {
    let mut teacher = examples::open("showcase.tmx");
    let button = ObjectId::object(1);
    teacher.push(button).send(Command::PlayOut).send(TeachCommand::MakeExercise.into()).send(edit(button, TxId, 0));
    let (tree, lesson) = saved(&mut teacher);
    let card = examples::open_in(&tree, &lesson).unwrap().text(LESSON);
    assert!(card.contains("Gate should be On") && card.contains("Beacon should be On"), "{card}");
}

#[test]
fn no_panel_offers_the_fix_to_a_student() {
    let offers_a_fix = |page: &mut Page| {
        page.send(Command::Select { object: SWITCH });
        ["object", "why", "problems"].iter().any(|panel| page.text(panel).contains("Try it on"))
    };
    let mut teacher = begun();
    assert!(offers_a_fix(teacher.send(edit(SWITCH, TxId, 111))));
    assert!(!offers_a_fix(&mut student(&teacher)));
}

#[test]
fn a_presentation_goes_back_through_its_messages_to_the_step_before() {
    let mut page = examples::at_link("file=lessons/blood-ids.lesson&o.page=2");
    let steps = [TeachCommand::Present { on: true }, TeachCommand::GoOn, TeachCommand::GoBack, TeachCommand::GoBack]
        .map(|command| page.send(command.into()).0.status().lesson.unwrap().page);
    assert_eq!(steps, [2, 2, 2, 1]);
}

#[test]
fn a_walk_to_the_exit_is_replayed() {
    let mut teacher = examples::at_link("file=mill.map&o.walkthrough=exit");
    teacher.click("walkthrough", "Keep it as a test").send(TeachCommand::MakeExercise.into());
    teacher.send(edit(ObjectId::sector(16), RxId, 0));
    assert!(lesson_text(&mut teacher).contains("@expect exit"));
    let mut student = student(&teacher);
    let card = student.text(LESSON);
    assert!(card.contains("Not mended yet") && card.contains("You walk through the level."), "{card}");
    assert!(student.click(LESSON, "Show me the solution").text(LESSON).contains("Mended."));
    assert!(student.click(LESSON, "Run it").text("events").contains("ends the level"));
}

#[test]
fn it_says_what_is_missing() {
    let mut teacher = examples::open("lessons/school.map");
    assert!(error_of(&mut teacher, TeachCommand::MakeExercise).contains("First make the level work"));
    teacher.send(edit(SWITCH, Push, 0)).send(edit(SWITCH, Locked, 1)).push(SWITCH);
    assert!(error_of(&mut teacher, TeachCommand::MakeExercise).contains("turns nothing on or off"));
    assert!(error_of(&mut begun(), TeachCommand::ShareExercise).contains("Break something first"));
}

#[test]
fn a_draft_is_kept_in_the_link_and_a_damaged_lesson_is_refused() {
    let mut teacher = begun();
    let draft = teacher.send(edit(DOOR, RxId, 111)).text(PANEL);
    assert_eq!(examples::at_link(&teacher.0.link().to_fragment()).text(PANEL), draft);
    assert!(Link::parse("example=mill&lesson=eNpLTA").unwrap_err().to_string().contains("lesson"));
}

#[test]
fn one_key_takes_a_presentation_through_each_message_answer_and_step() {
    let mut page = examples::open("lessons/blood-ids.lesson");
    page.send(TeachCommand::Present { on: true }.into());
    let mut seen = String::new();
    for _ in 0..60 {
        let status = page.send(TeachCommand::GoOn.into()).0.status();
        let caption = status.presentation.unwrap().caption.map(|caption| caption.to_string()).unwrap_or_default();
        let answer = if page.text(LESSON).contains("Correct") { ", answered" } else { "" };
        let line = format!("step {}{answer}: {caption}\n", status.lesson.unwrap().page);
        if seen.ends_with(&line) {
            break;
        }
        seen += &line;
    }
    insta::assert_snapshot!(seen);
}

#[test]
fn a_presented_arrow_grows_along_its_way() {
    let mut page = examples::open("lessons/school.map");
    page.send(Command::Select { object: SWITCH }).send(TeachCommand::Present { on: true }.into());
    let mut pictures = Vec::new();
    for _ in 0..10 {
        if page.0.status().presentation.unwrap().caption.is_some_and(|caption| caption.to_string().contains("sends")) {
            break;
        }
        page.settle();
        page.0.apply(TeachCommand::GoOn.into());
    }
    while page.0.is_busy() {
        page.0.advance(0.25, &mut || true);
        pictures.push(format!("{:?}", page.0.paint().drawings));
    }
    pictures.dedup();
    assert_eq!(pictures.len(), 3);
}
