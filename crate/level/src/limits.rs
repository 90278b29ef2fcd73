//! Bounds on what a file may ask for. Each is above anything in a real level. docs/limits.md is made from this file.

// Any file

/// The largest file that is read or unpacked from a zip.
pub const FILE_BYTES: usize = 64 << 20;
/// The largest zip, and the most that is unpacked from one. Only the files that are asked for count.
pub const ZIP_BYTES: usize = 1 << 30;
pub const ZIP_UNPACKED_BYTES: usize = 512 << 20;
/// The most entries in a zip or an RFF archive.
pub const ZIP_ENTRIES: usize = 200_000;
/// How deeply the elements of an XML file may nest, and the most attributes of one.
pub const XML_DEPTH: usize = 48;
pub const XML_ATTRIBUTES: usize = 64;
/// The most elements and texts in an XML file.
pub const XML_NODES: u32 = 1 << 22;
/// The most problems that one load lists.
pub const PROBLEMS: usize = 300;
/// The most pixels in an exported picture, and the widest.
pub const PICTURE_PIXELS: usize = 1 << 28;
pub const PICTURE_WIDTH: usize = 1 << 17;

// Blood

/// The most files of one kind that are read beside a Blood map, and the largest of those that are text.
pub const SIDE_FILES: usize = 256;
pub const SIDE_FILE_BYTES: usize = 1 << 20;
/// The most comments on a Blood map, custom items in a file, and lines of a custom item.
pub const SIDE_ENTRIES: usize = 1024;
/// How many tiles Blood can number.
pub const TILES: i32 = 1 << 15;
/// The largest side of a tile that is drawn, or of a whole sky.
pub const TILE_SIDE: usize = 2048;
/// The most that is kept of the tiles in the game's files.
pub const TILE_BYTES_IN_ALL: usize = 1 << 28;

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
/// The widest layout, in cells, and the most rows of one in the format of Sonic 3.
pub const LAYOUT_SIDE: usize = 1024;
pub const LAYOUT_POINTED_ROWS: usize = 32;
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
/// The most SM64 projects that are listed from one folder.
pub const SM64_PROJECTS: usize = 8;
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

// Tiled

/// The largest side of a cell or a tile of a Tiled map, in pixels.
pub const TILED_TILE_SIDE: i32 = 8192;
/// How far from its origin anything in a Tiled map may lie, in pixels.
pub const TILED_REACH: i32 = 1 << 24;
/// The most layers and groups in a Tiled map, and the most tilesets.
pub const TILED_LAYERS: usize = 1024;
/// The most cells in all its tile layers, and the most in all their layouts of chunks.
pub const TILED_CELLS: usize = 1 << 24;
pub const TILED_LAYOUT_CELLS: usize = 1 << 22;
/// The most different squares of 8 by 8 cells in its tile layers.
pub const TILED_CHUNKS: u16 = u16::MAX;
/// The most tiles in all its tilesets.
pub const TILED_TILES: usize = 1 << 18;
/// The most pixels in all its images.
pub const TILED_IMAGE_PIXELS: usize = 1 << 26;
/// The most objects in it, and their highest id.
pub const TILED_OBJECTS: u32 = u16::MAX as u32;
/// The most corners of a polygon, frames of an animation or collision shapes of a tile.
pub const TILED_LIST: usize = 1024;
/// The most bytes of names, properties and shapes in it, counting each copy from a template, a tile or a group.
pub const TILED_DETAIL_BYTES: usize = 1 << 26;
/// The most problems that are listed about its files, about its ground and about its wiring.
pub const TILED_PROBLEMS: usize = 100;
/// The highest id of an object that is wired. Every id below it takes a row of fields.
pub const TILED_WIRED_ID: u32 = 16_000;
/// The most corners of the line that a lift follows.
pub const TILED_ROUTE_CORNERS: usize = 64;
/// How many times over the tiles of one of its layers may cover that layer.
pub const TILED_OVERDRAW: u64 = 64;
/// The most work in turning its collision shapes into blocks, where testing an edge against a row of pixels is 1.
pub const TILED_SOLIDITY_WORK: usize = 1 << 28;
/// The most corners in all its different collision shapes.
pub const TILED_SOLID_CORNERS: usize = 1 << 22;

// Links, scenarios and lessons

/// The most characters of a link, after its `#`. Browsers hold more.
pub const LINK_LENGTH: usize = 250_000;
/// The most files and names that a link carries, and the most that they may unpack to.
pub const LINK_FILES: usize = 2048;
pub const LINK_FILES_BYTES: usize = 4 << 20;
/// The most that the actions and settings in a link may unpack to.
pub const LINK_RUN_BYTES: usize = 1 << 20;
/// The most requests that one load makes over the network, and the most that they bring in all.
pub const FETCH_REQUESTS: usize = 4000;
pub const FETCH_BYTES: usize = 256 << 20;
/// The most pins in a view, and the most characters of a pin's note.
pub const PINS: usize = 32;
pub const PIN_NOTE: usize = 500;
/// The most frames that `trace` runs for one scenario: over nine hours of play.
pub const SCENARIO_FRAMES: u32 = 1 << 20;
/// The most expectations of one scenario.
pub const EXPECTATIONS: usize = 256;
/// The most JSON values in a scenario file.
pub const SCENARIO_VALUES: usize = 1 << 22;
/// The most errors that are listed for one scenario.
pub const SCENARIO_ERRORS: usize = 20;
/// The largest lesson.
pub const LESSON_BYTES: usize = 128 * 1024;
/// The most trials in one step of a lesson, and the longest.
pub const LESSON_TRIALS: usize = 16;
pub const LESSON_TRIAL_SECONDS: u32 = 120;

// Runs

/// The longest run that the page steps through, which is as long as a scenario can be.
pub const RUN_FRAMES: u32 = 1 << 20;
/// The most frames of the runner whose keys are recorded: half an hour.
pub const RUNNER_FRAMES: u32 = 30 * 60 * 60;
/// How deep triggers may nest. Real maps reach about 10, and the browser's stack holds a few thousand.
pub const TRIGGER_DEPTH: usize = 256;
/// How many timers without a delay may follow from each other in one frame.
pub const TIMER_HOPS: u32 = 4096;
/// The most work in one frame of a run, where a delivery is 1.
pub const FRAME_WORK: u64 = 500_000;
/// The most timers that wait at once.
pub const TIMERS: usize = 65_536;
/// The longest run of SM64 objects: five minutes. It also ends after this many commands, or with this many inputs.
pub const SM64_FRAMES: u32 = 5 * 60 * 30;
pub const SM64_WORK: u64 = 1 << 25;
pub const SM64_INPUTS: usize = 2000;

// Effort

/// The most characters kept of a text beside a Blood map, and of an SM64 dialog. An ellipsis marks the cut.
pub const SIDE_TEXT: usize = 512;
pub const SM64_TEXT: usize = 2048;
/// The most that is assembled from a file of sprite mappings, whose offsets have 16 bits. A frame past that is missing.
pub const MAPPINGS_BYTES: usize = 1 << 16;
/// How deeply an expression in a definition may nest, and the longest C# getter. Past either it is not understood.
pub const EXPRESSION_DEPTH: usize = 32;
pub const GETTER_BYTES: usize = 256;
/// The most tokens in one command. A longer one counts as never closed.
pub const C_COMMAND_TOKENS: usize = 512;
/// The most tokens that one C function is followed through, and the most lines or hitboxes that are kept of it.
pub const C_FUNCTION_TOKENS: usize = 20_000;
pub const C_FUNCTION_FINDS: usize = 12;
/// The most groups of actors that are searched for an SM64 level's collision.
pub const SM64_ACTOR_GROUPS: usize = 48;
/// The most commands that one behaviour is followed through, and that one update of an object runs.
pub const SM64_SCRIPT: usize = 1024;
/// The most objects that scripts spawn in a run of SM64 objects, and the most events that it remembers.
pub const SM64_SPAWNED: usize = 512;
pub const SM64_EVENTS: usize = 1000;
/// The most of a frame's work that goes on patrols, and on any one alarm.
pub const PATROL_WORK: u64 = 20_000;
/// The most pairs of a sender and a channel that the checks follow.
pub const CHECKED_LINKS: usize = 100_000;
/// The most work that one check spends on trial runs, where a delivery is 1.
pub const TRIAL_WORK: u64 = 300_000;
/// The most work for all the trials of one step, where a delivery is 1.
pub const LESSON_WORK: u64 = 2_000_000;
/// The most actions in a route.
pub const ROUTE_ACTIONS: usize = 100;
/// The most arrows that are drawn for one level.
pub const WIRES: usize = 20_000;
/// The most markers in one 3D picture, and the most objects that one click there goes through.
pub const MARKERS: usize = 4096;
pub const PICKED: usize = 64;
/// The most pixels that are composited for the objects of a level, and for one picture in a panel.
pub const OBJECT_PICTURE_PIXELS: usize = 1 << 26;
pub const FIGURE_PIXELS: usize = 1 << 20;
/// The most pixels of tiles that are coloured for one Blood map.
pub const TILE_PICTURE_PIXELS: usize = 1 << 26;
/// How many corners a sector's floor may have for each wall, counting those where walls cross.
pub const FILL_CORNERS_PER_WALL: usize = 4;
/// The most work that goes on finding sectors that overlap, where trying a point against a box is 1.
pub const OVERLAP_WORK: usize = 200_000_000;
/// The largest side of a Tiled map's wired object, and the furthest that a door or a lift goes, in pixels.
pub const TILED_DEVICE_REACH: i32 = 1 << 20;
/// The most objects that can be added to a Tiled map in the page.
pub const TILED_ADDED_OBJECTS: u32 = 40;
/// The most cells that are looked at and pixels that are drawn for one square of a Tiled map's picture.
pub const TILED_SQUARE_WORK: u64 = 1 << 25;
