use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_render::Drawing;
use levelscope_scene::{Command, LevelRef};
use levelscope_sonic::model::definitions::Source;
use serde_json::json;

use crate::project::*;

fn picture(id: u8, subtype: u8, flips: u16) -> ([f64; 2], PixelRow) {
    drawn(&open(&project(id, subtype, flips), SONLVL).unwrap()).unwrap()
}

/// A row with eight pixels of each colour.
fn tiles(colours: &[Option<[u8; 3]>]) -> PixelRow {
    colours.iter().flat_map(|colour| [*colour; 8]).collect()
}

#[test]
fn an_ini_section_draws_a_frame_in_its_palette_line() {
    assert_eq!(picture(1, 0, 0), ([0.0, -12.0], tiles(&[colour(1, 2), colour(1, 3)])));
    assert_eq!(picture(1, 0, X_FLIP | Y_FLIP), ([-16.0, 4.0], tiles(&[colour(1, 3), colour(1, 2)])));
    let defaults = definitions(&project(1, 0, 0), SONLVL).of(1)[0].defaults;
    assert_eq!((defaults.subtype, defaults.remember), (0x1F, true));
}

#[test]
fn binary_mappings_shifted_art_and_bitmaps_are_drawn() {
    assert_eq!(picture(3, 0, 0), ([-8.0, 0.0], tiles(&[colour(0, 2)])));
    assert_eq!(picture(4, 0, 0), ([0.0, 0.0], vec![colour(0, 5), None]));
}

#[test]
fn a_character_takes_its_tiles_through_a_dplc() {
    let mut viewer = open(&project(0, 0, 0), SONLVL).unwrap();
    viewer.apply(Command::SetLayer { layer: "starts".into(), on: true });
    assert_eq!(drawn(&viewer), Some(([46.0, 46.0], tiles(&[colour(0, 3)]))));
}

#[test]
fn xml_conditions_choose_among_images() {
    assert_eq!(picture(2, 0x02, 0), ([-4.0, -4.0], tiles(&[colour(0, 1)])));
    assert_eq!(picture(2, 0, Y_FLIP).1, tiles(&[colour(2, 2), colour(2, 3)]));
    let small = tiles(&[colour(0, 1)]);
    let gap = vec![None; 4];
    let reversed = [tiles(&[colour(2, 3), colour(2, 2)]), gap.clone(), small.clone()].concat();
    assert_eq!(picture(2, 0x12, 0), ([-24.0, -4.0], reversed));
    assert_eq!(picture(2, 0x12, X_FLIP), ([-4.0, -4.0], [small, gap, tiles(&[colour(2, 2), colour(2, 3)])].concat()));
}

#[test]
fn xml_properties_become_fields() {
    let meaning = |subtype| report(&project(2, subtype, 0), SONLVL)["objects"][0]["meaning"].clone();
    let fields =
        json!([{ "name": "Glow", "mask": 3, "text": "Blinking" }, { "name": "Bulbs", "mask": 0x30, "text": "3" }]);
    assert_eq!(meaning(0x23)["fields"], fields);
    assert_eq!(meaning(0x01)["decoding"], "unexplained");
    assert_eq!(meaning(0x80)["subtype_name"], "Broken");
}

#[test]
fn code_gives_way_to_a_list_then_the_table_then_a_labelled_box() {
    let tree = project(6, 0, 0);
    let definitions = definitions(&tree, SONLVL);
    let naming = |id| definitions.naming(id).map(|first| (first.name.as_str(), first.source.clone())).unwrap();
    assert_eq!(naming(5), ("Gate", Source::FallbackList(LIST.into())));
    assert_eq!(picture(5, 0x20, 0).1, shades(&[5, 4, 3, 2]));
    assert_eq!(naming(0x11), ("Bridge", Source::BuiltIn));
    assert_eq!(definitions.explaining(0x11, 12).unwrap().bitfields[0].text(12), Some("12"));
    // The list has a whistle under this ID.
    assert_eq!(naming(6), ("Paper Kite", Source::Code("Hack.Common.PaperKite".into())));
    let drawings = open(&tree, SONLVL).unwrap().paint().drawings;
    assert!(drawings.iter().any(|drawing| matches!(drawing, Drawing::Text { text, .. } if text == "Paper Kite")));
}

#[test]
fn the_table_draws_from_the_projects_own_files() {
    let mut tree = project(0x11, 2, 0);
    // In Nemesis: one tile, and one code, `0`, for a row of colour 4.
    tree.insert("artnem/GHZ Bridge.nem", vec![0, 1, 0x84, 0x71, 0, 0xFF, 0, 0]);
    tree.insert("_maps/Bridge.asm", text("maps/lamp.asm").into());
    let logs = tiles(&[colour(2, 4), None, colour(2, 4)]);
    assert_eq!(drawn(&open(&tree, SONLVL).unwrap()), Some(([-20.0, -4.0], logs)));
}

#[test]
fn the_table_leaves_alone_an_id_that_a_hack_has_reused() {
    assert_eq!(definitions(&project(0x71, 0, 0), SONLVL).of(0x71).len(), 1);
}

#[test]
fn a_host_that_fetches_on_request_gets_the_same_art_in_a_few_rounds() {
    let whole = project(2, 0, 0);
    let mut fetched = FileTree::open_ended();
    let source = LevelRef { file: SONLVL.into(), level: Some("Lantern Zone".into()) };
    for _ in 0..6 {
        for file in GAMES.load_level(&fetched, &source).needs {
            match whole.load(|reader| reader.bytes(&file).map(<[u8]>::to_vec)).value {
                Ok(bytes) => fetched.insert(&file, bytes),
                Err(_) => fetched.refuse(&file, "the file is missing"),
            }
        }
    }
    let loaded = GAMES.load_level(&fetched, &source);
    assert_eq!(loaded.needs, Vec::<String>::new());
    let level: levelscope_sonic::model::Level = loaded.value.unwrap().downcast().unwrap();
    assert_eq!(level.definitions.of(2)[0].looks, definitions(&whole, SONLVL).of(2)[0].looks);
}
