//! The ways in which Tiled saves a map, and those that are refused.

use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use levelscope_harness::page::Page;
use levelscope_harness::{GAMES, examples};
use levelscope_level::terrain::Frame;
use levelscope_scene::{Command, LevelRef, RunnerCommand};

use crate::project::{BLUE, Project, RED};

const MIRRORED: u32 = 1 << 31;
/// Grass, a rock, the rock mirrored, and nothing.
const CELLS: [u32; 4] = [1, 13, 13 | MIRRORED, 0];
const SIDE: usize = 32;

fn tmx(attributes: &str, layers: &str) -> String {
    format!(
        "<map {attributes} width='4' height='1' tilewidth='32' tileheight='32'>\
         <tileset firstgid='1' source='tiles/land.tsx'/>{layers}</map>"
    )
}

fn layer(data: &str) -> String {
    format!("<layer id='1' name='Tiles' width='4' height='1'>{data}</layer>")
}

fn csv() -> String {
    layer(&format!("<data encoding='csv'>{}</data>", CELLS.map(|cell| cell.to_string()).join(",")))
}

/// RGBA pixels, row by row.
fn picture(file: &str, text: &str) -> Result<Vec<u8>, String> {
    let mut tree = examples::tree();
    tree.insert(file, text.into());
    let level = GAMES
        .load_level(&tree, &LevelRef { file: file.into(), level: None })
        .value
        .map_err(|error| error.to_string())?;
    let mut pixels = Vec::new();
    level.raw_image(&[], Frame::Stored).unwrap().unwrap().write(&mut pixels).unwrap();
    Ok(pixels)
}

fn orthogonal(layers: &str) -> Vec<u8> {
    picture("own.tmx", &tmx("orientation='orthogonal'", layers)).unwrap()
}

#[test]
fn every_encoding_gives_the_same_picture() {
    let bytes: Vec<u8> = CELLS.into_iter().flat_map(u32::to_le_bytes).collect();
    let (mut zlib, mut gzip) =
        (ZlibEncoder::new(Vec::new(), Compression::best()), GzEncoder::new(Vec::new(), Compression::best()));
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    // One frame of one block that is not compressed.
    let zstd = [&[0x28, 0xB5, 0x2F, 0xFD, 0x20, 16, 16 << 3 | 1, 0, 0], &bytes[..]].concat();
    let packed = [("", bytes), ("zlib", zlib.finish().unwrap()), ("gzip", gzip.finish().unwrap()), ("zstd", zstd)];
    let packed = packed.map(|(name, bytes)| {
        let text = base64::engine::general_purpose::STANDARD.encode(bytes);
        format!("<data encoding='base64' compression='{name}'>\n  {text}\n</data>")
    });
    let elements = format!("<data>{}</data>", CELLS.map(|cell| format!("<tile gid='{cell}'/>")).concat());
    let expected = orthogonal(&csv());
    for data in packed.into_iter().chain([elements]) {
        assert!(orthogonal(&layer(&data)) == expected, "{data}");
    }
}

#[test]
fn a_flipped_tile_is_mirrored_and_an_empty_cell_is_clear() {
    let pixels = orthogonal(&csv());
    let cell = |column: usize| pixels.chunks(4 * SIDE).skip(column).step_by(CELLS.len());
    assert!(cell(1).flatten().any(|&byte| byte != 0) && cell(1).ne(cell(2)));
    assert!(cell(1).zip(cell(2)).all(|(row, mirrored)| row.chunks(4).eq(mirrored.chunks(4).rev())));
    assert!(cell(3).flatten().all(|&byte| byte == 0));
}

#[test]
fn a_group_hands_its_opacity_and_visibility_down() {
    let alpha =
        |attributes: &str| orthogonal(&format!("<group id='2' {attributes}>{}</group>", csv()))[20 * 4 * SIDE * 4 + 3];
    assert_eq!([alpha(""), alpha("visible='0'")], [255, 0]);
    assert!(alpha("opacity='0.5'").abs_diff(128) <= 1);
}

#[test]
fn what_is_not_read_is_refused_by_name() {
    for (file, text, named) in [
        ("own.tmx", tmx("orientation='spherical'", &csv()), "spherical"),
        ("own.tmx", tmx("orientation='hexagonal' hexsidelength='-4'", &csv()), "hexsidelength"),
        ("own.tmx", tmx("orientation='oblique' skewx='32' skewy='32'", &csv()), "flatten"),
        ("own.tmj", r#"{"type": "map", "#.to_owned(), "JSON"),
        ("own.tmj", "// A note\n{}".to_owned(), "JSON"),
        ("own.json", r#"{"name": "x"}"#.to_owned(), "not a Tiled map"),
        ("own.tsj", r#"{"type": "tileset", "tilewidth": 8}"#.to_owned(), "a Tiled tileset, not a map"),
        ("own.tmx", "<map".to_owned(), "XML"),
    ] {
        let error = picture(file, &text).unwrap_err();
        assert!(error.contains(file) && error.contains(named), "{error}");
    }
}

#[test]
fn jpeg_gif_and_bmp_are_read() {
    for file in ["jpg.tmx", "gif.tmx", "bmp.tmx"] {
        let picture = Project::new().picture(file);
        for (place, colour) in [([4, 4], RED), ([28, 4], BLUE), ([4, 28], BLUE), ([28, 28], RED)] {
            let pixel = picture.at(place);
            assert!(pixel.iter().zip(colour).all(|(own, wanted)| own.abs_diff(wanted) <= 3), "{file}: {pixel:?}");
        }
    }
}

#[test]
fn a_picture_that_cannot_be_read_costs_only_its_tiles() {
    for (bytes, cause) in [("<svg/>", "not a PNG, JPEG, GIF or BMP"), ("GIF89a", "not a whole picture")] {
        let problems = Project::new().with("tiles.gif", bytes).problems("gif.tmx");
        assert!(problems.contains("tiles.gif") && problems.contains(cause), "{problems}");
    }
}

/// A map of two cells of tile 0, whose animation shows tile 1.
fn reeds() -> Page {
    let tileset = "<tileset firstgid='1' name='Reeds' tilewidth='32' tileheight='32' tilecount='3' columns='3'>\
                   <image source='reeds.png' width='96' height='32'/><tile id='0'><animation>\
                   <frame tileid='0' duration='100'/><frame tileid='1' duration='100'/></animation></tile></tileset>";
    let text = format!(
        "<map orientation='orthogonal' width='4' height='1' tilewidth='32' tileheight='32'>{tileset}{}</map>",
        layer("<data encoding='csv'>1,1,0,0</data>")
    );
    let mut tree = examples::tree();
    tree.insert("own.tmx", text.into());
    examples::open_in(&tree, "own.tmx").unwrap()
}

#[test]
fn a_frame_of_an_animated_tile_is_in_use() {
    let mut page = reeds();
    page.send(Command::set_option("pieces", "tile")).send(Command::set_option("piece", "tile:1"));
    let said = format!("{:?}", page.0.sheet("pieces"));
    for expected in ["1 ×2", "2 ×0", "Tiles, as a frame of tile 0: 2 uses in 2 cells"] {
        assert!(said.contains(expected), "{expected:?} is not in {said}");
    }
}

#[test]
fn hidden_water_still_slows_the_runner() {
    let layers = format!(
        "<properties><property name='water' type='int' value='-200'/></properties>{}\
         <objectgroup id='2'><object id='1' type='Start' x='16' y='-40'/></objectgroup>",
        csv()
    );
    let mut tree = examples::tree();
    tree.insert("own.tmx", tmx("orientation='orthogonal'", &layers).into());
    let mut page = examples::open_in(&tree, "own.tmx").unwrap();
    page.send(Command::SetLayer { layer: "water".into(), on: false });
    page.send(RunnerCommand::PutAtStart.into()).send(RunnerCommand::StepForward.into());
    assert!(page.0.runner_state().unwrap().runner.under_water);
}
