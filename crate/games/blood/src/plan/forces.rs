//! Missiles with their tracks, blasts with their reach, and wind.

use kurbo::{BezPath, Circle, Line, Point};
use levelscope_render::{Colour, DisplayList, Pen};
use levelscope_triggers::blood::PhysicsView;
use levelscope_triggers::blood::geometry::Position;

use super::{Detail, PlanView, palette};
use crate::forces::{FIRE, MOST_DRAWN, USUAL_RANGE, WIND, core, spread_over, vigour, winds};

// In screen pixels.
const ARROW_SPACING: f64 = 44.0;
const ARROW_SIZE: f64 = 5.0;
const MISSILE_RADIUS: f64 = 3.5;

impl PlanView<'_> {
    pub(super) fn draw_forces(&self, physics: PhysicsView<'_>, out: &mut DisplayList) {
        if self.detail() >= Detail::District {
            self.draw_wind(physics, out);
        }
        for blast in physics.explosions().iter().take(MOST_DRAWN) {
            let reach = Circle::new(self.place_of(blast.at), f64::from(blast.range) * self.lens.zoom);
            let alpha = |most: f64| (most * (0.3 + 0.7 * vigour(blast))) as u8;
            // One that reaches the whole map must not hide it.
            let density = f64::from(USUAL_RANGE) / f64::from(blast.range.max(USUAL_RANGE));
            out.fill(reach, FIRE.with_alpha(alpha(70.0 * density)));
            out.stroke(reach, Pen::new(FIRE.with_alpha(alpha(255.0)), 1.5));
            out.fill(Circle::new(reach.center, core(blast) * self.lens.zoom), FIRE.with_alpha(alpha(220.0)));
        }
        for missile in physics.missiles().iter().take(MOST_DRAWN) {
            let at = self.place_of(missile.at);
            out.stroke(Line::new(self.place_of(missile.from), at), Pen::new(FIRE.with_alpha(150), 1.5).dashed(4.0));
            out.fill(Circle::new(at, MISSILE_RADIUS + 1.5), Colour::NIGHT);
            out.fill(Circle::new(at, MISSILE_RADIUS), FIRE);
        }
    }

    fn place_of(&self, at: Position) -> Point {
        self.to_screen(at.sector) * Point::new(at.point.x.into(), at.point.y.into())
    }

    fn draw_wind(&self, physics: PhysicsView<'_>, out: &mut DisplayList) {
        let mut arrows = BezPath::new();
        for (sector, way) in winds(physics, self.objects) {
            let (to_screen, outlines) = (self.to_screen(sector), &self.plan.outlines);
            let bounds = outlines.bounds(self.objects, sector).map(|bounds| to_screen.transform_rect_bbox(bounds));
            if !bounds.is_some_and(|bounds| bounds.overlaps(self.lens.screen())) {
                continue;
            }
            let ahead = self.layout.direction(way) * ARROW_SIZE;
            for point in spread_over(outlines, self.objects, sector, ARROW_SPACING / self.lens.zoom) {
                for tip in [0.0, 1.0].map(|along| to_screen * point + ahead * along) {
                    arrows.move_to(tip - ahead + ahead.turn_90());
                    arrows.line_to(tip);
                    arrows.line_to(tip - ahead - ahead.turn_90());
                }
            }
        }
        out.stroke(arrows, Pen::new(palette::as_line(WIND, self.choices.theme), 1.5));
    }
}
