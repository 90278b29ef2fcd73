//! Wired Tiled maps, with and without the runner.

use levelscope_files::tree::FileTree;
use levelscope_harness::examples;
use levelscope_harness::page::Page;
use levelscope_level::ObjectId;
use levelscope_scene::{Command, RunnerCommand};
use levelscope_tiled::model::triggers::CLASSES;

const FIRST: ObjectId = ObjectId::object(1);

/// Objects are class, box and properties, as in `("Door", [200, 136, 16, 64], "rx=gate")`. The floor is at y 200.
fn map(objects: &[(&str, [i32; 4], &str)]) -> Page {
    let fixed = [("Solid", [0, 200, 960, 32], ""), ("Start", [30, 160, 20, 40], "")];
    let object = |(id, (class, [x, y, width, height], properties)): (u32, &(&str, [i32; 4], &str))| {
        let pairs = properties.split("; ").filter_map(|pair| pair.split_once('='));
        let properties: String =
            pairs.map(|(name, value)| format!("<property name='{name}' value='{value}'/>")).collect();
        format!(
            "<object id='{id}' type='{class}' x='{x}' y='{y}' width='{width}' height='{height}'><properties>{properties}</properties></object>"
        )
    };
    let objects: String = (1..).zip(objects.iter().chain(&fixed)).map(object).collect();
    let tmx = format!(
        "<map orientation='orthogonal' width='60' height='15' tilewidth='16' tileheight='16'><objectgroup id='1'>{objects}</objectgroup></map>"
    );
    let mut tree = FileTree::default();
    tree.insert("own.tmx", tmx.into_bytes());
    examples::open_in(&tree, "own.tmx").unwrap()
}

/// Holds each set of keys for so many of the runner's frames, and gives the pixel where it ends.
fn drive(page: &mut Page, stretches: &[(&str, u32)]) -> [i32; 2] {
    if page.0.runner_state().is_none() {
        page.send(RunnerCommand::PutAtStart.into());
    }
    for &(keys, frames) in stretches {
        page.0.apply(RunnerCommand::Hold { keys: keys.into() }.into());
        let last = page.0.runner_state().unwrap().frame + frames;
        for _ in 0..frames {
            if page.0.runner_state().unwrap().frame < last {
                page.0.apply(RunnerCommand::PlayOrPause.into());
                page.0.apply(RunnerCommand::StepForward.into());
            }
        }
    }
    page.0.runner_state().unwrap().runner.pixel()
}

#[test]
fn a_closed_door_stops_the_runner_and_a_switch_on_the_way_opens_it() {
    let door = ("Door", [400, 136, 16, 64], "rx=gate; time=0.2");
    assert_eq!(drive(&mut map(&[door]), &[("R", 200)])[0], 400 - 11);
    let mut page = map(&[door, ("Switch", [100, 176, 24, 24], "tx=gate")]);
    assert!(drive(&mut page, &[("R", 200)])[0] > 500);
    assert!(page.text("events").contains("Switch 2 sends On on channel “gate”"), "{}", page.text("events"));
}

#[test]
fn a_keyed_door_opens_for_a_runner_who_has_picked_the_key_up() {
    let door = ("Door", [400, 136, 16, 64], "key=red; time=0.2");
    let mut page = map(&[door, ("Key", [100, 176, 24, 24], "key=blue")]);
    assert!(drive(&mut page, &[("R", 220)])[0] < 400);
    assert!(page.text("events").contains("Door 1 needs the red key"));
    assert!(page.text("problems").contains("the red key, which is nowhere"));
    assert!(drive(&mut map(&[door, ("Key", [100, 176, 24, 24], "key=red")]), &[("R", 220)])[0] > 420);
}

#[test]
fn a_lift_carries_the_runner_and_a_launcher_throws_it() {
    let [x, y] = drive(
        &mut map(&[
            ("Lift", [10, 196, 64, 12], "enter=true; time=1; to=3"),
            ("", [0; 4], ""),
            ("", [142, 102, 0, 0], ""),
        ]),
        &[("", 100)],
    );
    assert_eq!([x, y], [40 + 100, 96 - 20]);
    assert!(drive(&mut map(&[("Launcher", [26, 184, 28, 16], "push=true")]), &[("", 20)])[1] < 80);
}

#[test]
fn an_area_is_on_while_the_runner_is_in_it_and_an_exit_ends_the_level() {
    let mut page = map(&[
        ("Area", [100, 150, 48, 48], "tx=light"),
        ("Lamp", [0, 0, 24, 24], "rx=light"),
        ("Exit", [300, 150, 32, 48], ""),
    ]);
    drive(&mut page, &[("R", 200)]);
    let events = page.text("events");
    let places = ["Lamp 2 turns On", "Lamp 2 turns Off", "The level is over"].map(|sentence| events.find(sentence));
    assert!(places[0].is_some() && places.is_sorted(), "{events}");
}

#[test]
fn a_teleporter_moves_the_runner_and_spikes_kill_it() {
    let mut page = map(&[
        ("Teleporter", [100, 150, 32, 48], "to=2"),
        ("", [700, 170, 0, 0], ""),
        ("Damager", [850, 184, 32, 16], "push=true"),
    ]);
    assert!((800..900).contains(&drive(&mut page, &[("R", 200)])[0]));
    assert!(page.0.runner_state().unwrap().runner.dead);
}

#[test]
fn a_misspelling_is_a_problem_with_a_suggestion() {
    let place = [0, 0, 24, 24];
    let page = map(&[
        ("Swich", place, ""),
        ("Door", place, "wiat=2; move=upp"),
        ("If", place, "test=has kye"),
        ("Goblin", place, "hp=3"),
    ]);
    let problems = page.text("problems");
    for meant in ["Switch", "wait", "up", "has key"] {
        assert!(problems.contains(&format!("“{meant}” may have been meant")), "{meant}: {problems}");
    }
    assert!(!problems.contains("Goblin"), "{problems}");
}

#[test]
fn every_default_of_every_class_is_understood() {
    for class in CLASSES {
        let typed: Vec<String> =
            class.settings().map(|setting| format!("{}={}", setting.name, setting.default)).collect();
        let mut page = map(&[(class.name, [0, 0, 24, 24], &typed.join("; "))]);
        let problems = page.0.problems("");
        assert!(
            problems.iter().all(|problem| problem.rule != "misspelt" || problem.message.contains("needs")),
            "{problems:?}"
        );
        assert!(page.send(Command::Select { object: FIRST }).text("object").contains(class.summary));
        assert!(!page.0.paint().drawings.is_empty());
    }
}

#[test]
fn why_not_finds_the_wrong_channel_and_its_fix_opens_the_door() {
    let mut page = map(&[("Door", [400, 136, 16, 64], "rx=door"), ("Switch", [100, 176, 24, 24], "tx=dor")]);
    page.push(ObjectId::object(2)).send(Command::PlayOut).send(Command::Select { object: FIRST });
    page.click("why", "Try it on channel “door”").send(Command::PlayOut);
    assert!(page.text("object").contains("Open · On"), "{}", page.text("object"));
    assert!(page.text("what-if").contains(" from "), "{}", page.text("what-if"));
}

#[test]
fn the_showcase_has_no_problem_and_can_be_run_from_start_to_exit() {
    let mut page = examples::open("showcase.tmx");
    assert_eq!(page.0.problems(""), []);
    let mut trail = Vec::new();
    for _ in 0..40 {
        trail.push(drive(&mut page, &[("R", 60)]));
    }
    assert!(page.text("events").contains("The level is over"), "{trail:?}");
}

#[test]
fn problems_and_answers_use_the_words_of_tiled() {
    let place = [100, 100, 24, 24];
    let mut page = map(&[
        ("Switch", place, "tx=gate; send=never"),
        ("Door", place, "rx=gate"),
        ("Switch", place, "tx=nowhere"),
        ("Lamp", place, "rx=unsent"),
        ("Relay", place, "tx=gate"),
        ("Door", place, "rx=gate; locked=true; tx=gate"),
        ("Door", place, "key=red"),
        ("If", place, "tx=tracked"),
        ("If", place, "rx=tracked; every=1"),
    ]);
    let problems = page.0.problems("own.tmx");
    for rule in ["nobody-listens", "nobody-sends", "never-fires", "never-unlocked", "key-nowhere", "tracking-not-first"]
    {
        assert!(problems.iter().any(|problem| problem.rule == rule), "no {rule} in {problems:#?}");
    }
    let mut text: String = problems.iter().map(|problem| format!("{} {:?}\n", problem.message, problem.hint)).collect();
    for object in (1..=9).map(ObjectId::object) {
        page.send(Command::Select { object });
        text.extend(["problems", "object", "why", "conditions"].map(|panel| page.text(panel)));
    }
    assert!(text.contains("clear the sender's “tx”") && text.contains("has “send” set to never"), "{text}");
    for word in ["TX ID", "RX ID", "sector", "sprite", "busy time", "trigger flag", "enemy"] {
        assert_eq!(text.lines().find(|line| line.contains(word)), None);
    }
}

#[test]
fn the_debugger_calls_a_channel_by_its_word() {
    let mut page = map(&[("Switch", [100, 176, 24, 24], "tx=gate"), ("Door", [400, 136, 16, 64], "rx=gate")]);
    page.click("channels", "Channel “gate”").click("breakpoints", "Stop at a send on channel “gate”");
    assert!(page.text("breakpoints").contains("Anything is sent on channel “gate”"));
    assert!(page.text("events").contains("Only channel “gate”"));
}

#[test]
fn a_crowded_channel_is_paged_and_says_where_its_wires_are_cut() {
    let crowd =
        |count| map(&[("Switch", [100, 176, 24, 24], "tx=all"), ("Lamp", [400, 136, 24, 24], "rx=all")].repeat(count));
    let mut page = crowd(150);
    let cut = "Only the first 20000 pairs";
    page.click("channels", "Channel “all”");
    for panel in ["layers", "channels", "channel", "graph"] {
        assert!(page.text(panel).contains(cut), "{panel}");
    }
    assert!(!page.text("channel").contains("Lamp 300"));
    assert!(page.click("channel", "Next (50 more)").text("channel").contains("Lamp 300"));
    assert!(!crowd(100).text("channels").contains(cut));
}
