//! The cameras that follow a walking player.

use levelscope_render::{Camera, Point, Size};
use levelscope_run::FULL_TURN;
use levelscope_scene::walkable::Pose;

use super::Walker;
use super::steering::pitch_with;
use crate::camera::plan::aim;
use crate::session::Session;

/// In player heights. Nobody gets so far in a frame but by a teleporter or a stacked room, which is a cut and no glide.
pub const LONGEST_STRIDE: f32 = 1.5;
/// How much the minimap shows, in screen pixels at the scene's natural zoom.
const MINIMAP_SPAN: f64 = 500.0;

/// The screen shows more pictures than the game has frames, so the eye glides from each frame's start to its end.
#[derive(Default)]
pub struct Motion {
    /// The last frame that was played, and the pose that it began with.
    began: Option<(u32, Pose)>,
    /// Where the player was on the plan when that was last centred.
    centred: Option<Point>,
}

impl Motion {
    pub fn begin_frame(&mut self, frame: u32, pose: Pose) {
        self.began = Some((frame, pose));
    }
}

impl Walker {
    /// Puts the cameras where the player is. The plan stays free for as long as they stand still.
    pub fn follow(&mut self, session: &mut Session) {
        if session.camera.walk.is_none() {
            return;
        }
        let scene = session.scene.clone();
        let level = scene.walkable().zip(scene.space());
        let Some(((level, space), playback)) = level.zip(session.playback()) else { return };
        let Some(to) = level.pose(playback.simulation()) else { return self.leave(session) };
        let began = self.motion.began.filter(|&(frame, _)| frame == playback.position().frame);
        let (from, share) = began.zip(playback.share_of_frame()).map_or((to, 1.0), |((_, from), share)| (from, share));
        let share = share as f32;
        let glides = from.position.distance(to.position) < LONGEST_STRIDE * space.stature();
        let turned = (to.angle.wrapping_sub(from.angle) + FULL_TURN / 2).rem_euclid(FULL_TURN) - FULL_TURN / 2;
        let eye = level.eye(
            if glides { from.position.lerp(to.position, share) } else { to.position },
            to.angle as f32 - turned as f32 * (1.0 - share) + self.hands.turn,
            pitch_with(&to, self.hands.tilt - (to.pitch - from.pitch) as f32 * (1.0 - share)),
        );
        session.camera.space.eye = Some(eye.tidy());
        let place = session.space().is_none().then(|| place_on_plan(session)).flatten();
        if std::mem::replace(&mut self.motion.centred, place) != place && place.is_some() {
            centre_plan(session);
        }
    }
}

fn place_on_plan(session: &Session) -> Option<Point> {
    let feet = session.playback()?.simulation().feet();
    session.scene.walkable()?.drawn_feet(&session.view(), &mut feet.into_iter()).pop()
}

pub fn centre_plan(session: &mut Session) {
    if let Some(place) = place_on_plan(session) {
        aim(session, session.camera.viewport.centring(place, session.camera.plan.zoom));
    }
}

/// The camera of the minimap. `None` unless the user walks.
pub fn surroundings(session: &Session, size: Size) -> Option<Camera> {
    let centre = session.camera.walk.and_then(|_| place_on_plan(session))?;
    Some(Camera { centre, zoom: session.scene.natural_zoom() * size.min_side() / MINIMAP_SPAN })
}
