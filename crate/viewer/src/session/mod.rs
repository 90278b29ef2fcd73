//! One open level, the user's view of it, and its run. Tools read a session, and commands change it.

mod edits;
mod run;
mod runner;
mod settings;

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use levelscope_level::ObjectId;
use levelscope_render::{Point, Viewport};
use levelscope_run::GameSettings;
use levelscope_run::expectation::Expectation;
use levelscope_run::playback::Playback;
use levelscope_scene::setting::{Declared, Options, Scope, Setting, Value};
use levelscope_scene::space::Space;
use levelscope_scene::subject::Subject;
use levelscope_scene::text::Text;
use levelscope_scene::view::{RunView, View};
use levelscope_scene::{Layer, Rules, Scene, Wire};

use crate::camera::Cameras;
use crate::pins::Pin;
use crate::running::rules_of;
use edits::Edits;
use run::RunState;
pub use runner::Pace;
pub use settings::{BACKGROUND, BREAKPOINTS, FRAME, MOST_BREAKPOINTS};

pub const WIRING: Layer = Layer::new("wiring", "Wiring arrows", true);
pub const REACHABLE: Layer = Layer::new("reachable", "What you can get to now", false);
pub const TRAIL: Layer = Layer::new("trail", "Your trail", true);

pub struct Session {
    /// The scene with the user's edits applied.
    pub scene: Rc<dyn Scene>,
    pub edits: Edits,
    pub declared: Declared,
    pub shown: ViewState,
    pub camera: Cameras,
    pub run: RunState,
    pub pins: Vec<Pin>,
    pub expectations: Vec<Expectation>,
    /// The lesson's steps that are exercises, from 1. No fix is suggested in those.
    pub exercise_steps: BTreeSet<usize>,
    /// Cached wires of the step that is shown.
    wires: OnceCell<Vec<Wire>>,
    /// The changes that the tools have not been told of yet.
    changes: Vec<Change>,
}

/// What the user has chosen to see.
#[derive(Default)]
pub struct ViewState {
    /// The layers that are on.
    pub layers: BTreeSet<String>,
    pub options: Options,
    pub selection: Option<ObjectId>,
    pub channel: Option<u16>,
    /// The last point clicked, in the level's units.
    pub spot: Option<Point>,
    /// The pin that the inspector shows, by its place in the list.
    pub pin: Option<usize>,
}

/// A change that tools are told of, so that they can drop stale state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The level's edits or the run's settings have changed.
    Setup,
    /// The user's actions and keys have been replaced.
    NewRun,
    /// The run has been recomputed from this frame on.
    Rewritten(u32),
    /// Another step is shown, or a setting has changed. It also follows every other change.
    Shown,
}

impl Session {
    /// A session with the level's default view. `tool_settings` are the settings that the viewer's tools declare.
    pub fn new(scene: Rc<dyn Scene>, viewport: Viewport, tool_settings: Declared, settings: GameSettings) -> Self {
        let mut session = Self {
            edits: Edits::new(scene.clone()),
            declared: Declared([scene.settings(), &tool_settings.0].concat()),
            shown: ViewState::default(),
            camera: Cameras::new(viewport),
            run: RunState::new(rules_of(&*scene).stride(), settings),
            pins: Vec::new(),
            expectations: Vec::new(),
            exercise_steps: BTreeSet::new(),
            wires: OnceCell::new(),
            changes: Vec::new(),
            scene,
        };
        session.clear_view();
        session.begin(Vec::new(), None);
        session
    }

    pub fn view(&self) -> View<'_> {
        let run = self.playback().map(|playback| RunView {
            objects: playback.objects(),
            simulation: playback.simulation(),
            settings: &self.run.settings,
            records: playback.records(),
            earlier_records: playback.earlier_records(),
            frame: playback.position().frame,
            runner: self.runner_states().next(),
        });
        let ViewState { layers, options, selection, spot, .. } = &self.shown;
        View {
            layers,
            options,
            selection: *selection,
            spot: *spot,
            run,
            overview: false,
            centre: Some(self.camera.lens().visible().center()),
            theme: self.camera.viewport.theme,
        }
    }

    pub fn get<T: Value>(&self, setting: &Setting<T>) -> T {
        setting.get(&self.shown.options)
    }

    /// `None` for a level that has neither rules nor the runner in it.
    pub fn playback(&self) -> Option<&Playback> {
        self.run.playback.as_ref()
    }

    /// The rules, if a run can have events: the level has rules of its own, or its objects act on the runner.
    pub fn eventful_rules(&self) -> Option<&dyn Rules> {
        let meets_objects = self.keys().is_some() && self.has_object_physics() == Some(true);
        self.scene.rules().or_else(|| meets_objects.then(|| self.rules()))
    }

    pub fn rules(&self) -> &dyn Rules {
        rules_of(&*self.scene)
    }

    /// Some while the view is 3D.
    pub fn space(&self) -> Option<&dyn Space> {
        self.scene.space().filter(|_| self.camera.space.is_shown())
    }

    pub fn wires(&self) -> &[Wire] {
        self.wires.get_or_init(|| self.scene.wiring().map(|wiring| wiring.wires(&self.view())).unwrap_or_default())
    }

    pub fn layers(&self) -> Vec<Layer> {
        let mut layers = self.scene.layers();
        layers.extend(self.scene.wiring().map(|_| WIRING));
        layers.extend(self.scene.walkable().map(|_| TRAIL));
        layers.extend(self.scene.walkthroughs().map(|_| REACHABLE));
        layers
    }

    /// Where a point of the level's file is on the plan.
    pub fn drawn_at(&self, point: Point) -> Point {
        self.scene.drawn_at(&self.view(), point)
    }

    /// A point of the plan in the coordinates of the level's file.
    pub fn stored_at(&self, point: Point) -> Point {
        self.scene.stored_at(&self.view(), point)
    }

    pub fn name(&self, object: ObjectId) -> String {
        self.scene.name(&self.view(), object)
    }

    /// "Fire door · Rotating sector 401", or the one name of an object that has no other.
    pub fn both_names(&self, object: ObjectId) -> String {
        let name = self.name(object);
        match self.scene.editor_name(&self.view(), object) {
            Some(other) if other.starts_with(&name) => other,
            Some(other) => format!("{name} · {other}"),
            None => name,
        }
    }

    /// The name, which selects the object when it is clicked.
    pub fn mention(&self, object: ObjectId) -> Text {
        Text::object(self.name(object), object)
    }

    pub fn selected_subject(&self) -> Option<Subject> {
        self.shown.selection.map(Subject::Object).or(self.shown.channel.map(Subject::Channel))
    }

    /// Restores the default layers and clears the user's choices, except drafts. The run must then be restarted.
    pub fn clear_view(&mut self) {
        let layers = self.layers().iter().filter(|layer| layer.on_at_first).map(|layer| layer.id.into()).collect();
        let options = self.declared.in_scope(Scope::Draft, &self.shown.options);
        self.shown = ViewState { layers, options, ..ViewState::default() };
        self.note(Change::Setup);
    }

    pub fn set_layer(&mut self, layer: String, on: bool) {
        if on {
            self.shown.layers.insert(layer);
        } else {
            self.shown.layers.remove(&layer);
        }
        self.note(Change::Shown);
    }

    pub fn note(&mut self, change: Change) {
        self.wires.take();
        self.changes.push(change);
    }

    /// What has changed since the last call.
    pub fn take_changes(&mut self) -> Vec<Change> {
        let mut changes = std::mem::take(&mut self.changes);
        let is_changed = !changes.is_empty();
        changes.retain(|&change| change != Change::Shown);
        changes.extend(self.run.playback.as_mut().and_then(Playback::take_rewritten).map(Change::Rewritten));
        changes.extend(is_changed.then_some(Change::Shown));
        changes
    }
}
