use levelscope_harness::page::{HALL_DOOR, HALL_SWITCH, Page};
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_render::kurbo::Shape as _;
use levelscope_scene::Command;
use levelscope_scene::diagram::{Chart, Ink, Shape};
use levelscope_scene::sheet::Block;
use levelscope_triggers::blood::numbers::{command, sprite};
use levelscope_workshop::blood::{Draft, vault};

/// The chart, once the timeline has read the whole run.
fn chart(page: &mut Page) -> Chart {
    page.0.sheet("timeline");
    page.settle();
    let chart = |block| if let Block::Chart { chart } = block { Some(chart) } else { None };
    page.0.sheet("timeline").into_iter().find_map(chart).unwrap()
}

fn lanes(page: &mut Page) -> Vec<String> {
    chart(page).strips[1..].iter().map(|strip| strip.label.to_string()).collect()
}

/// The first and last frame of a lane's bands.
fn on_from_to(chart: &Chart, lane: usize) -> (u32, u32) {
    let Shape::Fill { path, .. } = &chart.strips[lane + 1].shapes[0] else { panic!("no band") };
    (chart.first + path.bounding_box().x0 as u32, chart.first + (path.bounding_box().x1 - 0.5) as u32)
}

#[test]
fn lanes_follow_the_actions_until_the_user_chooses_and_the_choice_is_in_the_link() {
    let mut page = Page::vault();
    assert!(lanes(&mut page).is_empty());
    assert_eq!(lanes(page.push(HALL_SWITCH)), ["Toggle switch 0", "Door 1"]);
    page.click("timeline", "remove").send(Command::SelectChannel { channel: 100 }).click("timeline", "Add Channel 100");
    let mut other = Page::at_link(vault(), &page.0.link().to_fragment());
    assert_eq!(lanes(&mut other), ["Toggle switch 0", "Channel 100"]);
    assert!(lanes(other.click("timeline", "remove").click("timeline", "remove")).is_empty());
    assert_eq!(lanes(other.click("timeline", "Follow my actions")).len(), 2);
}

#[test]
fn a_door_moves_and_is_then_on_and_a_mark_goes_to_its_step() {
    let mut page = Page::vault();
    let chart = chart(page.push(HALL_SWITCH).go_to(100));
    assert_eq!([on_from_to(&chart, 0), on_from_to(&chart, 1)], [(1, 100), (31, 100)]);
    let moves =
        |lane: usize| chart.strips[lane].shapes.iter().any(|s| matches!(s, Shape::Stroke { ink: Ink::Good, .. }));
    assert_eq!([moves(1), moves(2)], [false, true]);

    page.send(chart.strips[2].pins[0].part.command.clone().unwrap());
    assert_eq!(page.clock(), "0.00 s, tick 0, step 4");
    page.send(chart.command.with_entry("61").unwrap());
    assert_eq!(page.clock(), "2.00 s, tick 240");
}

#[test]
fn what_was_read_bit_by_bit_is_what_a_fresh_page_reads_also_after_acting_in_the_past() {
    let mut page = Page::vault();
    page.send(Command::set_option("lanes", format!("{HALL_SWITCH},{HALL_DOOR},channel:100")));
    for frame in [5, 50, 20, 90, 70] {
        chart(page.push(HALL_SWITCH).go_to(frame));
    }
    let read = chart(page.push(HALL_SWITCH).go_to(140));
    assert_eq!(read, chart(&mut Page::at_link(vault(), &page.0.link().to_fragment())));
}

#[test]
fn a_zoomed_window_holds_the_present_and_knows_the_state_from_before_it() {
    let mut page = Page::vault();
    let chart = chart(page.push(HALL_SWITCH).go_to(1000).click("timeline", "2 s").click("timeline", "Earlier"));
    assert_eq!((chart.first, chart.length), (910, 60));
    assert_eq!(on_from_to(&chart, 1), (910, 969));
}

#[test]
fn a_long_busy_run_is_read_as_a_job_and_drawn_with_few_shapes() {
    let mut map = Draft::new((1.0, 1.0));
    map.rectangle((0.0, 0.0), (9.0, 9.0), &[]);
    let flickers =
        [(State, 1), (TxId, 101), (Command, command::TOGGLE.into()), (BusyTime, 1), (WaitTime, 1), (RxId, 7)];
    map.sprite(sprite::TRIGGER_GENERATOR, (4.0, 2.0), &flickers);
    let lamp: ObjectId = map.sprite(sprite::TOGGLE_SWITCH, (6.0, 2.0), &[(RxId, 101)]);
    let mut page = Page::of(map.save(false));
    page.send(Command::set_option("lanes", lamp)).go_to(9000).0.sheet("timeline");
    assert!(page.0.is_busy());

    let chart = chart(&mut page);
    let size = |shape: &Shape| match shape {
        Shape::Fill { path, .. } | Shape::Stroke { path, .. } => path.elements().len(),
        Shape::Text { .. } => 1,
    };
    let elements: usize = chart.strips[1].shapes.iter().map(size).sum();
    assert!(chart.strips[1].pins.is_empty() && (300..1500).contains(&elements), "{elements}");
}
