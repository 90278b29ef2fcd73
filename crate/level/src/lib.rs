//! What a level is: terrain, objects, definitions and wiring. Data and geometry only.

pub mod blood;
pub mod catalogue;
mod diagnostic;
mod edit;
mod field;
pub mod lesson;
pub mod limits;
mod object_id;
mod objects;
pub mod sm64;
pub mod sonic;
pub mod terrain;
pub mod tiled;

pub use diagnostic::{Diagnostic, Severity};
pub use edit::Edit;
pub use field::{Field, Slots};
pub use object_id::{ObjectId, ObjectKind};
pub use objects::{FieldSpec, Layout, Objects, Row};
