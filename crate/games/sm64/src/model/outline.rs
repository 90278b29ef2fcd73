//! What a behaviour's script sets by itself, with its C functions left out.

use super::{Cylinder, Field, HitboxStruct, Op, Scripts};

/// The values that a script sets. Each is `None` if the script does not set it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    pub flags: Option<i32>,
    pub interaction: Option<i32>,
    pub subtype: Option<i32>,
    pub value: Option<i32>,
    pub intangible_timer: Option<i32>,
    pub gravity: f32,
    pub collision: Option<String>,
    pub hitbox: Option<Cylinder>,
    pub down_offset: f32,
    pub hurtbox: Option<Cylinder>,
}

impl Outline {
    fn change(&mut self, field: Field, change: impl FnOnce(i32) -> i32) {
        let slot = match field {
            Field::FLAGS => &mut self.flags,
            Field::INTERACTION => &mut self.interaction,
            Field::SUBTYPE => &mut self.subtype,
            Field::VALUE => &mut self.value,
            Field::INTANGIBLE_TIMER => &mut self.intangible_timer,
            _ => return,
        };
        *slot = Some(change(slot.unwrap_or(0)));
    }
}

impl Scripts {
    /// The values at the point where the script first loops or stops.
    pub fn outline(&self, behaviour: usize) -> Outline {
        let mut outline = Outline::default();
        for address in self.reach(behaviour) {
            match self.instructions[address].op {
                Op::SetInt(field, value) => outline.change(field, |_| value),
                Op::AddInt(field, value) => outline.change(field, |old| old.wrapping_add(value)),
                Op::SetBits(field, bits) => outline.change(field, |old| old | bits as i32),
                Op::ClearBits(field, bits) => outline.change(field, |old| old & !bits as i32),
                Op::SetFloat(Field::GRAVITY, gravity) => outline.gravity = gravity,
                Op::Physics([_, gravity, ..]) => outline.gravity = f32::from(gravity) / 100.0,
                Op::Collision(ref symbol) => outline.collision = Some(symbol.clone()),
                Op::Hitbox(hitbox) => outline.hitbox = Some(hitbox),
                Op::HitboxWithOffset(hitbox, down) => (outline.hitbox, outline.down_offset) = (Some(hitbox), down),
                Op::Hurtbox(hurtbox) => outline.hurtbox = Some(hurtbox),
                Op::EndLoop | Op::Break | Op::Deactivate => break,
                _ => {}
            }
        }
        outline
    }

    /// The C function and hitbox struct to use if the script does not set both hitbox and interaction.
    pub fn fallback_hitbox(&self, behaviour: usize) -> Option<(usize, &HitboxStruct)> {
        let outline = self.outline(behaviour);
        if outline.hitbox.is_some() && outline.interaction.is_some() {
            return None;
        }
        self.natives_of(behaviour).into_iter().find_map(|native| Some((native, self.natives[native].hitboxes.first()?)))
    }
}
