//! The plan's levels of detail. Each adds to the one before.

/// The zoom that is shown as 100%, at which a room fills a good part of the screen.
pub const ROOM_ZOOM: f64 = 1.0 / 32.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Walls, floors, doors that need a key, and landmarks.
    WholeMap,
    /// Stairs, other doors, lifts and locks.
    District,
    /// Enemies, items, switches and signs.
    Room,
    /// Decorations, markers and numbers.
    Close,
}

impl Detail {
    pub fn at(zoom: f64) -> Self {
        match zoom / ROOM_ZOOM {
            1.0.. => Self::Close,
            0.4.. => Self::Room,
            0.15.. => Self::District,
            _ => Self::WholeMap,
        }
    }
}
