use levelscope_harness::page::{HALL_SWITCH, Page};
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_scene::Command;
use levelscope_scene::diagram::{Diagram, Ink, Shape};
use levelscope_scene::sheet::Block;
use levelscope_triggers::blood::numbers::{channel, command, sprite};
use levelscope_workshop::blood::Draft;

/// A switch for each pair of channels to receive and send on, where 0 is none.
pub fn switches(wiring: &[(i32, i32)]) -> Vec<u8> {
    let mut map = Draft::new((1.0, 1.0));
    map.rectangle((0.0, 0.0), (20.0, 20.0), &[]);
    for (index, &(rx, tx)) in (0..).zip(wiring) {
        let fields = [(RxId, rx), (TxId, tx), (Command, command::ON.into()), (TriggerOn, 1), (Push, 1)];
        map.sprite(sprite::TOGGLE_SWITCH, (f64::from(index % 6 * 3 + 2), f64::from(index / 6 % 6 * 3 + 2)), &fields);
    }
    map.save(false)
}

fn with_selection(wiring: &[(i32, i32)], sprite: u32) -> Page {
    let mut page = Page::of(switches(wiring));
    page.send(Command::Select { object: ObjectId::sprite(sprite) });
    page
}

fn diagram(page: &Page) -> Diagram {
    let diagram = |block| if let Block::Diagram { diagram } = block { Some(diagram) } else { None };
    page.0.sheet("graph").into_iter().find_map(diagram).unwrap()
}

/// What the boxes say, from left to right.
fn boxes(page: &Page) -> Vec<String> {
    let x = |shape: &Shape| if let Shape::Text { x, .. } = shape { Some(*x as i32) } else { None };
    let parts = diagram(page).parts.into_iter();
    let mut boxes: Vec<_> = parts.filter_map(|part| Some((part.shapes.iter().find_map(x)?, part.tip?))).collect();
    boxes.sort();
    boxes.into_iter().map(|(_, tip)| tip).collect()
}

fn lit_edges(page: &Page) -> usize {
    diagram(page).parts[0].shapes.iter().filter(|shape| matches!(shape, Shape::Stroke { ink: Ink::Live, .. })).count()
}

fn current(page: &Page) -> String {
    diagram(page).parts.into_iter().find(|part| part.current).unwrap().tip.unwrap()
}

#[test]
fn the_graph_runs_from_upstream_to_downstream_and_leaves_siblings_out() {
    let mut page = with_selection(&[(0, 100), (100, 101), (100, 0), (101, 102)], 1);
    let expected = [
        "Toggle switch 0, Off",
        "On, Channel 100",
        "Toggle switch 1, Off",
        "On, Channel 101",
        "Toggle switch 3, Off",
        "On, Channel 102",
        "No receiver",
    ];
    assert_eq!(boxes(&page), expected);
    page.click("graph", "On, Channel 100");
    assert_eq!(page.0.link().channel, Some(100));
    assert!(page.text("graph").contains("Toggle switch 2"));
}

#[test]
fn a_receiver_that_nobody_sends_to_says_so_and_a_ring_shows_each_member_once() {
    assert_eq!(boxes(&with_selection(&[(100, 0)], 0)), ["No sender", "Channel 100", "Toggle switch 0, Off"]);
    assert_eq!(boxes(&with_selection(&[(100, 101), (101, 102), (102, 100)], 0)).len(), 6);
    assert!(with_selection(&[(0, 0)], 0).text("graph").contains("not wired"));
}

#[test]
fn a_big_fan_is_folded_and_opens_up_to_the_bound() {
    let mut page = with_selection(&[[(0, 100)].as_slice(), &[(100, 0); 300]].concat(), 0);
    assert_eq!(boxes(&page).len(), 7);
    page.click("graph", "296 more…");
    assert!(page.text("graph").contains("182 more…") && page.text("graph").contains("nearest 120 boxes"));
    assert_eq!(boxes(page.click("graph", "Fold again")).len(), 7);

    let goes_on = with_selection(&[[(0, 100)].as_slice(), &[(100, 0); 9], &[(100, 101)]].concat(), 0);
    assert!(goes_on.text("graph").contains("Channel 101"));
}

#[test]
fn the_live_message_moves_along_as_the_user_steps() {
    let mut page = Page::vault();
    page.push(HALL_SWITCH).step(1);
    assert_eq!((current(&page).as_str(), lit_edges(&page)), ("Toggle switch 0, On", 0));
    page.step(1);
    assert_eq!((current(&page).as_str(), lit_edges(&page)), ("On, Channel 100", 1));
    page.step(1);
    assert_eq!((current(&page).as_str(), lit_edges(&page)), ("Door 1, Off, 3%", 2));
}

#[test]
fn the_graph_is_saved_as_svg() {
    let mut page = with_selection(&[(0, 100), (100, 0)], 0);
    let file = page.0.apply(Command::Export { name: "graph-svg".into() }).download.unwrap();
    let svg = String::from_utf8(file.bytes).unwrap();
    assert!(file.file_name.ends_with("-graph.svg") && svg.starts_with("<svg") && svg.contains(">Toggle switch 1<"));
}

#[test]
fn channels_are_listed_with_both_sides_and_the_free_numbers() {
    let mut page = Page::of(switches(&[(0, 100), (100, 102), (105, channel::EXIT.into())]));
    let list = page.text("channels").replace(" | \n", " ");
    let lines = [
        "Free: 101, 103–104, 106–1023",
        "Channel 4 | From Exit to the game | level exit",
        "Channel 100 | From Toggle switch 0 to Toggle switch 1",
        "Channel 102 | From Toggle switch 1 to nobody",
        "Channel 105 | From nobody to Exit",
    ];
    assert!(lines.iter().all(|line| list.contains(line)), "{list}");
    assert!(page.click("channels", "Only the 2 with one side").text("channels").contains("2 of 4 in use"));
    page.send(Command::set_option("_channels.search", "Switch 2"));
    assert!(page.text("channels").contains("1 of 4 in use"));
}
