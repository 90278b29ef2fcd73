//! What a game gives the viewer to be seen in 3D. Cameras, picking, arrows and links are the viewer's own.

use levelscope_level::ObjectId;
use levelscope_render::space::{Bounds, Eye, Model, Vec3};
use levelscope_run::ActionKind;

use crate::Command;
use crate::sheet::Block;
use crate::view::View;

pub trait Space {
    /// Called for every frame that is drawn, so keep the meshes and hand out the same `Rc`s while they hold.
    /// The viewer marks the selection. `eye` is where the level is seen from.
    fn model(&self, view: &View<'_>, eye: Vec3) -> Model;

    fn volume(&self, view: &View<'_>) -> Bounds;

    /// How tall the player is. Speeds and distances follow from it.
    fn stature(&self) -> f32;

    /// Where the camera starts.
    fn first_eye(&self, view: &View<'_>) -> Eye {
        Eye::over(self.volume(view))
    }

    /// Whether the level opens in 3D, not as its plan.
    fn is_preferred(&self) -> bool {
        false
    }

    /// Whether a layer changes anything in 3D. One that does not is left out of the list there.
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

    /// What else a click on a face does. The view's `spot` is set already, but holds no height.
    fn clicked_at(&self, _view: &View<'_>, _point: Vec3) -> Option<Command> {
        None
    }

    fn can_move(&self, _view: &View<'_>, _object: ObjectId) -> bool {
        false
    }

    /// The action that drags an object to a point of a face, if it can go there. The actions of one drag replace each other.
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
