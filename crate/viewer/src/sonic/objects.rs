//! Placed objects, rings and start positions, as labelled marks.

use levelscope_level::sonic::PlacedObject;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::kurbo::Circle;
use levelscope_render::{Colour, DisplayList, Label, Lens, Pen, Point, Rect};

use super::choices::Shown;
use super::layers;
use super::words::{self, hex};
use crate::scene::Entry;
use crate::sheet::{Block, Row};

const MARK: Colour = Colour::rgb(0xff7ad9);

fn placed<'a>(shown: &Shown<'a>, object: ObjectId) -> Option<&'a PlacedObject> {
    shown.level.objects.get(object.number as usize).filter(|_| object.kind == ObjectKind::Object)
}

fn present<'a>(shown: &Shown<'a>) -> impl DoubleEndedIterator<Item = (ObjectId, &'a PlacedObject)> {
    let (objects, zone) = (shown.level.objects.iter().enumerate(), shown.time_zone());
    objects.filter(move |(_, placed)| placed.appears_in(zone)).map(|(n, placed)| (ObjectId::object(n as u32), placed))
}

fn area(placed: &PlacedObject) -> Rect {
    Rect::from_center_size((f64::from(placed.x), f64::from(placed.y)), (16.0, 16.0))
}

pub fn draw(shown: &Shown<'_>, lens: &Lens, out: &mut DisplayList) {
    let (view, visible) = (shown.view, lens.visible().inflate(16.0, 16.0));
    let rings = shown.level.ring_positions().into_iter().map(|[x, y]| Point::new(x.into(), y.into()));
    for ring in rings.filter(|&ring| view.shows(layers::RINGS) && visible.contains(ring)) {
        out.stroke(Circle::new(lens.project(ring), 6.0 * lens.zoom), Pen::new(Colour::LIVE, 2.0 * lens.zoom));
    }
    for (id, placed) in
        present(shown).filter(|(_, placed)| view.shows(layers::OBJECTS) && area(placed).overlaps(visible))
    {
        let colour = if view.selection == Some(id) { Colour::SELECTED } else { MARK };
        out.stroke(lens.project_rect(area(placed)), Pen::new(colour, 2.0));
    }
    for start in shown.level.start_positions.iter().filter(|_| view.shows(layers::STARTS)) {
        let at = lens.project(Point::new(start.x.into(), start.y.into()));
        out.fill(Circle::new(at, 5.0), Colour::TEXT);
        out.label(Label { text: start.name.clone(), at, clearance: 5.0, colour: Colour::TEXT, priority: 100 });
    }
}

pub fn pick(shown: &Shown<'_>, point: Point) -> Vec<ObjectId> {
    let is_hit = |placed| shown.view.shows(layers::OBJECTS) && area(placed).contains(point);
    present(shown).rev().filter(|(_, placed)| is_hit(placed)).map(|(id, _)| id).collect()
}

pub fn extent(shown: &Shown<'_>, object: ObjectId) -> Option<Rect> {
    placed(shown, object).map(area)
}

pub fn name(shown: &Shown<'_>, object: ObjectId) -> String {
    placed(shown, object).map_or_else(|| object.to_string(), |placed| format!("Object {}", hex(placed.id)))
}

pub fn entries(shown: &Shown<'_>) -> Vec<Entry> {
    let entry = |(object, placed): (ObjectId, &PlacedObject)| {
        let detail = format!("ID {}, subtype {}", hex(placed.id), hex(placed.subtype));
        Entry { object, group: name(shown, object), detail, swatch: None }
    };
    present(shown).map(entry).collect()
}

pub fn sheet(shown: &Shown<'_>, object: ObjectId) -> Vec<Block> {
    let Some(placed) = placed(shown, object) else { return Vec::new() };
    let rows = vec![
        Row::new("Position", format!("{}, {}", placed.x, placed.y)),
        Row::new("Subtype", hex(placed.subtype)),
        Row::new("Flips", words::flip(placed.flip)),
    ];
    vec![Block::Title { text: name(shown, object), aside: object.to_string() }, Block::Rows { rows }]
}
