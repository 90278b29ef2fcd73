//! Blood's files.

mod art;
mod game_files;
mod map;
mod rff;
mod side;

pub use art::{ArtTile, read_art};
pub use game_files::{KEPT_FOLDER, find_game_files, is_main_archive};
pub use map::{SIGNATURE, read_map, read_map_in_slices};
pub use rff::{Rff, RffEntry};
pub(crate) use side::campaign::{CampaignEpisode, read_campaign};
pub use side::read_side_files;
