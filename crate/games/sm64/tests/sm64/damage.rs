//! No source and no link may cause a panic or a hang.

use levelscope_harness::GAMES;
use levelscope_render::{Point, Viewport};
use levelscope_scene::{Command, SpaceCommand};
use levelscope_viewer::{Request, Viewer};
use proptest::prelude::*;
use proptest::sample::{Index, select as one_of};

use crate::garden::*;

const SPLINTERS: [&str; 22] = [
    "",
    "(",
    ")",
    "{",
    "}",
    ",",
    ";",
    "\"",
    "/*",
    "\\",
    "é",
    "-32768",
    "0x7FFFFFFFFFFFFFFF",
    "/ 0",
    "\n#if\n",
    "\n#endif\n",
    "\n#define OBJECT\n",
    "\n#include \"sm64.h\"\n",
    "RETURN()",
    "END_REPEAT()",
    "[",
    "=",
];

fn exercise(garden: &Garden, options: &[(&str, String)]) {
    let request = Request::Level { source: source(SCRIPT), example: None };
    let Ok(mut viewer) = Viewer::open(GAMES, &garden.tree(), &request, Viewport::new(400.0, 300.0, 1.0)).value else {
        return;
    };
    viewer.apply(Command::GoTo { frame: 80, step: None });
    options.iter().for_each(|(key, value)| drop(viewer.apply(Command::set_option(key, value))));
    viewer.apply(Command::Click { x: 200.0, y: 150.0 });
    for index in [CART, LIFT, SIGN, PIPE, 99] {
        select(&mut viewer, index);
        viewer.status().panels.iter().for_each(|panel| drop(viewer.sheet(panel.id)));
    }
    viewer.paint();
    viewer.apply(Command::Space { command: SpaceCommand::Enter });
    viewer.paint();
    viewer.pointed_at(Point::new(200.0, 150.0));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_sources_open_or_are_refused(
        wounds in prop::collection::vec((any::<Index>(), any::<Index>(), 0..12usize, one_of(&SPLINTERS[..])), 1..6)
    ) {
        let mut garden = Garden::new();
        for (file, place, length, splinter) in wounds {
            let file = file.index(garden.0.len());
            let text = garden.0.values_mut().nth(file).unwrap();
let mut letters = Vec::from_iter(text.chars());
let start = place.index(text.chars().count());
            letters.splice(start..letters.len().min(start + length), splinter.chars());
            *text = String::from_iter(letters);
        }
        exercise(&garden, &[]);
    }
}

#[test]
fn links_may_hold_anything() {
    for number in ["2147483647", "-2147483648", "255", "0", "x"] {
        let inputs = format!(
            "0:move,{number},{number},{number}/1:speed,1,{number}/1:climb,5,{number}/2:stars,{number}/3:delete,{number}"
        );
        let options =
            ["area", "act", "node", "cut", "probe", "parameters1", "frame"].map(|key| (key, number.to_owned()));
        exercise(&Garden::new(), &[&options[..], &[("inputs", inputs)]].concat());
    }
}

#[test]
fn bombs_are_cut_short_and_told() {
    let doubling = String::from_iter((0..40).map(|level| format!("#define B{level} B{0} + B{0}\n", level + 1)));
    let calls = (0..40)
        .map(|level| format!("const LevelScript s{level}[] = {{ JUMP_LINK(s{0}), JUMP_LINK(s{0}) }};\n", level + 1));
    let nested = format!("{}1{}", "(".repeat(200), ")".repeat(200));
    let cases = [
        (Garden::new().with(SCRIPT, "static", &(doubling + "static")).with(SCRIPT, "-600", "B0"), "expand to too much"),
        (Garden::new().and(SCRIPT, "#include \"script.c\"\n#include \"script.c\"\n"), "includes nest"),
        (Garden::new().with(SCRIPT, "-600", &nested), "not a number"),
        (Garden::new().with(SCRIPT, "RETURN()", "JUMP_LINK(garden_lawn_objects)"), "calls itself"),
        (
            Garden::new()
                .and(SCRIPT, &(String::from_iter(calls) + "const LevelScript s40[] = {};"))
                .with(SCRIPT, "RETURN()", "JUMP(s0)"),
            "too long",
        ),
    ];
    for (garden, complaint) in cases {
        let (_, problems) = garden.load();
        assert!(problems.iter().any(|problem| problem.contains(complaint)), "{complaint}: {problems:?}");
    }
}
