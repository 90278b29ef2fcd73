//! A level's objects and rings as the runner's props: where a run has them, how they are marked, and their words.

mod marks;
mod panel;
mod sentences;

use std::rc::Rc;

use levelscope_level::ObjectId;
use levelscope_render::Point;
use levelscope_runner::Moves;
use levelscope_runner::props::{Behaviour, Effect, Firmness, Pose, Prop, PropState, Props};

use crate::choices::LevelView;
use crate::loader::definitions::RING_RADII;
use crate::model::switches::Switches;
use crate::model::{ExtraObject, Game, Level};
use crate::objects::Subject;
pub use marks::{PATHS, SOLID_OBJECTS, draw, layers};
pub use panel::{add_to_object, add_to_solidity_here, level_solidity, summary_at};
pub use sentences::tell;

pub const APPROXIMATION: &str =
    "Objects are an approximation of the game's code: sizes and speeds are the game's, and paths and timing are near.";

/// A runner that is put down this far above a platform is meant to stand on it.
const HEADROOM: i32 = 64;

/// The half sizes of the bumpers that Casino Night keeps beside its objects: triangles, level ones and upright ones.
const BUMPER_RADII: [[i32; 2]; 3] = [[32, 32], [64, 8], [8, 64]];

/// What a button operates is left to the trigger machine, unless it has no box there.
pub fn of(level: &Level, switches: &Switches) -> Props {
    let ring = Rc::new(Behaviour { radii: RING_RADII, effect: Some(Effect::Ring), ..Behaviour::default() });
    let places = level.rings.iter().flat_map(|group| group.positions());
    let mut props = Vec::from_iter(places.map(|origin| Prop { object: None, origin, behaviour: ring.clone() }));
    for (object, placed) in (0..).map(ObjectId::object).zip(&level.objects) {
        let has_box = switches.targets.get(&object).is_some_and(|target| target.bodies != [None; 2]);
        let is_wired = has_box || switches.buttons.contains_key(&object);
        let behaviour = level.definitions.behaviours.get(&(placed.id, placed.into()));
        let Some(behaviour) = behaviour.filter(|_| !is_wired && placed.appears_in(level.time_zone)) else { continue };
        let prop = |origin| Prop { object: Some(object), origin, behaviour: behaviour.clone() };
        match level.rings_of(placed).filter(|_| behaviour.effect == Some(Effect::Ring)) {
            Some(group) => props.extend(group.positions().map(prop)),
            None => props.push(prop([placed.x, placed.y].map(i32::from))),
        }
    }
    if level.game == Game::Sonic2 {
        let bumper = |extra: &ExtraObject| {
            let radii = *BUMPER_RADII.get(usize::from(extra.id / 4))?;
            let behaviour = Rc::new(Behaviour { radii, is_incomplete: true, ..Behaviour::default() });
            Some(Prop { object: None, origin: [extra.x, extra.y].map(i32::from), behaviour })
        };
        props.extend(level.extra_objects.iter().filter_map(bumper));
    }
    let moves = match level.game {
        Game::Sonic1 | Game::SonicCd => Moves::Sonic1,
        Game::Sonic2 => Moves::Sonic2,
        Game::Sonic3K => Moves::Sonic3,
    };
    Props::new(props, moves)
}

impl<'a> LevelView<'a> {
    /// `None` unless the runner is in the level, and objects act on it.
    pub fn prop_state(&self) -> Option<&'a PropState> {
        self.view.run?.runner?.props.as_ref()
    }

    /// The object's prop with its number. A group of rings gives its first.
    pub fn prop_of(&self, object: ObjectId) -> Option<(usize, &'a Prop)> {
        self.props.of(Some(object)).next().map(|number| (number, &self.props.all()[number]))
    }

    pub fn pose(&self, number: usize) -> Pose {
        match self.prop_state() {
            Some(state) => state.pose(self.props, number),
            None => Pose { shift: self.pictured_end(&self.props.all()[number]).unwrap_or_default(), ..Pose::PLACED },
        }
    }

    /// How far the moving platform under a point is from the start of its path.
    pub fn way_back(&self, [x, y]: [i32; 2]) -> Option<[i32; 2]> {
        self.props.near([x, x]).into_iter().find_map(|number| {
            let Prop { origin, behaviour, .. } = &self.props.all()[number];
            let (first, now) = (behaviour.motion.as_ref()?.pose(0), self.pose(number));
            let [right, down] =
                [0, 1].map(|axis| [x, y][axis] - origin[axis] - behaviour.offset[axis] - now.shift[axis]);
            let [width, height] = behaviour.radii;
            let is_over = right.abs() <= width && (-height - HEADROOM..=height).contains(&down);
            let bears = behaviour.firmness != Firmness::None && first.is_solid && now.is_solid;
            (is_over && bears).then(|| [0, 1].map(|axis| first.shift[axis] - now.shift[axis]))
        })
    }

    /// Where its picture has a prop that turns about a pivot. `None` if the picture is only at the pivot.
    pub fn pictured_end(&self, prop: &Prop) -> Option<[i32; 2]> {
        let [x, y] = prop.behaviour.motion.as_ref()?.end_at_rest()?;
        let placed = &self.level.objects[prop.object?.number as usize];
        // A flip mirrors the picture, though not the path.
        let end @ [x, y] = [if placed.flip.x { -x } else { x }, if placed.flip.y { -y } else { y }];
        let art = self.object_art.appearance(Subject::Object(placed.id, placed.into())).art_extent(Point::ZERO)?;
        art.contains(Point::new(x.into(), y.into())).then_some(end)
    }

    /// Where the rings of an object, or of the ring file, are that have not been taken.
    pub fn rings_left(&self, object: Option<ObjectId>) -> impl Iterator<Item = [i32; 2]> {
        let is_ring = |&number: &usize| self.props.all()[number].behaviour.effect == Some(Effect::Ring);
        let left = self.props.of(object).filter(is_ring).filter(|&number| self.pose(number).is_seen);
        left.map(|number| self.props.all()[number].origin)
    }
}
