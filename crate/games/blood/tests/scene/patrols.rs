use levelscope_harness::page::Page;
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::ActionKind;
use levelscope_scene::Command;
use levelscope_triggers::blood::numbers::sprite;
use levelscope_workshop::blood::Draft;

const CULTIST: ObjectId = ObjectId::sprite(0);

/// A yard in which a cultist walks past a pillar, and a cell for the player that it cannot see into.
fn yard() -> Page {
    let mut draft = Draft::new((21.0, 1.0));
    let yard = draft.rectangle((0.0, 0.0), (16.0, 8.0), &[]);
    draft.hole(yard, &[(6.0, 4.0), (7.0, 3.8), (8.0, 4.0), (7.0, 6.0)]);
    draft.rectangle((20.0, 0.0), (22.0, 2.0), &[]);
    draft.sprite(sprite::TOMMY_CULTIST, (1.0, 4.0), &[(DudeFlag4, 1), (DudeAmbush, 1)]);
    draft.sprite(sprite::PATH_MARKER, (3.0, 3.9), &[(Data1, 1), (Data2, 2), (WaitTime, 10), (Clipdist, 4)]);
    draft.sprite(sprite::PATH_MARKER, (12.0, 3.9), &[(Data1, 2), (Data2, -2)]);
    let mut page = Page::of(draft.save(true));
    page.send(Command::Select { object: CULTIST });
    page
}

#[test]
fn a_map_with_patrols_offers_to_turn_them_on() {
    let mut page = yard();
    assert!(page.text("layers").contains("Turn patrols on"));
    let panel = page.click("object", "Turn patrols on").text("object");
    assert!(panel.contains("Now: on its way to Path marker 1") && panel.contains("approximation"), "{panel}");
    assert!(!page.text("layers").contains("Turn patrols on"));
    assert!(!Page::vault().text("layers").contains("patrols"));
}

#[test]
fn the_events_tell_of_a_walk_round_a_pillar() {
    let events = yard().click("object", "Turn patrols on").go_to(240).text("events");
    for told in
        ["reaches Path marker 1 (approximate)", "waits for 1", "turns back at Path marker 2, whose next ID is -2"]
    {
        assert!(events.contains(told), "{told}:\n{events}");
    }
}

#[test]
fn stepping_after_a_drag_comes_to_the_enemy_that_notices() {
    let mut page = yard();
    page.click("object", "Turn patrols on").send(Command::act(ActionKind::Drag {
        target: ObjectId::sector(0),
        x: 5000,
        y: 1000,
    }));
    let events = page.step(3).text("events");
    assert!(events.contains("notices Player 1 by sight") && events.contains("raises the alarm"), "{events}");
    assert!(page.text("object").contains("has left its patrol to fight"));
}
