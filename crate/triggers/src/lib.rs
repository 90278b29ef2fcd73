//! The RX/TX trigger machine, in Blood's vocabulary, and the catalogue of its types, commands and conditions.
//!
//! Start at [`machine::Machine`]. Motion and sensing belong to a [`machine::World`]. Blood's is in [`blood`], since it is
//! written as methods of the machine; other games implement theirs in their own crates.

pub mod blood;
pub mod catalogue;
pub mod channel_names;
pub mod devices;
pub mod families;
pub mod machine;

pub use blood::numbers::channel::COUNT as CHANNELS;
pub use channel_names::ChannelNames;
pub use families::FULLY_ON;
