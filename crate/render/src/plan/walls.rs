//! Walls, drawn by what they do.

use kurbo::{BezPath, Rect};
use levelscope_level::Field::*;
use levelscope_level::blood::geometry::neighbour;
use levelscope_level::blood::numbers::wall_bit;
use levelscope_level::{ObjectId, ObjectKind, Objects};

use super::is_wired;
use super::outlines::wall_line;
use super::{PlanView, ROOM_ZOOM};
use crate::{Colour, DisplayList, Pen};

/// In the order of painting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallKind {
    Opening,
    Blocking,
    Masked,
    Solid,
    Wired,
}

impl WallKind {
    pub const ALL: [Self; 5] = [Self::Opening, Self::Blocking, Self::Masked, Self::Solid, Self::Wired];

    fn of(objects: &Objects, wall: ObjectId) -> Self {
        let row = objects.row(wall);
        if is_wired(row) {
            Self::Wired
        } else if neighbour(objects, wall).is_none() {
            Self::Solid
        } else if row[Cstat] & (wall_bit::MASKED | wall_bit::ONE_WAY) != 0 {
            Self::Masked
        } else if row[Cstat] & wall_bit::BLOCKS != 0 {
            Self::Blocking
        } else {
            Self::Opening
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Opening => "Step or opening",
            Self::Blocking => "Invisible barrier",
            Self::Masked => "Glass or grating",
            Self::Solid => "Solid wall",
            Self::Wired => "Wall with a trigger",
        }
    }

    pub fn pen(self) -> Pen {
        match self {
            Self::Opening => Pen::new(Colour::rgb(0x8492a8).with_alpha(110), 1.0),
            Self::Blocking => Pen::new(Colour::rgb(0xc792ea), 1.0).dashed(4.0),
            Self::Masked => Pen::new(Colour::rgb(0x6fe0d2), 1.5),
            Self::Solid => Pen::new(Colour::rgb(0xc9d2df), 1.5),
            Self::Wired => Pen::new(Colour::rgb(0xff9f43), 2.5),
        }
    }
}

impl PlanView<'_> {
    pub(super) fn draw_walls(&self, out: &mut DisplayList) {
        let visible = self.lens.visible();
        let mut paths = WallKind::ALL.map(|_| (BezPath::new(), None));
        for wall in self.objects.ids(ObjectKind::Wall) {
            let line = wall_line(self.objects, wall);
            if !Rect::from_points(line.p0, line.p1).overlaps(visible) {
                continue;
            }
            let kind = WallKind::of(self.objects, wall);
            let twin = ObjectId::wall(self.objects.get(wall, NextWall) as u32);
            if twin < wall && kind != WallKind::Solid && WallKind::of(self.objects, twin) == kind {
                continue;
            }
            let (path, pen) = &mut paths[kind as usize];
            if *pen != Some(line.p0) {
                path.move_to(self.lens.project(line.p0));
            }
            path.line_to(self.lens.project(line.p1));
            *pen = Some(line.p1);
        }
        // From afar, full-width lines would fill the rooms.
        let thinning = (4.0 * self.lens.zoom / ROOM_ZOOM).sqrt().clamp(0.3, 1.0);
        for (kind, (path, _)) in WallKind::ALL.into_iter().zip(paths) {
            out.stroke(path, Pen { width: kind.pen().width * thinning, ..kind.pen() });
        }
    }

    pub(super) fn draw_selected_outline(&self, out: &mut DisplayList) {
        let project = |point| self.lens.project(point);
        match self.choices.selection.filter(|&id| self.objects.contains(id)) {
            Some(id @ ObjectId { kind: ObjectKind::Sector, .. }) => {
                let path = self.plan.outlines.path(self.objects, id, project);
                out.fill(path.clone(), Colour::SELECTED.with_alpha(26));
                out.stroke(path, Pen::new(Colour::SELECTED, 2.5));
            }
            Some(id @ ObjectId { kind: ObjectKind::Wall, .. }) => {
                let line = wall_line(self.objects, id);
                out.stroke(kurbo::Line::new(project(line.p0), project(line.p1)), Pen::new(Colour::SELECTED, 4.0));
            }
            _ => {}
        }
    }
}
