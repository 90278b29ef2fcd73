//! Bounds on what a file may ask for. Each is above anything in a real level.

/// The largest file that is read or unpacked from a zip.
pub const FILE_BYTES: usize = 64 << 20;
/// The most entries in a zip.
pub const ZIP_ENTRIES: usize = 200_000;
