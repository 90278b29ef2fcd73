//! Lessons: those that are bundled, and files that a teacher gets wrong.

mod errors;
mod sandbox;

use levelscope_harness::examples;
use levelscope_harness::examples::open;
use levelscope_harness::page::Page;
use levelscope_level::ObjectId;
use levelscope_scene::{Command, LessonCommand};
use levelscope_viewer::Link;

const LESSON: &str = "lesson";

fn turn(page: &mut Page, number: u32) -> &mut Page {
    page.send(LessonCommand::Turn { page: number }.into())
}

fn with_lesson(text: &[u8]) -> Result<Page, String> {
    let mut tree = examples::tree();
    tree.insert("lessons/own.lesson", text.to_vec());
    examples::open_in(&tree, "lessons/own.lesson")
}

#[test]
fn each_exercise_fails_as_given_and_passes_with_its_solution() {
    let tree = examples::tree();
    let files: Vec<&str> = tree.paths().filter(|path| path.ends_with(".lesson")).collect();
    assert!(files.len() >= 12);
    for file in files {
        let mut page = open(file);
        assert_eq!(page.0.problems(file), [], "{file}");
        let (mut exercises, mut questions) = (0, 0);
        for number in 1..=page.0.status().lesson.unwrap().pages {
            let text = turn(&mut page, number).text(LESSON);
            assert!(!text.contains(['[', '*', '`']), "{file}: a mark was not understood in\n{text}");
            questions += usize::from(text.contains('?'));
            if text.contains("What the simulator checks") {
                assert!(text.contains("Not mended yet"), "{file}: {text}");
                page.click(LESSON, "Run it").click(LESSON, "Show me the solution");
                assert!(page.text(LESSON).contains("Mended."), "{file}: {}", page.text(LESSON));
                exercises += 1;
            }
        }
        assert_eq!(page.0.status().lesson.unwrap().is_done, !file.contains("sandbox"), "{file}");
        assert!((exercises > 0 && questions > 0) || file.contains("sandbox"), "{file}");
    }
}

#[test]
fn an_answer_starts_the_run_and_a_wrong_one_is_put_right() {
    let mut page = open("lessons/channels.lesson");
    turn(&mut page, 3).click(LESSON, "Only the red one.");
    let card = page.text(LESSON);
    assert!(
        card.contains("Only the red one. Not quite.") && card.contains("The red one and the blue one. Correct."),
        "{card}"
    );
    assert!(page.text("events").contains("Blue lamp turns On"));
}

#[test]
fn a_link_holds_the_step_and_what_the_student_built() {
    let mut page = open("lessons/sandbox.lesson");
    page.click(LESSON, "+ Door");
    let door = page.0.link().selection.unwrap();
    page.choose(LESSON, "rx", "100").click(LESSON, "+ Switch");
    let switch = page.0.link().selection.unwrap();
    page.choose(LESSON, "tx", "100").push(switch).send(Command::PlayOut);
    let opened = format!("Door {} is open and turns On", door.number);
    assert!(page.text("events").contains(&opened), "{}", page.text("events"));
    assert!(examples::at_link(&page.0.link().to_fragment()).text("events").contains(&opened));

    let mut page = open("lessons/locks.lesson");
    let link = turn(&mut page, 2).send(Command::Select { object: ObjectId::object(1) }).0.link();
    assert_eq!(examples::at_link(&link.to_fragment()).0.link(), link);
}

#[test]
fn a_line_that_is_not_understood_is_a_problem_and_the_rest_opens() {
    let text =
        "Levelscope lesson 1\n@level channels.tmx\n## One\n<b>Text</b> [Nothing]\n@pont Lamp\n@point Lamb\n@wait 9999";
    let page = with_lesson(text.as_bytes()).unwrap();
    assert!(page.text(LESSON).contains("<b>Text</b> [Nothing]"));
    let problems = page.text("problems");
    for expected in [
        "line 5: “@pont” means nothing. “@point”",
        "line 6: the level has no object named “Lamb”. “lamp”",
        "line 7: a trial may last",
    ] {
        assert!(problems.contains(expected), "{problems}");
    }
}

#[test]
fn a_file_that_is_no_lesson_is_refused_with_the_reason() {
    for (text, reason) in [
        ("", "begins with the line"),
        ("Levelscope lesson 2\n", "version 2"),
        ("Levelscope lesson 1\n## One", "@level"),
        ("Levelscope lesson 1\n@level own.lesson\n## One", "names a lesson"),
        ("Levelscope lesson 1\n@level channels.tmx", "no step"),
        ("Levelscope lesson 1\n@level gone.tmx\n## One", "gone.tmx"),
    ] {
        let error = with_lesson(text.as_bytes()).err().unwrap();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_lesson_saved_on_windows_reads_the_same() {
    let text = "Levelscope lesson 1\n# Café\n@level ../lessons/channels.tmx\n## One\n@point Lamp\nA [Lamp],\nlit.\n";
    let windows = text.replace('\n', " \r\n").replace('/', "\\").replace("@point Lamp", "@POINT lamp");
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(windows.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let [plain, saved] = [text.as_bytes(), &utf16].map(|bytes| with_lesson(bytes).unwrap());
    assert!(plain.text(LESSON).contains("A Lamp, lit."));
    assert_eq!((plain.text(LESSON), plain.0.status().title), (saved.text(LESSON), saved.0.status().title));
    assert_eq!(saved.0.problems(""), []);
}

#[test]
fn a_typed_link_adds_its_view_and_its_run_to_the_step() {
    let mut page = open("lessons/channels.lesson");
    let whole = turn(&mut page, 3).click(LESSON, "Only the red one.").0.link();
    let object = whole.inputs.actions[0].kind.target();
    let typed = Link { camera: None, selection: object, ..whole.clone() };
    let page = examples::at_link(&typed.to_fragment());
    let link = page.0.link();
    assert_eq!((link.selection, link.position, link.inputs), (object, whole.position, whole.inputs));
    assert_eq!(page.0.status().lesson.unwrap().page, 3);
    assert!(page.text("events").contains("Blue lamp turns On"));
}

#[test]
fn a_typed_link_keeps_what_the_step_sets_and_it_does_not() {
    let mut tree = examples::tree();
    let text = "Levelscope lesson 1\n@level channels.tmx\n## One\n@layer -wiring\n@option a = 1\n## Two\n@show Lamp\n@select Lamp\n@layer grid\n@option time = 5";
    tree.insert("lessons/own.lesson", text.into());
    let turned = turn(&mut examples::open_in(&tree, "lessons/own.lesson").unwrap(), 2).0.link();
    let link_at =
        |parts: &str| examples::at_link_in(&tree, &format!("file=lessons/own.lesson&o.page=2{parts}")).0.link();
    assert!(turned.selection.is_some());
    assert_eq!(link_at(""), turned);
    let link = link_at("&channel=100&hide=objects");
    assert_eq!((link.selection, link.channel, &link.options), (None, Some(100), &turned.options));
    assert_eq!(Vec::from_iter(link.layers.keys()), ["grid", "objects"]);
}

#[test]
fn an_exercise_is_checked_again_when_a_scenario_takes_the_edits_away() {
    let mut page = open("lessons/shaft.lesson");
    assert!(turn(&mut page, 3).click(LESSON, "Show me the solution").text(LESSON).contains("Mended."));
    page.send(Command::OpenScenarios { file: "test.json".into(), bytes: br#"{"ticks": 4}"#.into() });
    assert!(page.text(LESSON).contains("Not mended yet"));
}

#[test]
fn the_limits_on_trials_are_stated() {
    let problems = |trial: &str, times: usize| {
        let text =
            format!("Levelscope lesson 1\n@level channels.tmx\n## One\n{}", vec![trial; times].join("\n@again\n"));
        with_lesson(text.as_bytes())
            .unwrap()
            .0
            .problems("")
            .into_iter()
            .map(|problem| problem.message)
            .collect::<Vec<_>>()
    };
    assert!(problems("@expect Lamp: off", 16).is_empty());
    assert_eq!(problems("@expect Lamp: off", 17), ["line 36: a step may have 16 trials at most. The rest are not run"]);
    assert_eq!(
        problems("@wait 120\n@expect Lamp: off", 6),
        ["step “One”: the trials of a step may do 2000000 units of work at most"]
    );
}

#[test]
fn an_answer_is_in_the_link_and_outlasts_a_turn_of_the_page() {
    let mut page = open("lessons/channels.lesson");
    turn(turn(turn(&mut page, 3).click(LESSON, "Only the red one."), 1), 3);
    assert!(examples::at_link(&page.0.link().to_fragment()).text(LESSON).contains("Not quite."));
}

#[test]
fn a_teachers_lesson_does_not_go_by_the_name_of_a_bundled_one() {
    assert_ne!(open("lessons/locks.lesson").0.status().lesson.unwrap().name, "locks");
    let link = Link::parse("example=locks&file=lessons/locks.lesson").unwrap();
    assert_eq!(examples::at(&examples::tree(), link).0.status().lesson.unwrap().name, "locks");
}

#[test]
fn a_check_keeps_the_solutions_value_back_until_it_is_found() {
    let mut page = open("lessons/tiles.lesson");
    assert!(!turn(&mut page, 4).text(LESSON).contains("15"));
    assert!(page.click(LESSON, "Show me the solution").text(LESSON).contains("should be 15"));
}

#[test]
fn the_lamps_show_the_byte_when_the_lesson_speaks_of_it() {
    let lit = |page: &Page| {
        page.0
            .list_objects()
            .iter()
            .filter(|listed| listed.name.starts_with("Bit "))
            .map(|listed| listed.object)
            .filter(|&id| page.0.inspect(id).unwrap().fields["state"] == 1)
            .count()
    };
    assert_eq!(lit(&open("lessons/byte.lesson")), 3);
}

#[test]
fn the_lesson_on_traps_has_one_until_it_is_mended() {
    let mut page = open("lessons/blood-trap.lesson");
    assert!(turn(&mut page, 2).text("walkthrough").contains("for good"), "{}", page.text("walkthrough"));
    turn(turn(&mut page, 3).click(LESSON, "Show me the solution"), 2);
    assert!(!page.text("walkthrough").contains("Traps"), "{}", page.text("walkthrough"));
}

#[test]
fn a_change_that_does_not_fit_the_level_is_an_error_of_its_line() {
    let page =
        with_lesson(b"Levelscope lesson 1\n@level school.map\n@set sector:1: rx = 5000\n@set sector:1: rxx = 1\n## A")
            .unwrap();
    let card = page.text(LESSON);
    assert!(card.contains("from 0 to 1023") && card.contains("line 4"), "{card}");
}
