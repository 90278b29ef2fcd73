//! A Tiled map as a course: its solid terrain and its path swappers. Nothing in it moves.

use std::rc::Rc;

use levelscope_level::sonic::PathSwapper;
use levelscope_level::terrain::{CollisionPath, Ground};
use levelscope_level::tiled::{Map, SolidTerrain};
use levelscope_level::{ObjectId, Objects};

use super::swappers::cross_swappers;
use super::{Arena, Bounds, Course, Runner, Solid, Surroundings};

pub struct TiledCourse {
    terrain: Rc<SolidTerrain>,
    surroundings: Surroundings,
    swappers: Vec<([i32; 2], PathSwapper)>,
}

impl TiledCourse {
    pub fn new(map: &Map, terrain: Rc<SolidTerrain>, water: Option<i32>) -> Self {
        let ([left, _], [right, bottom]) = (terrain.area.start, terrain.area.end);
        let surroundings = Surroundings { bounds: Bounds::of_edges(left, right, bottom), wrap: map.wrap(), water };
        Self { terrain, surroundings, swappers: map.path_swappers() }
    }
}

impl Course for TiledCourse {
    fn surroundings(&self) -> Surroundings {
        self.surroundings
    }

    fn ground(&self, [x, y]: [i32; 2], path: CollisionPath) -> Option<Ground<'_>> {
        self.terrain.ground_at([x, self.surroundings.wrap.map_or(y, |period| y.rem_euclid(period.into()))], path)
    }

    fn steer(&self, runner: &mut Runner, from: [i32; 2]) {
        cross_swappers(&self.swappers, from, runner);
    }
}

impl Arena for TiledCourse {
    fn course(&self, _objects: &Objects) -> &dyn Course {
        self
    }

    fn solids(&self, _objects: &Objects) -> Vec<Solid> {
        Vec::new()
    }

    fn touched(&self, _runner: &Runner, _objects: &Objects) -> Vec<ObjectId> {
        Vec::new()
    }
}
