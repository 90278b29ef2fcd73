//! The spin dash of Sonic 2 and later: crouch, rev with jump, and let go.

use crate::frame::Frame;
use crate::state::SUBPIXELS;
use crate::{Moves, Runner};

/// What one press of jump adds to the charge, and the most that it holds.
const REV: i32 = 0x200;
const FULL_CHARGE: i32 = 0x800;
/// The speed without any charge. Each whole pixel of charge adds half a pixel.
const SLOWEST_DASH: i32 = 0x800;

impl Frame<'_> {
    /// Whether the frame was spent on a spin dash.
    pub(super) fn spin_dash(&mut self) -> bool {
        let revs = self.keys.jump && !self.runner.keys.jump;
        let runner = &mut *self.runner;
        match runner.charge {
            None if revs && self.keys.down && !self.keys.steers() && runner.can_spin_dash() => runner.charge = Some(0),
            None => return false,
            Some(charge) if self.keys.down => {
                runner.charge = Some((charge - charge / 32 + if revs { REV } else { 0 }).min(FULL_CHARGE));
            }
            Some(charge) => {
                let speed = SLOWEST_DASH + charge / SUBPIXELS * SUBPIXELS / 2;
                (runner.charge, runner.ground_speed) = (None, if runner.faces_left { -speed } else { speed });
                runner.curl();
            }
        }
        self.follow_ground();
        true
    }
}

impl Runner {
    fn can_spin_dash(&self) -> bool {
        self.moves != Moves::Sonic1 && !self.rolling && self.ground_speed == 0 && self.is_upright()
    }
}
