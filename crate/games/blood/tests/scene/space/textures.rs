//! Art from an archive of our own, on each kind of face.

use levelscope_blood::tiles::TilePictures;
use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_harness::page::{HALL_SWITCH, Page};
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_render::Drawing;
use levelscope_render::space::{Finish, Texel, Vec3};
use levelscope_scene::{Command, LevelRef, SpaceCommand};
use levelscope_triggers::blood::numbers::{plane_bit, sprite, sprite_bit, status, wall_bit};
use levelscope_workshop::blood::game_files::*;
use levelscope_workshop::blood::{Draft, Fields, game_files, vault};

const CEILING: f32 = 2560.0;

/// The colour of the face that holds a point, as the shaders work it out. None where it is clear.
fn colour_at(page: &Page, point: Vec3) -> Option<[u8; 3]> {
    let parts = page.mesh_frame().parts;
    let mut faces = parts.iter().flat_map(|part| part.mesh.triangles.iter().map(|triangle| (&part.mesh, triangle)));
    let (rgba, tint) = faces
        .find_map(|(mesh, triangle)| {
            let [a, b, c] = triangle.map(|vertex| vertex.corner.position - point);
            let areas = Vec3::new(b.cross(c).length(), c.cross(a).length(), a.cross(b).length());
            let shares = Some(areas / (b - a).cross(c - a).length()).filter(|shares| shares.element_sum() < 1.001)?;
            let texel: Texel = (0..3).map(|index| triangle[index].corner.texel * shares[index]).sum();
            let picture = mesh.picture.as_ref().expect("it has art");
            let pixel = (texel.fract_gl() * Texel::new(picture.width as f32, picture.height as f32)).as_uvec2();
            Some((picture.rgba.as_chunks::<4>().0[(pixel.y * picture.width + pixel.x) as usize], triangle[0].colour.0))
        })
        .expect("a face is there");
    (rgba[3] > 0).then(|| std::array::from_fn(|index| (u32::from(rgba[index]) * u32::from(tint[index]) / 255) as u8))
}

/// A room of 4096 by 4096, with fields for it and for its north wall, seen whole.
fn room(sector: Fields<'_>, wall: Fields<'_>, sprite: Fields<'_>) -> Page {
    let mut map = Draft::new((3.0, 3.0));
    map.rectangle((0.0, 0.0), (4.0, 4.0), &[&[(FloorPicnum, QUARTERS)], sector].concat());
    map.wall((0.0, 0.0), (4.0, 0.0), wall);
    if !sprite.is_empty() {
        map.sprite(sprite::DECORATION, (2.0, 2.0), sprite);
    }
    let mut page = Page::among(map.save(false), game_files::both());
    page.in_space(SpaceCommand::Enter).send(Command::Fit);
    page
}

fn colours<const N: usize>(indices: [u8; N]) -> [Option<[u8; 3]>; N] {
    indices.map(|index| Some(colour(index)))
}

/// The colours at the top left of the north wall, one quarter of the tile to the right, and one down.
fn on_the_wall(fields: Fields<'_>) -> [Option<[u8; 3]>; 3] {
    let page = room(&[], fields, &[]);
    [(100.0, 100.0), (2148.0, 100.0), (100.0, 612.0)]
        .map(|(x, down)| colour_at(&page, Vec3::new(x, CEILING - down, 0.0)))
}

#[test]
fn a_wall_hangs_its_tile_from_the_ceiling_with_repeats_panning_and_flips() {
    assert_eq!(on_the_wall(&[]), colours([RED, GREEN, BLUE]));
    assert_eq!(on_the_wall(&[(XRepeat, 16), (YRepeat, 16)]), colours([RED, RED, RED]));
    assert_eq!(on_the_wall(&[(XPanning, 32)]), colours([GREEN, RED, YELLOW]));
    assert_eq!(on_the_wall(&[(YPanning, 128)]), colours([BLUE, YELLOW, RED]));
    assert_eq!(on_the_wall(&[(Cstat, wall_bit::X_FLIP)]), colours([GREEN, RED, YELLOW]));
    assert_eq!(on_the_wall(&[(Cstat, wall_bit::Y_FLIP)]), colours([BLUE, YELLOW, RED]));
    // The wall is two and a half tiles tall.
    assert_eq!(on_the_wall(&[(Cstat, wall_bit::ALIGNS_BOTTOM)]), colours([BLUE, YELLOW, RED]));
}

#[test]
fn palettes_go_by_name_or_id_and_shade_follows_the_lookup() {
    assert_eq!(on_the_wall(&[(Pal, SWAPPED)]), colours([BLUE, GREEN, RED]));
    assert_eq!(on_the_wall(&[(Pal, ALL_GREEN)]), colours([GREEN; 3]));
    assert_eq!(on_the_wall(&[(Pal, 99), (Shade, 31)]), colours([RED, GREEN, BLUE]));
    assert_eq!(on_the_wall(&[(Shade, 32)]), colours([0; 3]));
}

#[test]
fn a_floor_lays_its_tile_square_to_the_map_or_to_its_first_wall() {
    let on_the_floor = |fields: Fields<'_>| {
        let page = room(fields, &[], &[]);
        [(100.0, 100.0), (612.0, 100.0), (100.0, 612.0)].map(|(x, y)| colour_at(&page, Vec3::new(x, 0.0, y)))
    };
    assert_eq!(on_the_floor(&[]), colours([BLUE, YELLOW, RED]));
    assert_eq!(on_the_floor(&[(FloorXPanning, 128)]), colours([YELLOW, BLUE, GREEN]));
    assert_eq!(on_the_floor(&[(FloorStat, plane_bit::DOUBLED)]), colours([BLUE; 3]));
    assert_eq!(on_the_floor(&[(FloorStat, plane_bit::SWAPS_AXES)]), colours([GREEN, YELLOW, RED]));
    assert_eq!(on_the_floor(&[(FloorStat, plane_bit::RELATIVE)]), colours([RED, GREEN, BLUE]));
}

#[test]
fn a_sprite_has_its_tiles_size_and_clear_pixels() {
    let on_a_sprite = |tile, cstat, offsets: [Vec3; 2]| {
        // The sprite faces south, and a pixel is 8 units.
        let page = room(&[], &[], &[(Picnum, tile), (Cstat, cstat | sprite_bit::CENTRED), (Ang, 512)]);
        offsets.map(|offset| colour_at(&page, Vec3::new(2048.0, 640.0, 2048.0) + offset))
    };
    let upper_corners = [Vec3::new(-250.0, 250.0, 3.0), Vec3::new(250.0, 250.0, 3.0)];
    assert_eq!(on_a_sprite(QUARTERS, sprite_bit::UPRIGHT, upper_corners), colours([RED, GREEN]));
    assert_eq!(on_a_sprite(QUARTERS, sprite_bit::UPRIGHT | sprite_bit::X_FLIP, upper_corners), colours([GREEN, RED]));
    let ahead = [Vec3::new(250.0, 3.0, 250.0), Vec3::new(-250.0, 3.0, 250.0)];
    assert_eq!(on_a_sprite(QUARTERS, sprite_bit::FLAT, ahead), colours([RED, GREEN]));
    let within_and_on_the_frame = [Vec3::new(0.0, 440.0, 3.0), Vec3::new(0.0, 500.0, 3.0)];
    assert_eq!(on_a_sprite(LEVER, sprite_bit::UPRIGHT, within_and_on_the_frame), [Some(colour(CYAN)), None]);
}

#[test]
fn a_translucent_face_is_a_third_opaque_and_two_thirds_with_bit_512() {
    let alpha = |page: &Page| {
        let parts = page.mesh_frame().parts;
        parts.iter().find(|part| part.mesh.finish == Finish::Glass).unwrap().mesh.triangles[0][0].colour.0[3]
    };
    let of_sprite = |bit| alpha(&room(&[], &[], &[(Picnum, QUARTERS), (Cstat, sprite_bit::TRANSLUCENT | bit)]));
    let of_wall = |bit| {
        let mut map = Draft::new((1.0, 2.0));
        map.rectangle((0.0, 0.0), (4.0, 4.0), &[]);
        map.rectangle((4.0, 0.0), (8.0, 4.0), &[]);
        let cstat = wall_bit::MASKED | wall_bit::TRANSLUCENT | bit;
        map.wall((4.0, 0.0), (4.0, 4.0), &[(OverPicnum, QUARTERS), (Cstat, cstat)]);
        alpha(Page::among(map.save(false), game_files::both()).in_space(SpaceCommand::Enter).send(Command::Fit))
    };
    assert_eq!([0, 512].map(of_sprite), [85, 170]);
    assert_eq!([0, 512].map(of_wall), [85, 170]);
}

/// The colour of the quarter of a sprite that is red in the plain palette.
fn red_quarter(sector: Fields<'_>, sprite: Fields<'_>) -> Option<[u8; 3]> {
    let upright = [(Picnum, QUARTERS), (Cstat, sprite_bit::UPRIGHT | sprite_bit::CENTRED), (Ang, 512)];
    colour_at(&room(sector, &[], &[&upright, sprite].concat()), Vec3::new(1798.0, 890.0, 2051.0))
}

#[test]
fn a_sprite_takes_the_floors_palette_under_colour_lights() {
    let tinted = [(FloorPal, ALL_GREEN), (Color, 1)];
    let cases: [(Fields<'_>, Fields<'_>, u8); 9] = [
        (&tinted, &[], GREEN),
        (&tinted, &[(Pal, SWAPPED)], GREEN),
        (&tinted, &[(Type, sprite::SHOTGUN), (Statnum, status::ITEM)], GREEN),
        (&tinted, &[(Type, 400), (Statnum, status::THING), (Extra, 1)], GREEN),
        (&tinted, &[(Type, 202), (Statnum, status::DUDE), (Extra, 1), (XRepeat, 32), (YRepeat, 32)], GREEN),
        (&tinted, &[(Type, sprite::CANDLE)], RED),
        (&tinted, &[(Statnum, status::TRAP)], RED),
        (&[(FloorPal, ALL_GREEN)], &[], RED),
        (&[(Color, 1)], &[(Pal, SWAPPED)], BLUE),
    ];
    for (sector, sprite, expected) in cases {
        assert_eq!(red_quarter(sector, sprite), Some(colour(expected)), "{sprite:?} in {sector:?}");
    }
}

#[test]
fn a_sprite_is_shaded_by_the_floor_or_the_sky_unless_it_has_its_own_light() {
    let [lit, dark] = colours([RED, 0]);
    let dark_floor = (FloorShade, 32);
    let sky = (CeilingStat, plane_bit::SKY);
    assert_eq!(red_quarter(&[dark_floor], &[]), dark);
    assert_eq!(red_quarter(&[dark_floor, sky], &[]), lit);
    assert_eq!(red_quarter(&[dark_floor, sky, (FloorStat, plane_bit::SHADES_SPRITES)], &[]), dark);
    assert_eq!(red_quarter(&[dark_floor], &[(Type, sprite::CANDLE)]), lit);
    assert_eq!(red_quarter(&[dark_floor], &[(Type, sprite::FIRST_KEY), (Statnum, status::ITEM)]), lit);
}

#[test]
fn the_sky_is_the_maps_row_of_tiles() {
    let mut tree = FileTree::default();
    game_files::both().into_iter().chain([("a.map", vault())]).for_each(|(path, bytes)| tree.insert(path, bytes));
    let level = GAMES.load_level(&tree, &LevelRef { file: "a.map".into(), level: None }).value;
    let levelscope_blood::BloodLevel(mut map) = level.unwrap().downcast().unwrap();
    // The last offset names a tile that is missing.
    map.header.sky_offsets = vec![0, 1, 1, 7];
    let sky = TilePictures::new(&map).sky(LEVER, 0).unwrap();
    let middles = [16, 48, 80, 112].map(|x| sky.rgba[4 * (64 * sky.width as usize + x)..].first_chunk().copied());
    assert_eq!((sky.width, middles), (128, colours([CYAN, MAGENTA, MAGENTA, CYAN])));
}

#[test]
fn the_plan_shows_a_switch_as_it_is_now() {
    let shows = |page: &Page, index| {
        let has_it = |rgba: &[u8]| rgba.chunks(4).any(|pixel| pixel[..3] == colour(index));
        page.0
            .paint()
            .drawings
            .iter()
            .any(|drawing| matches!(drawing, Drawing::Image { picture, .. } if has_it(&picture.rgba)))
    };
    let mut page = Page::among(vault(), game_files::both());
    assert!(shows(&page, CYAN) && !shows(&page, MAGENTA));
    assert!(shows(page.push(HALL_SWITCH).go_to(2), MAGENTA));
    assert!(!shows(page.click("layers", "Game art"), CYAN));
}

#[test]
fn the_simulator_pans_a_floor_by_its_tiles_true_size() {
    let panning = |files| {
        let mut map = Draft::new((1.0, 1.0));
        map.rectangle(
            (0.0, 0.0),
            (4.0, 4.0),
            &[(FloorPicnum, 1), (PanAlways, 1), (PanFloor, 1), (PanVel, 16), (PanAngle, 1024)],
        );
        let mut page = Page::among(map.save(false), files);
        let text = page.go_to(4).send(Command::Select { object: ObjectId::sector(0) }).text("object");
        let line = text.lines().find(|line| line.to_lowercase().replace(['_', ' '], "").starts_with("floorxpanning:"));
        line.unwrap_or_else(|| panic!("{text}")).rsplit(' ').next().unwrap().parse::<i32>().unwrap()
    };
    // Tile 1 is 16 pixels wide, not 64, and panning is counted in shares of its width.
    assert!(panning(Vec::new()) > 0);
    assert_eq!(panning(game_files::both()), 4 * panning(Vec::new()));
}

/// The colour of a wall whose tile takes turns with its neighbours, which are green before it and blue and yellow after.
fn animated_wall(word: u32, frames: impl IntoIterator<Item = u32>) -> Vec<Option<[u8; 3]>> {
    let plain = |index| move |_, _| index;
    let colours = [GREEN, RED, BLUE, YELLOW].map(plain);
    let tiles = Vec::from_iter((4..).zip(&colours).map(|(tile, colour)| -> Drawn<'_> { (tile, 8, 8, colour) }));
    let files = vec![("OURS.RFF", palettes()), ("TILES000.ART", with_animation(art(&tiles), 5, word))];
    let mut map = Draft::new((3.0, 3.0));
    map.rectangle((0.0, 0.0), (4.0, 4.0), &[]);
    map.wall((0.0, 0.0), (4.0, 0.0), &[(Picnum, 5)]);
    let mut page = Page::among(map.save(false), files);
    page.in_space(SpaceCommand::Enter).send(Command::Fit);
    frames.into_iter().map(|frame| colour_at(page.go_to(frame), Vec3::new(100.0, 900.0, 0.0))).collect()
}

#[test]
fn an_animated_tile_follows_the_run_forwards_and_back() {
    // Each picture stays for 8 ticks, which is two frames.
    let word = |order: u32, others: u32| 3 << 24 | order << 6 | others;
    assert_eq!(animated_wall(word(2, 2), [0, 1, 2, 4, 6, 2]), colours([RED, RED, BLUE, YELLOW, RED, BLUE]));
    assert_eq!(animated_wall(word(1, 2), [0, 2, 4, 6, 8]), colours([RED, BLUE, YELLOW, BLUE, RED]));
    assert_eq!(animated_wall(word(3, 1), [0, 2, 4]), colours([RED, GREEN, RED]));
    assert_eq!(animated_wall(word(2, 0), [0, 2]), colours([RED; 2]));
    // The fourth picture is missing from the file.
    assert_eq!(animated_wall(word(2, 3), [4, 6]), colours([YELLOW, RED]));
}

#[test]
fn a_panning_wall_is_drawn_as_far_as_the_run_has_moved_it() {
    let mut page = room(&[], &[(PanAlways, 1), (PanXVel, 64)], &[]);
    let seen = Vec::from_iter((0..4).map(|frame| colour_at(page.go_to(frame), Vec3::new(100.0, CEILING - 100.0, 0.0))));
    assert!(colours([RED, GREEN]).iter().all(|colour| seen.contains(colour)), "{seen:?}");
}
