//! Placed objects, rings and start positions: where they are, and how they are drawn and listed.

pub mod browser;
mod object_art;
mod panel;
pub mod report;
mod role;
mod shown;
mod trials;
mod wording;

use std::collections::BTreeMap;

use levelscope_common::terrain::words::hex;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::kurbo::Circle;
use levelscope_render::{Colour, DisplayList, Label, Lens, Pen, Point, Rect};
use levelscope_scene::{Command, Entry, Shortcut};
use strum::VariantArray;

use crate::choices::LevelView;
use crate::model::definitions::Variant;
use crate::model::{PlacedObject, StartPosition, TimeZone};
use crate::{layers, settings};
use object_art::Appearance;
pub use object_art::{ObjectArt, Subject};
pub use panel::sheet;
pub use role::Role;
use shown::ShownObject;
pub use trials::largest_subtype;

/// The colour of objects without art.
const MARK: Colour = Colour::rgb(0x7fe3ff);
/// Below this zoom, objects without art get no labels, which would hide the level.
const LABEL_ZOOM: f64 = 0.75;
const RING_RADIUS: f64 = 8.0;
/// Characters who start closer together than this overlap.
const SAME_START: u16 = 48;

/// The object as stored in the file.
fn stored<'a>(shown: &LevelView<'a>, object: ObjectId) -> Option<&'a PlacedObject> {
    shown.level.objects.get(object.number as usize).filter(|_| object.kind == ObjectKind::Object)
}

/// The objects of the time zone that is shown, with any values that are being tried.
pub fn present(shown: &LevelView<'_>) -> impl Iterator<Item = (ObjectId, PlacedObject)> + use<> {
    let zone = shown.time_zone();
    (0..).map(ObjectId::object).zip(trials::all_tried(shown)).filter(move |(_, placed)| placed.appears_in(zone))
}

/// The objects, back to front. Small ones go over large ones, so that all can be seen and clicked.
fn stacked(shown: &LevelView<'_>, wanted: impl Fn(&ShownObject) -> bool) -> Vec<ShownObject> {
    let all = present(shown).map(|(object, placed)| ShownObject::new(shown, object, placed));
    let [objects, rings] = [layers::OBJECTS, layers::RINGS].map(|layer| shown.view.shows(layer));
    let is_shown = |item: &ShownObject| if shown.level.rings_of(&item.placed).is_some() { rings } else { objects };
    let mut stack: Vec<_> = all.filter(|item| item.is_seen && is_shown(item) && wanted(item)).collect();
    stack.sort_by_cached_key(|item| -(item.extent().area() as i64));
    stack
}

pub fn draw(shown: &LevelView<'_>, lens: &Lens, out: &mut DisplayList) {
    let visible = lens.visible();
    let painter = &ArtPainter::new(shown, lens);
    let is_in_sight = |item: &ShownObject| {
        let is_in_parts = shown.level.rings_of(&item.placed).is_some() || item.arm.is_some();
        is_in_parts
            || item.appearance.art_extent(item.at).into_iter().chain([item.extent()]).any(|area| area.overlaps(visible))
    };
    for item in stacked(shown, is_in_sight) {
        draw_object(shown, painter, &item, out);
    }
    if shown.view.shows(layers::RINGS) {
        draw_rings(painter, Subject::Ring, shown.rings_left(None), out);
    }
    if shown.view.shows(layers::STARTS) {
        draw_starts(shown, painter, out);
    }
    if let Some(area) = shown.view.selection.and_then(|object| extent(shown, object)) {
        let outline = lens.project_rect(area).inflate(2.0, 2.0);
        out.stroke(outline, Pen::new(Colour::BACKDROP, 4.0));
        out.stroke(outline, Pen::new(Colour::SELECTED, 2.0));
    }
}

/// Draws objects' art, with the view's settings looked up once.
struct ArtPainter<'a> {
    object_art: &'a ObjectArt,
    lens: &'a Lens,
    dry_palette: usize,
    /// The palette under water, and the water's line.
    water: Option<(usize, u16)>,
}

impl<'a> ArtPainter<'a> {
    fn new(shown: &LevelView<'a>, lens: &'a Lens) -> Self {
        let water = shown.water_palette_number().zip(shown.water_line());
        Self { object_art: shown.object_art, lens, dry_palette: shown.palette_number(), water }
    }

    /// Returns whether there is art.
    fn draw_art(&self, appearance: &Appearance, at: Point, out: &mut DisplayList) -> bool {
        let wet = self.water.filter(|&(_, line)| at.y >= line.into());
        self.object_art.draw(appearance, at, wet.map_or(self.dry_palette, |(palette, _)| palette), self.lens, out)
    }
}

fn draw_object(shown: &LevelView<'_>, painter: &ArtPainter<'_>, item: &ShownObject, out: &mut DisplayList) {
    let (id, variant) = (item.placed.id, Variant::from(&item.placed));
    let rings = shown.level.rings_of(&item.placed);
    let has_lost_rings = rings.is_some() && shown.props.of(Some(item.object)).any(|number| !shown.pose(number).is_seen);
    if has_lost_rings {
        // Subtype 0 is a single ring.
        let single =
            Some(Subject::Object(id, Variant::default())).filter(|_| item.appearance.art_extent(item.at).is_some());
        draw_rings(painter, single.unwrap_or(Subject::Ring), shown.rings_left(Some(item.object)), out);
    } else if let Some(arm) = item.arm {
        for number in 0..item.appearance.piece_count() {
            let piece = shown.object_art.appearance(Subject::Piece(id, variant, number));
            painter.draw_art(&piece, arm.place_of(&piece), out);
        }
    } else if !painter.draw_art(&item.appearance, item.at, out) {
        match rings {
            Some(rings) => draw_rings(painter, Subject::Ring, rings.positions(), out),
            None => draw_box(shown, item, painter.lens, out),
        }
    }
}

fn draw_box(shown: &LevelView<'_>, item: &ShownObject, lens: &Lens, out: &mut DisplayList) {
    let area = lens.project_rect(item.extent());
    out.fill(area, MARK.with_alpha(36));
    out.stroke(area, Pen::new(MARK, 1.0));
    if lens.zoom >= LABEL_ZOOM {
        let text = shown.object_art.name(item.placed.id);
        out.label(Label { text, at: area.center(), clearance: 6.0, colour: MARK, priority: 50 });
    }
}

fn draw_rings(
    painter @ ArtPainter { object_art, lens, .. }: &ArtPainter<'_>,
    ring: Subject,
    places: impl Iterator<Item = [i32; 2]>,
    out: &mut DisplayList,
) {
    let ring = object_art.appearance(ring);
    let visible = lens.visible().inflate(RING_RADIUS, RING_RADIUS);
    for at in places.map(|[x, y]| Point::new(x.into(), y.into())).filter(|&at| visible.contains(at)) {
        if !painter.draw_art(&ring, at, out) {
            let circle = Circle::new(lens.project(at), (RING_RADIUS - 2.0) * lens.zoom);
            out.stroke(circle, Pen::new(Colour::LIVE, 2.0 * lens.zoom));
        }
    }
}

fn draw_starts(shown: &LevelView<'_>, painter @ ArtPainter { lens, .. }: &ArtPainter<'_>, out: &mut DisplayList) {
    let starts = &shown.level.start_positions;
    // The runner stands in for the characters who start where it does.
    let is_taken = |start: &&StartPosition| {
        shown.view.has_runner() && start.x.abs_diff(starts[0].x).max(start.y.abs_diff(starts[0].y)) < SAME_START
    };
    // The first is the main character, who goes in front.
    for start in starts.iter().rev().filter(|start| !is_taken(start)) {
        let character = shown.object_art.appearance(Subject::Character(start.sprite.clone()));
        let place = Point::new(start.x.into(), start.y.into());
        let at = lens.project(place);
        if !painter.draw_art(&character, place, out) {
            out.fill(Circle::new(at, 5.0), Colour::TEXT);
        }
        let clearance = (character.extent(place).height() / 2.0 * lens.zoom).max(5.0);
        out.label(Label { text: start.name.clone(), at, clearance, colour: Colour::TEXT, priority: 100 });
    }
}

pub fn pick(shown: &LevelView<'_>, point: Point) -> Vec<ObjectId> {
    let hit = stacked(shown, |item| item.extent().contains(point));
    hit.into_iter().rev().map(|item| item.object).collect()
}

pub fn extent(shown: &LevelView<'_>, object: ObjectId) -> Option<Rect> {
    let placed = trials::tried(shown, object, stored(shown, object)?);
    Some(ShownObject::new(shown, object, placed).extent())
}

pub fn name(shown: &LevelView<'_>, object: ObjectId) -> String {
    stored(shown, object).map_or_else(|| object.to_string(), |placed| shown.object_art.name(placed.id))
}

/// What an object's parameter means, in a line. Empty if nothing is known.
pub fn meaning(shown: &LevelView<'_>, placed: &PlacedObject) -> String {
    wording::summary(&shown.object_art.definitions, placed.id, placed.into())
}

pub fn entries(shown: &LevelView<'_>) -> Vec<Entry> {
    let mut kinds = BTreeMap::new();
    let entry = |(object, placed): (ObjectId, PlacedObject)| {
        let PlacedObject { id, subtype, x, y, .. } = placed;
        let (name, role) = kinds.entry(id).or_insert_with(|| (shown.object_art.name(id), shown.object_art.role(id)));
        let mut detail = format!("at {x}, {y} · ID {}, subtype {}", hex(id), hex(subtype));
        let meaning = meaning(shown, &placed);
        if !meaning.is_empty() {
            detail = format!("{meaning} · {detail}");
        }
        Entry { keywords: role.keywords().into(), glyph: Some(role.glyph()), ..Entry::new(object, &*name, detail) }
    };
    present(shown).map(entry).collect()
}

/// The first object of each kind that another of Sonic CD's time zones has, and this one lacks there.
pub fn in_other_times(shown: &LevelView<'_>) -> Vec<Shortcut> {
    let mut kinds: BTreeMap<(u8, usize), (ObjectId, usize)> = BTreeMap::new();
    let all = (0..).map(ObjectId::object).zip(&shown.level.objects);
    for (object, placed) in all.filter(|(_, placed)| !placed.appears_in(shown.time_zone())) {
        if let Some(zone) = TimeZone::VARIANTS.iter().position(|&zone| placed.appears_in(Some(zone))) {
            kinds.entry((placed.id, zone)).or_insert((object, 0)).1 += 1;
        }
    }
    let shortcut = |((id, zone), (object, count)): ((u8, usize), (ObjectId, usize))| {
        let zone = TimeZone::VARIANTS[zone];
        let role = shown.object_art.role(id);
        let travel = settings::TIME_ZONE.set(Some(settings::ZoneChoice(Some(zone))));
        Shortcut {
            name: shown.object_art.name(id),
            aside: format!("{zone} · {count} placed"),
            keywords: role.keywords().into(),
            glyph: role.glyph(),
            command: Command::all([travel, Command::Select { object }]),
        }
    };
    kinds.into_iter().map(shortcut).collect()
}
