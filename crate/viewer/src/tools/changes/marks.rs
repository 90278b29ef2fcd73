//! The changes, drawn on the plan.

use levelscope_level::ObjectKind;
use levelscope_render::kurbo::{Circle, Line};
use levelscope_render::{Chip, ChipStyle, Colour, DisplayList, Lens, Pen, Size};
use levelscope_scene::view::View;

use crate::comparison::{AreaChanges, ChangeKind, ObjectChange};
use crate::session::Session;

const RING_RADIUS: f64 = 13.0;
const MOST_MARKS: usize = 600;
/// More labels would hide the level.
const MOST_LABELS: usize = 24;

/// A sign for each kind, on the icon grid, so that colour does not work alone.
pub fn sign(kind: ChangeKind) -> (&'static str, Colour) {
    let (outline, colour) = match kind {
        ChangeKind::Added => ("M8 3.5v9M3.5 8h9", 0x5fd68f),
        ChangeKind::Removed => ("M3.5 8h9", 0xff8585),
        ChangeKind::Rewired => ("M3 11.5q5 0 5-3.5t5-3.5M10.8 2.5l2.2 2-2.2 2", 0xffb454),
        ChangeKind::Moved => ("M3 8h10M9.5 4.5l3.5 3.5-3.5 3.5", 0x8fb4ff),
        ChangeKind::Reshaped => ("M3 4l9-1 1.5 8-8.5 2z", 0x8fb4ff),
        ChangeKind::Changed => ("M3 13l.7-3 7-7 2.3 2.3-7 7z", 0xd3b3ff),
    };
    (outline, Colour::rgb(colour))
}

pub fn draw_cut_wires(session: &Session, area: &AreaChanges, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
    let (outline, colour) = sign(ChangeKind::Removed);
    for (index, ends) in area.cut_wires.iter().take(MOST_MARKS).enumerate() {
        let [from, to] = ends.map(|end| lens.project(session.scene.drawn_at(view, end)));
        out.stroke(Line::new(from, to), Pen::new(Colour::NIGHT, 4.0));
        out.stroke(Line::new(from, to), Pen::new(colour, 2.0).dashed(5.0));
        if index < MOST_LABELS {
            out.chip(Chip::new("Cut wire", from.midpoint(to), ChipStyle::Plain, 210).with_glyph(outline, Some(colour)));
        }
    }
}

pub fn draw(session: &Session, area: &AreaChanges, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
    draw_cut_wires(session, area, view, lens, out);
    let colour = sign(ChangeKind::Changed).1;
    let patches = area.terrain.iter().map(|patch| lens.project_rect(patch.area()));
    for patch in patches.filter(|patch| patch.overlaps(lens.screen())).take(MOST_MARKS) {
        out.fill(patch, colour.with_alpha(70));
        out.stroke(patch, Pen::new(Colour::NIGHT, 4.0));
        out.stroke(patch, Pen::new(colour, 2.0));
    }
    let mut labels = 0..MOST_LABELS;
    for ObjectChange { change, name, new, places, .. } in area.objects.iter().take(MOST_MARKS) {
        let [from, to] = places.map(|place| Some(lens.project(session.scene.drawn_at(view, place?))));
        let Some(at) = to.or(from).filter(|&at| lens.screen().inflate(RING_RADIUS, RING_RADIUS).contains(at)) else {
            continue;
        };
        let (outline, colour) = sign(*change);
        let dash = if new.is_none() { 4.0 } else { 0.0 };
        let room = new.filter(|new| new.kind == ObjectKind::Sector);
        room.into_iter().for_each(|room| session.scene.tint(view, lens, &[room], colour.with_alpha(170), out));
        let extent = room.and_then(|room| session.scene.extent(view, room));
        let needs_ring = extent.is_none_or(|extent| extent.size().max_side() * lens.zoom < RING_RADIUS);
        for pen in [Pen::new(Colour::NIGHT, 4.5), Pen::new(colour, 2.5).dashed(dash)].into_iter().filter(|_| needs_ring)
        {
            if let Some(from) = from.filter(|from| *change == ChangeKind::Moved && from.distance(at) > RING_RADIUS) {
                out.stroke(Line::new(from, at + (from - at).normalize() * RING_RADIUS), pen);
                out.stroke(Circle::new(from, 2.0), pen);
            }
            out.stroke(Circle::new(at, RING_RADIUS), pen);
        }
        if labels.next().is_some() {
            let chip = Chip::new(name, at, ChipStyle::Plain, 215).with_glyph(outline, Some(colour));
            out.chip(Chip { object: *new, ..chip.beside(Size::new(2.0, 2.0) * RING_RADIUS) });
        }
    }
}
