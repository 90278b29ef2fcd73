//! `face` and `hold` actions in the short form that links store. A mouse makes one in nearly every frame.

use serde::{Deserialize, Serialize};

use crate::{Action, ActionKind, Controls};

/// A number is written in base 32, lowest digit first. A digit from the second half says that more follow.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MORE: u32 = 32;

// The values in the column of kinds.
const OTHER: i32 = 0;
const FACE: i32 = 1;
const FACE_AND_PITCH: i32 = 2;
const HOLD: i32 = 3;

/// Five columns of numbers: kinds, ticks, angles, pitches and keys. Each number is the change from the one before, so
/// that a column has few distinct values and packs well.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk([String; 5]);

impl Walk {
    /// Takes the `face` and `hold` actions out of a list. `None` if it has none.
    pub fn take_from(actions: &mut Vec<Action>) -> Option<Self> {
        let mut columns: [Writer; 5] = Default::default();
        let [kinds, ticks, angles, pitches, held] = &mut columns;
        let count = actions.len();
        actions.retain(|action| {
            let kind = match action.kind {
                ActionKind::Face { angle, pitch } => {
                    angles.push(angle);
                    pitch.into_iter().for_each(|pitch| pitches.push(pitch));
                    if pitch.is_some() { FACE_AND_PITCH } else { FACE }
                }
                ActionKind::Hold { keys } => {
                    held.push(keys.bits().into());
                    HOLD
                }
                _ => OTHER,
            };
            kinds.push(kind);
            if kind != OTHER {
                ticks.push(action.tick as i32);
            }
            kind == OTHER
        });
        (actions.len() < count).then(|| Self(columns.map(|column| column.text)))
    }

    /// The whole list again. `None` if the walk is damaged, or was not taken from among these actions.
    pub fn put_among(&self, others: Vec<Action>) -> Option<Vec<Action>> {
        let mut columns = self.0.each_ref().map(|text| Reader { rest: text.as_bytes(), last: 0 });
        let [kinds, ticks, angles, pitches, held] = &mut columns;
        let (mut others, mut all) = (others.into_iter(), Vec::new());
        while !kinds.rest.is_empty() {
            let kind = match kinds.next()? {
                OTHER => {
                    all.push(others.next()?);
                    continue;
                }
                FACE => ActionKind::Face { angle: angles.next()?, pitch: None },
                FACE_AND_PITCH => ActionKind::Face { angle: angles.next()?, pitch: Some(pitches.next()?) },
                HOLD => ActionKind::Hold { keys: Controls::from_bits(held.next()?.try_into().ok()?)? },
                _ => return None,
            };
            all.push(Action { tick: ticks.next()? as u32, kind });
        }
        (others.next().is_none() && columns.iter().all(|column| column.rest.is_empty())).then_some(all)
    }
}

#[derive(Default)]
struct Writer {
    text: String,
    last: i32,
}

impl Writer {
    fn push(&mut self, value: i32) {
        let change = value.wrapping_sub(std::mem::replace(&mut self.last, value));
        // Zigzag coding keeps small changes of either sign short.
        let mut rest = ((change << 1) ^ (change >> 31)) as u32;
        while rest >= MORE {
            self.text.push(DIGITS[(MORE + rest % MORE) as usize].into());
            rest /= MORE;
        }
        self.text.push(DIGITS[rest as usize].into());
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    last: i32,
}

impl Reader<'_> {
    fn next(&mut self) -> Option<i32> {
        let mut zigzag = 0;
        for shift in (0..u32::BITS).step_by(MORE.ilog2() as usize) {
            let letter = self.rest.split_off_first()?;
            let digit = DIGITS.iter().position(|own| own == letter)? as u32;
            zigzag |= (digit % MORE) << shift;
            if digit < MORE {
                self.last = self.last.wrapping_add((zigzag >> 1) as i32 ^ -((zigzag & 1) as i32));
                return Some(self.last);
            }
        }
        None
    }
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
            (4, ActionKind::Face { angle: 100, pitch: Some(-1) }),
            (8, ActionKind::Face { angle: 98, pitch: None }),
        ];
        let stored = Walk(["GBB", "IAI", "oGD", "B", "iB"].map(String::from));
        assert_eq!(stored.put_among(Vec::new()), Some(kinds.map(|(tick, kind)| Action { tick, kind }).into()));
    }

    #[test]
    fn a_damaged_column_is_refused() {
        let mut rest = mixed();
        let walk = Walk::take_from(&mut rest).unwrap();
        for column in 0..5 {
            for damage in ["", "!", "_________", &format!("{}A", walk.0[column])] {
                let mut damaged = walk.clone();
                damaged.0[column] = damage.to_owned();
                assert_eq!(damaged.put_among(rest.clone()), None, "{column}: {damage}");
            }
        }
        assert_eq!(walk.put_among(Vec::new()), None);
    }
}
