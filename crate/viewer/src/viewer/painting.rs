//! Drawing a frame of the canvas: the scene, and what the tools put over it.

use std::collections::HashSet;

use levelscope_render::space::{Marker, MeshFrame, above_plan};
use levelscope_render::{Camera, Clock, Colour, DisplayList, Drawing, Lens, Theme, Viewport};
use levelscope_scene::view::View;

use super::Viewer;
use crate::camera::pointer::PaintedChips;
use crate::camera::space::{badge_area, sight};
use crate::pins::Pin;
use crate::session::TRAIL;
use crate::tools::arrows::Projection;
use crate::tools::{patching, pins, runner, walker};

/// The near clipping distance, in player heights.
const NEAREST: f32 = 1.0 / 24.0;

/// One frame of the canvas.
#[derive(Default)]
pub struct Painting {
    /// In 3D, the faces that go under the drawings.
    pub mesh_frame: Option<MeshFrame>,
    pub drawings: Vec<Drawing>,
    /// Whether some drawing was deferred, so that another frame is needed.
    pub unfinished: bool,
}

impl Viewer {
    pub fn paint(&self) -> Painting {
        self.paint_space().unwrap_or_else(|| self.paint_through(&self.session.view(), &self.session.camera.lens()))
    }

    /// As [`Self::paint`], but sharpening after a zoom, and terrain for which there is no time, are left to the next frames.
    pub fn paint_within(&self, clock: Clock) -> Painting {
        self.paint_space().unwrap_or_else(|| {
            let (list, lens) = (self.list_within(clock), self.session.camera.lens());
            let has_moved = self.session.camera.painted_chips.borrow().as_ref().is_some_and(|last| last.lens != lens);
            let list = if has_moved && !self.session.is_busy() { list.in_motion() } else { list };
            self.paint_onto(list, &self.session.view(), &lens)
        })
    }

    /// While a run goes on its terrain may change in every frame, and gaps would then never be filled.
    fn list_within(&self, clock: Clock) -> DisplayList {
        if self.session.is_busy() { DisplayList::for_frame() } else { DisplayList::within(clock) }
    }

    /// The minimap: the whole level, or what is around a walker.
    pub fn paint_overview_within(&self, viewport: Viewport, clock: Clock) -> Painting {
        if let Some(camera) = walker::surroundings(&self.session, viewport.size) {
            return self.paint_surroundings(&Lens::new(camera, viewport));
        }
        let view = View { overview: true, centre: None, selection: None, spot: None, ..self.session.view() };
        let lens = Lens::new(Camera::fitting(self.session.scene.bounds(&view), viewport.size), viewport);
        self.paint_onto(self.list_within(clock), &view, &lens)
    }

    fn paint_surroundings(&self, lens: &Lens) -> Painting {
        let own = self.session.scene.walkable().into_iter().flat_map(|level| level.minimap_layers());
        let layers = own.chain([TRAIL.id]).map(String::from).collect();
        let view = View { layers: &layers, selection: None, theme: Theme::Dark, ..self.session.view() };
        let mut list = DisplayList::default();
        self.session.scene.draw(&view, lens, &mut list);
        self.tools.walkthrough.draw(&self.session, &view, lens, &mut list);
        walker::draw_trail(&self.session, &view, lens, &mut list);
        walker::draw_sight(&self.session, &view, lens, &mut list);
        Painting { drawings: list.finish_unlabelled(), ..Painting::default() }
    }

    pub(super) fn paint_through(&self, view: &View<'_>, lens: &Lens) -> Painting {
        self.paint_onto(DisplayList::default(), view, lens)
    }

    fn paint_onto(&self, mut list: DisplayList, view: &View<'_>, lens: &Lens) -> Painting {
        self.draw_plan(view, lens, &mut list);
        let is_the_canvas = *lens == self.session.camera.lens();
        if is_the_canvas {
            self.prompts().iter().for_each(|prompt| list.keep_clear(prompt.area()));
        }
        let viewport = Viewport { theme: view.theme, ..lens.viewport };
        let chips = list.place_labels(&viewport);
        if is_the_canvas {
            self.session.camera.painted_chips.replace(Some(PaintedChips { lens: *lens, chips }));
        }
        Painting { mesh_frame: None, unfinished: list.unfinished, drawings: list.finish_in(&viewport) }
    }

    pub(super) fn draw_plan(&self, view: &View<'_>, lens: &Lens, list: &mut DisplayList) {
        if let Some(earlier) = self.tools.changes.shown_instead(&self.session) {
            earlier.draw(&View { run: None, selection: None, ..*view }, lens, list);
            return self.tools.changes.draw(&self.session, view, lens, list);
        }
        self.session.scene.draw(view, lens, list);
        if !view.overview {
            self.tools.reachable.draw(&self.session, view, lens, list);
            self.tools.walkthrough.draw(&self.session, view, lens, list);
            self.tools.changes.draw(&self.session, view, lens, list);
            walker::draw_trail(&self.session, view, lens, list);
            walker::draw_sight(&self.session, view, lens, list);
            let growth = self.tools.presenter.growth(&self.session);
            self.tools.arrows.draw(&self.session, &self.tools.why, view, (Projection::Plan(lens), growth), list);
            if self.offers_plug() && view.selection.is_some() && *lens == self.session.camera.lens() {
                patching::draw(&self.session, self.pulled_plug(), list);
            }
            let place = |object| Some(lens.project_rect(self.session.scene.extent(view, object)?));
            self.tools.objects.search.draw(&self.session, lens.screen(), &place, list);
            runner::draw(&self.session, lens, list);
            pins::draw(
                &self.session.pins,
                lens.screen(),
                &|pin| Some(lens.project(self.session.scene.drawn_at(view, pin.at))),
                list,
            );
        }
    }

    fn paint_space(&self) -> Option<Painting> {
        let space = self.session.space()?;
        let mut sight = sight(&self.session)?;
        let view = self.session.view();
        let markers = &mut sight.model.markers;
        // A walker is told the name of what they aim at, and of nothing else.
        markers.iter_mut().for_each(|marker| marker.named &= self.session.camera.walk.is_none());
        // The selection gets a marker that shows through walls, even if it has none of its own.
        if let Some(object) = sight.selection.filter(|&object| markers.iter().all(|marker| marker.object != object)) {
            let place = space.place(&view, object);
            markers.extend(place.map(|place| Marker::new(object, place.centre(), 0.0, Colour::SELECTED)));
        }
        let badges = sight.badges();
        let mut list = DisplayList::default();
        sight.model.tint.into_iter().for_each(|tint| list.fill(sight.perspective.screen(), tint));
        sight.draw_badges(&badges, &|object| self.session.scene.name(&view, object), &mut list);
        sight.draw_arrows(&mut list);
        let seen: HashSet<_> = badges.iter().filter(|badge| badge.is_direct).map(|badge| badge.marker.object).collect();
        self.tools.arrows.draw(
            &self.session,
            &self.tools.why,
            &view,
            (Projection::Space(&sight.perspective, &seen), self.tools.presenter.growth(&self.session)),
            &mut list,
        );
        let found = |object| badge_area(&self.session, space, object);
        self.tools.objects.search.draw(&self.session, sight.perspective.screen(), &found, &mut list);
        let place = |pin: &Pin| pin.height.map_or_else(|| sight.standing_at(pin.at), |up| above_plan(pin.at, up));
        let project = |pin: &Pin| sight.perspective.project(place(pin));
        pins::draw(&self.session.pins, sight.perspective.screen(), &project, &mut list);
        let mesh_frame = Some(sight.mesh_frame(space.stature() * NEAREST));
        Some(Painting { mesh_frame, drawings: list.finish_in(&sight.perspective.viewport), unfinished: false })
    }
}
