//! This game's bounds on a file, beside those of every game. docs/limits.md is made from this file too.

pub use levelscope_level::limits::*;

// Super Mario 64

/// The most tokens and files of C that are read for an SM64 level. Together the files may be as large as one file.
pub const C_TOKENS: usize = 3 << 20;
pub const C_FILES: usize = 2048;
/// How deeply includes, macros and level scripts may nest, and how deeply expressions may.
pub const C_DEPTH: usize = 48;
pub const C_EXPRESSION_DEPTH: usize = 96;
/// The most tokens that macros may expand to, in all.
pub const C_EXPANSION: usize = 1 << 23;
/// The most names of one family, such as surface types, and the most C functions that are looked for.
pub const C_NAMES: usize = 1024;
/// The most SM64 projects and mods that are listed from one folder.
pub const SM64_PROJECTS: usize = 64;
/// The most tokens that are gone through in following an SM64 level's scripts, counting a script at each jump to it.
pub const SM64_FOLLOWED_TOKENS: usize = 1 << 21;
/// The most commands in all behaviour scripts.
pub const SM64_COMMANDS: usize = 1 << 16;
/// The most behaviours in a project, levels in a project, and warps or water boxes in an area.
pub const SM64_BEHAVIOURS: usize = 4096;
pub const SM64_LEVELS: usize = 255;
pub const SM64_WARPS: usize = 256;
/// The most objects in an SM64 area. The game has room for 240.
pub const SM64_OBJECTS: usize = 2048;
/// The most vertices, triangles and other lines in all the collision of a level.
pub const SM64_COLLISION: usize = 1 << 18;
/// How far from the origin an SM64 coordinate may be, in a project that keeps them in 32 bits.
pub const SM64_COORDINATE: usize = 1 << 24;
/// The most Lua files that are read of an sm64coopdx mod, and their size together.
pub const SM64_LUA_FILES: usize = 128;
pub const SM64_LUA_BYTES: usize = 8 << 20;
/// The most commands that are run for an SM64 level's art, where what takes memory counts as several.
pub const SM64_ART_WORK: usize = 1 << 22;
/// The longest side of an SM64 texture, and the most pixels in all those of a level.
pub const SM64_TEXTURE_SIDE: usize = 1024;
pub const SM64_TEXELS: usize = 1 << 24;
/// The most that one MIO0 block of a ROM may unpack to, and the most that is unpacked and taken from a ROM for a level.
pub const MIO0_BYTES: usize = 4 << 20;
pub const SM64_ROM_BYTES_TAKEN: usize = 32 << 20;
/// The most ROMs that are looked at.
pub const SM64_ROMS: usize = 6;
/// The most paths in an SM64 level, and the most points of one.
pub const SM64_PATHS: usize = 256;
pub const SM64_PATH_POINTS: usize = 1024;
/// The most objects that are drawn for the spawners of an SM64 area.
pub const SM64_OFFSPRING: usize = 2048;

// Runs

/// A run of SM64 objects ends after this many script commands.
pub const SM64_WORK: u64 = 1 << 25;
/// The most actions in the option `inputs`.
pub const SM64_INPUTS: usize = 2000;

// Effort

/// The most tokens in one command. A longer one counts as never closed.
pub const C_COMMAND_TOKENS: usize = 512;
/// The most tokens that one C function is followed through, and the most lines or hitboxes that are kept of it.
pub const C_FUNCTION_TOKENS: usize = 20_000;
pub const C_FUNCTION_FINDS: usize = 12;
/// The most arrays that are searched for in vain in an SM64 project, the most files tried for each, and bytes for all.
pub const C_SEARCHES: usize = 16;
pub const C_SEARCHED_FILES: usize = 170;
pub const C_SEARCHED_BYTES: usize = 256 << 20;
/// The most files that are tried for one array of an SM64 level's art.
pub const SM64_ART_SEARCH: usize = 96;
/// How many times over the faces of an SM64 level's art may cover the plan.
pub const SM64_OVERDRAW: usize = 128;
/// The most groups of actors that are searched for an SM64 level's collision.
pub const SM64_ACTOR_GROUPS: usize = 48;
/// The most commands that one behaviour is followed through, and that one update of an object runs.
pub const SM64_SCRIPT: usize = 1024;
/// The most objects that scripts spawn in a run of SM64 objects.
pub const SM64_SPAWNED: usize = 512;
