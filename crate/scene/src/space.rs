//! What a game gives the viewer to be seen in 3D. Cameras, picking, arrows and links are the viewer's own.

use levelscope_level::ObjectId;
use levelscope_render::space::{Bounds, Eye, Model, Vec3};
use levelscope_run::ActionKind;

use crate::Command;
use crate::sheet::Block;
use crate::view::View;

pub trait Space {
    /// Called for every frame, so cache the meshes and return the same `Rc`s while they are unchanged. The viewer marks
    /// the selection. `eye` is the camera's position.
    fn model(&self, view: &View<'_>, eye: Vec3) -> Model;

    fn volume(&self, view: &View<'_>) -> Bounds;

    /// The player's height. Camera speeds and distances are multiples of it.
    fn stature(&self) -> f32;

    /// Where the camera starts.
    fn first_eye(&self, view: &View<'_>) -> Eye {
        Eye::over(self.volume(view))
    }

    /// Whether the level opens in 3D, not as its plan.
    fn is_preferred(&self) -> bool {
        false
    }

    /// Whether a layer has any effect in 3D. Other layers are not listed there.
    fn has_layer(&self, _layer: &str) -> bool {
        true
    }

    /// Shown under Layers while the view is 3D.
    fn settings(&self, _view: &View<'_>) -> Vec<Block> {
        Vec::new()
    }

    /// Where an object is; arrows meet at the centre. `None` if it does not exist or has no place.
    fn place(&self, view: &View<'_>, object: ObjectId) -> Option<Bounds>;

    /// A line about the point of a face that is under the pointer.
    fn tip_at(&self, view: &View<'_>, point: Vec3, owner: Option<ObjectId>) -> Option<String>;

    /// An extra command for a click on a face. The view's `spot` is already set, but has no height.
    fn clicked_at(&self, _view: &View<'_>, _point: Vec3) -> Option<Command> {
        None
    }

    fn can_move(&self, _view: &View<'_>, _object: ObjectId) -> bool {
        false
    }

    /// The action that drags an object to a point of a face, if allowed. The actions of one drag replace each other.
    fn move_to(
        &self,
        _view: &View<'_>,
        _object: ObjectId,
        _point: Vec3,
        _owner: Option<ObjectId>,
    ) -> Option<ActionKind> {
        None
    }
}
