//! Paths and paintings, on the plan and in 3D.

use std::collections::HashMap;
use std::rc::Rc;

use kurbo::{Circle, Line, ParamCurveNearest};
use levelscope_level::ObjectId;
use levelscope_render::space::{Arrow, Finish, Mesh, MeshBuilder, Model, Part, Vec3};
use levelscope_render::{BezPath, Colour, DisplayList, Label, Lens, Pen, Point, Vec2};

use super::{clipped, on_plan, polygon};
use crate::model::{Painting, Path};

const FRAME: Colour = Colour::rgb(0xffc83d);
/// A painting's frame, as a share of its side, and how far it stands out.
const FRAME_WIDTH: f32 = 0.04;
const FRAME_DEPTH: f32 = 0.02;
/// Half the width of a path in 3D, and how far it is lifted off the floor that it follows.
const RAIL: f32 = 18.0;
const LIFT: f32 = 30.0;
/// On the screen: the room between a path's arrowheads, and how near a click must be.
const ARROW_SPACING: f64 = 70.0;
const REACH: f64 = 4.0;

/// A path as a view shows it.
pub struct Track {
    pub path: Rc<Path>,
    /// The object that follows it, and where that is.
    pub follower: Option<(ObjectId, Vec3)>,
    pub is_selected: bool,
}

impl Track {
    pub const COLOUR: Colour = Colour::rgb(0x3fe0ff);

    fn colour(&self) -> Colour {
        if self.is_selected { Colour::LIVE } else { Self::COLOUR }
    }

    /// Its stretches under the height cut, on the screen.
    fn lines(&self, cut: Option<f32>, lens: &Lens) -> impl Iterator<Item = Line> {
        let cut = cut.filter(|_| !self.is_selected).unwrap_or(f32::MAX);
        self.path.points.windows(2).filter_map(move |ends| {
            let under = clipped(&[ends[0].into(), ends[1].into()], |[_, y, _]| cut - y);
            let [from, to] = [under.first()?, under.get(1)?].map(|&end| lens.project(on_plan(end)));
            Some(Line::new(from, to))
        })
    }

    pub fn draw(&self, cut: Option<f32>, lens: &Lens, out: &mut DisplayList) {
        let (mut lines, mut heads, mut since_head) = (BezPath::new(), BezPath::new(), 0.0);
        for Line { p0, p1 } in self.lines(cut, lens) {
            lines.move_to(p0);
            lines.line_to(p1);
            since_head += p0.distance(p1);
            if since_head >= ARROW_SPACING && p0 != p1 {
                let (tip, back) = (p0.midpoint(p1), (p0 - p1).normalize() * 5.0);
                heads.move_to(tip + back + Vec2::new(back.y, -back.x) * 0.7);
                heads.line_to(tip);
                heads.line_to(tip + back - Vec2::new(back.y, -back.x) * 0.7);
                since_head = 0.0;
            }
        }
        if lines.is_empty() {
            return;
        }
        lines.extend(heads);
        let (start, width) =
            (lens.project(on_plan(self.path.points[0].into())), if self.is_selected { 2.4 } else { 1.5 });
        lines.extend(kurbo::Shape::path_elements(&Circle::new(start, 2.5), 0.1));
        out.stroke(&lines, Pen::new(Colour::BACKDROP.with_alpha(170), width + 2.0));
        out.stroke(lines, Pen::new(self.colour(), width));
        match self.follower {
            Some((_, at)) if self.is_selected => {
                out.stroke(
                    Line::new(lens.project(on_plan(at.into())), start),
                    Pen::new(self.colour(), 1.5).dashed(4.0),
                );
            }
            Some(_) => {}
            None => {
                let text = self.path.symbol.clone();
                out.label(Label { text, at: start, clearance: REACH, colour: Self::COLOUR, priority: 5 });
            }
        }
    }

    /// Its follower, if the path passes a point of the plan.
    pub fn pick(&self, cut: Option<f32>, lens: &Lens, point: Point) -> Option<ObjectId> {
        let is_near = |line: Line| line.nearest(lens.project(point), 0.1).distance_sq <= REACH * REACH;
        self.follower.filter(|_| self.lines(cut, lens).any(is_near)).map(|(object, _)| object)
    }
}

pub fn draw_painting(painting: &Painting, lens: &Lens, out: &mut DisplayList) {
    let outline = polygon(painting.corners().map(|corner| lens.project(on_plan(corner.into()))));
    out.stroke(&outline, Pen::new(Colour::BACKDROP, 6.0));
    out.stroke(outline, Pen::new(FRAME, 3.5));
}

/// The meshes of paths and paintings, each made once.
#[derive(Default)]
pub struct TrackMeshes {
    /// A level keeps its paths for as long as its scene lasts.
    rails: HashMap<*const Path, Rc<Mesh>>,
    /// A frame, and a pane to fill it.
    painting: Option<[Rc<Mesh>; 2]>,
}

impl TrackMeshes {
    pub fn add_track(&mut self, track: &Track, model: &mut Model) {
        let mesh = self.rails.entry(Rc::as_ptr(&track.path)).or_insert_with(|| rail(&track.path)).clone();
        model.parts.push(Part { owner: track.follower.map(|(object, _)| object), ..mesh.into() });
        // The selection's path shows through walls, with its direction.
        let ends = track.path.points.windows(2).filter(|_| track.is_selected);
        model.arrows.extend(ends.map(|ends| Arrow {
            from: ends[0] + Vec3::Y * LIFT,
            to: ends[1] + Vec3::Y * LIFT,
            pen: Pen::new(track.colour(), 1.6),
            label: String::new(),
        }));
    }

    /// Its picture is among the area's art, so the pane shows as far as that is faded.
    pub fn add_painting(&mut self, painting: &Painting, fade: f32, model: &mut Model) {
        let meshes = self.painting.get_or_insert_with(framed_pane).clone();
        for (mesh, opacity) in meshes.into_iter().zip([1.0, fade]) {
            model.parts.push(Part { placement: painting.placement, opacity, ..mesh.into() });
        }
    }
}

/// Two crossed ribbons, so that it shows from any side.
fn rail(path: &Path) -> Rc<Mesh> {
    let mut mesh = MeshBuilder::new(Finish::Solid);
    for ends in path.points.windows(2) {
        let [from, to] = [ends[0], ends[1]].map(|end| end + Vec3::Y * LIFT);
        let Some(along) = (to - from).try_normalize() else { continue };
        let across = along.cross(Vec3::Y).try_normalize().unwrap_or(Vec3::X);
        for side in [across, across.cross(along)].map(|side| side * RAIL) {
            mesh.sheet(&[from - side, from + side, to + side, to - side], Track::COLOUR);
        }
    }
    mesh.finish()
}

fn framed_pane() -> [Rc<Mesh>; 2] {
    let square = |margin: f32| {
        let (low, high) = (-margin, 1.0 + margin);
        [(low, low), (high, low), (high, high), (low, high)].map(|(x, y)| Vec3::new(x, y, FRAME_DEPTH))
    };
    let (inner, outer) = (square(0.0), square(FRAME_WIDTH));
    let [mut frame, mut pane] = [Finish::Solid, Finish::Glass].map(MeshBuilder::new);
    for (side, next) in (0..4).map(|side| (side, (side + 1) % 4)) {
        frame.sheet(&[outer[side], outer[next], inner[next], inner[side]], FRAME);
    }
    pane.sheet(&inner, super::WARP_PEN.colour.with_alpha(150));
    [frame.finish(), pane.finish()]
}
