//! A model as one eye sees it: what to draw, and what is under a point of the screen.

use levelscope_level::ObjectId;

use super::window::WindowSight;
use super::{Bounds, Finish, Hit, Model, Part, Perspective, Ray, Threshold, Vec3, WindowFrame, above_plan};
use crate::{Colour, Point, Rect};

pub struct Sight {
    pub model: Model,
    pub perspective: Perspective,
    pub selection: Option<ObjectId>,
    /// The parts that are on the screen, and where.
    covers: Vec<(usize, Rect)>,
    /// Those of the model's that are on the screen.
    pub(super) windows: Vec<WindowSight>,
    /// Where the view begins, if it is through a window.
    threshold: Option<Threshold>,
}

/// All that a back end needs to draw the faces of one frame.
#[derive(Clone, Debug)]
pub struct MeshFrame {
    pub perspective: Perspective,
    /// In the order of drawing: glass comes last, from far to near, and then the overlay likewise.
    pub parts: Vec<Part>,
    /// They are drawn before the glass.
    pub windows: Vec<WindowFrame>,
    /// The near clipping depth. The greater it is, the better far faces are told apart.
    pub near: f32,
    pub cut: Option<f32>,
    pub threshold: Option<Threshold>,
    pub background: Colour,
    pub selection: Option<ObjectId>,
}

impl Sight {
    pub fn new(model: Model, perspective: Perspective, selection: Option<ObjectId>) -> Self {
        Self::within(model, perspective, selection, perspective.screen(), None)
    }

    /// Only `area` of the screen is drawn.
    pub(super) fn within(
        mut model: Model,
        perspective: Perspective,
        selection: Option<ObjectId>,
        area: Rect,
        threshold: Option<Threshold>,
    ) -> Self {
        let cover = |(index, part): (usize, &Part)| {
            Some((index, perspective.cover(part.bounds()).filter(|cover| cover.overlaps(area))?))
        };
        let covers = model.parts.iter().enumerate().filter_map(cover).collect();
        let windows = std::mem::take(&mut model.windows);
        let mut sight = Self { model, perspective, selection, covers, windows: Vec::new(), threshold };
        sight.windows = windows.into_iter().filter_map(|window| sight.look_through(window, area)).collect();
        sight
    }

    /// Faces nearer than `nearest` may be left out.
    pub fn mesh_frame(&self, nearest: f32) -> MeshFrame {
        let eye = self.perspective.eye;
        let parts = self.covers.iter().map(|&(index, _)| self.model.parts[index].clone());
        let parts = parts.filter(|part| part.opacity > 0.0);
        let (mut glass, mut parts): (Vec<Part>, Vec<Part>) = parts.partition(|part| part.mesh.finish == Finish::Glass);
        glass.sort_by_cached_key(|part| -(part.bounds().centre().distance(eye.position) as i64));
        parts.append(&mut glass);
        parts.sort_by_key(Part::is_overlay);
        let clearance = parts.iter().map(|part| part.bounds().distance(eye.position)).reduce(f32::min);
        let near = nearest.max(clearance.unwrap_or(0.0) / 4.0).max(eye.orbit.unwrap_or(0.0) / 200.0);
        let background = self.model.background.unwrap_or(self.perspective.viewport.theme.void());
        let frame = |WindowSight { panes, beyond }: &WindowSight| WindowFrame {
            panes: panes.clone(),
            beyond: beyond.mesh_frame(nearest),
        };
        let windows = self.windows.iter().map(frame).collect();
        let Self { perspective, selection, threshold, .. } = *self;
        MeshFrame { perspective, parts, windows, near, cut: self.model.cut, threshold, background, selection }
    }

    /// The faces under a point of the screen, nearest first, as far as the sky.
    pub fn hits(&self, point: Point) -> Vec<Hit> {
        let mut hits: Vec<Hit> = self.cast(self.perspective.ray(point), self.parts_at(point)).collect();
        hits.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        hits.truncate(hits.iter().position(|hit| hit.finish == Finish::Sky).unwrap_or(hits.len()));
        hits
    }

    /// The nearest face there that is not glass.
    pub fn ground(&self, point: Point) -> Option<Hit> {
        self.hits(point).into_iter().find(|hit| hit.finish != Finish::Glass)
    }

    /// Whether a sphere is on the screen, and no face except those of `object` hides its centre.
    pub fn sees(&self, object: ObjectId, centre: Vec3, radius: f32) -> bool {
        let on_screen = self.perspective.project(centre).filter(|&point| self.perspective.screen().contains(point));
        let Some(point) = on_screen.filter(|_| !self.is_cut_away(centre)) else { return false };
        self.is_clear(
            self.perspective.ray(point),
            &mut self.parts_at(point),
            object,
            self.perspective.depth(centre) - radius,
        )
    }

    /// Whether an object could see the eye. A wall that the eye looks through from behind is in the way.
    pub fn is_seen_from(&self, object: ObjectId, point: Vec3) -> bool {
        let ray = Ray { origin: point, direction: self.perspective.eye.position - point };
        self.is_clear(ray, &mut self.model.parts.iter(), object, 1.1)
    }

    /// Where a point of the plan is: on the first floor below the eye, or else level with the eye.
    pub fn standing_at(&self, point: Point) -> Vec3 {
        let ray = Ray { origin: above_plan(point, self.perspective.eye.position.y), direction: Vec3::NEG_Y };
        let floors = self.cast(ray, self.model.parts.iter().filter(|part| part.mesh.finish == Finish::Solid));
        ray.at(floors.map(|hit| hit.distance).reduce(f32::min).unwrap_or(0.0))
    }

    pub(super) fn is_before_threshold(&self, point: Vec3) -> bool {
        self.threshold.is_some_and(|threshold| threshold.clearance(point) < 0.0)
    }

    fn is_cut_away(&self, point: Vec3) -> bool {
        self.model.cut.is_some_and(|cut| point.y > cut) || self.is_before_threshold(point)
    }

    fn parts_at(&self, point: Point) -> impl Iterator<Item = &Part> {
        let covering = self.covers.iter().filter(move |(_, cover)| cover.contains(point));
        covering.map(|&(index, _)| &self.model.parts[index])
    }

    pub(super) fn cast<'a>(&'a self, ray: Ray, parts: impl Iterator<Item = &'a Part>) -> impl Iterator<Item = Hit> {
        let right = self.perspective.sideways();
        parts.flat_map(move |part| ray.meet(part, right)).filter(|hit| !self.is_cut_away(hit.point))
    }

    fn is_clear<'a>(
        &'a self,
        ray: Ray,
        parts: &mut dyn Iterator<Item = &'a Part>,
        object: ObjectId,
        reach: f32,
    ) -> bool {
        let mut hits = self.cast(ray, parts.filter(|part| part.mesh.finish != Finish::Glass && !part.is_overlay()));
        !hits.any(|hit| hit.distance < reach && !hit.owners.contains(&Some(object)))
    }
}

impl Part {
    fn bounds(&self) -> Bounds {
        if self.placement == glam::Mat4::IDENTITY {
            return self.mesh.bounds;
        }
        Bounds::of(self.mesh.bounds.corners().map(|corner| self.placement.transform_point3(corner))).unwrap_or_default()
    }
}
