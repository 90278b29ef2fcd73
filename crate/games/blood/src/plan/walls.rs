//! Walls, drawn by what they do.

use kurbo::{Line, Rect};
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Objects};
use levelscope_render::{Colour, DisplayList, Pen, Theme};
use levelscope_triggers::blood::geometry::neighbour;
use levelscope_triggers::blood::numbers::wall_bit;

use super::cache::PlanCache;
use super::simplifier::PathSimplifier;
use super::{Detail, Frame, Plan, PlanView, ROOM_ZOOM, is_wired, palette};

/// In the order of painting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallKind {
    /// Between two floors at one height.
    Level,
    Step,
    Ledge,
    Shore,
    Blocking,
    Masked,
    Solid,
    Wired,
}

impl WallKind {
    pub const ALL: [Self; 8] =
        [Self::Level, Self::Step, Self::Ledge, Self::Shore, Self::Blocking, Self::Masked, Self::Solid, Self::Wired];

    /// What a wall is from afar, and what it is once there is room for more detail.
    pub(super) fn of(plan: &Plan, objects: &Objects, wall: ObjectId) -> [Self; 2] {
        let row = objects.row(wall);
        let border = plan.tones.border(wall);
        let near = if is_wired(row) {
            Self::Wired
        } else if border == Self::Solid || neighbour(objects, wall).is_none() {
            Self::Solid
        } else if row[Cstat] & (wall_bit::MASKED | wall_bit::ONE_WAY) != 0 {
            Self::Masked
        } else if row[Cstat] & wall_bit::BLOCKS != 0 {
            Self::Blocking
        } else {
            border
        };
        [border, near]
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Level => "Edge of a sector",
            Self::Step => "Step",
            Self::Ledge => "Ledge",
            Self::Shore => "Shore",
            Self::Blocking => "Invisible barrier",
            Self::Masked => "Glass or grating",
            Self::Solid => "Wall",
            Self::Wired => "Wall with a trigger",
        }
    }

    fn shown_from(self) -> Detail {
        match self {
            Self::Ledge | Self::Shore | Self::Solid => Detail::WholeMap,
            Self::Step => Detail::District,
            Self::Masked | Self::Wired => Detail::Room,
            Self::Level | Self::Blocking => Detail::Close,
        }
    }

    pub fn colour(self, theme: Theme) -> Colour {
        match self {
            Self::Level => palette::ledge(theme).with_alpha(theme.pick(22, 36)),
            Self::Step | Self::Ledge => palette::ledge(theme),
            Self::Shore => palette::shore(theme),
            Self::Blocking => Colour::rgb(theme.pick(0x7343b5, 0xc792ea)).with_alpha(170),
            Self::Masked => Colour::rgb(theme.pick(0x1b8f86, 0x6fe0d2)),
            Self::Solid => palette::wall(theme),
            Self::Wired => Colour::rgb(theme.pick(0xd9660b, 0xff9f43)),
        }
    }

    /// Lines stay within a pixel while many are in sight, since a canvas draws those many times faster.
    fn pen(self, theme: Theme, zoom: f64) -> Pen {
        let closeness = zoom / ROOM_ZOOM;
        let width = match self {
            Self::Step => (0.25 + 0.6 * closeness).min(0.7),
            Self::Ledge => (0.45 + 0.85 * closeness).min(1.3),
            Self::Level | Self::Shore | Self::Blocking => 1.0,
            Self::Masked => (1.5 * closeness).clamp(1.0, 1.5),
            Self::Solid => (2.0 * closeness).clamp(theme.pick(0.9, 0.7), 2.0),
            Self::Wired => 2.5,
        };
        Pen::new(self.colour(theme), width).dashed(if self == Self::Blocking { 4.0 } else { 0.0 })
    }
}

/// Uses only comparisons, since a floating-point minimum is a function call in WebAssembly.
fn may_cross(Line { p0, p1 }: Line, area: Rect) -> bool {
    let is_beside = |[from, to]: [f64; 2], low, high| (from < low && to < low) || (from > high && to > high);
    !is_beside([p0.x, p1.x], area.x0, area.x1) && !is_beside([p0.y, p1.y], area.y0, area.y1)
}

impl PlanView<'_> {
    /// The frames are all of one sheet.
    pub(super) fn draw_walls(&self, frames: &[Frame], cache: &PlanCache, out: &mut DisplayList) {
        let Some(sheet) = frames.first().map(|frame| frame.sheet) else { return };
        // Without floors, the lines are all that shows a sector.
        let is_shown = WallKind::ALL.map(|kind| kind.shown_from() <= self.detail() || !self.choices.floors);
        let mut simplifiers = WallKind::ALL.map(|_| PathSimplifier::new(self.lens));
        for frame in frames {
            simplifiers.iter_mut().for_each(|simplifier| simplifier.begin(frame.to_screen));
            let is_in_sight =
                |sector: &&ObjectId| cache.bounds(**sector).is_some_and(|own| own.overlaps(frame.visible));
            let sectors = self.plan.islands.list[frame.island].sectors.iter().filter(is_in_sight);
            for edge in sectors.flat_map(|&sector| self.plan.outlines.walls(sector)).filter_map(|wall| cache.edge(wall))
            {
                let kind =
                    edge.kinds.and_then(|[far, near]| [near, far].into_iter().find(|&kind| is_shown[kind as usize]));
                if let Some(kind) = kind.filter(|_| may_cross(edge.line, frame.visible)) {
                    simplifiers[kind as usize].add(edge.line);
                }
            }
        }
        for (kind, simplifier) in WallKind::ALL.into_iter().zip(simplifiers) {
            let mut pen = kind.pen(self.choices.theme, self.lens.zoom);
            if !self.choices.floors && matches!(kind, WallKind::Level | WallKind::Step | WallKind::Ledge) {
                pen.colour = self.choices.theme.ink().with_alpha(110);
            }
            out.stroke(simplifier.finish(), Pen { colour: self.faded(pen.colour, sheet), ..pen });
        }
    }
}
