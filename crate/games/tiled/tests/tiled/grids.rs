//! Maps whose grids are not orthogonal.

use levelscope_level::ObjectId;
use levelscope_tiled::model::Area;

use crate::project::{BLUE, CLEAR, Pixels, Project, RED, assert_says, click, layer};

#[test]
fn each_orientation_has_its_size_and_its_order() {
    for (file, size, pixels) in [
        ("isometric.tmx", [32, 32], [([0, 0], CLEAR), ([16, 2], RED), ([16, 12], BLUE), ([16, 20], RED)]),
        ("staggered.tmx", [40, 24], [([2, 20], CLEAR), ([2, 2], RED), ([10, 10], BLUE), ([26, 10], RED)]),
        ("hexagonal.tmx", [40, 28], [([2, 20], CLEAR), ([10, 10], RED), ([10, 13], BLUE), ([26, 13], RED)]),
        ("oblique.tmx", [48, 32], [([2, 2], CLEAR), ([10, 2], RED), ([18, 20], BLUE), ([46, 20], RED)]),
    ] {
        let project = Project::new();
        let picture = project.picture(file);
        assert_eq!(picture.size, size, "{file}");
        assert_eq!(pixels.map(|(place, _)| (place, picture.at(place))), pixels, "{file}");
        assert!(Pixels::exported(&project.open(file)) == picture, "{file}");
    }
}

#[test]
fn every_pixel_is_in_the_cell_that_is_drawn_around_it() {
    let staggers = ["x' staggerindex='odd", "x' staggerindex='even", "y' staggerindex='odd", "y' staggerindex='even"];
    let interlocking = ["staggered", "hexagonal"]
        .map(|kind| staggers.map(|own| format!("{kind}' hexsidelength='6' staggeraxis='{own}")));
    for orientation in
        interlocking.concat().into_iter().chain(["isometric".into(), "oblique' skewx='-5' skewy='3".into()])
    {
        let grid =
            Project::of_map(&format!("orientation='{orientation}' tilewidth='28'"), "").map("own.tmx").parts[0].grid;
        for cell in Area::default().grown(4).places() {
            assert_eq!(
                (grid.cell_at(grid.centre(cell)), grid.cell_in(grid.slot_of(cell))),
                (cell, Some(cell)),
                "{orientation}"
            );
        }
        for pixel in Area::default().grown(40).places() {
            let cell = grid.cell_at(pixel);
            assert!(grid.bounds(Area::new(cell, [1, 1])).contains(pixel), "{orientation} at {pixel:?}");
            assert!(grid.cells_near(Area::new(grid.corner(cell), [1, 1])).contains(cell), "{orientation} at {pixel:?}");
        }
    }
}

#[test]
fn isometric_shapes_lie_on_the_ground_and_tiles_stand_on_it() {
    let objects = "<objectgroup><object id='1' x='16' y='0' width='16' height='16'/><object id='2' gid='1' x='16' y='48'/></objectgroup>";
    let project = Project::of_map("orientation='isometric' width='4' height='4' tilewidth='32'", objects);
    let map = project.map("own.tmx");
    assert_eq!(map.objects[0].outline(), [[80.0, 8.0], [96.0, 16.0], [80.0, 24.0], [64.0, 16.0]]);
    assert_eq!(map.objects[1].bounds(), Area::new([24, 16], [16, 16]));
    let mut page = project.open("own.tmx");
    let picked = [[80.0, 16.0], [94.0, 9.0], [32.0, 20.0]].map(|point| click(&mut page, point));
    assert_eq!(picked, [Some(ObjectId::object(1)), None, Some(ObjectId::object(2))]);
}

#[test]
fn a_click_finds_the_tile_in_front_and_the_overview_says_what_is_left_out() {
    let mut page = Project::new().open("isometric.tmx");
    click(&mut page, [20.5, 12.5]);
    assert_says(&page, "pixel", &["column 1, row 0", "Tile: 1 of t", "#2828C8"]);
    assert_says(&page, "overview", &["2 × 2 isometric cells", "Solidity and the runner are only for orthogonal maps"]);
}

#[test]
fn a_hexagonal_tile_turns_by_sixths() {
    let picture = |flags: u32| {
        let cells = layer("", &format!("0,0,0,0,{},0,0,0,0", 1 | flags));
        Project::of_map("orientation='hexagonal' hexsidelength='8' width='3' height='3'", &cells).picture("own.tmx")
    };
    // Unturned, the tile covers 24..40 by 12..28. Clockwise, its bottom right corner goes to the left of its middle.
    let probes = |flags| [[24, 12], [29, 29], [34, 29]].map(|place| picture(flags).at(place) == RED);
    assert_eq!(probes(0), [true, false, false]);
    assert_eq!(probes(1 << 29), [false, true, false]);
    assert_eq!(probes(1 << 28), [false, false, true]);
    assert_eq!(probes(3 << 28), probes(0));
}

#[test]
fn an_infinite_isometric_map_loses_no_tile_at_its_edge() {
    for x in [0, 15] {
        let chunk = format!("<chunk x='{x}' y='{}' width='1' height='1'>1</chunk>", 15 - x);
        let picture = Project::of_map("orientation='isometric' infinite='1'", &layer("", &chunk)).picture("own.tmx");
        assert_eq!(Area::new([0, 0], picture.size).places().filter(|&place| picture.at(place) == RED).count(), 256);
    }
}
