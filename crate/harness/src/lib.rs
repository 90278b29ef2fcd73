//! What the tests of the viewer and the games share. Start at [`snapshot::panels`].

pub mod snapshot;
