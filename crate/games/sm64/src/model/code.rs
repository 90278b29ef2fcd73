//! What can be read from the C functions that behaviour scripts call. They are never run.

use super::Place;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Native {
    pub name: String,
    /// `None` if it is part of the engine, or was not found.
    pub place: Option<Place>,
    /// The hitbox structs that it or the functions that it calls name, in the order met.
    pub hitboxes: Vec<HitboxStruct>,
    /// The lines that read the object's parameters.
    pub reads_parameters: Vec<CodeLine>,
    /// The lines that set its interaction, hitbox or collision without a struct.
    pub sets_interaction: Vec<CodeLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CodeLine {
    pub place: Place,
    pub text: String,
}

/// Upright.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cylinder {
    pub radius: f32,
    pub height: f32,
}

/// A `struct ObjectHitbox`. The game multiplies its sizes by the object's scale.
#[derive(Clone, Debug, PartialEq)]
pub struct HitboxStruct {
    pub name: String,
    pub place: Place,
    pub interaction: u32,
    pub down_offset: f32,
    pub value: i32,
    pub health: i32,
    pub hitbox: Cylinder,
    pub hurtbox: Cylinder,
}
