//! A change that the user tries on a level.

use serde::{Deserialize, Serialize};

use crate::{Field, ObjectId, Objects};

/// Links and scenarios store these, so their JSON must stay compatible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub object: ObjectId,
    pub field: Field,
    pub value: i32,
}

impl Edit {
    /// The edit with its value wrapped as the field would hold it. `None` if it changes nothing.
    pub fn effective_on(self, objects: &Objects) -> Option<Self> {
        let row = objects.row(self.object);
        let value = row.layout().specs().iter().find(|spec| spec.field == self.field)?.wrap(self.value);
        (objects.contains(self.object) && value != row[self.field]).then_some(Self { value, ..self })
    }
}
