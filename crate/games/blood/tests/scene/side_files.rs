use levelscope_harness::page::Page;
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_triggers::blood::side::{About, Comment, CustomDude, CustomItem, ItemEffect, ItemTarget, Operation};
use levelscope_triggers::catalogue::Category;

use super::room::{open, room};

/// A room with an item of type 190 that has these effects, after the player has tried to take it.
fn after_taking(effects: Vec<ItemEffect>) -> Page {
    let mut map = room(true, &[&[(Type, 190), (Statnum, 3)]]);
    let file = "ITEMS.ITM".into();
    let name = "Tonic".into();
    let category = Category::Health;
    let item = CustomItem {
        file,
        name,
        category,
        message: None,
        modes: [true; 4],
        shared: false,
        raises_limits: false,
        effects,
    };
    map.side.items.insert(190, item);
    let mut page = open(map);
    page.select(ObjectId::sprite(0));
    page.press("object", "Pick up");
    page.go_to(1);
    page
}

fn add(target: ItemTarget, slot: i32, amount: i32) -> ItemEffect {
    ItemEffect { amount, ..ItemEffect::new(Operation::Add, target, slot) }
}

#[test]
fn a_custom_item_is_named_and_acts() {
    let page =
        after_taking(vec![ItemEffect { max: Some(120), ..add(ItemTarget::Health, 0, 35) }, add(ItemTarget::Key, 2, 1)]);
    page.shows("object", &["Tonic 0 (Sprite 0 · type 190)", "Adds 35 to health, up to 120", "Gives the Eye key"]);
    page.shows("events", &["You pick up Tonic 0: Player 1's health 100 → 120, Eye key no → yes"]);
    page.shows("player", &["Health: [120]"]);
}

#[test]
fn an_item_stays_if_a_required_effect_can_do_nothing() {
    let at_full_health = ItemEffect { max: Some(100), required: true, ..add(ItemTarget::Health, 0, 35) };
    let page = after_taking(vec![add(ItemTarget::Armor, 0, 50), at_full_health]);
    page.shows("events", &["Tonic 0 is left lying: the player has no use for it"]);
    page.shows("player", &["Body armour: [0]"]);
}

#[test]
fn a_custom_dude_has_the_name_and_health_of_its_file_unless_the_sprite_says_otherwise() {
    let dude = |health| [(Type, 254), (Statnum, 6), (Data1, 1000), (Data4, health)];
    let mut map = room(true, &[&dude(0), &dude(7)]);
    map.side
        .dudes
        .insert(1000, CustomDude { file: "CDUD1000.CDU".into(), name: Some("Ghoul".into()), health: Some(60) });
    let mut page = open(map);
    let summary = "An enemy that a .cdu file describes. CDUD1000.CDU describes Ghoul, with 60 health.";
    for (number, health) in [(0, 60), (1, 7)] {
        page.select(ObjectId::sprite(number));
        page.shows(
            "object",
            &[&format!("Ghoul {number} (Custom dude {number})"), &format!("Health {health}. {summary}")],
        );
    }
}

#[test]
fn comments_get_a_layer_only_where_there_are_some() {
    let mut map = room(false, &[&[(Type, 20)]]);
    assert!(!open(map.clone()).all_of("layers").contains("Comments"));
    let about = Some(About::Object(ObjectId::sprite(0)));
    map.side.comments.push(Comment { text: "Opens the crypt".into(), at: (2048, 4096), about });
    let mut page = open(map);
    assert!(format!("{:?}", page.0.paint().drawings).contains("Opens the crypt"));
    page.select(ObjectId::sprite(0));
    page.shows("object", &["“Opens the crypt”"]);
    page.press("layers", "Comments");
    assert!(!format!("{:?}", page.0.paint().drawings).contains("Opens the crypt"));
}
