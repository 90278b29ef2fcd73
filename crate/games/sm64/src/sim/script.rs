//! The commands of behaviour scripts.

use super::{AreaState, Event, LoadedArea, Object, Presence};
use crate::limits;
use crate::model::{Cylinder, Field, Op, Random};

/// How many entries an object's stack has in the game.
const STACK: usize = 8;
/// `DROP_TO_FLOOR` looks for the floor from this far up.
const DROP_FROM: f32 = 200.0;
const PHYSICS: [Field; 5] = [Field::GRAVITY, Field::BOUNCINESS, Field::DRAG, Field::FRICTION, Field::BUOYANCY];

enum Flow {
    Next,
    To(usize),
    /// Ends the update. The next update starts at this address.
    Yield(usize),
}

/// The hitbox that one of the game's C functions works out from a parameter, and that parameter's number.
pub fn computed_hitbox(function: &str, object: &Object) -> Option<(Cylinder, usize)> {
    let warp = |usual: f32| {
        let radius = match object.parameters().byte(1) {
            0 => usual,
            0xFF => 10000.0,
            tens => f32::from(tens) * 10.0,
        };
        Some((Cylinder { radius, height: 50.0 }, 1))
    };
    match function {
        "bhv_warp_loop" => warp(50.0),
        "bhv_fading_warp_loop" => warp(85.0),
        "bhv_pole_init" => {
            Some((Cylinder { height: f32::from(object.parameters().byte(2)) * 10.0, ..object.hitbox }, 2))
        }
        _ => None,
    }
}

impl AreaState {
    pub(super) fn run_script(&mut self, loaded: &LoadedArea, index: usize) {
        self.objects[index].ran.clear();
        while !self.objects[index].is_stuck && !self.is_exhausted() {
            let object = &mut self.objects[index];
            let address = object.next;
            let instruction =
                loaded.level.scripts.instructions.get(address).filter(|_| object.ran.len() < limits::SM64_SCRIPT);
            object.ran.push(address);
            self.work += 1;
            match instruction.and_then(|instruction| self.obey(loaded, index, &instruction.op)) {
                Some(Flow::Next) => self.objects[index].next += 1,
                Some(Flow::To(address)) => self.objects[index].next = address,
                Some(Flow::Yield(address)) => return self.objects[index].next = address,
                None => {
                    self.objects[index].is_stuck = true;
                    self.tell_of(index, Event::Stuck { object: index });
                }
            }
        }
    }

    /// Runs one command. Returns `None` where the game would crash.
    fn obey(&mut self, loaded: &LoadedArea, index: usize, op: &Op) -> Option<Flow> {
        let object = &mut self.objects[index];
        let here = object.next;
        let mut push =
            |values: &[usize]| (object.stack.len() + values.len() <= STACK).then(|| object.stack.extend(values));
        match *op {
            Op::Broken => return None,
            Op::Goto(target) => return Some(Flow::To(target)),
            Op::Call(target) => return push(&[here + 1]).map(|()| Flow::To(target)),
            Op::BeginLoop => push(&[here + 1])?,
            Op::BeginRepeat(count) => push(&[here + 1, count as u32 as usize])?,
            Op::Return => return object.stack.pop().map(Flow::To),
            Op::EndLoop => return object.stack.last().copied().map(Flow::Yield),
            Op::EndRepeat { ends_update } => {
                let left = (object.stack.pop()? as u32).wrapping_sub(1);
                let start = object.stack.pop()?;
                object.stack.extend([start, left as usize].into_iter().filter(|_| left != 0));
                let next = if left == 0 { here + 1 } else { start };
                return Some(if ends_update { Flow::Yield(next) } else { Flow::To(next) });
            }
            Op::Delay(frames) => return Some(object.wait(frames)),
            Op::DelayBy(field) => return Some(object.wait(object.int(field))),
            Op::Break => return Some(Flow::Yield(here)),
            Op::Deactivate => {
                object.presence = Presence::Leaving;
                return Some(Flow::Yield(here));
            }
            Op::Spawn { behaviour, second_byte } => self.spawn(loaded, index, behaviour, second_byte),
            Op::ClearParentBits(field, bits) => {
                let parent = object.parent.unwrap_or(index);
                self.objects[parent].apply(loaded, &Op::ClearBits(field, bits));
            }
            Op::Count(field, rate) if self.frame.checked_rem(rate as u32)? == 0 => {
                object.apply(loaded, &Op::AddInt(field, 1))
            }
            Op::DropToFloor => {
                let [x, y, z] = object.position();
                object.set_float(Field::Y, loaded.level.find_floor(loaded.area(), [x, y + DROP_FROM, z]).height);
                self.work +=
                    loaded.area().collision.as_ref().map_or(0, |collision| collision.surfaces().len() as u64 / 8);
            }
            Op::Random { field, least, spread, adds } => {
                self.seed = next_random(self.seed);
                let share = f32::from(self.seed) / 65536.0;
                let (old_int, old_float) = if adds { (object.int(field), object.float(field)) } else { (0, 0.0) };
                let base = old_int.wrapping_add(least);
                match spread {
                    Random::Shifted(by) => {
                        object.set_int(field, base.wrapping_add(i32::from(self.seed).wrapping_shr(by as u32)))
                    }
                    Random::Int(range) => object.set_int(field, base.wrapping_add((range as f32 * share) as i32)),
                    Random::Float(range) => object.set_float(field, old_float + least as f32 + range as f32 * share),
                }
            }
            _ => object.apply(loaded, op),
        }
        Some(Flow::Next)
    }
}

impl Object {
    fn wait(&mut self, frames: i32) -> Flow {
        self.waited = if self.waited < frames.saturating_sub(1) { self.waited + 1 } else { 0 };
        Flow::Yield(self.next + usize::from(self.waited == 0))
    }

    /// Runs a command that affects only this object.
    fn apply(&mut self, loaded: &LoadedArea, op: &Op) {
        match *op {
            Op::SetInt(field, value) => self.set_int(field, value),
            Op::AddInt(field, value) => self.set_int(field, self.int(field).wrapping_add(value)),
            Op::SetBits(field, bits) => self.set_int(field, (self.bits(field) | bits) as i32),
            Op::ClearBits(field, bits) => self.set_int(field, (self.bits(field) & !bits) as i32),
            Op::SetFloat(field, value) => self.set_float(field, value),
            Op::AddFloat(field, value) => self.set_float(field, self.float(field) + value),
            Op::SumInt([sum, a, b]) => self.set_int(sum, self.int(a).wrapping_add(self.int(b))),
            Op::SumFloat([sum, a, b]) => self.set_float(sum, self.float(a) + self.float(b)),
            Op::SetHome => self.copy(&Field::HOME, &Field::POSITION),
            Op::Hitbox(hitbox) => self.hitbox = hitbox,
            Op::HitboxWithOffset(hitbox, down) => (self.hitbox, self.down_offset) = (hitbox, down),
            Op::Hurtbox(hurtbox) => self.hurtbox = hurtbox,
            Op::Collision(_) => self.collision = Some(self.next),
            Op::Scale(scale) => self.scale = scale,
            Op::Physics([radius, hundredths @ ..]) => {
                self.set_float(Field::WALL_RADIUS, radius.into());
                PHYSICS
                    .into_iter()
                    .zip(hundredths)
                    .for_each(|(field, value)| self.set_float(field, f32::from(value) / 100.0));
            }
            Op::Native(index) => {
                let native = &loaded.level.scripts.natives[index];
                let behaviour_info = loaded.behaviour_info(self.behaviour);
                if let Some(hitbox) = native
                    .hitboxes
                    .first()
                    .filter(|_| behaviour_info.is_some_and(|own| own.fallback_hitbox_native == Some(index)))
                {
                    self.apply_struct(loaded, hitbox);
                }
                if let Some((hitbox, _)) = computed_hitbox(&native.name, self) {
                    self.hitbox = hitbox;
                }
            }
            _ => {}
        }
    }
}

/// The game's random number generator, whose period is 65,114.
fn next_random(seed: u16) -> u16 {
    let seed = if seed == 22026 { 0 } else { seed };
    let mixed = seed ^ seed << 8;
    let folded = (mixed & 0xFF) << 1 ^ mixed.swap_bytes();
    match (folded & 1, folded >> 1 ^ 0xFF80) {
        (0, 43605) => 0,
        (0, shifted) => shifted ^ 0x1FF4,
        (_, shifted) => shifted ^ 0x8180,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_generator_has_the_games_period() {
        let after_zero = std::iter::successors(Some(super::next_random(0)), |&seed| Some(super::next_random(seed)));
        let first = super::next_random(0);
        assert_eq!(after_zero.skip(1).position(|seed| seed == first), Some(65_113));
    }
}
