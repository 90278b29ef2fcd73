//! What is drawn.

use std::io::Cursor;

use levelscope_harness::GAMES;
use levelscope_level::terrain::Frame;
use levelscope_render::raster::rasterise;
use levelscope_render::{Drawing, Viewport};
use levelscope_scene::Command;
use levelscope_viewer::PictureFormat;

use crate::meadow;
use crate::meadow::{HEIGHT, Screen, WIDTH, open, open_with, set};

const SKY: u32 = 0x6DB6FFFF;
const GRASS: u32 = 0x49B624FF;
const EARTH: u32 = 0x924924FF;
const STONE: u32 = 0xB6B6B6FF;
const CLOUD: u32 = 0xFFFFFFFF;
const WET_SKY: u32 = 0x246DB6FF;
const SOLID_TOP: u32 = 0xE69F00FF;
const SOLID_ALL: u32 = 0xF4F4F4FF;

fn screen(act: u8, layers: &[&str], options: &[(&str, &str)]) -> Screen {
    let mut viewer = open(act);
    set(&mut viewer, layers, options);
    Screen::of(&viewer)
}

#[test]
fn terrain_is_exact_at_first() {
    let screen = Screen::of(&open(1));
    assert_eq!([383, 384, 391, 392].map(|y| screen.at(20, y)), [SKY, GRASS, GRASS, EARTH]);
    assert_eq!([screen.at(150, 310), screen.at(670, 292), screen.at(128, 96)], [STONE, GRASS, SKY]);
}

#[test]
fn planes_and_priorities_are_shown_apart() {
    let seen = |screen: Screen| [screen.at(128, 96), screen.at(150, 310), screen.at(1090, 340)];
    assert_eq!(seen(screen(1, &["bg"], &[])), [CLOUD, 0, 0]);
    assert_eq!(seen(screen(1, &["fg"], &[("priority", "low")])), [0, STONE, 0]);
    assert_eq!(seen(screen(1, &["fg"], &[("priority", "high")])), [0, 0, STONE]);
    // The background uses only its top row of cells, so that is what repeats.
    assert_eq!(["bg", "bg-repeated"].map(|layer| screen(1, &[layer], &[]).at(128, 96 + 256)), [0, CLOUD]);
}

#[test]
fn water_has_its_palette_from_its_line_down() {
    let column = |screen: Screen| [100, 340, 360].map(|y| screen.at(20, y));
    assert_eq!(column(Screen::of(&open(2))), [SKY, SKY, WET_SKY]);
    assert_eq!(column(screen(2, &["backdrop", "water"], &[("water-line", "300")])), [SKY, WET_SKY, WET_SKY]);
    assert_eq!(column(screen(2, &["backdrop"], &[])), [SKY; 3]);
    let [above, tinted, _] = column(screen(1, &["backdrop", "water"], &[]));
    assert!(above == SKY && tinted != SKY);
}

#[test]
fn art_fades_into_solidity() {
    let seen = |fade| screen(1, &["fg", "solid1"], &[("fade", fade)]);
    assert_eq!([seen("100").at(150, 310), seen("100").at(20, 420)], [SOLID_TOP, SOLID_ALL]);
    assert_eq!([seen("0").at(20, 420), seen("50").at(20, 420)], [EARTH, 0xC39F8CFF]);
}

#[test]
fn what_one_path_alone_has_is_striped() {
    let mut layout = meadow::read("levels/foreground1.bin");
    layout[2 + 6] |= 0x80;
    let mut viewer = open_with(1, &[("levels/foreground1.bin", layout)]);
    set(&mut viewer, &["solid1", "solid2"], &[]);
    let screen = Screen::of(&viewer);
    let is_solid = |x, y| screen.at(x, y) == SOLID_ALL;
    assert!((200..208).all(|x| is_solid(x, 450)));
    // Only the next chunk, and so the second path, has ground here.
    assert_eq!((200..208).filter(|&x| is_solid(x, 340)).count(), 3);
    assert!((200..208).all(|x| is_solid(x, 340) == is_solid(x + 1, 341)));
}

#[test]
fn zoomed_out_each_pixel_is_an_average() {
    let mut viewer = open(1);
    set(&mut viewer, &["fg", "backdrop"], &[]);
    let full = Screen::of(&viewer);
    viewer.apply(Command::ZoomStep { closer: false });
    let half = Screen::of(&viewer);
    for (x, y) in (0..WIDTH * HEIGHT / 4).step_by(7).map(|n| (n % (WIDTH / 2), n / (WIDTH / 2))) {
        let four = [0, 1, 2, 3].map(|n| full.at(2 * x + n % 2, 2 * y + n / 2).to_be_bytes());
        for (channel, drawn) in half.at(x + WIDTH / 4, y + HEIGHT / 4).to_be_bytes().into_iter().enumerate() {
            let mean = four.iter().map(|pixel| u32::from(pixel[channel])).sum::<u32>() / 4;
            assert!(mean.abs_diff(drawn.into()) <= 2, "{x}, {y}");
        }
    }
}

#[test]
fn a_wrapping_level_has_no_seam() {
    let mut viewer = open(1);
    set(&mut viewer, &["fg", "backdrop", "rings"], &[("wrap", "512")]);
    let mut expected = Screen::of(&viewer).0;
    viewer.apply(Command::Pan { dx: 0.0, dy: 300.0 });
    expected.rotate_right(300 * WIDTH);
    assert!(Screen::of(&viewer).0 == expected);
}

#[test]
fn a_lit_piece_stands_out_wherever_it_is_used() {
    // Tile 1 is one plain colour, and makes up the ledge and the pillar.
    let screen = screen(1, &["fg"], &[("piece", "tile:1")]);
    let red = |x, y| screen.at(x, y) >> 24;
    assert!(red(150, 310) > STONE >> 24 && red(1090, 340) > STONE >> 24 && red(20, 420) < EARTH >> 24);
}

#[test]
fn saved_pictures_are_what_the_page_shows() {
    let mut viewer = open(2);
    set(&mut viewer, &["fg", "bg", "water", "solid1"], &[]);
    let painter = |drawings: &[Drawing], Viewport { size, .. }| {
        Ok(rasterise(drawings, size.width as usize, size.height as usize).rgba)
    };
    let poster = viewer.poster(Box::new(painter)).advance(&mut || true).unwrap().unwrap().bytes;
    for file in [poster, viewer.level_picture(PictureFormat::Png).unwrap()] {
        let mut rgba = vec![0; WIDTH * HEIGHT * 4];
        png::Decoder::new(Cursor::new(file)).read_info().unwrap().next_frame(&mut rgba).unwrap();
        assert!(Screen::from_rgba(&rgba).0 == Screen::of(&viewer).0);
    }
}

#[test]
fn raw_planes_hold_bare_indexes() {
    let level = GAMES.load_level(&meadow::tree(), &meadow::source(1)).value.unwrap();
    let seen = |layer: &str| {
        let mut bytes = Vec::new();
        level.raw_image(&[layer.to_owned()], Frame::Stored).unwrap().unwrap().write(&mut bytes).unwrap();
        assert_eq!(bytes.len(), WIDTH * HEIGHT);
        [(150, 310), (1090, 340), (20, 420)].map(|(x, y)| bytes[y * WIDTH + x])
    };
    assert_eq!([seen("fg"), seen("solid1"), seen("solid2")], [[17, 17, 34], [1, 0, 3], [1, 0, 3]]);
}
