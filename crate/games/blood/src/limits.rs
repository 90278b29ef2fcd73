//! This game's bounds on a file, beside those of every game. docs/limits.md is made from this file too.

pub use levelscope_level::limits::*;

// Blood

/// How many tiles Blood can number.
pub const TILES: i32 = 1 << 15;
/// The most files of one kind that are read beside a Blood map, and the largest of those that are text.
pub const SIDE_FILES: usize = 256;
pub const SIDE_FILE_BYTES: usize = 1 << 20;
/// The most maps that are listed from one RFF archive.
pub const ARCHIVED_MAPS: usize = 1024;
/// The largest side of a tile that is drawn, or of a whole sky.
pub const TILE_SIDE: usize = 2048;
/// The most that is kept of the tiles in the game's files.
pub const TILE_BYTES_IN_ALL: usize = 1 << 28;

// Effort

/// The most pixels of tiles that are coloured for one Blood map.
pub const TILE_PICTURE_PIXELS: usize = 1 << 26;
/// The most views through mirrors, stacked rooms and water in one picture, and the most that lie one within another.
pub const WINDOWS: usize = 24;
pub const WINDOW_DEPTH: usize = 4;
/// How many corners a sector's floor may have for each wall, counting those where walls cross.
pub const FILL_CORNERS_PER_WALL: usize = 4;
/// The most work that goes on finding sectors that overlap, where trying a point against a box is 1.
pub const OVERLAP_WORK: usize = 200_000_000;
