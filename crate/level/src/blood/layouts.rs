//! What each kind of Blood object holds: its stored records, and what a run adds.

use super::records;
use crate::{Layout, field_specs};

pub static SECTOR: Layout = Layout::new(&[records::SECTOR, records::XSECTOR]);
pub static WALL: Layout = Layout::new(&[records::WALL, records::XWALL]);
pub static SPRITE: Layout = Layout::new(&[records::SPRITE, records::XSPRITE, field_specs! { Removed: u 1 }]);
