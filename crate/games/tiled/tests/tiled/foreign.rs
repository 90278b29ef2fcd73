//! Maps that were made for other games.

use crate::project::{Project, assert_says};

/// How many findings the map has, and whether it is wired.
fn judged(project: &Project, file: &str) -> (usize, bool) {
    let scene = project.level(file).into_scene();
    (scene.findings().len(), scene.wiring().is_some())
}

fn of_objects(objects: &[(&str, &[(&str, &str)])]) -> (usize, bool) {
    let object = |(class, properties): &(&str, &[(&str, &str)])| {
        let properties: String =
            properties.iter().map(|(name, value)| format!("<property name='{name}' value='{value}'/>")).collect();
        format!("<object type='{class}' width='8' height='8'><properties>{properties}</properties></object>")
    };
    judged(
        &Project::of_map("", &format!("<objectgroup>{}</objectgroup>", String::from_iter(objects.iter().map(object)))),
        "own.tmx",
    )
}

#[test]
fn another_games_door_is_only_an_object() {
    let project = Project::new();
    assert_eq!(judged(&project, "foreign-door.tmx"), (0, false));
    assert_says(&project.open("foreign-door.tmx"), "overview", &["taken for another game's map"]);
    assert_eq!(of_objects(&[("warp", &[("tx", "3"), ("ty", "4")]), ("doors", &[]), ("Start", &[])]), (0, false));
}

#[test]
fn without_a_channel_our_own_objects_work_unchecked() {
    assert_eq!(of_objects(&[("Door", &[("key", "red")])]), (0, true));
}

#[test]
fn one_channel_makes_the_whole_map_ours() {
    let sound = [("Switch", &[("tx", "gate")][..]), ("Door", &[("rx", "gate")])];
    assert_eq!(of_objects(&sound), (0, true));
    assert_eq!(of_objects(&[sound[0], sound[1], ("Lamb", &[])]), (1, true));
}
