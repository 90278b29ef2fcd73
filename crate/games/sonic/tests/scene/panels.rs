//! The text of the panels.

use levelscope_harness::page::Page;
use levelscope_render::Point;
use levelscope_scene::Command;
use levelscope_viewer::Viewer;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::meadow;
use crate::meadow::{INI, lines, open, open_with};

#[track_caller]
fn assert_says(viewer: &Viewer, panel: &str, expected: &[&str]) {
    let lines = lines(&viewer.sheet(panel));
    for text in expected {
        assert!(lines.iter().any(|line| line.contains(text)), "{text:?} is not in {lines:#?}");
    }
}

#[test]
fn pointing_at_the_ground_gives_its_solidity_and_angle() {
    let viewer = open(1);
    let tip = |x, y| viewer.pointed_at(Point::new(x, y)).ground.unwrap();
    assert_eq!(
        tip(670.5, 292.5),
        "670, 292 ($29E, $124) · solid from all sides, floor rising 45° to the right (angle $E0)"
    );
    assert!(tip(150.0, 310.0).contains("solid from the top") && tip(657.0, 289.0).ends_with("not solid"));
}

#[test]
fn a_pixel_is_taken_apart() {
    let mut viewer = open(2);
    assert_eq!(viewer.apply(Command::Click { x: 1385.0, y: 310.0 }).show_panel.as_deref(), Some("pixel"));
    let said = ["column 5, row 1", "Block: $01, flipped left to right", "Tile: $01, not flipped, low priority"];
    assert_says(&viewer, "pixel", &said);
    assert_says(&viewer, "pixel", &["Normal, line 1, colour 1", "#B6B6B6"]);
    viewer.apply(Command::Click { x: 20.0, y: 386.0 });
    assert_says(&viewer, "pixel", &["Water, line 2, colour 1", "#24926D"]);
}

#[test]
fn a_flipped_slope_shows_its_stored_and_its_true_angle() {
    let mut viewer = open(2);
    viewer.apply(Command::SetLayer { layer: "solid1".to_owned(), on: true });
    assert_eq!(viewer.apply(Command::Click { x: 865.0, y: 292.0 }).show_panel.as_deref(), Some("solidity"));
    let said =
        ["Surface: Rises 45° to the left", "Up, leaning 45° to the right", "Stored angle: $E0", "heights: 0 1 2 3 "];
    assert_says(&viewer, "solidity", &said);
}

#[test]
fn overview_tells_what_the_level_holds_and_solidity_what_is_solid() {
    let mut page = Page(open(2));
    page.shows("overview", &["Overview (Sonic 1)", "# Start to finish", "Start", "# Surroundings", "Water"]);
    let panel = page.0.status().panels.into_iter().find(|panel| panel.id == "level-solidity").unwrap();
    assert!(page.0.status().legend.is_empty());
    page.send(panel.opening.unwrap());
    assert_eq!(page.0.status().legend.len(), 3);
    assert!(
        page.text(panel.id).contains("You can stand on it, and jump up through it | 4\n"),
        "{}",
        page.text(panel.id)
    );
    // Without a spot, the released panel shows the same.
    assert_eq!(page.text("solidity"), page.text(panel.id));
}

#[test]
fn pieces_are_counted() {
    let mut viewer = open(1);
    viewer.apply(Command::set_option("pieces", "tile"));
    let captions = lines(&viewer.sheet("pieces"));
    let uses: usize = captions.iter().filter_map(|line| line.split_once('×')?.1.parse::<usize>().ok()).sum();
    assert_eq!(uses, 2 * meadow::WIDTH * meadow::HEIGHT / 64);
    // The ledge is four blocks long.
    viewer.apply(Command::set_option("pieces", "block"));
    viewer.apply(Command::set_option("piece", "block:1"));
    assert_says(&viewer, "pieces", &["$01 ×4", "Foreground: 4 uses in 1 cell: (0,"]);
}

/// The meadow under another act's name, with this foreground of 7 × 3 cells.
fn with_foreground(act: &str, cells: [u8; 21], objects: &[u8]) -> Viewer {
    let named = format!("[{act}]\ndisplayname=Meadow Zone Act 1");
    let project = meadow::project_text().replace("[Meadow Zone Act 1]", &named);
    let files = [
        (INI, project.into()),
        ("levels/foreground1.bin", [&[6, 2], &cells[..]].concat()),
        ("levels/objects1.bin", [objects, &[0xFF, 0xFF, 0, 0, 0, 0]].concat()),
        ("_maps/Floating Blocks and Doors.asm", b"Map: dc.w Frame-Map\nFrame: dc.b 1\n dc.b 0, 0, 0, 1, 0\n".to_vec()),
    ];
    open_with(1, &files)
}

#[test]
fn the_second_chunk_of_a_loop_is_in_use() {
    const LOOP: u8 = 0x80;
    let mut cells = [0; 21];
    cells[8] = LOOP | 3;
    let mut viewer = with_foreground("Green Hill Zone Act 1", cells, &[]);
    viewer.apply(Command::set_option("piece", "chunk:4"));
    assert_says(&viewer, "pieces", &["$03 ×1", "$04 ×1", "$05 ×0", "Behind a loop, on path 2: 1 use in 1 cell: (1,"]);
}

#[test]
fn a_chunk_that_the_games_code_places_is_in_use() {
    let mut viewer = with_foreground("Labyrinth Zone Act 3", [0; 21], &[]);
    viewer.apply(Command::set_option("piece", "chunk:7"));
    assert_says(&viewer, "pieces", &["Foreground, at another time: 1 use in 1 cell: (6,"]);
}

#[test]
fn a_tile_that_only_an_object_is_drawn_from_is_in_use() {
    let mut viewer = with_foreground("Spring Yard Zone Act 1", [0; 21], &[1, 0, 0, 0, 0x56, 0]);
    viewer.apply(Command::set_option("pieces", "tile"));
    viewer.apply(Command::set_option("piece", "tile:1"));
    assert_says(&viewer, "pieces", &["Objects: 1 use in 1 cell: (1,"]);
}

#[test]
fn an_act_of_the_games_gets_their_wrap_and_water() {
    let renamed =
        meadow::project_text().replace("[Meadow Zone Act 1]", "[Labyrinth Zone Act 3]\ndisplayname=Meadow Zone Act 1");
    let viewer = open_with(1, &[(INI, renamed.into())]);
    assert_eq!(viewer.framing().level.height, 2048.0);
    assert_says(&viewer, "layers", &["In the game the water starts at $900", "wraps this act at 2048 px"]);
}

const LAYERS: [&str; 10] =
    ["fg", "bg", "bg-repeated", "water", "solid1", "solid2", "grid", "tile-grid", "objects", "backdrop"];
const OPTIONS: [&str; 9] =
    ["palette", "water-palette", "water-line", "wrap", "fade", "piece", "pieces", "_pieces-page", "swapped"];
const VALUES: [&str; 11] =
    ["0", "1", "129", "65535", "-1", "99999999999", "x", "tile", "chunk:65535", "tile:2047", "block:9"];
const FILES: [&str; 5] =
    ["levels/foreground1.bin", "levels/background.bin", "art/blocks.bin", "art/chunks.bin", "collision/heights.bin"];

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    /// Options come from links, and files from anywhere.
    #[test]
    fn no_options_or_damage_stop_the_level_from_showing(
        layers in prop::sample::subsequence(&LAYERS, 0..=LAYERS.len()),
        options in prop::collection::vec((select(&OPTIONS), select(&VALUES)), 0..6),
        (file, at, byte, is_cut) in (select(&FILES), any::<Index>(), any::<u8>(), any::<bool>()),
        (factor, x, y) in (0.001..40.0, -50.0..1600.0, -50.0..600.0),
    ) {
        let mut bytes = meadow::read(file);
        *at.get_mut(&mut bytes) = byte;
        bytes.truncate(if is_cut { at.index(bytes.len()) } else { bytes.len() });
        let mut viewer = open_with(1, &[(file, bytes)]);
        meadow::set(&mut viewer, &layers, &options);
        viewer.apply(Command::Click { x, y });
        viewer.apply(Command::Zoom { factor, x, y });
        viewer.paint();
        viewer.pointed_at(Point::new(x, y));
        for panel in ["layers", "pixel", "solidity", "pieces"] {
            prop_assert!(!viewer.sheet(panel).is_empty(), "{}", panel);
        }
    }
}
