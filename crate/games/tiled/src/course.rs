//! A Tiled map as a course: its solid terrain and its path swappers. Nothing in it moves.

use std::rc::Rc;

use levelscope_level::terrain::{CollisionPath, Ground, PathSwapper};
use levelscope_runner::cross_swappers;
use levelscope_runner::{Bounds, Course, Runner, Surroundings};

use crate::model::{Area, Map, SolidTerrain};

pub struct TiledCourse {
    terrain: Option<Rc<SolidTerrain>>,
    surroundings: Surroundings,
    swappers: Vec<([i32; 2], PathSwapper)>,
}

impl TiledCourse {
    pub fn new(map: &Map, terrain: Option<Rc<SolidTerrain>>, area: Area, water: Option<i32>) -> Self {
        let ([left, _], [right, bottom]) = (area.start, area.end);
        let surroundings = Surroundings { bounds: Bounds::of_edges(left, right, bottom), wrap: map.wrap(), water };
        Self { terrain, surroundings, swappers: map.path_swappers() }
    }
}

impl Course for TiledCourse {
    fn surroundings(&self) -> Surroundings {
        self.surroundings
    }

    fn ground(&self, [x, y]: [i32; 2], path: CollisionPath) -> Option<Ground<'_>> {
        self.terrain
            .as_ref()?
            .ground_at([x, self.surroundings.wrap.map_or(y, |period| y.rem_euclid(period.into()))], path)
    }

    fn steer(&self, runner: &mut Runner, from: [i32; 2]) {
        cross_swappers(&self.swappers, from, runner);
    }
}
