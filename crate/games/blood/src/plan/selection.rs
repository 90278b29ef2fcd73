//! The mark and the name of what is selected.

use kurbo::{Circle, Rect, Shape, Size};
use levelscope_level::ObjectKind;
use levelscope_render::{Chip, ChipStyle, DisplayList, Label, Pen};

use super::badges::FULL_RADIUS;
use super::{PlanView, wall_line};

/// A sector up to this size on the screen has its name beside it. A larger one has it inside.
const NAMED_BESIDE: f64 = 160.0;

impl PlanView<'_> {
    pub(super) fn draw_selection(&self, out: &mut DisplayList) {
        let Some((id, centre)) = self.choices.selection.and_then(|id| Some((id, self.centre_of(id)?))) else { return };
        let theme = self.choices.theme;
        let mut size = Size::new(2.0, 2.0) * (FULL_RADIUS + 5.0);
        let (path, width) = match id.kind {
            ObjectKind::Sector => {
                let path = self.sector_path(id);
                let bounds = path.control_box().inflate(8.0, 8.0);
                let is_small = bounds.size().max_side() <= NAMED_BESIDE;
                if is_small {
                    size = (bounds.size() + (2.0 * (bounds.center() - centre).x.abs(), 0.0).into()).max(size);
                }
                // An outline would hide a door's colour, so it gets a frame.
                if is_small && self.guide.door(id).is_some() {
                    (bounds.to_rounded_rect(8.0).to_path(0.1), 2.0)
                } else {
                    out.fill(&path, theme.ink().with_alpha(26));
                    (path, 2.5)
                }
            }
            ObjectKind::Wall => ((self.to_screen(id) * wall_line(self.objects, id)).to_path(0.1), 4.0),
            _ => (Circle::new(centre, FULL_RADIUS + 4.5).to_path(0.1), 2.0),
        };
        out.stroke(&path, Pen::new(theme.surface().with_alpha(190), width + 2.5));
        out.stroke(path, Pen::new(theme.ink(), width));
        match self.choices.name {
            Some(name) => out.chip(Chip::new(name(id, true), centre, ChipStyle::Ink, Label::URGENT).beside(size)),
            None => out.keep_clear(Rect::from_center_size(centre, size)),
        }
    }
}
