//! The Changes panel, when a level is saved again.

use levelscope_harness::page::Page;
use levelscope_harness::snapshot::picture;
use levelscope_render::Size;
use levelscope_viewer::FileMatch;
use levelscope_workshop::blood::{mill, mill_with_a_cut_wire, mill_with_a_trap};

const PANEL: &str = "changes";

fn saved(older: &Page, newer: Vec<u8>) -> Page {
    let mut newer = Page::of(newer);
    newer.0.carry_on_from(&older.0, FileMatch::SameName);
    newer.settle();
    newer
}

#[test]
fn it_tells_what_changed_and_what_that_has_broken() {
    insta::assert_snapshot!("changes", saved(&Page::of(mill()), mill_with_a_cut_wire()).text(PANEL));
}

#[test]
fn a_trap_comes_and_goes() {
    let trapped = saved(&Page::of(mill()), mill_with_a_trap());
    let text = trapped.text(PANEL);
    assert!(text.contains("New problems") && text.contains("you cannot get out"), "{text}");
    let text = saved(&trapped, mill()).text(PANEL);
    assert!(text.contains("Problems that are gone") && text.contains("A trap") && !text.contains("New"), "{text}");
}

#[test]
fn saving_again_without_a_change_keeps_the_last_changes() {
    let broken = saved(&Page::of(mill()), mill_with_a_cut_wire());
    assert_eq!(saved(&broken, mill_with_a_cut_wire()).text(PANEL), broken.text(PANEL));
}

#[test]
fn the_map_shows_the_older_save_the_newer_or_the_marks_of_both() {
    let mut page = saved(&Page::of(mill()), mill_with_a_cut_wire());
    let [before, both, after] =
        ["Before", "Both", "After"].map(|side| picture(&page.click(PANEL, side).0, Size::new(800.0, 600.0)));
    assert!(before != both && both != after && after != before);
}
