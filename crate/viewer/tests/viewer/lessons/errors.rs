//! A lesson with a mistake opens, and its step fails with an error that names the line.

use levelscope_scene::LessonCommand;

use super::{LESSON, turn, with_lesson};

const SOUND: &str = "Levelscope lesson 1
# Lamps
@level channels.tmx
## Ask
@show Lamp
@layer -wiring
@panel events
@option fade = 50
The [Lamp] is dark, see [1] and `[this]`.
@ask Is it lit?
@right No.
@wrong Yes.
@do touch Lamp
@wait 1
@expect Lamp: off
## Mend
@wait 1
@expect Lamp: locked
@fix Lamp: locked = true
";

/// Each mistake: the text to replace, its replacement, and the error.
const MISTAKES: &[(&str, &str, &str)] = &[
    ("@level", "@levle", "line 3: “@levle” means nothing. “@level” may have been meant"),
    ("## Ask", "@level other.tmx\n## Ask", "line 4: a lesson has one “@level”"),
    ("## Ask", "##", "line 4: the step has no title"),
    ("@show Lamp", "# Look", "line 5: the lesson has a title already"),
    ("@show Lamp", "@show Lamp, Lamb", "line 5: the level has no object named “Lamb”. “lamp” may"),
    ("@show Lamp", "@show object:900", "line 5: the level has no object:900"),
    ("@show Lamp", "@show", "line 5: nothing follows “@show”"),
    ("@layer -wiring", "@frame 0, 0, 9, 9", "line 6: a step has one “@show” or “@frame”"),
    ("-wiring", "-wirng", "line 6: the level has no layer “wirng”. “wiring” may"),
    ("events", "evnets", "line 7: the level has no panel “evnets”. “events” may"),
    ("fade", "faed", "line 8: the level has no option “faed”. “fade” may"),
    ("fade = 50", "fade", "line 8: write it as"),
    ("[Lamp]", "[Lamb]", "line 9: the level has no object named “Lamb”"),
    ("@right", "@wrong", "line 10: the question has no “@right” answer"),
    ("@ask Is it lit?", "", "line 11: this answers nothing"),
    ("@wrong Yes.", "@ask Again?", "line 12: a step has one “@ask”"),
    ("touch", "tuch", "line 13: “tuch” is not something to do. “touch” may"),
    ("touch Lamp", "touch sprite:1", "line 13: the level has no sprite:1"),
    ("touch Lamp", "run -900, 0 | R5", "line 13: -900, 0 is outside the level"),
    ("touch Lamp", "run 20, 20 | right", "line 13: write the keys"),
    ("@wait 1", "@wait -1", "line 14: it needs a number of seconds"),
    ("@wait 1", "@wait 500", "line 14: a trial may last 120 seconds"),
    ("@expect Lamp: off", "@expet Lamp: off", "line 15: “@expet” means nothing. “@expect” may"),
    ("@expect Lamp: off", "expect Lamp: off", "line 15: this is only text. “@expect Lamp: off” may"),
    ("@expect Lamp: off", "@expect exti", "“exit” may have been meant"),
    ("Lamp: off", "Lamb: off", "line 15: the level has no object named “Lamb”"),
    ("Lamp: off", "object:900: off", "line 15: the level has no object:900"),
    (": off", ": unlokced", "line 15: “unlokced” is no state. “unlocked” may"),
    (": off", ": stat = 0", "line 15: there is no field named “stat”. “state” may"),
    (": off", ": health = 0", "has no field “health”"),
    (": off", ": state = 2", "is from 0 to 1, so it cannot be 2"),
    (": off", ": off\n@again", "line 16: no “@do”, “@wait” or “@expect” follows"),
    ("@level channels.tmx", "@level channels.tmx | Nope", "line 3: channels.tmx is a single level"),
    ("@show Lamp", "@spot 999999, 9", "line 5: it is outside the level"),
    ("@show Lamp", "@frame 9000, 9000, 9900, 9900", "line 5: it is outside the level"),
    ("fade = 50", "fade = 101", "line 8: “fade” cannot be “101”. It takes a whole number from 0 to 100"),
    ("fade = 50", "arrows = nonne", "The choices are auto, all, neighbours, chain"),
    ("fade = 50", "piece = tlie:5", "“tile” may have been meant"),
    ("fade = 50", "piece = tile:99999", "The level has tile 0 to"),
    ("fade = 50", "break = object:999", "the level has no object:999"),
    ("fade = 50", "lanes = channel:1,objet:1", "It takes none, or a list"),
    ("fade = 50", "route = exti", "It takes exit"),
    ("fade = 50", "events.kind = mesages", "“messages” may"),
    ("fade = 50", "layer-99 = true", "no such layer"),
    ("fade = 50", "animated = no", "The choices are true, false"),
    ("@panel events", "@option fade = 1", "line 8: an earlier “@option”"),
    ("@wrong Yes.", "@wrong no.", "line 12: the same answer is both"),
    ("@expect Lamp: off", "Expect Lamp: off", "line 15: this is only text"),
    ("@expect Lamp: off", "2expect Lamp: off", "line 15: this is only text"),
    ("@expect Lamp: off", "#expect Lamp: off", "line 15: this is only text"),
    ("@expect Lamp: off", "＠expect Lamp: off", "line 15: this is only text"),
    ("@expect Lamp: off", "- @expect Lamp: off", "line 15: this is only text"),
    ("@expect Lamp: off", "Push it. @expect Lamp: off", "line 15: this is only text"),
    (": off", ": on", "step “Ask”: what it expects does not happen"),
];

#[test]
fn each_mistake_fails_its_step_and_the_rest_opens() {
    let mut sound = with_lesson(SOUND.as_bytes()).unwrap();
    assert_eq!(sound.0.problems(""), []);
    assert!(!sound.text(LESSON).contains("error"), "{}", sound.text(LESSON));
    assert!(turn(&mut sound, 2).click(LESSON, "Show me the solution").0.status().lesson.unwrap().is_done);

    for (right, wrong, error) in MISTAKES {
        let mut page = with_lesson(SOUND.replacen(right, wrong, 1).as_bytes()).unwrap();
        let text = page.text(LESSON);
        assert!(text.contains("This step fails") && text.contains(error), "{wrong}: {text}");
        let text = turn(&mut page, 2).click(LESSON, "Show me the solution").text(LESSON);
        assert!(text.contains("Mended.") && !text.contains("This step fails"), "{wrong}: {text}");
        if !error.starts_with("step") {
            assert!(page.text("problems").contains(error) && !page.0.status().lesson.unwrap().is_done, "{wrong}");
        }
    }
}

#[test]
fn an_exercise_with_a_mistake_is_never_mended() {
    for (right, wrong, error) in [
        ("@expect Lamp: locked", "@expect Lamp: locked\n@expet Lamp: on", "line 19: “@expet”"),
        ("@expect Lamp: locked", "", "line 19: the exercise checks nothing"),
        ("= true", "= true\n@fix Lamp: lokced = true", "“locked” may have been meant"),
        ("= true", "= true\n@fix lamp: Locked = true", "line 20: an earlier “@fix”"),
        ("= true", "= true\n@fix Lamp: rx", "line 20: write it as"),
    ] {
        let mut page = with_lesson(SOUND.replace(right, wrong).as_bytes()).unwrap();
        let text = turn(&mut page, 2).click(LESSON, "Show me the solution").text(LESSON);
        assert!(text.contains(error) && !text.contains("Mended."), "{wrong}: {text}");
    }
}

#[test]
fn a_line_that_the_run_never_reaches_fails() {
    let problem = |lines: &str| {
        let mut tree = levelscope_harness::examples::tree();
        tree.insert("own.lesson", format!("Levelscope lesson 1\n{lines}").into());
        levelscope_harness::examples::open_in(&tree, "own.lesson").unwrap().0.problems("").remove(0).message
    };
    assert_eq!(
        problem("@level vault.map\n## One\n@do push sprite:15\n@do push sprite:0\n@expect sector:1: off"),
        "step “One”: the run is over before one of the actions"
    );
    for line in ["@do push sprite:900", "@expect sprite:900: off"] {
        let told = problem(&format!("@level vault.map\n## One\n{line}"));
        assert!(told.starts_with("step “One”: the level has no sprite:900"), "{told}");
    }
    assert!(problem("@level vault.map\n## One\n@expect wall:0: off").contains("wall:0 has no trigger record"));
    let hangs =
        "@level lessons/relays.tmx\n## One\n@do push Starter\n@wait 1\n@expect Gate: locked\n@fix Gate: locked = true";
    assert_eq!(problem(hangs), "step “One”: an error or a loop stops the run before one of the checks");
}

#[test]
fn super_mario_64_has_its_own_words() {
    for (line, error) in [
        ("@do push Coin 9", "“push” is not something to do. The choices are touch, take, enter, kill"),
        ("@expect Mario: coin = 0", "“coins” may have been meant"),
        ("@expect exit", "no exit to check"),
        ("@do run 0, 0 | R5", "no runner"),
        ("@wait 1\n@expect Coin 11: timer = 0", "object:11 never spawns"),
        ("@option area = 9", "The choices are 1, 2"),
        ("@option act = 99", "from 0 to 6"),
        ("@option node = 77", "“node” cannot be “77”"),
        ("@option inputs = 3:delte,9", "FRAME:INPUT"),
        ("@option colours = tpye", "“type” may have been meant"),
        ("@option parameters1 = 999:FF", "The level has object 0 to"),
        ("@sandbox", "needs a level that objects can be added to"),
    ] {
        let text = format!("Levelscope lesson 1\n@level ../garden/levels/garden/script.c\n## One\n{line}");
        let said = with_lesson(text.as_bytes()).unwrap().text("lesson");
        assert!(said.matches("Error lessons/").count() == 1 && said.contains(error), "{line}: {said}");
    }
}

#[test]
fn prose_and_options_that_fit_are_no_errors() {
    for line in [
        "Expect the door to open.",
        "Wait 2.",
        "Do touch the lamp, and see.",
        "Write `@expect Lamp: on` to check it, or ask me@show for help.",
        "- @expect checks a state.",
        "@option lanes = player:1,channel:100",
        "@option break = channel:100,player:1/health",
        "@option route = exit",
        "@option piece = tile:0",
    ] {
        let lesson = SOUND.replace("@option fade = 50", line);
        assert_eq!(with_lesson(lesson.as_bytes()).unwrap().0.problems(""), [], "{line}");
    }
}

#[test]
fn the_events_of_super_mario_64_open_by_their_released_name() {
    let text = "Levelscope lesson 1\n@level ../garden/levels/garden/script.c\n## One\n@panel log";
    let mut page = with_lesson(text.as_bytes()).unwrap();
    assert_eq!(page.0.problems(""), []);
    assert_eq!(page.0.apply(LessonCommand::Turn { page: 1 }.into()).show_panel.as_deref(), Some("events"));
}
