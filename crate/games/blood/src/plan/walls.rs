//! Walls, drawn by what they do.

use kurbo::{Line, Rect};
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_render::{Colour, DisplayList, Pen};
use levelscope_triggers::blood::geometry::neighbour;
use levelscope_triggers::blood::numbers::wall_bit;

use super::cache::{Edge, PlanCache};
use super::outlines::wall_line;
use super::simplifier::PathSimplifier;
use super::{PlanView, ROOM_ZOOM, is_wired};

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

    pub(super) fn of(objects: &Objects, wall: ObjectId) -> Self {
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

/// Uses only comparisons, since a floating-point minimum is a function call in WebAssembly.
fn may_cross(Line { p0, p1 }: Line, area: Rect) -> bool {
    let is_beside = |[from, to]: [f64; 2], low, high| (from < low && to < low) || (from > high && to > high);
    !is_beside([p0.x, p1.x], area.x0, area.x1) && !is_beside([p0.y, p1.y], area.y0, area.y1)
}

impl PlanView<'_> {
    pub(super) fn draw_walls(&self, cache: &PlanCache, out: &mut DisplayList) {
        let visible = self.lens.visible();
        let mut simplifiers = WallKind::ALL.map(|_| PathSimplifier::new(self.lens));
        for &Edge { line, kind } in cache.edges.iter().flatten() {
            if let Some(kind) = kind.filter(|_| may_cross(line, visible)) {
                simplifiers[kind as usize].add(line);
            }
        }
        // From afar, full-width lines would fill the rooms.
        let thinning = (4.0 * self.lens.zoom / ROOM_ZOOM).sqrt().clamp(0.3, 1.0);
        for (kind, simplifier) in WallKind::ALL.into_iter().zip(simplifiers) {
            out.stroke(simplifier.finish(), Pen { width: kind.pen().width * thinning, ..kind.pen() });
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
                out.stroke(Line::new(project(line.p0), project(line.p1)), Pen::new(Colour::SELECTED, 4.0));
            }
            _ => {}
        }
    }
}
