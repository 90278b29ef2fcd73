//! Why a sector, a door or a lift goes from one state to the other without moving.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects, Row};
use levelscope_triggers::blood::geometry::{Point, walls_of};
use levelscope_triggers::blood::numbers::sector::*;
use levelscope_triggers::blood::numbers::{sprite_bit, status, wall_bit};
use levelscope_triggers::blood::setup::{Launch, marker_slot};

/// The Off and On heights of the floor and of the ceiling, and the mark of the sprites that follow each.
const PLANES: [(Field, Field, i32); 2] =
    [(OffFloorZ, OnFloorZ, sprite_bit::MOVES_FORWARD), (OffCeilingZ, OnCeilingZ, sprite_bit::MOVES_BACKWARD)];
const EITHER_MARK: i32 = sprite_bit::MOVES_FORWARD | sprite_bit::MOVES_BACKWARD;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stillness {
    /// The sector is a light, a current, a delay or the like, and is not meant to move.
    OtherUse,
    Type(i32),
    NeedsModern,
    EqualHeights,
    NoMarkers,
    MarkersTogether,
    NoAngle,
    NothingMarked,
    NoMarkedSprites,
    NoDistance,
}

/// A Blood map, as one game starts it.
struct Sectors<'a> {
    file: &'a Objects,
    /// The objects after level start, which gives each sector its markers.
    started: &'a Objects,
    launch: Launch,
    is_modern: bool,
}

impl Stillness {
    /// Why the sector does not move. `None` if it moves or is no sector. `started` is the objects after level start.
    pub fn of_sector(file: &Objects, started: &Objects, launch: Launch, is_modern: bool, id: ObjectId) -> Option<Self> {
        let sectors = Sectors { file, started, launch, is_modern };
        let found = (id.kind == ObjectKind::Sector).then(|| sectors.stillness(id))??;
        Some(if bobs_when_on(file.row(id)) { Self::OtherUse } else { found })
    }

    /// A clause that follows "does not move:". None if it is not meant to move.
    pub fn reason(self) -> Option<String> {
        let reason = match self {
            Self::OtherUse => return None,
            Self::Type(kind) => return Some(format!("its type is {kind}, which has no motion")),
            Self::NeedsModern => "its type works only in a modern map",
            Self::EqualHeights => "its Off and On heights are the same",
            Self::NoMarkers => "it has no marker to tell it where to go",
            Self::MarkersTogether => "its Off and On markers have the same place and angle",
            Self::NoAngle => "the angle of its axis marker is 0",
            Self::NothingMarked => "none of its walls or sprites is marked to move",
            Self::NoMarkedSprites => "its type moves only sprites, and none is marked to go with it",
            Self::NoDistance => "its way ends where it starts",
        };
        Some(reason.to_owned())
    }
}

impl Sectors<'_> {
    fn stillness(&self, id: ObjectId) -> Option<Stillness> {
        let row = self.file.row(id);
        let unless_marked = |marks| (!self.has_marked_sprite(id, marks)).then_some(Stillness::NoMarkedSprites);
        match row[Type] {
            PATH => None,
            PATH_SPRITE if self.is_modern => unless_marked(EITHER_MARK),
            PATH_SPRITE => Some(Stillness::NeedsModern),
            Z_MOTION | Z_MOTION_SPRITE if !heights_differ(row) => Some(Stillness::EqualHeights),
            Z_MOTION => None,
            Z_MOTION_SPRITE => {
                unless_marked(PLANES.iter().filter(|(off, on, _)| row[*off] != row[*on]).map(|plane| plane.2).sum())
            }
            ROTATE_STEP => self.without_course(id),
            SLIDE_MARKED..=ROTATE if heights_differ(row) => None,
            SLIDE | ROTATE => self.without_course(id),
            SLIDE_MARKED | ROTATE_MARKED => {
                self.without_course(id).or_else(|| (!self.has_marks(id)).then_some(Stillness::NothingMarked))
            }
            TELEPORT | DAMAGE | COUNTER => Some(Stillness::OtherUse),
            _ if has_other_use(row) && !has_heights_of_a_door(row) => Some(Stillness::OtherUse),
            kind => Some(Stillness::Type(kind)),
        }
    }

    /// Why the markers give no motion. A sector that lacks a marker uses some other sprite, and may move by that.
    fn without_course(&self, id: ObjectId) -> Option<Stillness> {
        let marker = |slot| ObjectId::sprite(self.started.get(id, slot) as u32);
        let pose = |slot| (Point::of(self.file.row(marker(slot))), self.file.get(marker(slot), Ang));
        let (is_still, reason) = match self.file.get(id, Type) {
            SLIDE | SLIDE_MARKED => (pose(Marker0) == pose(Marker1), Stillness::MarkersTogether),
            _ => (pose(Marker0).1 == 0, Stillness::NoAngle),
        };
        let has_marker = marker_slot(self.file, marker(Marker0)) == Some((id, Marker0));
        is_still.then_some(if has_marker { reason } else { Stillness::NoMarkers })
    }

    /// Whether anything is marked to move with the sector. With Drag, whatever stands in it counts.
    fn has_marks(&self, id: ObjectId) -> bool {
        let is_marked = |wall| self.file.get(wall, Cstat) & (wall_bit::MOVES_FORWARD | wall_bit::MOVES_BACKWARD) != 0;
        self.file.row(id).is(Drag) || walls_of(self.file, id).any(is_marked) || self.has_marked_sprite(id, EITHER_MARK)
    }

    fn has_marked_sprite(&self, sector: ObjectId, marks: i32) -> bool {
        self.file.ids(ObjectKind::Sprite).any(|id| {
            let row = self.file.row(id);
            row[Sector] == sector.number as i32
                && row[Cstat] & marks != 0
                && !matches!(row[Statnum], status::MARKER | status::PATH_MARKER)
                && !self.launch.deletes(self.file, id)
        })
    }
}

pub(crate) fn heights_differ(sector: Row<'_>) -> bool {
    PLANES.iter().any(|&(off, on, _)| sector[off] != sector[on])
}

/// Whether the sector is shut in one state and open in the other. Z grows downwards.
fn has_heights_of_a_door(sector: Row<'_>) -> bool {
    (sector[OffFloorZ] <= sector[OffCeilingZ]) != (sector[OnFloorZ] <= sector[OnCeilingZ])
}

fn has_other_use(sector: Row<'_>) -> bool {
    [TxId, Amplitude, Color, PanVel, WindVel].into_iter().any(|field| sector.is(field))
}

fn bobs_when_on(sector: Row<'_>) -> bool {
    sector.is(BobSpeed) && sector.is(BobZRange) && !sector.is(BobAlways)
}
