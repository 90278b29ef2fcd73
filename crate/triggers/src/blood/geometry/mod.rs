//! The Build engine's geometry, in its own integer arithmetic. Sums wrap as they do there, so no map can overflow.
//!
//! Everything reads the objects as they are now, so it holds for a map and for any moment of a run. Heights grow
//! downwards, in sixteenths of a map unit. A full turn is 2048.

mod body;
mod clearance;
mod corners;
mod point;
mod ray;
mod sectors;
mod sight;
mod solid;
mod sprites;
mod sweep;
mod trig;
mod walk;

pub use body::Body;
pub use corners::Corners;
pub use point::{Point, Position, mul_div, mul_shift, nearest_on};
pub use ray::{Hit, Ray, Struck};
pub use sectors::{Plane, contains, find_sector, nearby_sectors, neighbour, sector_of_wall, wall_ends, walls_of};
pub use sight::can_see;
pub use solid::Solid;
pub use sprites::{extents, sprite_slope};
pub use sweep::{Contact, Obstacle, first_contact};
pub use trig::{FULL_TURN, HALF_TURN, QUARTER_TURN, cos, rough_sqrt, sin};
pub use walk::{Crossing, Line, Share, Walk};
