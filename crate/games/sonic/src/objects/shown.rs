//! An object as the view shows it: with any value that is being tried, and where a run has moved it.

use std::rc::Rc;

use levelscope_level::ObjectId;
use levelscope_render::{Point, Rect, Vec2};

use super::Subject;
use super::object_art::Appearance;
use crate::choices::LevelView;
use crate::model::PlacedObject;

pub(super) struct ShownObject {
    pub object: ObjectId,
    pub placed: PlacedObject,
    pub at: Point,
    pub appearance: Rc<Appearance>,
    /// False once a run has broken it, or let it fall.
    pub is_seen: bool,
    pub arm: Option<Arm>,
}

/// The chain of an object that turns about a pivot, while a run moves it.
#[derive(Clone, Copy)]
pub(super) struct Arm {
    pivot: Point,
    /// From the pivot to the end, in the object's picture and now.
    pictured: Vec2,
    now: Vec2,
}

impl Arm {
    /// Where to draw a piece of the picture. It moves with the end, by how far along the chain its centre is.
    pub fn place_of(self, piece: &Appearance) -> Point {
        let centre = piece.art_extent(Point::ZERO).unwrap_or_default().center().to_vec2();
        (self.pivot + (self.now - self.pictured) * centre.dot(self.pictured) / self.pictured.hypot2()).round()
    }
}

fn vector([x, y]: [i32; 2]) -> Vec2 {
    Vec2::new(x.into(), y.into())
}

impl ShownObject {
    pub fn new(shown: &LevelView<'_>, object: ObjectId, placed: PlacedObject) -> Self {
        let appearance = shown.object_art.appearance(Subject::Object(placed.id, (&placed).into()));
        let at = shown.buttons.place(shown.view, object).unwrap_or(Point::new(placed.x.into(), placed.y.into()));
        let mut item = Self { object, placed, at, appearance, is_seen: true, arm: None };
        if let Some((number, prop)) = shown.prop_state().and(shown.prop_of(object)) {
            let [now, pictured] = [shown.pose(number).shift, shown.pictured_end(prop).unwrap_or_default()].map(vector);
            item.is_seen = shown.props.of(Some(object)).any(|number| shown.pose(number).is_seen);
            item.at += now - pictured;
            item.arm = (pictured != Vec2::ZERO).then_some(Arm { pivot: at, pictured, now });
        }
        item
    }

    pub fn extent(&self) -> Rect {
        self.appearance.extent(self.at)
    }
}
