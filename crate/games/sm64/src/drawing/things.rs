//! Objects on the plan: a badge, the way that it faces, its hitbox and its own collision.

use kurbo::{Circle, Shape};
use levelscope_common::icons::{PLAYER, PLAYER_COLOUR, colour_of, nose, outline_of};
use levelscope_common::overview::STAR;
use levelscope_level::ObjectId;
use levelscope_render::{BezPath, Colour, DisplayList, Drawing, Label, Lens, Pen, Point, Vec2};
use levelscope_triggers::catalogue::Category;

use super::{on_plan, polygon, selection_colour};
use crate::model::{Collision, Cylinder, Figure, Surface, SurfaceClass, angles};

const FULL_RADIUS: f64 = 10.0;
/// A badge with a smaller radius is drawn as a dot.
const SMALLEST_ICON_RADIUS: f64 = 6.0;
/// A model with a smaller radius on the screen is marked by a dot, since a badge would hide the art.
const SMALLEST_MODEL: f64 = 3.0;
/// A badge's radius in level units, until it reaches its full size on the screen.
pub(super) const BADGE: f64 = 110.0;
/// The most triangles of objects' own collision that are drawn on the plan.
const MOST_TRIANGLES: usize = 20_000;

/// Kinds of object, in painting order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Other,
    /// Where Mario comes out of a warp.
    Arrival,
    Platform,
    Pole,
    Coin,
    Sign,
    Door,
    Actor,
    Cap,
    Warp,
    Star,
    Mario,
}

impl Kind {
    /// The kind's icon and colour.
    pub fn look(self) -> (&'static str, Colour) {
        let like = |category| (outline_of(category), colour_of(category));
        match self {
            Self::Other => like(Category::Decoration),
            Self::Arrival => (outline_of(Category::Start), colour_of(Category::Teleporter)),
            Self::Platform => like(Category::Thing),
            Self::Pole => ("M8 14v-12M5 5l3-3 3 3M4 9l4-4 4 4", Colour::rgb(0x8fd17a)),
            Self::Coin => ("M8 2.5a4 5.5 0 1 0 .01 0M8 6v4", Colour::rgb(0xf5c542)),
            Self::Sign => ("M3 3h10v6.5h-10zM8 9.5v4.5M5.5 6.2h5", Colour::rgb(0x8fc7ff)),
            Self::Door => like(Category::Door),
            Self::Actor => like(Category::Enemy),
            Self::Cap => like(Category::PowerUp),
            Self::Warp => like(Category::Teleporter),
            Self::Star => (STAR, Colour::rgb(0xfff08a)),
            Self::Mario => (PLAYER, PLAYER_COLOUR),
        }
    }
}

pub struct Thing<'a> {
    pub id: ObjectId,
    pub kind: Kind,
    pub position: [f32; 3],
    /// The object's face angles.
    pub angles: [u16; 3],
    pub scale: f32,
    /// The hitbox, and how far below the object's position it starts.
    pub hitbox: Option<(Cylinder, f32)>,
    pub hurtbox: Option<Cylinder>,
    pub mesh: Option<&'a Collision>,
    /// Its model, while art is shown.
    pub figure: Option<&'a Figure>,
    /// The object is absent from the level, so only its place is shown.
    pub is_gone: bool,
    pub is_selected: bool,
    /// It is one of those that the object spawns, and gets no name.
    pub is_offspring: bool,
}

impl Thing<'_> {
    pub fn colour(&self) -> Colour {
        let (_, colour) = self.kind.look();
        if self.is_gone { colour.mix(Colour::BACKDROP, 0.65) } else { colour }
    }

    /// Returns a function that maps points of the object's own collision to level coordinates.
    pub fn placer(&self) -> impl Fn([f32; 3]) -> [f32; 3] {
        let axes = angles::axes(self.angles);
        move |point| angles::transform(point.map(|part| part * self.scale), &axes, self.position)
    }

    fn radius(&self, lens: &Lens) -> f64 {
        let least = match self.kind {
            _ if self.is_selected => FULL_RADIUS,
            Kind::Mario => FULL_RADIUS,
            Kind::Star | Kind::Warp => 6.5,
            _ => 3.0,
        };
        (BADGE * lens.zoom).clamp(least, FULL_RADIUS)
    }

    /// Whether its model is what shows, so that its hitbox, collision and badge must keep out of the way.
    pub(super) fn is_modelled(&self, fade: f32) -> bool {
        self.figure.is_some() && !self.is_selected && fade < 0.5
    }

    /// The object's collision triangles that fit in the plan's budget. `triangles` counts those drawn so far.
    fn surfaces_drawn(&self, triangles: &mut usize) -> &[Surface] {
        let all = self.mesh.map_or(&[][..], Collision::surfaces);
        let drawn = &all[..all.len().min(MOST_TRIANGLES - *triangles)];
        *triangles += drawn.len();
        drawn
    }

    fn draw_body(&self, lens: &Lens, triangles: &mut usize, out: &mut DisplayList) {
        let theme = lens.viewport.theme;
        // The kinds' colours are bright, and thin lines of them are lost on pale floors.
        let colour = self.colour().mix(Colour::BACKDROP, theme.pick(0.3, 0.0));
        let place = self.placer();
        let mut edges = BezPath::new();
        for surface in self.surfaces_drawn(triangles) {
            let outline = polygon(surface.points().map(|corner| lens.project(on_plan(place(corner)))));
            if surface.class == SurfaceClass::Floor {
                out.fill(outline.clone(), colour.with_alpha(110));
            }
            edges.extend(outline);
        }
        out.stroke(
            edges,
            Pen::new(if self.is_selected { selection_colour(theme) } else { colour.with_alpha(170) }, 0.8),
        );
        let circle = |size: Cylinder| {
            Circle::new(lens.project(on_plan(self.position)), f64::from(size.radius.abs()) * lens.zoom)
        };
        if let Some((hitbox, _)) = self.hitbox {
            out.fill(circle(hitbox), colour.with_alpha(if hitbox.radius > 2000.0 { 8 } else { 45 }));
            out.stroke(circle(hitbox), Pen::new(colour.with_alpha(200), if self.is_selected { 2.0 } else { 1.0 }));
        }
        if let Some(hurtbox) = self.hurtbox {
            out.stroke(circle(hurtbox), Pen::new(colour, 1.0).dashed(3.0));
        }
    }

    fn draw_dot(&self, lens: &Lens, radius: f64, out: &mut DisplayList) {
        let centre = lens.project(on_plan(self.position));
        out.fill(Circle::new(centre, radius), Colour::BACKDROP);
        out.fill(Circle::new(centre, radius - 1.0), self.colour());
    }

    fn draw_badge(&self, lens: &Lens, out: &mut DisplayList) {
        let centre = lens.project(on_plan(self.position));
        let radius = self.radius(lens);
        let colour = self.colour();
        if radius < SMALLEST_ICON_RADIUS {
            return self.draw_dot(lens, radius, out);
        }
        let is_mario = self.kind == Kind::Mario;
        if !is_mario {
            let yaw = self.angles[1];
            out.fill(nose(centre, Vec2::new(angles::sin(yaw).into(), angles::cos(yaw).into()) * radius), colour);
        }
        let (ground, ink) =
            if is_mario { (colour, Colour::BACKDROP) } else { (Colour::BACKDROP.mix(colour, 0.12), colour) };
        out.fill(Circle::new(centre, radius), ground);
        out.push(Drawing::Icon { outline: self.kind.look().0, centre, size: 1.45 * radius, colour: ink });
        if self.is_selected {
            out.stroke(Circle::new(centre, radius + 3.5), Pen::new(selection_colour(lens.viewport.theme), 2.0));
        }
    }
}

/// `name` returns an empty string for an object that gets no label.
pub fn draw_things(
    things: &[Thing<'_>],
    fade: f32,
    lens: &Lens,
    name: &dyn Fn(ObjectId) -> String,
    out: &mut DisplayList,
) {
    let mut triangles = 0;
    things.iter().filter(|thing| !thing.is_modelled(fade)).for_each(|thing| thing.draw_body(lens, &mut triangles, out));
    let screen = lens.screen().inflate(FULL_RADIUS, FULL_RADIUS);
    for thing in things.iter().filter(|thing| screen.contains(lens.project(on_plan(thing.position)))) {
        let breadth = thing.figure_bounds().map_or(0.0, |bounds| f64::from(bounds.radius()) * lens.zoom);
        let is_landmark = thing.kind >= Kind::Cap || thing.kind == Kind::Door;
        // Landmarks keep their badges until their models are larger.
        if !thing.is_modelled(fade) || is_landmark && breadth < FULL_RADIUS {
            thing.draw_badge(lens, out);
        } else if breadth < SMALLEST_MODEL {
            thing.draw_dot(lens, thing.radius(lens).min(SMALLEST_MODEL + 1.0), out);
        }
        let radius = thing.radius(lens);
        let is_plain_to_see = thing.is_offspring || thing.is_modelled(fade) && !is_landmark;
        if radius >= SMALLEST_ICON_RADIUS {
            out.label(Label {
                text: if radius >= 0.9 * FULL_RADIUS && !is_plain_to_see { name(thing.id) } else { String::new() },
                at: lens.project(on_plan(thing.position)),
                clearance: radius,
                colour: if thing.is_selected { Colour::SELECTED } else { thing.colour().mix(Colour::TEXT, 0.55) },
                priority: if thing.is_selected { Label::URGENT } else { 10 * thing.kind as u8 },
            });
        }
    }
}

/// The objects whose badges are at a point, topmost first, then the objects whose own floors are there.
pub fn things_at(things: &[Thing<'_>], lens: &Lens, point: Point) -> Vec<ObjectId> {
    let by_badge = |thing: &&Thing<'_>| on_plan(thing.position).distance(point) * lens.zoom <= thing.radius(lens) + 2.0;
    let mut triangles = 0;
    let by_floor = |thing: &&Thing<'_>| {
        let place = thing.placer();
        let surfaces = thing.surfaces_drawn(&mut triangles);
        let mut floors = surfaces.iter().filter(|surface| surface.class == SurfaceClass::Floor);
        !by_badge(thing)
            && floors.any(|floor| polygon(floor.points().map(|corner| on_plan(place(corner)))).contains(point))
    };
    let floored: Vec<_> = things.iter().filter(by_floor).collect();
    things.iter().rev().filter(by_badge).chain(floored.into_iter().rev()).map(|thing| thing.id).collect()
}

#[cfg(test)]
mod tests {
    use crate::model::Engine;

    use super::*;
    use levelscope_render::{Camera, Viewport};

    #[test]
    fn every_floor_of_an_object_can_be_clicked_in_a_crowded_area() {
        let engine = Engine::default();
        let plank = |x: i32| Surface::new(0, [[x, 0, 0], [x, 0, 100], [x + 10, 0, 0]], engine);
        let bridge = Collision::new((0..200).filter_map(|number| plank(10 * number)).collect());
        let thing = |number: u32| Thing {
            id: ObjectId::object(number),
            kind: Kind::Platform,
            position: [0.0; 3],
            angles: [0; 3],
            scale: 1.0,
            hitbox: None,
            hurtbox: None,
            mesh: (number == 7).then_some(&bridge),
            figure: None,
            is_gone: false,
            is_selected: false,
            is_offspring: false,
        };
        let lens = Lens::new(Camera { centre: Point::ZERO, zoom: 1.0 }, Viewport::new(100.0, 100.0, 1.0));
        let things: Vec<_> = (0..240).map(thing).collect();
        assert_eq!(things_at(&things, &lens, Point::new(1992.0, 10.0)), [ObjectId::object(7)]);
    }
}
