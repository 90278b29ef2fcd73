//! The changers that copy their data into other objects' fields.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_run::Caveat;

use super::DATA;
use crate::blood::numbers::sprite;
use crate::machine::{Flow, Machine, Role, World};

/// A data changer with this option copies every value, even those that mean "leave it".
const COPIES_ALL: i32 = 1;
/// A size changer with this option sets a sprite's scale, not its repeats.
const SCALES: i32 = 1;
const UNSCALED: i32 = 256;

/// A changer leaves a field alone if its data is negative, or the highest that the data field holds.
fn is_given(data: Field, value: i32) -> bool {
    (0..if data == Data4 { u16::MAX.into() } else { i16::MAX.into() }).contains(&value)
}

impl<W: World> Machine<W> {
    /// A changer's data, where it is not "leave it".
    pub fn given_data(&self, changer: ObjectId) -> [Option<i32>; 4] {
        DATA.map(|field| Some(self.get(changer, field)).filter(|&value| is_given(field, value)))
    }

    pub(super) fn change_data(&mut self, changer: ObjectId, target: ObjectId) -> Flow {
        let count = if W::role(self.objects(), target) == Role::Gadget { DATA.len() } else { 1 };
        for &field in &DATA[..count] {
            let value = self.get(changer, field);
            if self.has_option(changer, COPIES_ALL) || is_given(field, value) {
                self.write_data(target, field, value)?;
            } else {
                self.caveat_if(value < -1, changer, Caveat::NegativeDataSkipped);
            }
        }
        Ok(())
    }

    /// The field that holds one of the four data values. A sector or wall has one for all, and a custom dude stores its
    /// third elsewhere.
    pub(super) fn data_field(&self, id: ObjectId, field: Field) -> Field {
        match W::role(self.objects(), id) {
            Role::Gadget if field == Data3 && self.get(id, Type) == sprite::CUSTOM_DUDE => Counter,
            Role::Gadget => field,
            Role::Mover | Role::Surface => Data,
        }
    }

    /// Writes a data field. Dead sprites keep their data, and a combination switch checks its new position.
    pub(super) fn write_data(&mut self, id: ObjectId, field: Field, value: i32) -> Flow {
        let kind = self.gadget_type(id);
        let is_remains = matches!(kind, sprite::BLOOD_BITS | sprite::CORPSE | sprite::ZOMBIE_HEAD);
        if is_remains || (sprite::DUDES.contains(&kind) && !self.is(id, Health)) {
            return Ok(());
        }
        self.set(id, field, value);
        self.set(id, self.data_field(id, field), value);
        if kind == sprite::COMBINATION_SWITCH && field == Data1 {
            self.set_state(id, value == self.get(id, Data2), ObjectId::GAME)?;
        }
        Ok(())
    }

    pub(super) fn change_picture(&mut self, changer: ObjectId, target: ObjectId) {
        let mut values = self.given_data(changer);
        let fields: &[Field] = match W::role(self.objects(), target) {
            Role::Mover => &[FloorPicnum, CeilingPicnum, FloorPal, CeilingPal],
            Role::Surface => &[Picnum, OverPicnum, Pal],
            Role::Gadget => {
                values[1] = Some(self.get(changer, Data2).clamp(-127, 127)).filter(|&shade| shade != -1);
                &[Picnum, Shade, Pal]
            }
        };
        self.set_given(target, fields, values);
    }

    pub(super) fn change_size(&mut self, changer: ObjectId, target: ObjectId) {
        let mut values = self.given_data(changer).map(|value| value.map(|value| value.min(u8::MAX.into())));
        let fields = match W::role(self.objects(), target) {
            Role::Mover => [FloorXPanning, FloorYPanning, CeilingXPanning, CeilingYPanning],
            Role::Surface => [XRepeat, YRepeat, XPanning, YPanning],
            Role::Gadget if self.has_option(changer, SCALES) => {
                (values[0], values[1]) = (self.scale_of(changer), None);
                [Scale, YRepeat, XOffset, YOffset]
            }
            Role::Gadget => [XRepeat, YRepeat, XOffset, YOffset],
        };
        self.set_given(target, &fields, values);
    }

    /// `data1` multiplies `data2`, or divides it if negative.
    fn scale_of(&self, changer: ObjectId) -> Option<i32> {
        let [factor, base, ..] = self.data_of(changer);
        let base = if (1..=UNSCALED).contains(&base) { base } else { UNSCALED };
        match factor {
            0..32767 => Some(base * factor.min(25)),
            -254..0 => Some(base / (-factor).min(25)),
            _ => None,
        }
    }

    fn set_given(&mut self, target: ObjectId, fields: &[Field], values: [Option<i32>; 4]) {
        for (&field, value) in fields.iter().zip(values) {
            value.into_iter().for_each(|value| self.set(target, field, value));
        }
    }
}
