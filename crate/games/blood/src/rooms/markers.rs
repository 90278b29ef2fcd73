//! Where objects are in space, and which of them are marked.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::space::{Bounds, Marker, above_plan};
use levelscope_triggers::blood::geometry::Plane;
use levelscope_triggers::catalogue::Category;

use super::{RoomsView, STATURE, height_at, height_of};
use crate::plan::{Appearance, Family, facing, is_wired};
use crate::tiles::Swatch;

const RADIUS: f32 = STATURE / 5.0;

impl RoomsView<'_> {
    /// An object's bounds, centred on its marker.
    pub fn place(&self, id: ObjectId) -> Option<Bounds> {
        let extent = self.plan.extent(self.objects, id)?;
        let row = self.objects.row(id);
        let height = match id.kind {
            ObjectKind::Sector | ObjectKind::Wall => {
                let sector = self.rooms.sector_of(self.objects, id)?;
                let [floor, ceiling] =
                    [Plane::FLOOR, Plane::CEILING].map(|plane| height_at(self.objects, plane, sector, extent.center()));
                // A shut door has no room in it, so its marker is where the gap will be.
                let opens = self.machine(id).filter(|_| id == sector) == Some(Category::Door) && floor >= ceiling;
                let (floor, ceiling) = match opens {
                    true => {
                        (height_of(row[OffFloorZ].max(row[OnFloorZ])), height_of(row[OffCeilingZ].min(row[OnCeilingZ])))
                    }
                    false => (floor, ceiling),
                };
                floor + ((ceiling - floor) / 2.0).min(0.6 * STATURE)
            }
            _ => height_of(row[Z]),
        };
        Bounds::of(
            [extent.origin(), extent.origin() + extent.size().to_vec2()].map(|corner| above_plan(corner, height)),
        )
    }

    /// Objects that have a trigger or are invisible get a marker. So do others without art, except scenery.
    pub(super) fn marker(&self, id: ObjectId) -> Option<Marker> {
        let row = self.objects.row(id);
        let appearance = Appearance::of(id, row);
        let is_marked = match id.kind {
            ObjectKind::Wall => is_wired(row),
            ObjectKind::Sector => row.is(Type) || is_wired(row),
            _ if appearance.family >= Family::Triggers || appearance.is_unseen || is_wired(row) => true,
            _ => !appearance.is_scenery() && self.picture(Swatch::of_sprite(self.objects, row)).is_none(),
        };
        if !is_marked || appearance.is_gone || !self.look.families.contains(&appearance.family) {
            return None;
        }
        let is_major = appearance.family > Family::Markers;
        let radius = if appearance.family >= Family::Triggers { RADIUS } else { 0.6 * RADIUS };
        Some(Marker {
            icon: Some(appearance.outline()),
            filled: appearance.is_on,
            named: is_major,
            unseen: appearance.is_unseen,
            facing: appearance.shows_facing().then(|| above_plan(facing(row).to_point(), 0.0)),
            ..Marker::new(id, self.place(id)?.centre(), radius, appearance.colour())
        })
    }
}
