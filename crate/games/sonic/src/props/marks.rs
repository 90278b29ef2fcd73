//! Draws the paths of moving objects, and objects in the Solidity layer.

use levelscope_common::terrain::solidity;
use levelscope_level::ObjectId;
use levelscope_level::terrain::Solidity;
use levelscope_render::kurbo::{BezPath, Circle, Shape};
use levelscope_render::{Colour, DisplayList, Lens, Pen, Point};
use levelscope_runner::Solid;
use levelscope_runner::props::{Behaviour, Firmness, Prop, Props};
use levelscope_scene::Layer;

use crate::arena::wired_solid;
use crate::choices::LevelView;

pub const PATHS: &str = "paths";
/// It shows only with the solidity of a path.
pub const SOLID_OBJECTS: &str = "solid-objects";

const PATH: Colour = Colour::rgb(0xffffff);
/// The opacity of a solid object's box with the slider all the way at solidity. Its art still shows what it is.
const FILL: u32 = 170;

pub fn layers(props: &Props, has_buttons: bool) -> impl Iterator<Item = Layer> {
    let has = |wanted: fn(&Behaviour) -> bool| props.all().iter().any(|prop| wanted(&prop.behaviour));
    let layers = [
        has(|behaviour| behaviour.motion.is_some()).then(|| Layer::new(PATHS, "Paths of platforms", true)),
        (has_buttons || has(|behaviour| behaviour.firmness != Firmness::None))
            .then(|| Layer::new(SOLID_OBJECTS, "Objects in solidity", true)),
    ];
    layers.into_iter().flatten()
}

/// An object as something to stand on or bump into.
pub(super) struct SolidShape {
    pub object: ObjectId,
    pub solidity: Solidity,
    corners: Vec<[i32; 2]>,
}

impl SolidShape {
    fn of_box(Solid { object, centre: [x, y], radii: [width, height], is_top_only }: Solid) -> Self {
        let corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(|[right, down]| [x + right * width, y + down * height]);
        Self { object, solidity: if is_top_only { Solidity::Top } else { Solidity::All }, corners: corners.into() }
    }

    /// One that is solid only on top is a band under its surface.
    fn of_prop(Prop { object, origin, behaviour }: &Prop, shift: [i32; 2]) -> Option<Self> {
        let Behaviour { offset: [x, y], radii: [width, height], firmness, .. } = **behaviour;
        let object = object.filter(|_| firmness != Firmness::None)?;
        let bends = behaviour.surface.iter().map(|corner| corner[0]).filter(|bend| (bend - x).abs() < width);
        let top = [x - width].into_iter().chain(bends).chain([x + width]).map(|x| [x, behaviour.top_at(x)]);
        let is_top_only = firmness == Firmness::Top;
        let bottom = top.clone().rev().map(|[x, top]| [x, if is_top_only { top + 2 * height } else { y + height }]);
        let corners = top.chain(bottom).map(|corner| [0, 1].map(|axis| corner[axis] + origin[axis] + shift[axis]));
        Some(Self {
            object,
            solidity: if is_top_only { Solidity::Top } else { Solidity::All },
            corners: corners.collect(),
        })
    }

    pub fn covers(&self, [x, y]: [i32; 2]) -> bool {
        line_through(self.corners.iter().chain(self.corners.first()).map(|&corner| point(corner)))
            .contains(point([x, y]) + (0.5, 0.5))
    }
}

fn point([x, y]: [i32; 2]) -> Point {
    Point::new(x.into(), y.into())
}

fn line_through(points: impl Iterator<Item = Point>) -> BezPath {
    let mut line = BezPath::new();
    for point in points {
        if line.elements().is_empty() { line.move_to(point) } else { line.line_to(point) }
    }
    line
}

impl LevelView<'_> {
    /// The props near a span of x, without those of a time zone that is not shown.
    fn props_near(&self, span: [i32; 2]) -> impl Iterator<Item = (usize, &Prop)> {
        let zone = self.time_zone();
        let is_there = move |object: ObjectId| self.level.objects[object.number as usize].appears_in(zone);
        let near = self.props.near(span).into_iter().map(|number| (number, &self.props.all()[number]));
        near.filter(move |(_, prop)| prop.object.is_some_and(is_there))
    }

    /// The objects near a span of x that are solid now.
    pub(super) fn solid_shapes(&self, span: [i32; 2]) -> impl Iterator<Item = SolidShape> {
        let props = self.props_near(span).filter_map(|(number, prop)| {
            SolidShape::of_prop(prop, Some(self.pose(number)).filter(|pose| pose.is_solid)?.shift)
        });
        let (switches, objects) = (&self.buttons.switches, self.view.run.map(|run| run.objects));
        let wired = switches.buttons.keys().chain(switches.targets.keys());
        props.chain(wired.filter_map(move |&object| wired_solid(switches, object, objects)).map(SolidShape::of_box))
    }
}

pub fn draw(shown: &LevelView<'_>, lens: &Lens, out: &mut DisplayList) {
    let visible = lens.visible();
    let span = [visible.x0, visible.x1].map(|x| x as i32);
    if shown.view.shows(PATHS) {
        shown.props_near(span).for_each(|(_, prop)| draw_path(prop, lens, out));
    }
    if shown.view.shows(SOLID_OBJECTS) && !shown.solids().paths().is_empty() {
        let alpha = (FILL * u32::from(shown.solids().fade()) / 100) as u8;
        for shape in shown.solid_shapes(span) {
            let mut outline = line_through(shape.corners.iter().map(|&corner| lens.project(point(corner))));
            outline.close_path();
            if outline.bounding_box().overlaps(lens.screen()) {
                let colour = solidity::colour(shape.solidity);
                out.fill(&outline, colour.with_alpha(alpha));
                out.stroke(&outline, Pen::new(Colour::BACKDROP, 3.0));
                out.stroke(&outline, Pen::new(colour, 1.5));
            }
        }
    }
}

/// The way of the centre of its box, with a dot at each end.
fn draw_path(Prop { origin, behaviour, .. }: &Prop, lens: &Lens, out: &mut DisplayList) {
    let Some(motion) = &behaviour.motion else { return };
    let centre = point(*origin) + point(behaviour.offset).to_vec2();
    let points =
        Vec::from_iter(motion.outline().into_iter().map(|shift| lens.project(centre + point(shift).to_vec2())));
    let line = line_through(points.iter().copied());
    if points.len() < 2 || !line.bounding_box().inflate(2.0, 2.0).overlaps(lens.screen()) {
        return;
    }
    out.stroke(&line, Pen::new(Colour::BACKDROP.with_alpha(190), 4.0));
    out.stroke(&line, Pen::new(PATH, 1.5).dashed(4.0));
    if points.first() != points.last() {
        [points[0], points[points.len() - 1]].into_iter().for_each(|end| out.fill(Circle::new(end, 2.0), PATH));
    }
}
