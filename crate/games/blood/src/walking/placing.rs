//! "Walk from here": finding a place for the player at or beside an object.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{ActionKind, GameSettings};
use levelscope_scene::sheet::{Control, Icon};
use levelscope_scene::view::View;
use levelscope_scene::{Command, Viewpoint, WalkCommand};
use levelscope_triggers::blood::geometry::{FULL_TURN, Plane, Point, contains, nearby_sectors};

use crate::rooms::map_point;
use crate::scene::BloodScene;

/// How far from an object to stand, best first. The use key reaches 1,024.
const DISTANCES: [i32; 5] = [768, 512, 1536, 256, 3072];
/// The height of a crouching player.
const HEADROOM: i32 = 11_264;

impl BloodScene {
    /// `None` if a player has no room there.
    pub fn walk_from_here(&self, view: &View<'_>, object: ObjectId) -> Option<Control> {
        let run = view.run.filter(|run| run.objects.contains(object))?;
        let with_physics = Command::Configure { settings: GameSettings { physics: true, ..run.settings.clone() } };
        let mut commands = Vec::from_iter((!run.settings.physics).then_some(with_physics));
        if object != run.simulation.acting_player() {
            let (target, Point { x, y }, angle) =
                self.clicked_floor(view, object).or_else(|| self.beside(view, object))?;
            commands.push(Command::act(ActionKind::Move { target, x, y }));
            commands.extend(angle.map(|angle| Command::act(ActionKind::Face { angle, pitch: Some(0) })));
        }
        commands.push(WalkCommand::Enter { viewpoint: Viewpoint::Eyes }.into());
        Some(Control::button("Walk from here", Command::all(commands)).with_icon(Icon::Runner))
    }

    fn has_headroom(&self, view: &View<'_>, sector: ObjectId, at: Point) -> bool {
        let [floor, ceiling] =
            [Plane::FLOOR, Plane::CEILING].map(|plane| plane.height_at(self.objects(view), sector, at));
        floor.saturating_sub(ceiling) >= HEADROOM
    }

    /// The point last clicked in a sector, or else its middle.
    fn clicked_floor(&self, view: &View<'_>, sector: ObjectId) -> Option<(ObjectId, Point, Option<i32>)> {
        let objects = Some(self.objects(view)).filter(|_| sector.kind == ObjectKind::Sector)?;
        let clicked =
            view.spot.into_iter().flat_map(|spot| self.plan.sectors_drawn_at(self.layout(view), objects, spot));
        let clicked = clicked.filter(|&(found, _)| found == sector).map(|(_, point)| point);
        let mut points = clicked.chain(self.plan.extent(objects, sector).map(|extent| extent.center())).map(map_point);
        let at = points.find(|&at| contains(objects, sector, at) && self.has_headroom(view, sector, at))?;
        Some((sector, at, None))
    }

    /// A place from which the player faces the object: in front of it, if there is room.
    fn beside(&self, view: &View<'_>, object: ObjectId) -> Option<(ObjectId, Point, Option<i32>)> {
        let objects = self.objects(view);
        let centre = map_point(self.plan.extent(objects, object)?.center());
        let home = self.plan.outlines.home_of(objects, object)?;
        let front = objects.get(object, Ang);
        let around = |distance| [0, 2, 6, 4, 1, 7, 3, 5].map(|eighth| (distance, front + eighth * FULL_TURN / 8));
        let places = DISTANCES.into_iter().flat_map(around).map(|(distance, way)| centre + Point::polar(distance, way));
        let is_fit =
            |&(sector, at): &(ObjectId, Point)| contains(objects, sector, at) && self.has_headroom(view, sector, at);
        let in_own = places.clone().map(|at| (home, at));
        let nearby = places.flat_map(|at| nearby_sectors(objects, home).map(move |sector| (sector, at)));
        let (sector, at) = in_own.chain(nearby).find(is_fit)?;
        Some((sector, at, Some((centre - at).angle() & (FULL_TURN - 1))))
    }
}
