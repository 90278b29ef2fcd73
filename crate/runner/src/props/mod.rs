//! Props: the placed objects that act on the runner without the trigger machine, such as platforms, springs and rings.
//!
//! A game describes each as a [`Behaviour`]. They approximate its code. What a run changes is in [`PropState`].

mod contact;
mod motion;
mod state;

use std::ops::Range;
use std::rc::Rc;

use levelscope_level::ObjectId;
use levelscope_level::terrain::CollisionPath;

use crate::{Columns, Moves, Solid};
pub use motion::{Easing, Leg, Motion, Pose, Route};
pub use state::{Meeting, Outcome, PropState};

/// What one kind of object is and does. Lengths are in pixels from where it is placed, and speeds in subpixels a frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Behaviour {
    /// The centre of its box.
    pub offset: [i32; 2],
    /// Half the box's width and height.
    pub radii: [i32; 2],
    pub firmness: Firmness,
    /// The corners of a top that is not flat, from left to right. It goes on level beyond the first and the last.
    pub surface: Vec<[i32; 2]>,
    pub motion: Option<Motion>,
    pub effect: Option<Effect>,
    /// In the game it does more than this, and the runner says so when they first meet.
    pub is_incomplete: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Firmness {
    /// The runner passes through, and sets off the effect by touch.
    #[default]
    None,
    Top,
    Full,
}

/// The part of a prop that the runner meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Top,
    Bottom,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Ring,
    Spring(Spring),
    /// Sets the speed along the ground.
    Booster(i32),
    /// Throws the runner straight away from its centre.
    Bumper(i32),
    /// Moves a runner on the ground by this many pixels a frame.
    Conveyor(i32),
    /// A ball breaks it, unless the ball is rising and `breaks_from_below` is false.
    Monitor {
        rings: u32,
        breaks_from_below: bool,
    },
    /// Breaks when the runner rolls into its side at this speed.
    Wall(i32),
    /// Breaks when a ball lands on it. The ball bounces at this speed, or falls on.
    Floor(Option<i32>),
    /// Breaks when the runner rises into it.
    Ceiling,
    /// Would hurt at these faces. What is not solid would hurt at any touch.
    Hurts(&'static [Face]),
    /// Carries a runner that comes in at either end along its surface, while it keeps this speed.
    Track(i32),
    Checkpoint,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spring {
    pub face: Face,
    /// The speeds along x and y that it gives. `None` leaves one as it is.
    pub speeds: [Option<i32>; 2],
    /// The least and the greatest x at which it acts.
    pub span: [i32; 2],
    /// A side spring of Sonic 1 or 2 is only a wall to a runner in the air.
    pub only_on_ground: bool,
    pub path: Option<CollisionPath>,
}

impl Behaviour {
    /// The y of its top at an x.
    pub fn top_at(&self, x: i32) -> i32 {
        let after = self.surface.partition_point(|corner| corner[0] <= x);
        match (self.surface[..after].last(), self.surface.get(after)) {
            (Some(&[x0, y0]), Some(&[x1, y1])) => y0 + (y1 - y0) * (x - x0) / (x1 - x0),
            (Some(&[_, y]), None) | (None, Some(&[_, y])) => y,
            (None, None) => self.offset[1] - self.radii[1],
        }
    }

    /// The least and the greatest x that it can cover.
    fn span(&self) -> [i32; 2] {
        let [left, right] = self.motion.as_ref().map_or([0; 2], Motion::span);
        [self.offset[0] - self.radii[0] + left, self.offset[0] + self.radii[0] + right]
    }
}

#[derive(Clone, Debug)]
pub struct Prop {
    /// `None` for what is not in the level's list of objects, such as a ring of the ring file.
    pub object: Option<ObjectId>,
    pub origin: [i32; 2],
    pub behaviour: Rc<Behaviour>,
}

impl Prop {
    fn span(&self) -> [i32; 2] {
        self.behaviour.span().map(|x| x + self.origin[0])
    }

    /// Its box with its origin at `place`, cut off at the height of its top under `x`.
    fn solid(&self, place: [i32; 2], x: i32) -> Option<Solid> {
        let Behaviour { offset, radii, firmness, .. } = *self.behaviour;
        let top = self.behaviour.top_at(x - place[0]);
        let half_height = ((offset[1] + radii[1] - top) / 2).max(1);
        Some(Solid {
            object: self.object.filter(|_| firmness != Firmness::None)?,
            centre: [place[0] + offset[0], place[1] + top + half_height],
            radii: [radii[0], half_height],
            is_top_only: firmness == Firmness::Top,
        })
    }
}

/// All the props of a level. Each is known by its number in [`Props::all`].
#[derive(Debug, Default)]
pub struct Props {
    /// The moves that the runner has among them.
    pub moves: Moves,
    /// In order of object.
    all: Vec<Prop>,
    columns: Columns,
}

impl Props {
    pub fn new(mut all: Vec<Prop>, moves: Moves) -> Self {
        all.sort_by_key(|prop| prop.object);
        Self { moves, columns: Columns::new(all.iter().map(Prop::span)), all }
    }

    pub fn all(&self) -> &[Prop] {
        &self.all
    }

    /// The numbers of an object's props. A group of rings has one for each ring.
    pub fn of(&self, object: Option<ObjectId>) -> Range<usize> {
        self.all.partition_point(|prop| prop.object < object)..self.all.partition_point(|prop| prop.object <= object)
    }

    /// The numbers of the props that may come between two values of x.
    pub fn near(&self, span: [i32; 2]) -> Vec<usize> {
        self.columns.near(span)
    }
}
