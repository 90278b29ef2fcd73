//! What a game gives the viewer if it steps by frames and has no triggers. Its whole run is in the view's options,
//! and so in links.

use levelscope_level::ObjectId;
use levelscope_render::Point;

use crate::Command;
use crate::sheet::Block;
use crate::view::View;

/// The option that holds the frame that is shown.
pub const FRAME: &str = "frame";

pub trait Stepper {
    fn last_frame(&self) -> u32;

    /// What forgets the user's inputs and returns to the start.
    fn reset(&self) -> Command;

    /// What a [`Command::Order`] comes to.
    fn obey(&self, view: &View<'_>, order: &str) -> Option<Command>;

    /// What a lesson's `@do` comes to. `None` for a verb or an object that the scene lacks, as in the next two.
    fn act(&self, view: &View<'_>, verb: &str, object: ObjectId) -> Option<Command>;

    /// What a lesson's `@expect` looks at.
    fn measure(&self, view: &View<'_>, object: ObjectId, name: &str) -> Option<i32>;

    /// What a lesson's `@fix` comes to. It outlasts a reset.
    fn set(&self, view: &View<'_>, object: ObjectId, property: &str, value: &str) -> Option<Command>;

    /// Controls for what [`Stepper::set`] can change.
    fn editor(&self, view: &View<'_>, object: ObjectId) -> Vec<Block>;

    fn can_drag(&self, object: ObjectId) -> bool;

    /// What drags an object to a point of the plan.
    fn drag(&self, view: &View<'_>, object: ObjectId, to: Point) -> Option<Command>;
}

/// Frame 0 is the default, and stays out of links.
pub fn go_to(frame: u32) -> Command {
    Command::set_option(FRAME, if frame == 0 { String::new() } else { frame.to_string() })
}
