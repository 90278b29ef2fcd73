//! What a page can read of a run with physics, beyond its objects' fields.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{Controls, Simulation};

use super::forces::wind;
use super::{Explosion, Game, Missile};
use crate::blood::geometry::{Hit, Plane, Point, Position};

/// How near to a floor or a ceiling the eye is shown, in z.
const EYE_MARGIN: i32 = 1024;

#[derive(Clone, Copy)]
pub struct Eye {
    /// Always between a floor and a ceiling. Near a stack, that can be in the other room.
    pub at: Position,
    pub angle: i32,
    /// In the units of an angle. Positive is up.
    pub pitch: i32,
    /// 0 standing, 1 swimming or 2 crouching.
    pub posture: i32,
}

#[derive(Clone, Copy)]
pub struct Aim {
    /// What is in the middle of the view, at any distance. Scenery that stops nothing does not count.
    pub seen: Option<Hit>,
    /// What the use key would push now.
    pub pushed: Option<ObjectId>,
    /// What is seen, if an attack would do something to it.
    pub attacked: Option<ObjectId>,
}

/// A run with physics, from the side of the acting player.
#[derive(Clone, Copy)]
pub struct PhysicsView<'a>(&'a Game);

impl<'a> PhysicsView<'a> {
    /// `None` unless it is a run of a Blood map with physics.
    pub fn of(run: &'a dyn Simulation) -> Option<Self> {
        run.downcast_ref::<Game>().filter(|game| game.has_physics()).map(Self)
    }

    pub fn eye(self) -> Eye {
        let (game, player) = (self.0, self.0.actor);
        let [angle, posture] = [Ang, Posture].map(|field| game.get(player, field));
        let at = game.eye_of(player);
        let at = game.stack_passed(at).map_or(at, |stack| stack.beyond);
        let [ceiling, floor] =
            [Plane::CEILING, Plane::FLOOR].map(|plane| plane.height_at(game.objects(), at.sector, at.point));
        let margin = (floor.saturating_sub(ceiling) / 2).clamp(0, EYE_MARGIN);
        let z = at.z.max(ceiling.saturating_add(margin)).min(floor.saturating_sub(margin));
        Eye { at: at.at_height(z), angle, pitch: game.walker(player).pitch(), posture }
    }

    pub fn feet(self) -> Position {
        self.0.feet_of(self.0.actor)
    }

    pub fn keys(self) -> Controls {
        self.0.walker(self.0.actor).keys
    }

    pub fn aim(self) -> Aim {
        let (game, player) = (self.0, self.0.actor);
        let seen = game.in_crosshair(player);
        Aim { seen, pushed: game.use_target(player), attacked: seen.and_then(|hit| game.attack_target(hit)) }
    }

    pub fn missiles(self) -> &'a [Missile] {
        &self.0.world.dynamics.missiles
    }

    pub fn explosions(self) -> &'a [Explosion] {
        &self.0.world.dynamics.explosions
    }

    /// The velocity of a sector's air, in 4096ths of a map unit for each frame.
    pub fn wind(self, sector: ObjectId) -> Point {
        wind(self.0.row(sector))
    }
}
