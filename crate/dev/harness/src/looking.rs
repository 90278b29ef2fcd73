//! Looking at a level in 3D.

use levelscope_level::ObjectId;
use levelscope_render::Point;
use levelscope_render::space::{Eye, Hit, MeshFrame, Model, Sight, Vec3};
use levelscope_scene::{Command, SpaceCommand};
use levelscope_viewer::Link;

use crate::page::Page;

impl Page {
    pub fn looking(map: Vec<u8>, eye: Eye) -> Self {
        let link = Link { eye: Some(eye), ..Self::of(map.clone()).0.link() };
        Self::at_link(map, &link.to_fragment())
    }

    pub fn in_space(&mut self, command: SpaceCommand) -> &mut Self {
        self.send(Command::Space { command })
    }

    pub fn mesh_frame(&self) -> MeshFrame {
        self.0.paint().mesh_frame.expect("the view is 3D")
    }

    pub fn eye(&self) -> Eye {
        self.mesh_frame().perspective.eye
    }

    /// The faces that are drawn.
    pub fn sight(&self) -> Sight {
        let MeshFrame { parts, perspective, cut, .. } = self.mesh_frame();
        Sight::new(Model { parts, cut, ..Model::default() }, perspective, None)
    }

    pub fn ahead(&self) -> Hit {
        self.sight().ground(MIDDLE).expect("a face is straight ahead")
    }

    pub fn click_on(&mut self, point: Vec3) -> Option<ObjectId> {
        let Point { x, y } = self.mesh_frame().perspective.project(point).expect("it is before the eye");
        self.send(Command::Click { x, y }).0.link().selection
    }

    pub fn draws(&self, object: ObjectId) -> bool {
        self.mesh_frame().parts.iter().any(|part| part.mesh.owners.as_flattened().contains(&Some(object)))
    }
}

pub const MIDDLE: Point = Point::new(400.0, 300.0);
