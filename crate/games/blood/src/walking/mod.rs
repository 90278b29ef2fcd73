//! Walking in a Blood map.

mod aim;
mod condition;
mod headlines;
pub mod placing;
pub mod stand_ins;
mod use_key;

use std::f32::consts::TAU;

use levelscope_level::Field::Statnum;
use levelscope_render::Point;
use levelscope_render::space::{Eye, Vec3};
use levelscope_run::{ActionKind, FULL_TURN, Feet, Record, Simulation, Write};
use levelscope_scene::text::Text;
use levelscope_scene::view::View;
use levelscope_scene::walkable::{Aim, Condition, Pose, Walkable, Weight};
use levelscope_triggers::blood::PhysicsView;
use levelscope_triggers::blood::numbers::status;

use crate::rooms::space_point;
use crate::scene::{BloodScene, FLOORS, TRIGGERS};

/// The use key's ray climbs only this share of what its pitch says.
const CLIMB: f32 = 100.0 / 128.0;

/// `None` unless the view has a run with physics.
pub fn physics<'a>(view: &View<'a>) -> Option<PhysicsView<'a>> {
    PhysicsView::of(view.run?.simulation)
}

impl Walkable for BloodScene {
    fn pose(&self, run: &dyn Simulation) -> Option<Pose> {
        let physics = PhysicsView::of(run)?;
        let eye = physics.eye();
        Some(Pose { position: space_point(eye.at), angle: eye.angle, pitch: eye.pitch, keys: physics.keys() })
    }

    fn eye(&self, position: Vec3, angle: f32, pitch: f32) -> Eye {
        let radians = |angle: f32| angle * TAU / FULL_TURN as f32;
        let pitch = (CLIMB * radians(pitch).tan()).atan().to_degrees();
        Eye { pitch, ..Eye::flying(position, radians(angle).to_degrees()) }
    }

    fn drawn_feet(&self, view: &View<'_>, places: &mut dyn Iterator<Item = Feet>) -> Vec<Point> {
        let layout = self.layout(view);
        let drawn = |Feet { x, y, sector, .. }| {
            let sector = Some(sector).filter(|&sector| self.map.objects.contains(sector));
            layout.transform(&self.plan, sector) * Point::new(x.into(), y.into())
        };
        places.map(drawn).collect()
    }

    fn attack(&self, run: &dyn Simulation) -> Option<ActionKind> {
        let target = PhysicsView::of(run)?.aim().attacked?;
        let is_enemy = run.objects().get(target, Statnum) == status::DUDE;
        Some(if is_enemy { ActionKind::Wound { target } } else { ActionKind::Attack { target } })
    }

    fn aim(&self, view: &View<'_>) -> Option<Aim> {
        aim::describe(&self.names(view), view.run?, physics(view)?.aim())
    }

    fn condition(&self, view: &View<'_>) -> Condition {
        let player = view.run.map(|run| run.simulation.acting_player());
        let both = player.zip(physics(view));
        both.map(|(player, physics)| condition::of(&self.names(view), player, physics)).unwrap_or_default()
    }

    fn headline(&self, view: &View<'_>, record: &Record, writes: &[Write]) -> Option<(Weight, Text)> {
        headlines::of(&self.names(view), view.run?.simulation.acting_player(), record, writes)
    }

    fn minimap_layers(&self) -> Vec<&'static str> {
        vec![FLOORS.id, TRIGGERS.id]
    }
}
