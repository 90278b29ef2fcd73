//! The Problems panel and "why not", as they read.

use levelscope_harness::examples;
use levelscope_harness::page::Page;
use levelscope_level::{Edit, Field, ObjectId, limits};
use levelscope_run::{Action, ActionKind, TICKS_PER_FRAME};
use levelscope_scene::Command;
use levelscope_triggers::blood::numbers::sprite;
use levelscope_viewer::Scenario;
use levelscope_workshop::blood::{Draft, jammed};

const SWITCH: ObjectId = ObjectId::sprite(0);
const DOOR: ObjectId = ObjectId::sector(1);

#[track_caller]
fn assert_says(page: &Page, panel: &str, words: &str) {
    assert!(page.text(panel).contains(words), "no {words:?} in:\n{}", page.text(panel));
}

#[test]
fn problems_are_found_again_after_each_fix() {
    let mut page = Page::of(jammed());
    assert!(!page.text("problems").contains("Error"));
    assert_says(&page, "problems", "One-way switch 0 sends on channel 140, but nothing else listens on it");
    assert_says(&page, "problems", "What if One-way switch 0 had “Sends on (TX ID)” set to 104?");
    page.click("problems", "Try it on channel 104");
    assert_says(&page, "problems", "Door 1 is locked, and nothing unlocks it.");
    page.click("problems", "Try it unlocked");
    assert_eq!(page.text("problems"), "");
}

#[test]
fn why_not_leads_from_one_mistake_to_the_next() {
    let mut page = Page::of(jammed());
    page.push(SWITCH).go_to(30).send(Command::Select { object: DOOR });
    assert_says(&page, "why", "Why hasn’t it opened?");
    assert_says(&page, "why", "sends on channel 140, which nothing listens on, while Door 1 listens on channel 104.");
    page.click("why", "Try it on channel 104");
    assert_says(&page, "why", "Something is locked\nDoor 1 is locked, and nothing unlocks it.");
    page.click("why", "Try it unlocked");
    assert_says(&page, "why", "It got through\nDoor 1 took On from One-way switch 0.");
}

#[test]
fn a_false_test_is_shown_with_what_it_asked() {
    let mut page = Page::vault();
    page.push(ObjectId::sprite(12)).send(Command::Select { object: ObjectId::sector(12) });
    assert_says(&page, "why", "The message is on its way\nOne-way switch 12 has not finished acting");
    page.click("why", "Finish the frame");
    assert_says(&page, "why", "“Player 1 has the Eye key”: no");
}

fn why_at_the_end(map: Vec<u8>, push_at: u32) -> String {
    let actions = vec![Action { tick: push_at, kind: ActionKind::Push { target: SWITCH } }];
    let scenario = Scenario { actions, ticks: push_at + 400, ..Scenario::default() };
    Page::of(map).0.report_why(DOOR, &scenario).unwrap()
}

#[test]
fn the_command_line_gives_the_number_of_a_tick() {
    let report = why_at_the_end(jammed(), 8);
    assert!(report.lines().any(|line| line.contains("Meant for it?") && line.ends_with(" tick 8")), "{report}");
    assert!(!report.lines().any(|line| line.ends_with("tick")), "{report}");
}

#[test]
fn why_reaches_the_end_of_the_longest_scenario() {
    let tick = limits::RUN_FRAMES * TICKS_PER_FRAME - 400;
    let report = why_at_the_end(jammed(), tick);
    assert!(report.contains(&format!("tick {tick}")), "{report}");
}

#[test]
fn an_offer_tells_its_side_effects() {
    let page = Page::of(jammed());
    assert_says(&page, "problems", "set to 104? It would then send to Door 1.");
}

#[test]
fn the_advice_for_the_loop_of_the_lesson_ends_it() {
    let starter = ObjectId::object(8);
    let ping = ObjectId::object(9);
    let mut page = examples::open("lessons/relays.tmx");
    page.push(starter).go_to(60).send(Command::Select { object: ObjectId::object(11) });
    assert_says(&page, "why", "The loop would end if Ping sent On");
    page.send(Command::Edit { edits: vec![Edit { object: ping, field: Field::Command, value: 1 }] }).go_to(60);
    assert!(!page.text("why").contains("would hang") && !page.text("events").contains("would hang"));
    assert_says(&page, "why", "It got through");
}

#[test]
fn our_own_limit_is_not_told_as_the_games_crash() {
    let mut draft = Draft::new((1.0, 1.0));
    draft.rectangle((0.0, 0.0), (4.0, 4.0), &[]);
    for channel in 100..400 {
        let fields = [
            (Field::RxId, channel),
            (Field::TxId, channel + 1),
            (Field::Command, 1),
            (Field::TriggerOn, 1),
            (Field::Push, 1),
        ];
        draft.sprite(sprite::TOGGLE_SWITCH, (2.0, 2.0), &fields);
    }
    let mut page = Page::of(draft.save(false));
    page.push(SWITCH).go_to(2).send(Command::Select { object: ObjectId::sprite(299) });
    assert_says(&page, "why", "Levelscope stops here, at a limit of its own: triggers nest more than 256 deep.");
    assert!(!page.text("why").contains("crash"));
}

#[test]
fn a_sprite_that_was_never_spawned_is_said_to_be_so() {
    let scenario = Scenario { ticks: 40, ..Scenario::default() };
    let answer = Page::vault().0.report_why("dude:3".parse().unwrap(), &scenario).unwrap();
    assert_eq!(answer, "dude:3 has not been spawned by tick 40.\n");
}

#[test]
fn a_key_that_is_left_out_is_named_and_can_be_brought_in() {
    let mut draft = Draft::new((1.0, 1.0));
    draft.rectangle((0.0, 0.0), (4.0, 4.0), &[]);
    draft.sprite(sprite::TOGGLE_SWITCH, (2.0, 2.0), &[(Field::Push, 1), (Field::Key, 1)]);
    draft.sprite(sprite::FIRST_KEY, (3.0, 3.0), &[(Field::LaunchSkill, 0b111)]);
    let mut page = Page::of(draft.save(false));
    page.push(SWITCH).go_to(2).send(Command::Select { object: SWITCH });
    assert_says(&page, "why", "which gives the key, is left out at this difficulty");
    assert!(!page.click("why", "Try it with this change").text("why").contains("left out"));
}
