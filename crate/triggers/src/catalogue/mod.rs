//! What is known about Blood's types, commands, channels, fields and conditions.
//!
//! The panels, the sentences, the checks and `docs/reference.md` all read these tables. Where the modern-features
//! document and the engine disagree the tables follow the engine, and a [`Difference`] says so.

mod channels;
mod commands;
mod conditions;
mod difference;
pub mod differences;
mod fields;
mod parameter;
mod support;
mod types;
mod unit;
#[rustfmt::skip]
pub mod values;

pub use channels::{CHANNELS, SystemChannel, channel_name, system_channel};
pub use commands::{COMMANDS, Command, FIRST_NUMBERED, PLAYER_CONTROLS, command, command_name, command_words};
pub use conditions::{Condition, FOCUS, FocusRule, Operator, Subject, THAT_SECTOR, condition, conditions};
pub use difference::Difference;
pub use fields::{Group, field, fields};
pub use parameter::{Parameter, When, param};
pub use support::Support;
pub use types::{Category, ObjectType, object_type, object_types, role};
pub use unit::{Names, Unit, name_in};
