//! Trajectories: the paths that objects follow.

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_render::space::Vec3;

use super::{Level, Place};

#[derive(Debug)]
pub struct Path {
    pub symbol: String,
    /// At least two.
    pub points: Vec<Vec3>,
    pub place: Place,
}

/// By symbol. A table's symbol has all the paths in it.
pub type Paths = BTreeMap<String, Vec<Rc<Path>>>;

/// What the behaviours' C code says of paths.
#[derive(Debug, Default)]
pub struct PathSources {
    /// The symbols that each behaviour's code names, in its order. Most are those of other levels.
    pub named: BTreeMap<String, Vec<String>>,
    /// The paths that are written in that code. The level's own are read with its art.
    pub in_code: Paths,
}

impl Path {
    pub fn length(&self) -> f32 {
        self.points.windows(2).map(|ends| ends[0].distance(ends[1])).sum()
    }

    /// The area whose folder its file is in, as the decompilation and Fast64 name them.
    pub fn area(&self) -> Option<u8> {
        let (_, rest) = self.place.file.split_once("/areas/").or_else(|| self.place.file.split_once("/area_"))?;
        rest.split('/').next()?.parse().ok()
    }
}

/// Whether the objects that this behaviour spawns follow the path, and not its own object.
pub fn spawns_balls(behaviour: &str) -> bool {
    behaviour.ends_with("BowlingBallSpawner")
}

impl Level {
    /// The paths of an object. Of several that a hack's own code names, it gets the one that passes nearest.
    pub fn paths_of(&self, behaviour: &str, second_byte: u8, position: Vec3) -> &[Rc<Path>] {
        let Some(named) = self.path_sources.named.get(behaviour) else { return &[] };
        let find =
            |symbol: &String| self.path_sources.in_code.get(symbol).or_else(|| self.art.get()?.paths.get(symbol));
        let at = |index: u8| named.get(usize::from(index)).and_then(find);
        let distance = |paths: &&Vec<Rc<Path>>| {
            paths.iter().flat_map(|path| &path.points).map(|point| point.distance(position) as u32).min()
        };
        let found = match behaviour {
            "bhvPlatformOnTrack" => at(second_byte & 0xF),
            // 2 and 3 are Koopa the Quick, and Ukiki 0 is the one at the cage.
            "bhvKoopa" => second_byte.checked_sub(2).filter(|&race| race < 2).and_then(at),
            "bhvUkiki" | "bhvMacroUkiki" => at(second_byte),
            "bhvUnagi" => at((second_byte == 1).into()),
            _ if spawns_balls(behaviour) || behaviour == "bhvBowlingBall" => at(second_byte),
            _ => named.iter().filter_map(find).min_by_key(distance),
        };
        found.map_or(&[], |paths| paths)
    }
}
