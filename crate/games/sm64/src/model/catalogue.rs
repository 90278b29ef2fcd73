//! What flags, interaction types and subtypes do. Names are without their prefix; the project gives their values.

use super::Family;

/// The simulated effect of an interaction on the Mario marker, which stands still and never attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Coins,
    Heals,
    Star,
    Cap,
    Hurts,
    Burns,
    Warp,
    Door,
    /// The touch is logged but has no effect.
    Told,
}

pub struct Interaction {
    pub name: &'static str,
    pub effect: Effect,
    pub does: &'static str,
}

const fn interaction(name: &'static str, effect: Effect, does: &'static str) -> Interaction {
    Interaction { name, effect, does }
}

const STOMPABLE: &str = "Mario can attack it or bounce on top of it. Any other touch hurts him.";
const HARMFUL: &str = "Knocks Mario back, and takes as many wedges of health as its value.";

/// The interaction types, in the order in which the game tries them.
pub const INTERACTIONS: &[Interaction] = {
    use Effect::*;
    &[
        interaction("COIN", Coins, "Gives Mario as many coins as its value, and a wedge of health for each."),
        interaction("WATER_RING", Heals, "Gives back as many wedges of health as its value."),
        interaction("STAR_OR_KEY", Star, "Mario collects the star that byte 1 numbers, and leaves the level."),
        interaction("BBH_ENTRANCE", Told, "Mario leaps into the cage that holds the haunted house."),
        interaction("WARP", Warp, "Mario leaves by the warp node that byte 2 names."),
        interaction("WARP_DOOR", Warp, "Mario opens it and leaves by the warp node that byte 2 names."),
        interaction("DOOR", Door, "Mario opens it if he has as many stars as byte 1 asks for."),
        interaction("CANNON_BASE", Told, "Mario drops into the cannon."),
        interaction("IGLOO_BARRIER", Told, "Keeps Mario out of its cylinder, and does him no harm."),
        interaction("TORNADO", Told, "Whirls Mario up into the air."),
        interaction("WHIRLPOOL", Told, "Sucks Mario down."),
        interaction("STRONG_WIND", Told, "Blows Mario away in the direction that it faces."),
        interaction("FLAME", Burns, "Sets Mario on fire, unless he is in water or has the metal or vanish cap."),
        interaction("SNUFIT_BULLET", Hurts, "Hurts Mario and knocks him back. It glances off the metal cap."),
        interaction("CLAM_OR_BUBBA", Hurts, "Bites Mario and knocks him back."),
        interaction("BULLY", Told, "Shoves Mario without hurting him. If he attacks, it is shoved."),
        interaction("SHOCK", Hurts, "Gives Mario an electric shock that costs health."),
        interaction("BOUNCE_TOP2", Hurts, STOMPABLE),
        interaction("MR_BLIZZARD", Hurts, HARMFUL),
        interaction(
            "HIT_FROM_BELOW",
            Hurts,
            "Mario can attack it, bounce on it or hit it from below. Any other touch hurts him.",
        ),
        interaction("BOUNCE_TOP", Hurts, STOMPABLE),
        interaction("DAMAGE", Hurts, HARMFUL),
        interaction("POLE", Told, "Mario climbs it if he jumps at it."),
        interaction("HOOT", Told, "Mario hangs from it if he jumps at it."),
        interaction("BREAKABLE", Told, "It notices Mario's attacks, and never hurts him."),
        interaction("KOOPA", Hurts, STOMPABLE),
        interaction("KOOPA_SHELL", Told, "Mario gets on and rides it."),
        interaction("UNKNOWN_08", Hurts, "Mario can punch it. Any other touch hurts him."),
        interaction("SPINY_WALKING", Hurts, "Mario can punch it. Any other touch hurts him."),
        interaction("CAP", Cap, "Mario puts the cap on: wings last 60 s, metal and vanish 20 s."),
        interaction("GRABBABLE", Told, "Mario picks it up with a punch or a dive. Otherwise it is in his way."),
        interaction("TEXT", Told, "It is in Mario's way, and he can read it or talk to it if its subtype says so."),
    ]
};

const FLAGS: &[(&str, &str)] = &[
    ("UPDATE_GFX_POS_AND_ANGLE", "The model is moved to the object's position and face angles after each update."),
    ("MOVE_XZ_USING_FVEL", "It moves by its forward speed along its movement yaw, through any wall."),
    (
        "MOVE_Y_WITH_TERMINAL_VEL",
        "It moves by its y velocity, falling 70 a frame at most. Gravity and floors play no part.",
    ),
    ("SET_FACE_YAW_TO_MOVE_YAW", "It faces the way of its movement yaw."),
    ("SET_FACE_ANGLE_TO_MOVE_ANGLE", "Its three face angles follow its movement angles."),
    ("0020", "With the throw matrix flag, its matrix is built anew from its position, angles and scale."),
    ("UPDATE_TRANSFORM_FOR_THROW_MATRIX", "With the throw matrix flag, its matrix is built anew in each update."),
    ("COMPUTE_DIST_TO_MARIO", "The distance to Mario is worked out before each update."),
    ("COMPUTE_ANGLE_TO_MARIO", "The yaw towards Mario is worked out before each update."),
    ("ACTIVE_FROM_AFAR", "It is not hidden when Mario is beyond its drawing distance."),
    ("TRANSFORM_RELATIVE_TO_PARENT", "It keeps its offset from its parent, and turns with it."),
    ("HOLDABLE", "Its script goes on while Mario holds it. To be picked up it must also be grabbable."),
    ("SET_THROW_MATRIX_FROM_TRANSFORM", "It is drawn by its own matrix, not by its position and angles."),
    ("PERSISTENT_RESPAWN", "If it is deleted, it comes back when the area is loaded again."),
    ("30", "A hitbox struct has been applied to it."),
    ("HITBOX_WAS_SET", "A hitbox struct has been applied to it."),
    ("0100", "Set on Mario. The engine never reads it."),
    ("1000", "The engine never reads it."),
    ("8000", "The engine never reads it."),
];

const SUBTYPES: &[(&str, &str)] = &[
    ("KICKABLE", "A kick sends it flying, where it would otherwise be picked up."),
    ("GRABS_MARIO", "It seizes Mario if he is in front of it, and is heavy to carry."),
    ("HOLDABLE_NPC", "Mario puts it down gently and cannot throw it."),
    ("DROP_IMMEDIATELY", "Mario lets go of it at once."),
    ("NOT_GRABBABLE", "Mario cannot pick it up."),
    ("STAR_DOOR", "It slides open, and Mario walks through."),
    ("NO_EXIT", "Mario stays in the level after he collects it."),
    ("GRAND_STAR", "Collecting it starts the ending."),
    ("FADING_WARP", "It works only when Mario stands still, and not again until he has stepped off."),
    ("TWIRL_BOUNCE", "A bounce on it sends Mario high into the air, twirling."),
    ("SIGN", "Mario reads it from the front with A or B."),
    ("NPC", "Mario talks to it with A or B."),
    ("EATS_MARIO", "It swallows Mario."),
    ("BIG_KNOCKBACK", "It knocks Mario back at a speed of 40."),
    ("DELAY_INVINCIBILITY", "Mario is in its hitbox but not in its hurtbox, so it does not hurt him."),
];

/// Describes a name, or returns `None` for one that a hack has added.
pub fn describe(family: Family, name: &str) -> Option<&'static str> {
    let look_up = |table: &[(&str, &'static str)]| table.iter().find(|entry| entry.0 == name).map(|entry| entry.1);
    match family {
        Family::Flag => look_up(FLAGS),
        Family::Subtype => look_up(SUBTYPES),
        Family::Interaction => INTERACTIONS.iter().find(|entry| entry.name == name).map(|entry| entry.does),
        Family::List | Family::Surface => None,
    }
}
