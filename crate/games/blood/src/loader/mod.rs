//! Blood's files.

mod archives;
mod art;
mod cryptic;
mod game_files;
mod map;
mod side;

pub use archives::{archived_maps, is_main_archive, may_hold_maps};
pub use art::{ArtTile, read_art};
pub use game_files::find_game_files;
pub use map::{SIGNATURE, read_map, read_map_in_slices};
pub(crate) use side::campaign::{CampaignEpisode, campaign_files, read_campaign};
pub use side::read_side_files;
