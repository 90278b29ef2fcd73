//! One open level and the user's view of it.

pub(crate) mod arrow_scope;
mod arrows;
pub(crate) mod causes;
mod commands;
mod driving;
mod edits;
pub(crate) mod export;
mod flight;
mod inspection;
mod navigation;
mod new_save;
mod prompt;
mod provenance;
mod reports;
pub(crate) mod routes;
mod sharing;
mod spatial;
mod status;
mod stepping;
mod teaching;
pub(crate) mod testing;
mod undo;

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use levelscope_level::{Diagnostic, ObjectId};
use levelscope_render::space::Shot;
use levelscope_render::{Camera, DisplayList, Drawing, Lens, Point, Viewport};
use levelscope_run::playback::{Playback, Stride};
use levelscope_run::{Action, Settings};
use levelscope_scene::subject::Subject;
use levelscope_scene::view::{RunView, View};
use levelscope_scene::{Layer, LevelRef, Scene, Wire};

use crate::history::{Gesture, History};
use crate::lesson::Teaching;
use crate::origin::{Origin, Parcel};
use crate::panels::Asked;
use crate::pins::Pin;
use crate::runner::{Driver, Pace};
use crate::{Level, pins, timeline};
use arrow_scope::Chain;
use arrows::Projection;
use causes::{Causes, RecordName, WHY_OPTION};
pub use commands::Outcome;
use edits::Edits;
pub use export::PictureFormat;
pub use inspection::{Inspection, Listed};
use navigation::Anchor;
pub use new_save::Likeness;
pub use provenance::Supply;
pub use reports::RouteReport;
use routes::RouteJob;
pub use sharing::Request;
use spatial::Spatial;
pub use status::{Framing, Pointed, Status};
use testing::Tests;

const WIRING: Layer = Layer::new("wiring", "Wiring arrows", true);

pub struct Viewer {
    games: crate::Games,
    pub(crate) scene: Rc<dyn Scene>,
    pub(crate) edits: Edits,
    history: History,
    /// The save before this one, if this one lacks objects that the work named. The next may have them again.
    fuller_save: Option<Rc<new_save::Save>>,
    renumberings: new_save::Renumberings,
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) source: LevelRef,
    origin: Origin,
    parcel: Parcel,
    /// The paths of the files that the level was made from.
    used: Vec<String>,

    viewport: Viewport,
    pub(crate) camera: Camera,
    anchor: Anchor,
    spatial: Spatial,
    layers: BTreeSet<String>,
    options: BTreeMap<String, String>,
    selection: Option<ObjectId>,
    pub(crate) channel: Option<u16>,
    spot: Option<Point>,
    pub(crate) pins: Vec<Pin>,
    /// The object being dragged, and whether it has moved yet.
    held: Option<(ObjectId, bool)>,

    pub(crate) settings: Settings,
    pub(crate) playback: Option<Playback>,
    speed: f64,
    stride: Stride,
    /// The answer to the last "why?".
    pub(crate) causes: Option<Causes>,
    pub(crate) route: Option<RouteJob>,
    pub(crate) tests: Tests,
    /// Set by a step, and cleared once the camera has been brought to it.
    follows_step: bool,
    /// For the step that is shown.
    wires: OnceCell<Vec<Wire>>,
    /// The last that arrows were drawn for, which holds as long as the wires do.
    chain: RefCell<Option<(Subject, Chain)>>,
    /// The answer to the last "why not?".
    pub(crate) asked: Asked,
    driver: Driver,
    pub(crate) teaching: Option<Teaching>,
    stepping: stepping::Stepping,
    pub(crate) timeline: RefCell<timeline::Reader>,
}

/// One frame of the canvas.
#[derive(Default)]
pub struct Painting {
    /// In 3D, the faces that go under the drawings.
    pub shot: Option<Shot>,
    pub drawings: Vec<Drawing>,
    /// Some of it was put off; draw again soon.
    pub unfinished: bool,
}

impl Viewer {
    /// A level as the page shows it at first.
    pub fn new(scene: Box<dyn Scene>, source: LevelRef, origin: Origin, viewport: Viewport) -> Self {
        let scene: Rc<dyn Scene> = scene.into();
        let mut viewer = Self {
            edits: Edits::new(scene.clone()),
            games: crate::Games(&[]),
            scene,
            history: History::default(),
            fuller_save: None,
            renumberings: Vec::new(),
            diagnostics: Vec::new(),
            source,
            origin,
            parcel: Parcel::default(),
            used: Vec::new(),
            viewport,
            camera: Camera { centre: Point::ZERO, zoom: 1.0 },
            anchor: Anchor::Home,
            spatial: Spatial::default(),
            layers: BTreeSet::new(),
            options: BTreeMap::new(),
            selection: None,
            channel: None,
            spot: None,
            pins: Vec::new(),
            held: None,
            settings: Settings::default(),
            playback: None,
            speed: 1.0,
            stride: Stride::Message,
            causes: None,
            route: None,
            tests: Tests::default(),
            follows_step: false,
            wires: OnceCell::new(),
            chain: RefCell::default(),
            asked: Asked::default(),
            driver: Driver::default(),
            teaching: None,
            stepping: Default::default(),
            timeline: RefCell::default(),
        };
        viewer.layers = viewer.first_layers();
        viewer.restart(Vec::new());
        viewer.resize(viewport);
        viewer.restore_eye(None, false);
        viewer
    }

    /// As [`Self::new`], and a lesson is begun.
    pub fn of_level(mut level: Level, source: LevelRef, origin: Origin, viewport: Viewport) -> Self {
        let lesson = level.lesson.take();
        let mut viewer = Self::new(level.into_scene(), source, origin, viewport);
        lesson.into_iter().for_each(|lesson| viewer.begin_lesson(lesson));
        viewer
    }

    fn first_layers(&self) -> BTreeSet<String> {
        self.layers().iter().filter(|layer| layer.on_at_first).map(|layer| layer.id.into()).collect()
    }

    pub fn layers(&self) -> Vec<Layer> {
        let mut layers = self.scene.layers();
        layers.extend(self.scene.wiring().map(|_| WIRING));
        layers
    }

    pub fn paint(&self) -> Painting {
        self.paint_space().unwrap_or_else(|| self.paint_through(&self.view(), &self.lens()))
    }

    /// As [`Self::paint`], but just after a zoom it leaves some of the sharpening to the next frames.
    pub fn paint_frame(&self) -> Painting {
        self.paint_space().unwrap_or_else(|| self.paint_onto(DisplayList::for_frame(), &self.view(), &self.lens()))
    }

    /// The whole level, for the minimap.
    pub fn paint_overview(&self, viewport: Viewport) -> Painting {
        let view = View { overview: true, selection: None, spot: None, ..self.view() };
        let lens = Lens::new(Camera::fitting(self.scene.bounds(&view), viewport.size), viewport);
        self.paint_through(&view, &lens)
    }

    fn paint_through(&self, view: &View<'_>, lens: &Lens) -> Painting {
        self.paint_onto(DisplayList::default(), view, lens)
    }

    fn paint_onto(&self, mut list: DisplayList, view: &View<'_>, lens: &Lens) -> Painting {
        self.scene.draw(view, lens, &mut list);
        if !view.overview {
            self.draw_wiring(view, Projection::Plan(lens), &mut list);
            self.draw_runner(lens, &mut list);
            pins::draw(&self.pins, lens.screen(), &|pin| Some(lens.project(pin.at)), &mut list);
        }
        Painting { shot: None, unfinished: list.unfinished, drawings: list.finish(lens.screen()) }
    }

    /// Whether `advance` has something to do.
    pub fn is_busy(&self) -> bool {
        self.is_on_its_way() || self.timeline.borrow().is_behind()
    }

    fn is_on_its_way(&self) -> bool {
        self.driver.pace != Pace::Paused
            || self.stepping.is_playing()
            || self.is_searching()
            || self.tests.is_checking()
            || self.playback.as_ref().is_some_and(Playback::is_busy)
            || self.causes.as_ref().is_some_and(|causes| !causes.is_complete())
    }

    /// Goes on playing, seeking or stepping while `has_time` allows. True if what is shown has changed.
    pub fn advance(&mut self, seconds: f64, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.advance_run(seconds, has_time)
            | self.advance_stepper(seconds)
            | self.advance_causes(has_time)
            | self.tests.advance(has_time)
            | self.advance_route(has_time)
            | self.advance_timeline(has_time)
    }

    fn advance_causes(&mut self, has_time: &mut dyn FnMut() -> bool) -> bool {
        let (Some(causes), Some(playback)) =
            (self.causes.as_mut().filter(|causes| !causes.is_complete()), &self.playback)
        else {
            return false;
        };
        causes.advance(playback, has_time);
        true
    }

    fn advance_run(&mut self, seconds: f64, has_time: &mut dyn FnMut() -> bool) -> bool {
        let Some(playback) = self.playback.as_mut().filter(|playback| playback.is_busy()) else {
            return match self.driver.pace {
                Pace::Driven => self.undoably(Some(Gesture::Drive), |viewer| viewer.advance_runner(seconds, has_time)),
                Pace::Replayed | Pace::Paused => self.advance_runner(seconds, has_time),
            };
        };
        let before = playback.position();
        playback.advance(if playback.is_playing() { seconds * self.speed } else { seconds }, has_time);
        let changed = playback.position() != before || !playback.is_playing();
        if changed {
            self.stop_at_end_of_trial();
            self.run_moved();
        }
        changed
    }

    pub(crate) fn view(&self) -> View<'_> {
        let run = self.playback.as_ref().map(|playback| RunView {
            objects: playback.objects(),
            simulation: playback.simulation(),
            settings: &self.settings,
            records: playback.records(),
            earlier_records: playback.earlier_records(),
            frame: playback.position().frame,
        });
        View {
            layers: &self.layers,
            options: &self.options,
            selection: self.selection,
            spot: self.spot,
            run,
            overview: false,
        }
    }

    pub(crate) fn wires(&self) -> &[Wire] {
        self.wires.get_or_init(|| self.scene.wiring().map(|wiring| wiring.wires(&self.view())).unwrap_or_default())
    }

    fn lens(&self) -> Lens {
        Lens::new(self.camera, self.viewport)
    }

    fn restart(&mut self, actions: Vec<Action>) {
        self.playback = self.start_run().map(|start| Playback::new(start, actions));
        self.causes = None;
        self.apply_options();
        self.run_moved();
    }

    /// A new run with these actions, at level start.
    fn start_over(&mut self, actions: Vec<Action>) {
        self.reset_runner();
        self.forget_why();
        self.forget_trials();
        self.restart(actions);
    }

    /// Runs the same actions again up to the same moment, after the level or the settings have changed.
    fn replay(&mut self) {
        self.forget_trials();
        if let Some(playback) = &self.playback {
            let (position, actions) = (playback.destination(), playback.actions().to_vec());
            self.forget_why();
            self.restart(actions);
            self.steer(false, |playback| playback.seek(position));
        }
    }

    /// The record asked about may not be in a run whose inputs change.
    fn forget_why(&mut self) {
        self.options.remove(WHY_OPTION);
        self.causes = None;
    }

    fn apply_options(&mut self) {
        let breakpoints = crate::panels::breakpoints(&self.view());
        if let Some(playback) = &mut self.playback {
            playback.with_background = self.options.contains_key(crate::panels::BACKGROUND_OPTION);
            playback.breakpoints = breakpoints;
        }
    }

    fn run_moved(&mut self) {
        self.wires.take();
        self.chain.take();
        if let Some(frame) = self.playback.as_mut().and_then(Playback::take_rewritten) {
            self.timeline.get_mut().forget_from(frame);
        }
        self.asked = Asked::default();
        let asked: Option<RecordName> = self.view().option(WHY_OPTION);
        if asked != self.causes.as_ref().map(|causes| causes.asked) {
            self.causes = asked.zip(self.playback.as_ref()).and_then(|(asked, playback)| Causes::new(asked, playback));
        }
        if self.follows_step && !self.is_on_its_way() {
            self.follows_step = false;
            self.follow_step();
        }
        self.follow_runner();
        self.review_route();
        self.review_tests();
    }
}
