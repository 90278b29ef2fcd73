//! What all levels are made of: objects and their fields, chunked terrain, diagnostics and limits.
//!
//! Start at [`Objects`], the table of fields that runs change and panels read.

mod diagnostic;
mod edit;
mod field;
pub mod limits;
mod object_id;
mod objects;
pub mod slices;
pub mod spelling;
pub mod terrain;

pub use diagnostic::{Diagnostic, Severity};
pub use edit::Edit;
pub use field::{Field, Slots};
pub use object_id::{ObjectId, ObjectKind};
pub use objects::{FieldSpec, Layout, Objects, Row};
