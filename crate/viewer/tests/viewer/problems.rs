//! The Problems panel and "why not", as they read.

use levelscope_level::ObjectId;
use levelscope_viewer::Command;
use levelscope_workshop::blood::jammed;

use crate::page::Page;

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
    page.click("problems", "Try it");
    assert_says(&page, "problems", "Door 1 is locked, and nothing unlocks it.");
    page.click("problems", "Try it");
    assert_eq!(page.text("problems"), "");
}

#[test]
fn why_not_leads_from_one_mistake_to_the_next() {
    let mut page = Page::of(jammed());
    page.push(SWITCH).go_to(30).send(Command::Select { object: DOOR });
    assert_says(&page, "why", "Why is Door 1 not On?");
    assert_says(&page, "why", "sends on channel 140, which nothing listens on, while Door 1 listens on channel 104.");
    page.click("why", "Try it");
    assert_says(&page, "why", "Stops here: Door 1 is locked, and nothing unlocks it.");
    page.click("why", "Try it");
    assert_says(&page, "why", "Got through: Door 1 took On from One-way switch 0.");
}

#[test]
fn a_false_test_is_shown_with_what_it_asked() {
    let mut page = Page::vault();
    page.push(ObjectId::sprite(12)).send(Command::Select { object: ObjectId::sector(12) });
    assert_says(&page, "why", "“Player 1 has the Eye key”: no");
}
