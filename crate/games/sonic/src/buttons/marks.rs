//! Draws the buttons and their targets as they are in the current run.

use levelscope_level::{Field, ObjectId, Objects};
use levelscope_render::kurbo::Line;
use levelscope_render::{Colour, DisplayList, Label, Lens, Pen, Point, Rect};
use levelscope_scene::Layer;
use levelscope_scene::view::View;

use super::Buttons;
use super::sentences::third_person;
use crate::buttons::world::body_of;
use crate::model::switches::{Body, BodySolidity, Target};

const MARK: Colour = Colour::rgb(0x8fe3ff);
/// While this layer is off, every object is drawn where the file places it.
pub const LAYER: Layer = Layer::new("switches", "Doors as in play", true);

fn area(Body { centre: [x, y], radii }: Body) -> Rect {
    let [width, height] = radii.map(|radius| f64::from(2 * radius));
    Rect::from_center_size((f64::from(x), f64::from(y)), (width, height))
}

fn in_play<'a>(view: &View<'a>) -> Option<&'a Objects> {
    view.run.filter(|_| view.shows(LAYER.id)).map(|run| run.objects)
}

impl Buttons {
    /// Where to draw an object, if that is not where the file places it.
    pub fn place(&self, view: &View<'_>, object: ObjectId) -> Option<Point> {
        let target = self.switches.targets.get(&object).filter(|target| target.slides)?;
        body_of(target, object, in_play(view)?).map(|body| area(body).center())
    }

    /// The cell whose chunk a switch changes, which is the one target that is no placed object.
    pub fn layout_cell(&self, object: ObjectId) -> Option<Rect> {
        self.switches.targets.get(&object).filter(|_| object == ObjectId::LEVEL)?.bodies[0].map(area)
    }

    pub fn has_changed_layout(view: &View<'_>) -> bool {
        in_play(view).is_some_and(|objects| objects.row(ObjectId::LEVEL).is(Field::State))
    }

    /// `centre_of` gives the place of any object.
    pub fn draw(
        &self,
        view: &View<'_>,
        centre_of: impl Fn(ObjectId) -> Option<Point>,
        lens: &Lens,
        out: &mut DisplayList,
    ) {
        let Some(objects) = in_play(view) else { return };
        for (&id, button) in &self.switches.buttons {
            let outline = lens.project_rect(area(button.body));
            if objects.row(id).is(Field::State) {
                out.fill(outline.inflate(2.0, 2.0), Colour::LIVE.with_alpha(170));
            } else if button.solidity == BodySolidity::None {
                // A button's touch box can hang well below its object, so a line joins them.
                let hook = centre_of(id).map_or(outline.center(), |centre| lens.project(centre));
                out.stroke(Line::new(hook, outline.center()), Pen::new(MARK, 1.0).dashed(3.0));
                out.stroke(outline, Pen::new(MARK, 1.0));
            }
        }
        for (&id, target) in &self.switches.targets {
            draw_boxes(target, body_of(target, id, objects), lens, out);
            // A sliding target visibly moves; any other gets a label once it is set off.
            if let Some(centre) = (objects.row(id).is(Field::State) && !target.slides).then(|| centre_of(id)).flatten()
            {
                let text = third_person(target.verbs[0]);
                let at = lens.project(centre);
                out.label(Label { text, at, clearance: 0.0, colour: Colour::LIVE, priority: 150 });
            }
        }
    }
}

/// Draws the target's current box, and dashed boxes at the ends of its path.
fn draw_boxes(target: &Target, now: Option<Body>, lens: &Lens, out: &mut DisplayList) {
    let on_screen = |body| Some(lens.project_rect(area(body))).filter(|area| area.overlaps(lens.screen()));
    for end in target.bodies.into_iter().filter(|&end| end != now).flatten().filter_map(on_screen) {
        out.stroke(end, Pen::new(MARK.with_alpha(170), 1.0).dashed(4.0));
    }
    if let Some(now) = now.and_then(on_screen) {
        out.fill(now, MARK.with_alpha(if target.solidity == BodySolidity::None { 0 } else { 50 }));
        out.stroke(now, Pen::new(MARK, 1.5));
    }
}
