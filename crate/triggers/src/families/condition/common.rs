//! The tests that read only the clock and plain fields, and so work in any world.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind};
use levelscope_run::{TICKS_PER_FRAME, TICKS_PER_SECOND};

use super::{EMPTY_SLOT, FOCUS_SLOTS, Test};
use crate::families::{DATA, FULLY_ON};
use crate::machine::{Machine, Role, World};

const FRAMES_PER_SECOND: i32 = (TICKS_PER_SECOND / TICKS_PER_FRAME) as i32;

impl<W: World> Machine<W> {
    pub(super) fn test(&self, test: &mut Test) -> Result<bool, String> {
        let result = match test.number {
            0 => Some(true),
            1..100 => self.test_game(test),
            197 => Some(self.compare_slots(test)?),
            100..200 => self.test_look(test).or_else(|| self.test_wiring(test)),
            _ => None,
        };
        result.map_or_else(|| W::test(self, test), Ok)
    }

    fn test_game(&self, test: &mut Test) -> Option<bool> {
        let frames = (self.tick() / TICKS_PER_FRAME) as i32;
        let level = self.row(ObjectId::LEVEL);
        let value = match test.number {
            1 => frames / (FRAMES_PER_SECOND * 60),
            2 => frames / FRAMES_PER_SECOND % 60,
            3 => frames % FRAMES_PER_SECOND * 33 / 10,
            4 => frames,
            5 => level[KillsTotal],
            6 => level[Kills],
            7 => level[Secrets],
            8 => level[SecretsTotal],
            20 => level[Visibility],
            30 => return Some(test.random.chance(test.option, 100)),
            31 => test.random.between(test.first, test.second),
            60 => return Some(test.leads_to(self.player(test.option))),
            _ => return None,
        };
        Some(test.compare(value))
    }

    fn test_look(&self, test: &mut Test) -> Option<bool> {
        let row = self.row(test.focus);
        let role = W::role(self.objects(), test.focus);
        let by_role = |[mover, surface, gadget]: [Field; 3]| match role {
            Role::Mover => mover,
            Role::Surface => surface,
            Role::Gadget => gadget,
        };
        let field = match test.number {
            100 => return Some(test.focus.kind == ObjectKind::Sector),
            105 => return Some(test.focus.kind == ObjectKind::Wall),
            110 => return Some(!matches!(test.focus.kind, ObjectKind::Sector | ObjectKind::Wall)),
            115 => return Some(self.is_wired(test.focus)),
            120 => Type,
            125 => return Some(self.compare_sides(test, Picnum, [FloorPicnum, CeilingPicnum])),
            126 => return Some(self.compare_sides(test, Pal, [FloorPal, CeilingPal])),
            127 => return Some(self.compare_sides(test, Shade, [FloorShade, CeilingShade])),
            // For one side of a sector the engine keeps only the low byte of the result.
            128 if role == Role::Mover => {
                return Some(match test.option {
                    1 => row[FloorStat] & test.first & 0xFF != 0,
                    2 => row[CeilingStat] & test.first & 0xFF != 0,
                    _ => (row[FloorStat] | row[CeilingStat]) & test.first != 0,
                });
            }
            128 | 129 => {
                let bits = row[if test.number == 128 { Cstat } else { Hitag }];
                return Some(if test.option == 0 { bits & test.first != 0 } else { test.compare(bits & test.option) });
            }
            130 => by_role([FloorXPanning, XRepeat, XRepeat]),
            131 => by_role([CeilingXPanning, XPanning, XOffset]),
            132 => by_role([FloorYPanning, YRepeat, YRepeat]),
            133 => by_role([CeilingYPanning, YPanning, YOffset]),
            _ => return None,
        };
        Some(test.compare(row[field]))
    }

    /// On a sector, option 1 is the floor, 2 the ceiling, and any other either.
    fn compare_sides(&self, test: &mut Test, single: Field, [floor, ceiling]: [Field; 2]) -> bool {
        let row = self.row(test.focus);
        match test.option {
            _ if !row.layout().has(floor) => test.compare(row[single]),
            1 => test.compare(row[floor]),
            2 => test.compare(row[ceiling]),
            _ => test.compare(row[floor]) || test.compare(row[ceiling]),
        }
    }

    /// A field of the focus's trigger data. A sprite that is gone has none.
    pub fn wired_field(&self, test: &Test, field: Field) -> i32 {
        if self.is_wired(test.focus) { self.get(test.focus, field) } else { 0 }
    }

    fn test_wiring(&self, test: &mut Test) -> Option<bool> {
        let read = |field| self.wired_field(test, field);
        let flag = |field| Some(read(field) != 0);
        let value = match test.number {
            141..=144 if W::role(self.objects(), test.focus) != Role::Gadget => read(Data),
            141..=144 => read(DATA[(test.number - 141) as usize]),
            150 => read(RxId),
            151 => read(TxId),
            152 => return flag(Locked),
            153 => return flag(TriggerOn),
            154 => return flag(TriggerOff),
            155 => return flag(TriggerOnce),
            156 => return flag(IsTriggered),
            157 => return flag(State),
            158 => read(Busy) * 100 / FULLY_ON,
            159 => return flag(DudeLockout),
            198 => {
                let causer = test.message.causer;
                return Some(test.leads_to(Some(if causer == ObjectId::GAME { EMPTY_SLOT } else { causer })));
            }
            199 => test.message.command.into(),
            _ => return None,
        };
        Some(test.compare(value))
    }

    /// The three digits of `data2` name focus slots: the one tested, and the two that it is compared with.
    fn compare_slots(&self, test: &mut Test) -> Result<bool, String> {
        let serial = |digit: u8| match FOCUS_SLOTS.get(usize::from(digit.wrapping_sub(b'1')))? {
            Focus => Some(test.focus.serial()),
            &slot => Some(self.get(test.condition, slot)),
        };
        let serials: Vec<_> = test.first.unsigned_abs().to_string().bytes().map(serial).collect();
        let [Some(tested), Some(first), Some(second), ..] = serials[..] else {
            return Err(test.bad_argument(Data2, test.first));
        };
        (test.first, test.second) = (first, second);
        Ok(test.admits(tested))
    }
}
