//! What can be read from the C functions that behaviour scripts call. They are never run.

use super::Place;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Native {
    pub name: String,
    /// Where the function is defined. `None` if it is part of the engine or was not found.
    pub place: Option<Place>,
    /// The hitbox structs named by the function or its callees, in the order found.
    pub hitboxes: Vec<HitboxStruct>,
    /// The lines that read the object's parameters.
    pub reads_parameters: Vec<CodeLine>,
    /// The lines that set its interaction, hitbox or collision without a struct.
    pub sets_interaction: Vec<CodeLine>,
    /// The scale that it gives the object whatever happens.
    pub scale: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CodeLine {
    pub place: Place,
    pub text: String,
}

/// An upright cylinder.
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
