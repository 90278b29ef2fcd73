//! Placed objects, rings and start positions: where they are, and how they are drawn and listed.

pub mod browser;
mod gallery;
mod panel;
pub mod report;
mod trials;
mod wording;

use std::rc::Rc;

use gallery::Appearance;
pub use gallery::{Gallery, Subject};
use levelscope_level::sonic::PlacedObject;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::kurbo::Circle;
use levelscope_render::{Colour, DisplayList, Label, Lens, Pen, Point, Rect};
pub use panel::sheet;

use super::choices::Shown;
use super::layers;
use crate::scene::Entry;
use crate::terrain::words::hex;

/// For objects without art.
const MARK: Colour = Colour::rgb(0x7fe3ff);
/// Further out, the names of such objects would hide the level.
const LABEL_ZOOM: f64 = 0.75;
const RING_RADIUS: f64 = 8.0;

/// An object as the view shows it, with any value that is being tried.
struct Standing {
    object: ObjectId,
    placed: PlacedObject,
    at: Point,
    appearance: Rc<Appearance>,
}

impl Standing {
    fn new(shown: &Shown<'_>, object: ObjectId, placed: PlacedObject) -> Self {
        let appearance = shown.gallery.appearance(Subject::Object(placed.id, (&placed).into()));
        let at = shown.buttons.place(shown.view, object).unwrap_or(Point::new(placed.x.into(), placed.y.into()));
        Self { object, placed, at, appearance }
    }

    fn extent(&self) -> Rect {
        self.appearance.extent(self.at)
    }

    fn is_shown(&self, shown: &Shown<'_>) -> bool {
        shown.view.shows(if shown.level.rings_of(&self.placed).is_some() { layers::RINGS } else { layers::OBJECTS })
    }
}

/// As the file has it.
fn stored<'a>(shown: &Shown<'a>, object: ObjectId) -> Option<&'a PlacedObject> {
    shown.level.objects.get(object.number as usize).filter(|_| object.kind == ObjectKind::Object)
}

/// The objects of the time zone that is shown, with any values that are being tried.
pub fn present(shown: &Shown<'_>) -> impl Iterator<Item = (ObjectId, PlacedObject)> + use<> {
    let zone = shown.time_zone();
    (0..).map(ObjectId::object).zip(trials::all_tried(shown)).filter(move |(_, placed)| placed.appears_in(zone))
}

/// Back to front. Small objects go over large ones, so that all can be seen and clicked.
fn stacked(shown: &Shown<'_>, wanted: impl Fn(&Standing) -> bool) -> Vec<Standing> {
    let all = present(shown).map(|(object, placed)| Standing::new(shown, object, placed));
    let mut stack: Vec<_> = all.filter(|standing| wanted(standing) && standing.is_shown(shown)).collect();
    stack.sort_by(|one, other| other.extent().area().total_cmp(&one.extent().area()));
    stack
}

pub fn draw(shown: &Shown<'_>, lens: &Lens, out: &mut DisplayList) {
    let visible = lens.visible();
    let is_in_sight = |standing: &Standing| {
        let rings = shown.level.rings_of(&standing.placed).is_some();
        rings
            || standing
                .appearance
                .art_extent(standing.at)
                .into_iter()
                .chain([standing.extent()])
                .any(|area| area.overlaps(visible))
    };
    for standing in stacked(shown, is_in_sight) {
        if !draw_art(shown, &standing.appearance, standing.at, lens, out) {
            match shown.level.rings_of(&standing.placed) {
                Some(rings) => draw_rings(shown, rings.positions(), lens, out),
                None => draw_box(shown, &standing, lens, out),
            }
        }
    }
    if shown.view.shows(layers::RINGS) {
        draw_rings(shown, shown.level.rings.iter().flat_map(|group| group.positions()), lens, out);
    }
    if shown.view.shows(layers::STARTS) {
        draw_starts(shown, lens, out);
    }
    if let Some(area) = shown.view.selection.and_then(|object| extent(shown, object)) {
        let outline = lens.project_rect(area).inflate(2.0, 2.0);
        out.stroke(outline, Pen::new(Colour::BACKDROP, 4.0));
        out.stroke(outline, Pen::new(Colour::SELECTED, 2.0));
    }
}

/// Returns whether there is art.
fn draw_art(shown: &Shown<'_>, appearance: &Appearance, at: Point, lens: &Lens, out: &mut DisplayList) -> bool {
    let wet = shown.water_palette_number().filter(|_| shown.is_under_water(at.y as i32));
    shown.gallery.draw(appearance, at, wet.unwrap_or(shown.palette_number()), lens, out)
}

fn draw_box(shown: &Shown<'_>, standing: &Standing, lens: &Lens, out: &mut DisplayList) {
    let area = lens.project_rect(standing.extent());
    out.fill(area, MARK.with_alpha(36));
    out.stroke(area, Pen::new(MARK, 1.0));
    if lens.zoom >= LABEL_ZOOM {
        let text = shown.gallery.name(standing.placed.id);
        out.label(Label { text, at: area.center(), clearance: 6.0, colour: MARK, priority: 50 });
    }
}

fn draw_rings(shown: &Shown<'_>, places: impl Iterator<Item = [i32; 2]>, lens: &Lens, out: &mut DisplayList) {
    let (ring, visible) = (shown.gallery.appearance(Subject::Ring), lens.visible().inflate(RING_RADIUS, RING_RADIUS));
    for at in places.map(|[x, y]| Point::new(x.into(), y.into())).filter(|&at| visible.contains(at)) {
        if !draw_art(shown, &ring, at, lens, out) {
            let circle = Circle::new(lens.project(at), (RING_RADIUS - 2.0) * lens.zoom);
            out.stroke(circle, Pen::new(Colour::LIVE, 2.0 * lens.zoom));
        }
    }
}

fn draw_starts(shown: &Shown<'_>, lens: &Lens, out: &mut DisplayList) {
    for start in &shown.level.start_positions {
        let character = shown.gallery.appearance(Subject::Character(start.sprite.clone()));
        let place = Point::new(start.x.into(), start.y.into());
        let at = lens.project(place);
        if !draw_art(shown, &character, place, lens, out) {
            out.fill(Circle::new(at, 5.0), Colour::TEXT);
        }
        let clearance = (character.extent(place).height() / 2.0 * lens.zoom).max(5.0);
        out.label(Label { text: start.name.clone(), at, clearance, colour: Colour::TEXT, priority: 100 });
    }
}

pub fn pick(shown: &Shown<'_>, point: Point) -> Vec<ObjectId> {
    let hit = stacked(shown, |standing| standing.extent().contains(point));
    hit.into_iter().rev().map(|standing| standing.object).collect()
}

pub fn extent(shown: &Shown<'_>, object: ObjectId) -> Option<Rect> {
    let placed = trials::tried(shown, object, stored(shown, object)?);
    Some(Standing::new(shown, object, placed).extent())
}

pub fn name(shown: &Shown<'_>, object: ObjectId) -> String {
    stored(shown, object).map_or_else(|| object.to_string(), |placed| shown.gallery.name(placed.id))
}

pub fn entries(shown: &Shown<'_>) -> Vec<Entry> {
    let entry = |(object, placed): (ObjectId, PlacedObject)| {
        let meaning = wording::summary(&shown.gallery.definitions, placed.id, placed.subtype);
        let detail = format!("ID {}, subtype {}", hex(placed.id), hex(placed.subtype));
        let detail = if meaning.is_empty() { detail } else { format!("{detail}: {meaning}") };
        Entry { object, group: shown.gallery.name(placed.id), detail, swatch: None }
    };
    present(shown).map(entry).collect()
}
