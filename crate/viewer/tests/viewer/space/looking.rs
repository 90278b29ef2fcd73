//! Puts the camera somewhere, and asks what is on the screen.

use levelscope_level::ObjectId;
use levelscope_render::Point;
use levelscope_render::space::{Eye, Hit, Model, Shot, Sight, Vec3};
use levelscope_viewer::{Command, Link, SpaceOrder};
use levelscope_workshop::blood::GRID;

use crate::page::Page;

pub const MIDDLE: Point = Point::new(400.0, 300.0);
/// Headings, as the plan has them.
pub const EAST: f32 = 0.0;
pub const NORTH: f32 = 270.0;

/// `x` and `y` are in the steps of a draft, the height in map units.
pub fn place(x: f32, y: f32, height: f32) -> Vec3 {
    Vec3::new(x * GRID as f32, height, y * GRID as f32)
}

impl Page {
    pub fn looking(map: Vec<u8>, eye: Eye) -> Self {
        let link = Link { eye: Some(eye), ..Self::of(map.clone()).0.link() };
        Self::at_link(map, &link.to_fragment())
    }

    pub fn order(&mut self, order: SpaceOrder) -> &mut Self {
        self.send(Command::Space { order })
    }

    pub fn shot(&self) -> Shot {
        self.0.paint().shot.expect("the view is 3D")
    }

    pub fn eye(&self) -> Eye {
        self.shot().perspective.eye
    }

    /// The faces that are drawn.
    pub fn sight(&self) -> Sight {
        let Shot { parts, perspective, cut, .. } = self.shot();
        Sight::new(Model { parts, cut, ..Model::default() }, perspective, None)
    }

    pub fn ahead(&self) -> Hit {
        self.sight().ground(MIDDLE).expect("a face is straight ahead")
    }

    pub fn click_on(&mut self, point: Vec3) -> Option<ObjectId> {
        let Point { x, y } = self.shot().perspective.project(point).expect("it is before the eye");
        self.send(Command::Click { x, y }).0.link().selection
    }

    pub fn draws(&self, object: ObjectId) -> bool {
        self.shot().parts.iter().any(|part| part.mesh.owners.as_flattened().contains(&Some(object)))
    }
}
