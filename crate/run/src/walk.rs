//! `face` and `hold` actions in the short form that links store. A mouse makes one in nearly every frame.

use serde::{Deserialize, Serialize};

use crate::{Action, ActionKind, Controls};

/// A number is written in base 32, lowest digit first. A digit from the second half says that more follow.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MORE: u64 = 32;

// The kinds of action.
const OTHER: u64 = 0;
const FACE: u64 = 1;
const FACE_AND_PITCH: u64 = 2;
const HOLD: u64 = 3;
const KINDS: u64 = 4;

/// Three columns of numbers: kinds with their times, turns, and keys. Each has few distinct values, so it packs well.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk([String; 3]);

/// What the next action is measured from.
#[derive(Default)]
struct Latest {
    tick: u32,
    angle: i32,
    /// A hand turns smoothly, so a turn is expected to be the same as the last.
    turn: i32,
    pitch: i32,
}

impl Latest {
    /// The two surprises take alternate bits, so that small ones share a digit.
    fn encode(&mut self, angle: i32, pitch: i32) -> u64 {
        let turn = angle.wrapping_sub(self.angle);
        let surprises = [turn.wrapping_sub(self.turn), pitch.wrapping_sub(self.pitch)];
        (self.angle, self.turn, self.pitch) = (angle, turn, pitch);
        let zigzags = surprises.map(|change| ((change << 1) ^ (change >> 31)) as u32);
        (0..u64::BITS).map(|bit| u64::from(zigzags[bit as usize % 2] >> (bit / 2) & 1) << bit).sum()
    }

    fn decode(&mut self, number: u64) {
        let [turn, pitch] = [0, 1].map(|first| {
            let zigzag: u32 = (0..u32::BITS).map(|bit| ((number >> (2 * bit + first) & 1) as u32) << bit).sum();
            (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32)
        });
        self.turn = self.turn.wrapping_add(turn);
        self.angle = self.angle.wrapping_add(self.turn);
        self.pitch = self.pitch.wrapping_add(pitch);
    }
}

impl Walk {
    /// Takes the `face` and `hold` actions out of a list. `None` if it has none.
    pub fn take_from(actions: &mut Vec<Action>) -> Option<Self> {
        let (mut walk, mut latest, count) = (Self::default(), Latest::default(), actions.len());
        let [kinds, turns, held] = &mut walk.0;
        actions.retain(|action| {
            let kind = match action.kind {
                ActionKind::Face { angle, pitch } => {
                    write(turns, latest.encode(angle, pitch.unwrap_or(latest.pitch)));
                    if pitch.is_some() { FACE_AND_PITCH } else { FACE }
                }
                ActionKind::Hold { keys } => {
                    write(held, keys.bits().into());
                    HOLD
                }
                _ => {
                    write(kinds, OTHER);
                    return true;
                }
            };
            let wait = action.tick.wrapping_sub(std::mem::replace(&mut latest.tick, action.tick));
            write(kinds, u64::from(wait) * KINDS + kind);
            false
        });
        (actions.len() < count).then_some(walk)
    }

    /// The whole list again. `None` if the walk is damaged, or was not taken from among these actions.
    pub fn put_among(&self, others: Vec<Action>) -> Option<Vec<Action>> {
        let mut columns = self.0.each_ref().map(String::as_bytes);
        let [kinds, turns, held] = &mut columns;
        let (mut others, mut all, mut latest) = (others.into_iter(), Vec::new(), Latest::default());
        while !kinds.is_empty() {
            let number = read(kinds)?;
            let kind = match number % KINDS {
                OTHER => {
                    all.push(others.next()?);
                    continue;
                }
                HOLD => ActionKind::Hold { keys: Controls::from_bits(read(held)?.try_into().ok()?)? },
                face => {
                    latest.decode(read(turns)?);
                    ActionKind::Face { angle: latest.angle, pitch: (face == FACE_AND_PITCH).then_some(latest.pitch) }
                }
            };
            latest.tick = latest.tick.wrapping_add((number / KINDS).try_into().ok()?);
            all.push(Action { tick: latest.tick, kind });
        }
        (others.next().is_none() && columns.iter().all(|column| column.is_empty())).then_some(all)
    }
}

fn write(column: &mut String, mut number: u64) {
    while number >= MORE {
        column.push(DIGITS[(MORE + number % MORE) as usize].into());
        number /= MORE;
    }
    column.push(DIGITS[number as usize].into());
}

fn read(column: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..u64::BITS).step_by(MORE.ilog2() as usize) {
        let letter = column.split_off_first()?;
        let digit = DIGITS.iter().position(|own| own == letter)? as u64;
        number |= (digit % MORE) << shift;
        if digit < MORE {
            return Some(number);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mixed() -> Vec<Action> {
        let kinds = [
            (0, ActionKind::Face { angle: i32::MIN, pitch: Some(i32::MAX) }),
            (0, ActionKind::GiveKey { key: 1 }),
            (0, ActionKind::Hold { keys: Controls::LOOK_DOWN.with(Controls::USE) }),
            (8, ActionKind::Face { angle: 2047, pitch: None }),
            (u32::MAX, ActionKind::Face { angle: 3, pitch: Some(-20) }),
        ];
        kinds.map(|(tick, kind)| Action { tick, kind }).into()
    }

    #[test]
    fn a_walk_goes_back_among_the_other_actions_in_order() {
        let mut rest = mixed();
        let walk = Walk::take_from(&mut rest).unwrap();
        assert_eq!(rest, mixed()[1..2]);
        assert_eq!(Walk::take_from(&mut rest), None);
        assert_eq!(walk.put_among(rest), Some(mixed()));
    }

    #[test]
    fn the_stored_form_stays_as_links_have_it() {
        let kinds = [
            (4, ActionKind::Hold { keys: Controls::FORWARD.with(Controls::RUN) }),
            (4, ActionKind::Face { angle: 1, pitch: Some(-1) }),
            (8, ActionKind::Face { angle: 2, pitch: None }),
        ];
        let stored = Walk(["TCR", "GA", "R"].map(String::from));
        assert_eq!(stored.put_among(Vec::new()), Some(kinds.map(|(tick, kind)| Action { tick, kind }).into()));
    }

    #[test]
    fn a_damaged_column_is_refused() {
        let mut rest = mixed();
        let walk = Walk::take_from(&mut rest).unwrap();
        for column in 0..3 {
            for damage in ["", "!", "_________", &format!("{}A", walk.0[column])] {
                let mut damaged = walk.clone();
                damaged.0[column] = damage.to_owned();
                assert_eq!(damaged.put_among(rest.clone()), None, "{column}: {damage}");
            }
        }
        assert_eq!(walk.put_among(Vec::new()), None);
    }
}
