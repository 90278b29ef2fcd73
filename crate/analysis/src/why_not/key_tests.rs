//! Conditions that ask whether the player has a key. The answer to one is the key, not a change to the map.

use levelscope_level::Field::{Data1, Data2, Type};
use levelscope_triggers::blood::numbers::{condition, sprite};

use super::{Cause, Query, Verdict};
use crate::circuit::Part;
use crate::words::words;

impl Query<'_> {
    /// The verdict on a key test that the chain has not come to yet, if the player lacks the key.
    pub(super) fn key_test_ahead(&self, part: &Part) -> Option<Verdict> {
        self.tested_key(part).filter(|&key| !self.holds(key)).and_then(|_| self.failed_key_test(part))
    }

    /// `None` if the part tests something else, or a key that nothing in the map gives.
    pub(super) fn failed_key_test(&self, part: &Part) -> Option<Verdict> {
        let (id, key) = (part.id, self.tested_key(part)?);
        let asks = words![id, format!(" asks for the {}, which the player ", self.circuit.key_name(key))];
        let (message, fix) = match self.left_out_key(key) {
            _ if self.holds(key) => (words![asks, "did not have then: try again"], None),
            Some((why, fix)) => (words![asks, "does not have. ", why], Some(fix)),
            None if self.circuit.lacks_key(key) => return None,
            None => (words![asks, "does not have"], None),
        };
        Some(Verdict { tested_key: Some(key), ..Verdict::new(Cause::Condition, id, message).fixed_by(fix) })
    }

    fn tested_key(&self, part: &Part) -> Option<i32> {
        let row = self.circuit.row(part.id);
        let is_key_test = part.is_condition() && (row[Type], row[Data1]) == (sprite::IF, condition::HAS_KEY);
        (self.circuit.dialect.tested_key)(row[Data2]).filter(|_| is_key_test)
    }
}
