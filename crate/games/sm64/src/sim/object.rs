//! One object, and what its flags do to it.

use levelscope_run::Cause;

use super::LoadedArea;
use crate::model::{Cylinder, Field, HitboxStruct, Op, Parameters, angles, point};

const TERMINAL_VELOCITY: f32 = -70.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// The object will be removed at the end of the frame.
    Leaving,
    Deleted,
    /// The object is not spawned, because byte 3 of its placement is 0xFF.
    Barred,
    InOtherActs,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    pub presence: Presence,
    /// An index into the level's behaviours. `None` if the behaviour's name was not found.
    pub behaviour: Option<usize>,
    pub parent: Option<usize>,
    pub hitbox: Cylinder,
    pub down_offset: f32,
    pub hurtbox: Cylinder,
    pub scale: f32,
    /// The address of the command that loaded its collision.
    pub collision: Option<usize>,
    /// Whether the object is beyond its drawing distance.
    pub is_far: bool,
    pub is_stuck: bool,
    /// The address of the command that it will run next.
    pub next: usize,
    /// The addresses that the last update ran, and the timer's value during it.
    pub ran: Vec<usize>,
    pub timer_seen: Option<i32>,
    /// The last event that affected the object.
    pub(super) cause: Cause,
    pub(super) stack: Vec<usize>,
    pub(super) waited: i32,
    pub(super) has_struct: bool,
    pub(super) update_rank: usize,
    fields: [u32; Field::COUNT],
}

impl Object {
    /// An object's distance to Mario until a flag makes the game compute it.
    pub const FIRST_DISTANCE: f32 = 19000.0;

    pub(super) fn new(loaded: &LoadedArea, behaviour: Option<usize>) -> Self {
        let mut object = Self {
            presence: Presence::Here,
            behaviour,
            parent: None,
            hitbox: Cylinder { radius: 50.0, height: 100.0 },
            down_offset: 0.0,
            hurtbox: Cylinder::default(),
            scale: 1.0,
            collision: None,
            is_far: false,
            is_stuck: behaviour.is_none(),
            next: behaviour.map_or(0, |behaviour| loaded.level.scripts.behaviours[behaviour].instructions.start),
            ran: Vec::new(),
            timer_seen: None,
            cause: Cause::default(),
            stack: Vec::new(),
            waited: 0,
            has_struct: false,
            update_rank: loaded.behaviour_info(behaviour).map_or(0, |own| own.update_rank),
            fields: [0; Field::COUNT],
        };
        object.set_int(Field::INTANGIBLE_TIMER, -1);
        object.set_int(Field::HEALTH, 2048);
        object.set_float(Field::DISTANCE_TO_MARIO, Self::FIRST_DISTANCE);
        let is_clock = loaded.level.identity.symbol == "LEVEL_TTC";
        object.set_float(Field::DRAWING_DISTANCE, if is_clock { 2000.0 } else { 4000.0 });
        object
    }

    /// `parameters` are the placement's, including any "do not respawn" mark.
    pub(super) fn placed(loaded: &LoadedArea, index: usize, parameters: Parameters) -> Self {
        let placement = &loaded.area().objects[index];
        let mut object = Self::new(loaded, loaded.behaviours[index]);
        object.set_vector(Field::POSITION, point(placement.position));
        for fields in [Field::MOVE_ANGLES, Field::FACE_ANGLES] {
            fields
                .into_iter()
                .zip(placement.angles)
                .for_each(|(field, angle)| object.set_int(field, (angle as i16).into()));
        }
        object.set_int(Field::PARAMETERS, parameters.0 as i32);
        object.set_int(Field::SECOND_BYTE, placement.source.copy_of_second_byte(parameters).into());
        if loaded.setup.act.is_some_and(|act| !placement.acts.has(act)) {
            object.presence = Presence::InOtherActs;
        } else if placement.can_be_barred() && parameters.forbids_spawning() {
            object.presence = Presence::Barred;
        }
        object
    }

    pub fn int(&self, field: Field) -> i32 {
        self.bits(field) as i32
    }

    pub fn bits(&self, field: Field) -> u32 {
        self.fields[field.index()]
    }

    pub fn float(&self, field: Field) -> f32 {
        f32::from_bits(self.bits(field))
    }

    pub fn vector(&self, fields: [Field; 3]) -> [f32; 3] {
        fields.map(|field| self.float(field))
    }

    pub fn angles(&self, fields: [Field; 3]) -> [u16; 3] {
        fields.map(|field| self.bits(field) as u16)
    }

    pub fn position(&self) -> [f32; 3] {
        self.vector(Field::POSITION)
    }

    pub fn parameters(&self) -> Parameters {
        Parameters(self.bits(Field::PARAMETERS))
    }

    pub fn is_here(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Leaving)
    }

    pub fn is_tangible(&self) -> bool {
        self.int(Field::INTANGIBLE_TIMER) == 0
    }

    pub fn collision_symbol<'a>(&self, loaded: &'a LoadedArea) -> Option<&'a str> {
        match &loaded.level.scripts.instructions[self.collision?].op {
            Op::Collision(symbol) => Some(symbol),
            _ => None,
        }
    }

    pub(super) fn set_int(&mut self, field: Field, value: i32) {
        self.fields[field.index()] = value as u32;
    }

    /// Never stores a NaN, since its bits differ between platforms.
    pub(super) fn set_float(&mut self, field: Field, value: f32) {
        self.fields[field.index()] = if value.is_nan() { 0 } else { value.to_bits() };
    }

    pub(super) fn set_vector(&mut self, fields: [Field; 3], values: [f32; 3]) {
        fields.into_iter().zip(values).for_each(|(field, value)| self.set_float(field, value));
    }

    pub(super) fn copy(&mut self, to: &[Field], from: &[Field]) {
        to.iter().zip(from).for_each(|(&to, &from)| self.set_int(to, self.int(from)));
    }

    pub(super) fn has(&self, flag: u32) -> bool {
        self.bits(Field::FLAGS) & flag != 0
    }

    pub(super) fn apply_struct(&mut self, loaded: &LoadedArea, from: &HitboxStruct) {
        if !std::mem::replace(&mut self.has_struct, true) {
            self.set_int(Field::FLAGS, self.int(Field::FLAGS) | loaded.flags.has_hitbox as i32);
            self.set_int(Field::INTERACTION, from.interaction as i32);
            self.set_int(Field::VALUE, from.value);
            self.set_int(Field::HEALTH, from.health);
            self.set_int(Field::INTANGIBLE_TIMER, 0);
        }
        let scaled = |size: Cylinder| Cylinder { radius: size.radius * self.scale, height: size.height * self.scale };
        (self.hitbox, self.hurtbox, self.down_offset) =
            (scaled(from.hitbox), scaled(from.hurtbox), from.down_offset * self.scale);
    }

    /// Applies the flags that take effect before the script runs.
    pub(super) fn sense(&mut self, loaded: &LoadedArea, mario: [f32; 3]) {
        let position = self.position();
        let [x, y, z]: [f32; 3] = std::array::from_fn(|axis| mario[axis] - position[axis]);
        if self.has(loaded.flags.distance) {
            let distance = (x * x + y * y + z * z).sqrt();
            self.set_float(Field::DISTANCE_TO_MARIO, distance);
            let is_exempt = self.has(loaded.flags.from_afar) || self.collision.is_some();
            self.is_far = !is_exempt && distance > self.float(Field::DRAWING_DISTANCE);
        }
        if self.has(loaded.flags.angle) {
            self.set_int(Field::ANGLE_TO_MARIO, (angles::yaw_of(x, z) as i16).into());
        }
    }

    /// Applies the flags that take effect after the script runs. `parent` is the parent's position and face angles.
    pub(super) fn obey_flags(&mut self, loaded: &LoadedArea, parent: Option<([f32; 3], [u16; 3])>) {
        let flags = &loaded.flags;
        if self.has(flags.face_all) {
            self.copy(&Field::FACE_ANGLES, &Field::MOVE_ANGLES);
        }
        if self.has(flags.face_yaw) {
            self.copy(&[Field::FACE_YAW], &[Field::MOVE_YAW]);
        }
        if self.has(flags.move_xz) {
            let speed = self.float(Field::FORWARD_VELOCITY);
            let yaw = self.bits(Field::MOVE_YAW) as u16;
            self.advance(Field::X, Field::VELOCITY_X, speed * angles::sin(yaw));
            self.advance(Field::Z, Field::VELOCITY_Z, speed * angles::cos(yaw));
        }
        if self.has(flags.move_y) {
            self.advance(Field::Y, Field::VELOCITY_Y, self.float(Field::VELOCITY_Y).max(TERMINAL_VELOCITY));
        }
        if let Some((origin, turn)) = parent.filter(|_| self.has(flags.follow_parent)) {
            let offset = self.vector(Field::RELATIVE_POSITION);
            self.set_vector(Field::POSITION, angles::transform(offset, &angles::axes(turn), origin));
        }
    }

    fn advance(&mut self, position: Field, velocity: Field, by: f32) {
        self.set_float(velocity, by);
        self.set_float(position, self.float(position) + by);
    }
}
