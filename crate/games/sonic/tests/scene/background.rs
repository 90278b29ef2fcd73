//! The background that scrolls.

use levelscope_harness::GAMES;
use levelscope_render::raster::rasterise;
use levelscope_render::{Camera, Lens, Point, Viewport};
use levelscope_scene::LevelRef;
use levelscope_viewer::{PictureFormat, Request, Viewer};

use crate::meadow::{self, INI, set};

/// The chunks of the fixture: a cloud around (128, 96), and level ground from row 128 down.
const CLOUD: u8 = 0x0E;
const GROUND: u8 = 6;
const WINDOW: [usize; 2] = [640, 400];

struct Shot {
    viewer: Viewer,
    lens: Lens,
    rgba: Vec<u8>,
}

impl Shot {
    /// Act 1 under that name, with those rows as its background and nothing in front of it.
    fn of(name: &str, rows: &[[u8; 2]], [x, y, zoom]: [f64; 3], window: [usize; 2]) -> Self {
        let mut tree = meadow::tree();
        tree.insert(INI, meadow::project_text().replace("Meadow Zone Act 1", name).into_bytes());
        tree.insert("levels/background.bin", [&[1, rows.len() as u8 - 1], rows.as_flattened()].concat());
        let viewport = Viewport::new(window[0] as f64, window[1] as f64, 1.0);
        let open = |request| Viewer::open(GAMES, &tree, &request, viewport).value.unwrap();
        let source = LevelRef { file: INI.into(), level: Some(name.into()) };
        let mut link = open(Request::Level { source, example: None }).link();
        (link.camera, link.area) = (Some(Camera { centre: Point::new(x, y), zoom }), None);
        let mut viewer = open(Request::Link(Box::new(link)));
        set(&mut viewer, &["bg-scrolling", "backdrop"], &[]);
        let lens = Lens::new(viewer.link().camera.unwrap(), viewport);
        Self { rgba: rasterise(&viewer.paint().drawings, window[0], window[1]).rgba, viewer, lens }
    }

    fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.rgba.as_chunks().0[y * self.lens.screen().width() as usize + x]
    }

    /// Where the first whole cloud begins.
    fn cloud(&self) -> usize {
        let has_cloud = |x| (0..WINDOW[1]).any(|y| self.at(x, y) == [255; 4]);
        (1..WINDOW[0]).find(|&x| has_cloud(x) && !has_cloud(x - 1)).unwrap()
    }
}

#[test]
fn a_zone_of_the_games_scrolls_at_its_rate_and_any_other_at_a_quarter() {
    let moved = |name| {
        let [before, after] = [400.0, 464.0].map(|x| Shot::of(name, &[[CLOUD; 2]], [x, 256.0, 1.0], WINDOW).cloud());
        (before + 256 - after) % 256
    };
    assert_eq!(["Green Hill Zone Act 1", "Meadow Zone Act 1"].map(moved), [24, 16]);
    // Marble Zone's picture begins at row 512, which this layout lacks.
    assert_eq!(moved("Marble Zone Act 1"), 16);
}

#[test]
fn at_any_zoom_the_level_is_filled_with_sky_above_land_and_nothing_else() {
    let rows = [[GROUND; 2], [0; 2], [CLOUD; 2]];
    let cameras =
        [[300.0, 100.0, 1.0], [1400.0, 400.0, 2.0], [768.0, 256.0, 0.25], [700.0, 0.0, 0.6], [90.0, 300.0, 8.0]];
    for (camera, window) in cameras.into_iter().flat_map(|camera| [(camera, WINDOW), (camera, [300, 1100])]) {
        let shot = Shot::of("Meadow Zone Act 1", &rows, camera, window);
        let level = shot.lens.project_rect((Point::ZERO, Point::new(1536.0, 512.0)).into());
        let level = level.intersect(shot.lens.screen()).inflate(-1.0, -1.0);
        for x in (level.x0 as usize..level.x1 as usize).step_by(7) {
            let column = Vec::from_iter((level.y0 as usize..level.y1 as usize).map(|y| shot.at(x, y)));
            let is_land = |[_, _, blue, _]: &[u8; 4]| *blue < 200;
            assert!(
                column.iter().all(|&[red, _, _, alpha]| alpha == 255 && red < 160),
                "a hole or a cloud: {camera:?}"
            );
            assert!(column.is_sorted_by_key(is_land), "sky under land: {camera:?}");
            assert!(camera[2] > 2.0 || !is_land(&column[0]) && column.iter().any(is_land), "{camera:?}");
        }
    }
}

#[test]
fn a_saved_picture_has_the_background_wherever_the_camera_is() {
    let picture = |camera, layers: &[&str]| {
        let mut viewer = Shot::of("Green Hill Zone Act 1", &[[CLOUD; 2]], camera, WINDOW).viewer;
        set(&mut viewer, layers, &[]);
        viewer.level_picture(PictureFormat::Png).unwrap()
    };
    let first = picture([300.0, 100.0, 1.0], &["bg-scrolling", "backdrop"]);
    assert!(first == picture([900.0, 400.0, 0.5], &["bg-scrolling", "backdrop"]));
    assert!(first != picture([300.0, 100.0, 1.0], &["backdrop"]));
}

#[test]
fn a_flat_background_takes_its_place() {
    let drawn = |layers: &[&str]| {
        let mut viewer = meadow::open(1);
        set(&mut viewer, layers, &[]);
        meadow::Screen::of(&viewer).0
    };
    for flat in ["bg", "bg-repeated"] {
        assert!(drawn(&["fg", "backdrop", flat]) == drawn(&["fg", "backdrop", flat, "bg-scrolling"]));
    }
}
