//! The one search, and the Objects panel's filter.

use levelscope_harness::page::Page;
use levelscope_level::ObjectId;
use levelscope_scene::Command;
use levelscope_scene::sheet::{Block, Item};

use crate::kept_links::open;

/// Each line that the search offers, with the title of its part.
fn search(page: &mut Page, typed: &str) -> Vec<(String, Item)> {
    page.send(Command::set_option("_search", typed));
    let mut lines = Vec::new();
    for block in page.0.sheet("search") {
        let Block::Part { title, blocks, .. } = block else { panic!("{block:?} is not a part") };
        let [Block::List { items }] = &blocks[..] else { panic!("{blocks:?} is not one list") };
        assert!(items.iter().all(|item| item.command.is_some() && item.glyph.is_some() && !item.aside.is_empty()));
        lines.extend(items.iter().map(|item| (title.clone(), item.clone())));
    }
    lines
}

/// Takes the first line, as Enter does, and returns its part and its text.
fn choose(page: &mut Page, typed: &str) -> String {
    let (part, item) = search(page, typed).remove(0);
    page.send(item.command.unwrap()).send(Command::set_option("_search", ""));
    format!("{part}: {}", item.text)
}

#[test]
fn objects_channels_and_commands_are_found() {
    let mut page = open("example=showcase");
    assert_eq!(choose(&mut page, "CASTLE_door"), "In this level: Castle door");
    assert_eq!(choose(&mut page, "portculis"), "In this level: Portcullis");
    assert_eq!(choose(&mut page, "channel gate"), "Channels: Channel “gate”");
    assert_eq!(choose(&mut page, "grid of tiles"), "Commands: Show grid of tiles");
    assert_eq!(choose(&mut page, "grid of tiles"), "Commands: Hide grid of tiles");
    assert_eq!(choose(&mut page, "object:1"), "In this level: Button");
    assert_eq!(choose(&mut page, "push"), "Commands: Push");
    assert_eq!(search(&mut page, "")[0].1.text.to_string(), "Overview");
    assert!(search(&mut page, "zzzz").is_empty());
}

#[test]
fn the_rest_of_a_long_list_opens_in_objects() {
    let mut page = open("example=showcase");
    let lines = search(&mut page, "object");
    let (_, last) = lines.into_iter().rfind(|(part, _)| part == "In this level").unwrap();
    let count = page.0.list_objects().len();
    assert_eq!(last.text.to_string(), format!("Show all {count}"));
    assert_eq!(page.0.apply(last.command.unwrap()).show_panel.as_deref(), Some("objects"));
    page.shows("objects", &[&format!("{count} of {count} objects")]);
}

#[test]
fn hits_are_marked_on_the_plan_and_in_3d_while_the_draft_is_set() {
    for link in ["example=vault", "example=vault&eye=9000,6000,16000,10,-40"] {
        for draft in ["_search", "_objects.search"] {
            let mut page = open(link);
            let plain = page.0.paint().drawings.len();
            assert!(page.send(Command::set_option(draft, "sprite")).0.paint().drawings.len() > plain, "{link}");
            assert_eq!(page.send(Command::set_option(draft, "")).0.paint().drawings.len(), plain);
        }
    }
}

#[test]
fn an_object_of_another_act_or_area_is_found_and_visited() {
    let mut page = open("example=garden&level=garden");
    assert!(choose(&mut page, "star act 2").starts_with("Elsewhere: "));
    assert_eq!(page.0.link().options["act"], "2");
    assert!(choose(&mut page, "bhv_door").starts_with("Elsewhere: Door"));
    assert_eq!(page.0.link().options["area"], "2");
    assert_eq!(page.0.link().selection, Some(ObjectId::object(1)));
}

#[test]
fn a_filter_stays_in_its_area() {
    let mut page = open("example=garden&level=garden");
    page.click("objects", "Cart").shows("objects", &["[Search objects] [x Only Cart]"]);
    page.send(Command::set_option("area", 2)).shows("objects", &["[Search objects]", "Warp pipe"]);
}
