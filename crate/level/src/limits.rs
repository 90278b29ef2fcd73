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

/// The most comments on a Blood map, custom items in a file, and lines of a custom item.
pub const SIDE_ENTRIES: usize = 1024;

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
/// The most objects and rings that the runner meets in a column of the level 128 pixels wide. It passes through the rest.
pub const OBJECTS_IN_A_COLUMN: usize = 1024;
/// How deep triggers may nest. Real maps reach about 10, and the browser's stack holds a few thousand.
pub const TRIGGER_DEPTH: usize = 256;
/// How many timers without a delay may follow from each other in one frame.
pub const TIMER_HOPS: u32 = 4096;
/// The most work in one frame of a run, where a delivery is 1.
pub const FRAME_WORK: u64 = 500_000;
/// The most timers that wait at once.
pub const TIMERS: usize = 65_536;

// Effort

/// The most characters kept of a text beside a Blood map, and of an SM64 dialog. An ellipsis marks the cut.
pub const SIDE_TEXT: usize = 512;
pub const SM64_TEXT: usize = 2048;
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
/// The most work for planning a walkthrough, for playing it, and for finding or showing its traps, in tests of a wall.
pub const PLAN_WORK: u64 = 2_000_000_000;
pub const PLAY_WORK: u64 = 4_000_000_000;
pub const TRAP_WORK: u64 = 800_000_000;
/// The most arrows that are drawn for one level.
pub const WIRES: usize = 20_000;
/// The most markers in one 3D picture, and the most objects that one click there goes through.
pub const MARKERS: usize = 4096;
pub const PICKED: usize = 64;
/// The most pixels that are composited for the objects of a level, and for one picture in a panel.
pub const OBJECT_PICTURE_PIXELS: usize = 1 << 26;
pub const FIGURE_PIXELS: usize = 1 << 20;
