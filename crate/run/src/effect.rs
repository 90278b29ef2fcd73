//! What triggers do to combat, physics, sound and animation. Only a run with physics simulates any of it.

use levelscope_level::ObjectId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Sound {
        id: i32,
    },
    /// `kind` is a sprite type, 300 to 317. A `speed` of 0 is the missile's own. `slope` is 0 for level flight.
    Missile {
        kind: i32,
        speed: i32,
        slope: i32,
    },
    /// `kind` is 0 to 7.
    Explosion {
        kind: i32,
    },
    /// Kinds of debris, from 1. 0 is none.
    Gibs {
        kinds: [u8; 3],
    },
    /// One of the engine's particle effects, by its number.
    Particles {
        id: i32,
    },
    Drip {
        blood: bool,
    },
    /// A machine gun starts to fire. With 0 rounds it never stops.
    Gunfire {
        rounds: i32,
    },
    Flames,
    Earthquake {
        strength: i32,
    },
    /// The object's new velocity, in 65536ths of a map unit for each frame.
    Velocity {
        x: i32,
        y: i32,
        z: i32,
    },
    /// A sprite starts or stops obeying physics.
    Physics {
        enabled: bool,
    },
    /// An enemy is told to fight those whose `data1` is `data`; 666 is anyone.
    NewTarget {
        data: i32,
        changer: ObjectId,
    },
    /// A SEQ animation starts; 0 stops it.
    Animation {
        id: i32,
    },
    /// A QAV scene starts in the player's view.
    Scene {
        id: i32,
    },
    SceneStopped,
    /// `kind`: 1 tilt, 2 pain, 3 blindness, 4 pickup flash, 5 quake, 6 brightness, 7 delirium; 0 clears all.
    Screen {
        kind: i32,
        amount: i32,
    },
    /// The player's view tilts: positive is up.
    Look {
        pitch: i32,
    },
    MoveSpeed {
        percent: i32,
    },
    JumpHeight {
        percent: i32,
    },
}

impl Effect {
    /// Whether a run with physics carries it out.
    pub fn is_physical(self) -> bool {
        use Effect::*;
        matches!(
            self,
            Missile { .. }
                | Explosion { .. }
                | Velocity { .. }
                | Physics { .. }
                | Look { .. }
                | MoveSpeed { .. }
                | JumpHeight { .. }
        )
    }
}
