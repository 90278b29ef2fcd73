//! Opening, checking and exporting in slices. Every slice here is given no time, so each pause is seen.

use std::cell::RefCell;
use std::rc::Rc;

use levelscope_files::tree::FileTree;
use levelscope_harness::page::Page;
use levelscope_harness::{GAMES, examples};
use levelscope_level::slices::Task;
use levelscope_level::{Edit, Field, ObjectId};
use levelscope_render::raster::rasterise;
use levelscope_render::{Clock, Drawing, Point, Rect, Size, Viewport};
use levelscope_scene::{Command, LevelRef};
use levelscope_viewer::{Request, Supply, Viewer};

/// The result, and the share that was done at each pause.
fn pause_by_pause<T>(mut task: Task<T>) -> (T, Vec<f32>) {
    let mut shares = Vec::new();
    loop {
        match task.advance(&mut || false) {
            Some(result) => return (result, shares),
            None => shares.push(task.share()),
        }
    }
}

fn open(tree: &FileTree, file: &str) -> (Page, Vec<f32>) {
    let request = Request::Level { source: LevelRef { file: file.into(), level: None }, example: None };
    let viewport = Viewport::new(800.0, 600.0, 1.0);
    let (opened, shares) =
        pause_by_pause(Viewer::opening(GAMES, tree.clone(), Supply::default(), request, viewport.into()));
    (Page(opened.value.unwrap()), shares)
}

fn tree_with(file: &str, bytes: Vec<u8>) -> FileTree {
    let mut tree = examples::tree();
    tree.insert(file, bytes);
    tree
}

/// A square map of the showcase's tiles, in no pattern.
fn scattered(side: usize) -> FileTree {
    let cells: Vec<_> = (0..side * side).map(|cell| (cell * cell / 7 % 5).to_string()).collect();
    let size = format!("width='{side}' height='{side}'");
    let map = format!(
        "<map {size} tilewidth='32' tileheight='32'><tileset firstgid='1' source='tiles/land.tsx'/>\
         <layer {size}><data encoding='csv'>{}</data></layer></map>",
        cells.join(",")
    );
    tree_with("a.tmx", map.into_bytes())
}

#[test]
fn a_level_opened_in_slices_is_the_level_opened_at_once() {
    for file in ["showcase.tmx", "vault.map", "garden/levels/garden/script.c", "lessons/locks.lesson"] {
        let (mut sliced, shares) = open(&examples::tree(), file);
        sliced.settle();
        let whole = examples::open(file);
        assert!(shares.is_sorted() && shares.last() == Some(&1.0), "{file}: {shares:?}");
        assert_eq!(sliced.0.link(), whole.0.link(), "{file}");
        assert_eq!(sliced.text("problems"), whole.text("problems"), "{file}");
        assert!(sliced.0.paint().drawings == whole.0.paint().drawings, "{file}");
    }
}

#[test]
fn a_larger_map_takes_more_slices_and_none_is_a_large_share() {
    let [small, large] = [64, 256].map(|side| open(&scattered(side), "a.tmx").1);
    assert!(large.len() > 3 * small.len(), "{} and {}", small.len(), large.len());
    assert!(large.windows(2).all(|pair| pair[1] - pair[0] < 0.1));
}

#[test]
fn frames_without_time_end_in_the_whole_picture() {
    let Page(viewer) = open(&scattered(256), "a.tmx").0;
    let frame = || viewer.paint_within(Clock::run_out());
    let finished = (0..100).position(|_| !frame().unfinished);
    assert!(finished > Some(0), "{finished:?}");
    assert!(frame().drawings == examples::open_in(&scattered(256), "a.tmx").unwrap().0.paint().drawings);
}

#[test]
fn problems_says_that_it_is_still_checking_and_then_has_every_finding() {
    let tree = tree_with("a.map", levelscope_workshop::blood::jammed());
    let mut whole = examples::open_in(&tree, "a.map").unwrap();
    let mut page = open(&tree, "a.map").0;
    let mend = Command::Edit { edits: vec![Edit { object: ObjectId::sprite(0), field: Field::TxId, value: 104 }] };
    for command in [Command::Deselect, mend] {
        page.0.apply(command.clone());
        page.0.advance(0.0, &mut || false);
        assert!(page.0.is_busy() && page.text("problems").starts_with("Still checking"), "{}", page.text("problems"));
        page.settle();
        assert_eq!(page.text("problems"), whole.send(command).text("problems"));
    }
}

#[test]
fn a_report_does_not_wait_for_slices() {
    let tree = tree_with("a.map", levelscope_workshop::blood::jammed());
    let Page(mut viewer) = open(&tree, "a.map").0;
    viewer.check(&mut || false);
    let problems = viewer.problems("a.map");
    assert!(!problems.is_empty());
    assert_eq!(problems, examples::open_in(&tree, "a.map").unwrap().0.problems("a.map"));
}

#[test]
fn a_label_of_a_poster_is_in_every_tile_that_it_reaches() {
    let tiles = Rc::new(RefCell::new(Vec::<(Size, Vec<Drawing>)>::new()));
    let painted = tiles.clone();
    let painter = move |drawings: &[Drawing], Viewport { size, .. }| {
        painted.borrow_mut().push((size, drawings.to_vec()));
        Ok(vec![0; 4 * size.area() as usize])
    };
    let file = pause_by_pause(examples::open("showcase.tmx").0.poster(Box::new(painter))).0.unwrap().bytes;
    let width = f64::from(png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap().info().width);
    let mut corner = Point::ZERO;
    let place = |(size, drawings): (Size, Vec<Drawing>)| {
        let tile = Rect::from_origin_size(corner, size);
        corner = if tile.x1 < width { Point::new(tile.x1, tile.y0) } else { Point::new(0.0, tile.y1) };
        let label = |drawing| match drawing {
            Drawing::Text { text, centre, .. } => Some((text, (centre + tile.origin().to_vec2()).round())),
            _ => None,
        };
        (tile, drawings.into_iter().filter_map(label).collect::<Vec<_>>())
    };
    let tiles: Vec<_> = tiles.take().into_iter().map(place).collect();
    let mut shared = 0;
    for label @ (text, centre) in tiles.iter().flat_map(|(_, labels)| labels) {
        let reach = Rect::from_center_size(*centre, (5.0 * text.chars().count() as f64, 12.0));
        let reached: Vec<_> = tiles.iter().filter(|(tile, _)| tile.overlaps(reach)).collect();
        assert!(reached.iter().all(|(_, labels)| labels.iter().filter(|&own| own == label).count() == 1), "{text}");
        shared += usize::from(reached.len() > 1);
    }
    assert!(shared > 0, "no label lies on an edge");
}

#[test]
fn a_poster_is_of_the_view_at_which_it_was_begun() {
    let Page(mut viewer) = examples::open_in(&scattered(40), "a.tmx").unwrap();
    let begin = |viewer: &Viewer| {
        viewer.poster(Box::new(|drawings, Viewport { size, .. }| {
            Ok(rasterise(drawings, size.width as usize, size.height as usize).rgba)
        }))
    };
    let [undisturbed, disturbed] = [begin(&viewer), begin(&viewer)];
    let (expected, shares) = pause_by_pause(undisturbed);
    assert!(shares.is_sorted() && shares.last() == Some(&1.0));
    viewer.show_only(&[]).unwrap();
    assert!(pause_by_pause(disturbed).0 == expected);
    assert!(pause_by_pause(begin(&viewer)).0 != expected);
}
