//! What the page shows first of a map.

use levelscope_harness::examples;
use levelscope_level::ObjectId;
use levelscope_render::{Insets, Lens, Rect, Viewport};

#[test]
fn overview_lists_the_landmarks_as_links() {
    let mut page = examples::open("showcase.tmx");
    page.shows("overview", &["23 objects", "# Start to finish", "Start", "Exit", "# Keys", "Yellow key", "Water"]);
    assert!(page.text("overview").contains("Yellow key | 1 lock"));
    page.click("overview", "Exit");
    assert_eq!(page.0.link().selection, Some(ObjectId::object(23)));
}

#[test]
fn the_showcase_fills_the_window_and_shows_its_button() {
    let map = Rect::new(0.0, 0.0, 3328.0, 768.0);
    let button = Rect::new(160.0, 408.0, 200.0, 448.0);
    for (width, height, below) in [(1366.0, 768.0, 84.0), (390.0, 844.0, 300.0), (360.0, 640.0, 200.0)] {
        let mut page = examples::open("showcase.tmx");
        let viewport = Viewport { covered: Insets::new(0.0, 56.0, 0.0, below), ..Viewport::new(width, height, 1.0) };
        page.0.resize(viewport);
        let lens = Lens::new(page.0.link().camera.unwrap(), viewport);
        assert!(map.inflate(0.5, 0.5).contains_rect(lens.visible()), "{:?}", lens.visible());
        assert!(lens.uncovered().contains_rect(button), "{:?}", lens.uncovered());
    }
}
