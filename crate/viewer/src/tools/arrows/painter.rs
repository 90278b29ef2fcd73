//! Where arrows go on the screen, and how each kind looks.

use std::collections::{BTreeSet, HashSet};

use levelscope_level::ObjectId;
use levelscope_render::kurbo::Circle;
use levelscope_render::space::{Bounds, Perspective, Vec3};
use levelscope_render::{Arrows, Chip, ChipStyle, Colour, DisplayList, Label, Lens, Pen, Point, Rect, Size, Theme};
use levelscope_scene::Wire;
use levelscope_scene::view::View;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::session::Session;

const TICK: &str = "M3 8.5l3.3 3.3 6.7-7.3";
/// The room that an arrow leaves for a mark, and beside a picture.
const MARK: Size = Size::new(28.0, 28.0);
const MARGIN: f64 = 7.0;
/// An arrow shorter than this has no room for a label.
const LABELLED_LENGTH: f64 = 60.0;
/// A message that fades below this loses its label.
const FAINTEST_LABELLED: u8 = 150;

/// How objects get onto the screen.
#[derive(Clone, Copy)]
pub enum Projection<'a> {
    Plan(&'a Lens),
    /// The 3D projection, with the objects that no wall hides.
    Space(&'a Perspective, &'a HashSet<ObjectId>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// One of a crowd.
    Thin,
    /// At rest, while the selection's arrows are other ones.
    Aside,
    AtRest,
    Due,
    Sent,
    /// On its way at this step, and not yet delivered.
    Sending,
    /// Delivered at this step or just before it, with the opacity that it has left.
    Now(u8),
    Broken,
}

pub struct Painter<'a> {
    pub session: &'a Session,
    pub view: &'a View<'a>,
    pub projection: Projection<'a>,
    screen: Rect,
    /// The part of the screen that no panel covers.
    pub clear: Rect,
    is_over_art: bool,
    /// The share of their way that arrows are drawn for.
    pub growth: f64,
    /// Each object's rectangle on the screen, which for a distant relay is that of its stand-in.
    pub areas: FxHashMap<ObjectId, Option<Rect>>,
    places: FxHashMap<ObjectId, Option<Vec3>>,
    /// The messages that have a label. One is enough for all of a message's arrows.
    labelled: FxHashSet<(ObjectId, u16, bool)>,
}

impl<'a> Painter<'a> {
    pub fn new(session: &'a Session, view: &'a View<'a>, projection: Projection<'a>) -> Self {
        let (viewport, is_over_art) = match projection {
            Projection::Plan(lens) => (lens.viewport, session.scene.wiring().is_some_and(|own| own.lies_over_art())),
            Projection::Space(perspective, _) => (perspective.viewport, true),
        };
        let (areas, places, labelled) = Default::default();
        let (screen, clear) = (viewport.size.to_rect(), viewport.uncovered());
        Self { session, view, projection, screen, clear, is_over_art, growth: 1.0, areas, places, labelled }
    }

    /// The room that an object takes on the screen.
    pub fn area(&mut self, object: ObjectId) -> Option<Rect> {
        match self.projection {
            Projection::Plan(lens) => *self.areas.entry(object).or_insert_with(|| {
                let extent = lens.project_rect(self.session.scene.extent(self.view, object)?);
                let size = if self.is_over_art { extent.inflate(MARGIN, MARGIN).size().max(MARK) } else { MARK };
                Some(Rect::from_center_size(extent.center(), size))
            }),
            Projection::Space(perspective, _) => {
                perspective.project(self.place(object)?).map(|at| Rect::from_center_size(at, MARK))
            }
        }
    }

    pub fn anchor(&mut self, object: ObjectId) -> Option<Point> {
        self.area(object).map(|area| area.center())
    }

    fn place(&mut self, object: ObjectId) -> Option<Vec3> {
        let place = || self.session.scene.space()?.place(self.view, object).map(Bounds::centre);
        *self.places.entry(object).or_insert_with(place)
    }

    /// The ends of a wire's arrow on the screen, if it may be visible.
    fn ends(&mut self, wire: &Wire) -> Option<(Rect, Rect)> {
        if let Projection::Space(perspective, _) = self.projection {
            let (from, to) = perspective.project_line(self.place(wire.from)?, self.place(wire.to?)?)?;
            return Some((Rect::from_center_size(from, MARK), Rect::from_center_size(to, MARK)));
        }
        let ends = (self.area(wire.from)?, self.area(wire.to?)?);
        Arrows::may_show(ends.0.center(), ends.1.center(), self.screen).then_some(ends)
    }

    pub fn may_show(&mut self, wire: &Wire) -> bool {
        self.ends(wire).is_some()
    }

    /// Whether a wire is in sight. In 3D, the wiring of hidden rooms would clutter the visible one.
    pub fn is_in_the_open(&self, wire: &Wire) -> bool {
        let Projection::Space(_, seen) = self.projection else { return true };
        seen.contains(&wire.from) || wire.to.is_some_and(|to| seen.contains(&to))
    }

    /// A look's pen, and the colour of its casing. Art takes the pale lines of the dark theme.
    pub fn pen(&self, look: Look) -> (Pen, Option<Colour>) {
        let theme = if self.is_over_art { Theme::Dark } else { self.view.theme };
        let (line, casing) = theme.pick((Colour::NIGHT, Colour::WHITE), (Colour::WHITE, Colour::NIGHT));
        let (good, bad) = theme.pick((0x11703f, 0xc42532), (0x6bdc9c, 0xff7a7a));
        let casing = Some(casing.with_alpha(170));
        match look {
            // No wider than a pixel of the device, which a canvas draws many times faster.
            Look::Thin => (Pen::new(line.with_alpha(150), self.hairline()), None),
            Look::Aside => (Pen::new(line.with_alpha(170), 1.5), casing.map(|colour| colour.with_alpha(70))),
            Look::AtRest => (Pen::new(line, theme.pick(2.0, 2.5)), casing),
            Look::Due => (Pen::new(line, 2.5).dashed(6.0), casing),
            Look::Sent => (Pen::new(Colour::rgb(good), 3.0), casing),
            Look::Sending => (Pen::new(Colour::LIVE, 3.5).dashed(8.0), Some(Colour::NIGHT)),
            Look::Now(alpha) => (Pen::new(Colour::LIVE.with_alpha(alpha), 3.5), Some(Colour::NIGHT.with_alpha(alpha))),
            Look::Broken => (Pen::new(Colour::rgb(bad), 3.0).dashed(7.0), casing),
        }
    }

    fn hairline(&self) -> f64 {
        match self.projection {
            Projection::Plan(lens) => lens.viewport.pixel_ratio.recip().min(1.0),
            Projection::Space(perspective, _) => perspective.viewport.pixel_ratio.recip().min(1.0),
        }
    }

    pub fn arrows(&mut self, wires: &[Wire], look: Look, out: &mut DisplayList) {
        let (pen, casing) = self.pen(look);
        let mut arrows = Arrows::new(pen, self.screen).cased(casing).grown_to(self.growth);
        for wire in wires {
            let Some((from, to)) = self.ends(wire) else { continue };
            let Some(at) = arrows.add_between(from, to) else { continue };
            let is_present = matches!(look, Look::Sending | Look::Now(_));
            let length = from.center().distance(to.center());
            if is_present || length >= LABELLED_LENGTH {
                self.label(wire, look, at, length, out);
            }
        }
        arrows.draw(out);
    }

    /// Rings the ends of arrows on a plan, which from afar may have no mark for them.
    pub fn mark_ends(&mut self, ends: impl Iterator<Item = ObjectId>, out: &mut DisplayList) {
        if self.is_over_art {
            return;
        }
        let ends: BTreeSet<ObjectId> = ends.filter(|&end| Some(end) != self.view.selection).collect();
        let (pen, _) = self.pen(Look::AtRest);
        // A relay's card is larger than a mark.
        for area in ends.into_iter().filter_map(|end| self.area(end)).filter(|area| area.width() < 2.0 * MARK.width) {
            out.stroke(Circle::new(area.center(), 11.5), Pen::new(pen.colour.with_alpha(190), 1.25));
        }
    }

    fn label(&mut self, wire: &Wire, look: Look, at: Point, length: f64, out: &mut DisplayList) {
        let (style, priority) = match look {
            Look::Due | Look::Sent => (ChipStyle::Wire, 210),
            Look::Sending | Look::Now(u8::MAX) => (ChipStyle::Now, Label::URGENT),
            Look::Now(FAINTEST_LABELLED..) => (ChipStyle::Now, 220),
            _ => return,
        };
        let Some(wiring) = self.session.scene.wiring().filter(|_| self.clear.contains(at)) else { return };
        if self.labelled.insert((wire.from, wire.channel, style == ChipStyle::Now)) {
            let chip = Chip::new(wiring.wire_label(wire), at, style, priority);
            // It would hide a short arrow.
            let is_short = length < chip.size().width + 3.0 * MARK.width;
            let chip = if is_short { chip.beside(MARK) } else { chip };
            out.chip(if look == Look::Sent { chip.with_glyph(TICK, None) } else { chip });
        }
    }
}
