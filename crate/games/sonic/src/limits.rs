//! This game's bounds on a file, beside those of every game. docs/limits.md is made from this file too.

pub use levelscope_level::limits::*;

// Sonic

/// The largest SonLVL or SonED2 project file.
pub const PROJECT_BYTES: usize = 1 << 20;
/// The most text in the keys at the top of a SonLVL project, which every level reads.
pub const PROJECT_HEADER_BYTES: usize = 8 << 10;
/// The most Sonic levels that are listed.
pub const PROJECT_LEVELS: usize = 1024;
/// The most that one of Sega's compressed files may unpack to.
pub const DECOMPRESSED_BYTES: usize = 1 << 20;
/// The most files that a Sonic project may join into one part of a level, and the most palettes or start positions.
pub const FILES_OF_A_PART: usize = 64;
/// The largest side of a chunk, in pixels.
pub const CHUNK_SIZE: usize = 256;
/// The longest side of a layout, in cells, and the most rows of one in the format of Sonic 3.
pub const LAYOUT_SIDE: usize = 1024;
pub const LAYOUT_POINTED_ROWS: usize = 32;
/// The most cells in one plane of a layout.
pub const LAYOUT_CELLS: usize = 65_536;
/// The largest C# file of a custom layout or object format.
pub const CLASS_BYTES: usize = 1 << 16;
/// The largest side of a special stage, in cells.
pub const STAGE_SIDE: usize = 256;
/// The most objects, or entries of a ring file, in a Sonic level.
pub const PLACED_OBJECTS: usize = 16_384;
/// The largest list of object definitions, for either editor.
pub const DEFINITION_LIST_BYTES: usize = 8 << 20;
/// The most damaged objects that are passed over in a SonED2 list.
pub const DAMAGED_DEFINITIONS: usize = 8;
/// The largest XML definition of an object.
pub const XML_DEFINITION_BYTES: usize = 1 << 18;
/// How deeply its elements may nest.
pub const XML_DEFINITION_DEPTH: usize = 32;
/// The most pictures, images or conditions in one Sonic object's definition, and the most sprites in a set.
pub const PARTS_OF_A_DEFINITION: usize = 1024;
/// The most properties in an XML definition.
pub const PROPERTIES_OF_A_DEFINITION: usize = 32;
/// The most sprites in one picture of a Sonic object, and the most pieces in one frame of its mappings.
pub const PIECES_OF_A_LOOK: usize = 256;
/// The largest side of a sprite or of a sheet of sprites, in pixels.
pub const SPRITE_SIDE: u32 = 2048;
/// The most pixels in all the sprites of a level's object definitions.
pub const SPRITE_PIXELS_IN_ALL: usize = 1 << 24;
/// The most assembly and XML that are read for a level's object definitions, counting a file each time.
pub const ASSEMBLY_BYTES_IN_ALL: usize = 1 << 27;
pub const XML_BYTES_IN_ALL: usize = 1 << 21;

// Effort

/// The most that is assembled from a file of sprite mappings, whose offsets have 16 bits. A frame past that is missing.
pub const MAPPINGS_BYTES: usize = 1 << 16;
/// How deeply an expression in a definition may nest, and the longest C# getter. Past either it is not understood.
pub const EXPRESSION_DEPTH: usize = 32;
pub const GETTER_BYTES: usize = 256;
