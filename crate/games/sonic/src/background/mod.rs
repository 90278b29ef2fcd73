//! The background as the games show it: placed by the camera, with each band scrolling at its own rate.
//!
//! A window is larger than the games' screen. So the picture is continued above and below, and where that is not enough,
//! it is drawn larger than the level.

mod panorama;
mod zones;

use levelscope_render::compositor::{Stack, Strip};
use levelscope_render::{DisplayList, Lens, Point, Rect};

use crate::choices::LevelView;
use crate::{layers, paint};
pub use panorama::Panorama;
use panorama::SCREEN;

/// The fewest screen pixels after which the picture repeats across and down. This bounds the work of a frame.
const SHORTEST_PERIODS: [f64; 2] = [128.0, 256.0];
/// Zoomed out, the background fades into the colour of its sky by this much for each halving, so the level stands out.
const HAZE_A_HALVING: f64 = 0.25;
const MOST_HAZE: f64 = 0.55;

/// Where a panorama is on the screen.
struct Placement {
    /// Screen pixels to one of the panorama.
    scale: f64,
    /// Where its row 0 is.
    y: f64,
    /// Where the left edge of the game's screen is, and how far the camera has come.
    x: f64,
    travelled: f64,
}

impl Placement {
    /// `level` is the level's place on the screen. `centre` is `None` for a flat picture, which no camera moves.
    fn new(panorama: &Panorama, level: Rect, centre: Option<Point>, lens: &Lens) -> Self {
        // The window, moved into the level as far as it fits.
        let height = if centre.is_some() { level.height().min(lens.screen().height()) } else { level.height() };
        let top = if centre.is_some() { level.y0.max(0.0).min(level.y1 - height) } else { level.y0 };
        let middle = top + height / 2.0;

        let Panorama { scrolling, rows, reach, slices, .. } = panorama;
        let narrowest = slices.iter().map(|slice| slice.columns.len()).min().unwrap_or(1);
        let to_fill = if scrolling.edges.is_some() { height } else { SHORTEST_PERIODS[1] };
        let scale = lens.zoom.max(to_fill / (reach.end - reach.start)).max(SHORTEST_PERIODS[0] / narrowest as f64);

        let camera = lens.unproject(Point::new(0.0, middle)).y - SCREEN[1] / 2.0;
        let mut row = f64::from(scrolling.first_row) + f64::from(scrolling.fall) * camera + SCREEN[1] / 2.0;
        if scrolling.edges.is_some() {
            let within =
                |row: f64, rows: &std::ops::Range<f64>, half: f64| row.min(rows.end - half).max(rows.start + half);
            row = within(within(row, rows, SCREEN[1] / 2.0), reach, height / 2.0 / scale);
        }
        let (x, travelled) = match centre {
            Some(centre) => (lens.screen().center().x - SCREEN[0] / 2.0 * scale, centre.x - SCREEN[0] / 2.0),
            None => (level.x0, 0.0),
        };
        Self { scale, y: middle - row * scale, x, travelled }
    }
}

/// Draws the background, and the backdrop behind it.
pub fn draw(shown: &LevelView<'_>, lens: &Lens, out: &mut DisplayList) {
    let centre = shown.view.centre;
    let is_here = |panorama: &&Panorama| centre.is_some_and(|centre| centre.x < panorama.scrolling.until.into());
    let Some(panorama) = shown.panoramas.iter().find(is_here).or(shown.panoramas.last()) else { return };
    let mut level = lens.project_rect(shown.area());
    let wraps = shown.wrap().is_some() && centre.is_some();
    if wraps {
        (level.y0, level.y1) = (0.0, lens.screen().y1);
    }
    let placement = Placement::new(panorama, level, centre, lens);
    let surface = |line: u16| {
        // Each repetition of a wrapping level has its own water. The one in the middle of the screen counts.
        let repetition = centre.map_or(0.0, |centre| centre.y - shown.fold(centre).y);
        lens.project(Point::new(0.0, f64::from(line) + repetition)).y.clamp(level.y0, level.y1)
    };
    let surface = shown.water_line().map_or(level.y1, surface);
    for (is_wet, area) in [(false, Rect { y1: surface, ..level }), (true, Rect { y0: surface, ..level })] {
        if !area.intersect(lens.screen()).is_zero_area() {
            draw_part(shown, panorama, &placement, is_wet, area, lens, out);
        }
    }
    // The strips reach over the level's sides.
    let screen = lens.screen();
    for beside in [Rect { x1: level.x0.round(), ..screen }, Rect { x0: level.x1.round(), ..screen }] {
        if beside.width() > 0.0 {
            out.fill(beside.intersect(screen), shown.view.theme.void());
        }
    }
}

/// Draws what is above the water, or what is below.
fn draw_part(
    shown: &LevelView<'_>,
    panorama: &Panorama,
    &Placement { scale, x, y, travelled }: &Placement,
    is_wet: bool,
    area: Rect,
    lens: &Lens,
    out: &mut DisplayList,
) {
    let seen = area.intersect(lens.screen());
    let snapped = |area: Rect| {
        area.scale_from_origin(lens.viewport.pixel_ratio).round().scale_from_origin(1.0 / lens.viewport.pixel_ratio)
    };
    let [sky, ground] = panorama.edge_colours.map(|index| paint::art_colour(shown, index, is_wet));
    if shown.view.shows(layers::BACKDROP) {
        let horizon = (y + panorama.rows.end * scale - 1.0).clamp(seen.y0, seen.y1);
        out.fill(snapped(seen), sky);
        out.fill(snapped(Rect { y0: horizon, ..seen }), ground);
    }
    let period = (panorama.rows.end - panorama.rows.start) * scale;
    let first = y + panorama.rows.start * scale;
    let repetitions = match panorama.scrolling.edges {
        Some(_) => 0..1,
        None => ((seen.y0 - first) / period).floor() as i32..((seen.y1 - first) / period).ceil() as i32,
    };
    let mut strips = Vec::new();
    for y in repetitions.map(|repetition| y + f64::from(repetition) * period) {
        strips.extend(panorama.slices.iter().map(|slice| {
            // However much it is enlarged, nothing passes faster than the level does.
            let corner = Point::new(x - travelled * (slice.rate * scale).min(lens.zoom), y + slice.top * scale);
            Strip { columns: slice.columns.clone(), rows: slice.rows.clone(), corner, scale }
        }));
    }
    let stack = Stack { water_line: is_wet.then_some(0), ..paint::background(shown) };
    shown.compositor.draw_strips(&stack, &strips, area, lens, out);
    let haze = (-lens.zoom.log2() * HAZE_A_HALVING).min(MOST_HAZE);
    if haze > 0.0 {
        out.fill(snapped(seen), sky.with_alpha((haze * 255.0) as u8));
    }
}
