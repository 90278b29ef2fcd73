//! What the plan draws at each zoom, and how it folds and turns.

use levelscope_harness::page::Page;
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_render::raster::rasterise;
use levelscope_render::{Colour, Drawing, Lens, Point, Theme, Viewport};
use levelscope_scene::Command;
use levelscope_scene::sheet::Control;
use levelscope_triggers::blood::numbers::{channel, plane_bit, sprite};
use levelscope_workshop::blood::Draft;

const GRID: f64 = 1024.0;
const SEA_BED: ObjectId = ObjectId::sector(1);

fn viewport() -> Viewport {
    Viewport::new(800.0, 600.0, 1.0)
}

fn texts(page: &Page) -> Vec<String> {
    let text = |drawing| if let Drawing::Text { text, .. } = drawing { Some(text) } else { None };
    page.0.paint().drawings.into_iter().filter_map(text).collect()
}

fn says(page: &Page, text: &str) -> bool {
    texts(page).iter().any(|own| own == text)
}

/// A point of the plan, in steps of the draft's grid, on the screen.
fn on_screen(page: &Page, (x, y): (f64, f64)) -> Point {
    Lens::new(page.0.link().camera.unwrap(), viewport()).project(Point::new(x * GRID, y * GRID))
}

fn colour_at(page: &Page, at: (f64, f64)) -> Colour {
    let Point { x, y } = on_screen(page, at);
    Colour(rasterise(&page.0.paint().drawings, 800, 600).rgba.as_chunks::<4>().0[y as usize * 800 + x as usize])
}

fn zoom_to(page: &mut Page, percent: f64) -> &mut Page {
    let factor = percent / page.0.framing().zoom_percent;
    page.send(Command::Zoom { factor, x: 400.0, y: 300.0 })
}

/// A pool with its bed stored far to the east, and a room that nobody reaches further still.
fn pool(has_key: bool) -> Vec<u8> {
    let mut map = Draft::new((2.0, 2.0));
    map.rectangle((0.0, 0.0), (60.0, 40.0), &[]);
    map.rectangle((200.0, 0.0), (220.0, 20.0), &[(Underwater, 1)]);
    for x in 0..6 {
        map.rectangle((f64::from(400 + 4 * x), 0.0), (f64::from(402 + 4 * x), 2.0), &[]);
    }
    map.sprite(sprite::UPPER_WATER, (30.0, 20.0), &[(Data1, 1)]);
    map.sprite(sprite::LOWER_WATER, (210.0, 10.0), &[(Data1, 1)]);
    if has_key {
        map.sprite(sprite::FIRST_KEY, (215.0, 15.0), &[]);
    }
    map.save(false)
}

#[test]
fn floors_take_their_tones_in_both_themes() {
    let mut map = Draft::new((1.0, 1.0));
    let sky = (CeilingStat, plane_bit::SKY);
    for (x, fields) in (0..).zip([[(FloorZ, 4096)], [(FloorZ, 0)], [sky], [(Depth, 2)], [(DamageType, 1)]]) {
        map.rectangle((f64::from(8 * x), 0.0), (f64::from(8 * x + 8), 8.0), &fields);
    }
    let mut page = Page::of(map.save(false));
    let tones = |page: &Page| [4.0, 12.0, 20.0, 28.0, 36.0].map(|x| colour_at(page, (x, 6.0)));
    assert_eq!(tones(&page), [0xd8c19d, 0xf6ecd6, 0xc6deb4, 0xa9d8ee, 0xe9a096].map(Colour::rgb));
    page.0.resize(Viewport { theme: Theme::Dark, ..viewport() });
    assert_eq!(tones(&page), [0x6b645a, 0x9b927f, 0x32503d, 0x1a4866, 0x96504a].map(Colour::rgb));
}

#[test]
fn each_level_of_detail_adds_to_the_landmarks() {
    let mut map = Draft::new((16.0, 14.0));
    map.rectangle((0.0, 0.0), (40.0, 40.0), &[]);
    map.sprite(sprite::FIRST_KEY + 2, (24.0, 24.0), &[]);
    map.sprite(sprite::TOGGLE_SWITCH, (14.0, 24.0), &[(TxId, channel::EXIT.into()), (Push, 1), (TriggerOn, 1)]);
    map.sprite(sprite::TOGGLE_SWITCH, (24.0, 18.0), &[(TxId, 100), (Push, 1)]);
    let mut page = Page::of(map.save(false));
    for (percent, name) in [(10.0, None), (50.0, Some("Toggle switch")), (110.0, Some("Toggle switch 2"))] {
        let mut shown = texts(zoom_to(&mut page, percent));
        shown.sort();
        assert_eq!(shown, Vec::from_iter(["Exit", "Fire key", "Start"].into_iter().chain(name)), "at {percent}%");
    }

    let Point { x, y } = zoom_to(&mut page, 10.0).0.paint().drawings.into_iter().find_map(label_of_the_key).unwrap();
    assert_eq!(page.send(Command::Click { x, y }).0.link().selection, Some(ObjectId::sprite(0)));
}

fn label_of_the_key(drawing: Drawing) -> Option<Point> {
    match drawing {
        Drawing::Text { text, centre, .. } if text == "Fire key" => Some(centre),
        _ => None,
    }
}

#[test]
fn the_start_is_marked_at_the_start_sprite() {
    let mut map = Draft::new((2.0, 2.0));
    map.rectangle((0.0, 0.0), (40.0, 40.0), &[]);
    map.sprite(sprite::PLAYER_START, (30.0, 30.0), &[]);
    let page = Page::of(map.save(false));
    let near = on_screen(&page, (30.0, 30.0));
    let is_its_label = |drawing: &Drawing| matches!(drawing, Drawing::Text { text, centre, .. } if text == "Start" && centre.distance(near) < 250.0);
    assert!(page.0.paint().drawings.iter().any(is_its_label));
}

#[test]
fn a_sea_bed_folds_under_its_surface_but_not_in_a_link_without_the_setting() {
    let mut page = Page::of(pool(false));
    let fragment = page.0.link().to_fragment();
    assert!(fragment.contains("o.fold=1") && page.0.framing().zoom_percent > 30.0, "{fragment}");
    let Point { x, y } = on_screen(&page, (25.0, 15.0));
    page.send(Command::Click { x, y }).send(Command::Click { x, y });
    assert_eq!(page.0.link().selection, Some(SEA_BED));

    let mut stored = Page::at_link(pool(false), &fragment.replace("&o.fold=1", ""));
    assert_eq!(colour_at(stored.send(Command::Fit), (205.0, 5.0)), Colour::rgb(0x6fb0dc));
    assert!(on_screen(&stored, (400.0, 0.0)).x > 800.0, "a room that nobody reaches is left out of the fit");
}

#[test]
fn a_sea_bed_with_a_key_stays_apart_and_is_joined_by_a_letter() {
    let mut page = Page::of(pool(true));
    assert!(says(&page, "Skull key") && says(&page, "Under water: dive at A"), "{:?}", texts(&page));
    assert_eq!(texts(&page).iter().filter(|text| *text == "A").count(), 2);

    page.send(Command::Select { object: ObjectId::sprite(2) });
    let tip = page.0.pointed_at(Point::new(400.0, 300.0)).ground.unwrap();
    assert!(tip.starts_with("x 2201") || tip.starts_with("x 2200"), "the tip has the mapper's coordinates: {tip}");
}

#[test]
fn a_long_map_is_turned_and_north_turns_it_back() {
    let mut map = Draft::new((5.0, 5.0));
    map.rectangle((0.0, 0.0), (20.0, 200.0), &[]);
    let mut page = Page::of(map.save(false));
    let turned = page.0.framing().zoom_percent;
    let [Control::Button { label, command, .. }] = &page.0.status().view_controls[..] else { panic!("no button") };
    assert_eq!(label, "North");

    let Point { x, y } = on_screen(&page, (150.0, -4.0));
    page.send(Command::Click { x, y }).send(Command::Pin { command: levelscope_scene::PinCommand::Add });
    page.send(command.clone());
    assert!(page.0.framing().zoom_percent < turned && page.0.status().view_controls.is_empty());
    assert!(page.0.link().pins[0].at.distance(Point::new(4.0 * GRID, 150.0 * GRID)) < 4.0);
}

#[test]
fn a_click_on_the_leaf_of_a_sliding_door_selects_the_door() {
    let mut page = Page::vault();
    page.0.resize(viewport());
    let Point { x, y } = on_screen(page.send(Command::Fit), (20.0, 6.6));
    assert_eq!(page.send(Command::Click { x, y }).0.link().selection, Some(ObjectId::sector(8)));
}
