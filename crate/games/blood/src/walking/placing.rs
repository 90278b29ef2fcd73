//! "Walk from here": finding a place for the player at or beside an object.

use std::f32::consts::TAU;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_run::{ActionKind, GameSettings, PITCHES};
use levelscope_scene::sheet::{Control, Icon};
use levelscope_scene::view::View;
use levelscope_scene::{Command, Viewpoint, WalkCommand};
use levelscope_triggers::blood::geometry::{FULL_TURN, Plane, Point, contains, nearby_sectors};
use levelscope_triggers::blood::numbers::status;

use super::CLIMB;
use crate::rooms::map_point;
use crate::scene::BloodScene;

/// How far from an object to stand, best first. The use key reaches 1,024.
const DISTANCES: [i32; 5] = [768, 512, 1536, 256, 3072];
/// Any nearer, and an item would be taken at once.
const ITEM_MARGIN: i32 = 384;
/// A larger sector is not measured from its edge.
const FARTHEST_MARGIN: f64 = 16_384.0;
/// The height of a crouching player.
const HEADROOM: i32 = 11_264;
/// About how high a standing player's eyes are.
const EYE_HEIGHT: i32 = 14_336;
/// What lies on the floor is looked at this far above it.
const LOWEST_AIM: i32 = 2048;

struct Stand {
    sector: ObjectId,
    at: Point,
    facing: Option<ActionKind>,
}

/// A player who is put into such a sector has not entered it, and so would not set it off.
fn acts_when_entered(row: Row<'_>) -> bool {
    row.is(Type) && row.is(Enter)
}

impl BloodScene {
    /// `None` if a player has no room there. After a death or the level's end, it begins a new run.
    pub fn walk_from_here(&self, view: &View<'_>, object: ObjectId) -> Option<Control> {
        let run = view.run.filter(|run| run.objects.contains(object))?;
        let player = run.simulation.acting_player();
        let is_over = run.simulation.end().is_some() || !run.objects.row(player).is(Health);
        let with_physics = Command::Configure { settings: GameSettings { physics: true, ..run.settings.clone() } };
        let first = [is_over.then_some(Command::Reset), (!run.settings.physics).then_some(with_physics)];
        let mut commands = Vec::from_iter(first.into_iter().flatten());
        if object != player {
            let Stand { sector: target, at: Point { x, y }, facing } =
                self.clicked_floor(view, object).or_else(|| self.beside(view, object))?;
            commands.push(Command::act(ActionKind::Move { target, x, y }));
            commands.extend(facing.map(Command::act));
        }
        commands.push(WalkCommand::Enter { viewpoint: Viewpoint::Eyes }.into());
        let label = if is_over { "Walk from here in a new run" } else { "Walk from here" };
        Some(Control::button(label, Command::all(commands)).with_icon(Icon::Runner))
    }

    fn has_headroom(&self, view: &View<'_>, sector: ObjectId, at: Point) -> bool {
        let [floor, ceiling] =
            [Plane::FLOOR, Plane::CEILING].map(|plane| plane.height_at(self.objects(view), sector, at));
        floor.saturating_sub(ceiling) >= HEADROOM
    }

    /// The point last clicked in a sector, or else its middle.
    fn clicked_floor(&self, view: &View<'_>, sector: ObjectId) -> Option<Stand> {
        let objects = Some(self.objects(view))
            .filter(|objects| sector.kind == ObjectKind::Sector && !acts_when_entered(objects.row(sector)))?;
        let clicked =
            view.spot.into_iter().flat_map(|spot| self.plan.sectors_drawn_at(self.layout(view), objects, spot));
        let clicked = clicked.filter(|&(found, _)| found == sector).map(|(_, point)| point);
        let mut points = clicked.chain(self.plan.extent(objects, sector).map(|extent| extent.center())).map(map_point);
        let at = points.find(|&at| contains(objects, sector, at) && self.has_headroom(view, sector, at))?;
        Some(Stand { sector, at, facing: None })
    }

    /// A place from which the player faces the object: in front of it, if there is room.
    fn beside(&self, view: &View<'_>, object: ObjectId) -> Option<Stand> {
        let objects = self.objects(view);
        let (extent, is_sector) = (self.plan.extent(objects, object)?, object.kind == ObjectKind::Sector);
        let centre = map_point(extent.center());
        let margin = match () {
            _ if is_sector => (extent.size().min_side() / 2.0).min(FARTHEST_MARGIN) as i32,
            _ if objects.get(object, Statnum) == status::ITEM => ITEM_MARGIN,
            _ => 0,
        };
        let home = self.plan.outlines.home_of(objects, object)?;
        let front = objects.get(object, Ang);
        let around =
            |distance| [0, 2, 6, 4, 1, 7, 3, 5].map(|eighth| (margin + distance, front + eighth * FULL_TURN / 8));
        let places = DISTANCES.into_iter().flat_map(around).map(|(distance, way)| centre + Point::polar(distance, way));
        let is_fit = |&(sector, at): &(ObjectId, Point)| {
            sector != object && contains(objects, sector, at) && self.has_headroom(view, sector, at)
        };
        let in_own = places.clone().map(|at| (home, at));
        let nearby = places.flat_map(|at| nearby_sectors(objects, home).map(move |sector| (sector, at)));
        let (sector, at) = in_own.chain(nearby).find(is_fit)?;
        let eye = Plane::FLOOR.height_at(objects, sector, at).saturating_sub(EYE_HEIGHT);
        let lowest = Plane::FLOOR.height_at(objects, home, centre).saturating_sub(LOWEST_AIM);
        let aim = if object.kind == ObjectKind::Sprite { objects.get(object, Z).min(lowest) } else { eye };
        let slope = (eye as f32 - aim as f32) / 16.0 / (centre - at).rough_length().max(1) as f32;
        let pitch = ((slope / CLIMB).atan() / TAU * FULL_TURN as f32) as i32;
        let pitch = Some(pitch.clamp(*PITCHES.start(), *PITCHES.end()));
        let facing = Some(ActionKind::Face { angle: (centre - at).angle() & (FULL_TURN - 1), pitch });
        Some(Stand { sector, at, facing })
    }
}
