//! Carrying out what the user asks.

use levelscope_analysis::route::RouteSearch;
use levelscope_level::ObjectId;
use levelscope_render::{Point, Vec2};
use levelscope_run::expectation::Expectation;
use levelscope_run::playback::{Playback, Position};
use levelscope_scene::setting::Scope;
use levelscope_scene::sheet::Panel;
use levelscope_scene::{Command, Download, LessonCommand, LevelRef, PinCommand, SpaceCommand};
use serde::Serialize;
use ts_rs::TS;

use super::teaching::{Saved, Shared};
use super::{Viewer, undo};
use crate::camera::{Anchor, flight, move_camera, plan, pointer};
use crate::history::Gesture;
use crate::record_name::WHY;
use crate::tools;
use crate::tools::{patching, pins, runner, tests, why};

const RUN_IS_OVER: &str = "The run ends in this frame, so nothing can follow. Step back to an earlier one, or restart.";

/// What the page has to do after a command, besides drawing again.
#[derive(Debug, Default, Serialize, TS)]
pub struct Outcome {
    /// False if only the camera moved.
    pub panels_changed: bool,
    pub overview_changed: bool,
    pub show_panel: Option<String>,
    /// Whether to focus the last text box of that panel.
    pub focus_text: bool,
    pub show_game_files: bool,
    pub pick_earlier_save: bool,
    pub share: Option<Shared>,
    /// What to fetch with [`Viewer::saved`], and offer.
    pub save: Option<Saved>,
    pub download: Option<Download>,
    pub clipboard: Option<String>,
    pub error: Option<String>,
    pub visit: Option<Visit>,
}

/// A level of the same files for the page to open, and what to send once it has.
#[derive(Debug, Serialize, TS)]
pub struct Visit {
    pub source: LevelRef,
    pub then: Command,
}

/// What the pointer is dragging.
#[derive(Clone, Copy)]
pub(super) enum Held {
    /// The runner, with the offset from the pointer to its centre.
    Runner(Vec2),
    /// An object. `has_moved` is set once the drag has changed the run.
    Object { object: ObjectId, has_moved: bool },
    /// A sender's plug, and where on the screen it is.
    Plug { sender: ObjectId, at: Point },
}

impl Viewer {
    pub fn apply(&mut self, command: Command) -> Outcome {
        self.session.camera.anchor = Anchor::Corner;
        let mut outcome = Outcome::default();
        let is_passing = command.only_moves_camera() || command.is_steering();
        if !is_passing && self.tools.walker.is_in_control() {
            self.undoably(Some(Gesture::Drive), |viewer| viewer.tools.walker.let_go(&mut viewer.session));
        }
        match command {
            Command::Undo | Command::Redo => self.carry_out(command, &mut outcome),
            _ if is_passing => self.carry_out(command, &mut outcome),
            _ => {
                let is_meant = undo::replaces_run(&command);
                let gesture = undo::gesture_of(&self.session.declared, &command);
                self.undoably(gesture, |viewer| viewer.carry_out(command, &mut outcome));
                self.undo.history.notice.take_if(|_| is_meant);
            }
        }
        // A walk has room for the transport's panels alone.
        if outcome.show_panel.as_ref().is_some_and(|panel| panel != tools::events::ID) {
            self.tools.walker.leave(&mut self.session);
            self.tell_tools();
        }
        outcome
    }

    pub(super) fn carry_out(&mut self, command: Command, outcome: &mut Outcome) {
        use Command::*;
        let session = &mut self.session;
        outcome.panels_changed |= !command.only_moves_camera() && !command.is_steering();
        outcome.overview_changed |= matches!(
            command,
            SetLayer { .. }
                | SetOption { .. }
                | Undo
                | Redo
                | Revisit { .. }
                | OpenScenarios { .. }
                | ChooseScenario { .. }
        );
        if matches!(command, Click { .. } | Select { .. } | SelectChannel { .. } | Deselect) {
            session.shown.pin = None;
        }
        let stride = session.run.stride;
        match command {
            Pan { .. } | Slide { .. } | Zoom { .. } | ZoomStep { .. } | Fit | LookAt { .. } => {
                move_camera(session, &command)
            }
            Space { command } => {
                if matches!(command, SpaceCommand::Enter | SpaceCommand::Leave) {
                    self.tools.walker.leave(session);
                }
                flight::apply(session, command)
            }
            Walk { command } => self.tools.walker.carry_out(session, command),
            Click { x, y } => self.click(Point::new(x, y), outcome),
            Grab { x, y } => self.grab(Point::new(x, y)),
            DragTo { x, y } => self.drag_to(Point::new(x, y)),
            Drop => {
                if let Some(Held::Plug { sender, at }) = self.held.take() {
                    match patching::connect(session, sender, at) {
                        Some(command) => self.carry_out(command, outcome),
                        None => outcome.error = patching::refusal(session, sender, at),
                    }
                }
            }
            Select { object } => {
                self.tools.walker.leave(session);
                plan::select_and_show(session, object);
                outcome.show_panel = Some(Panel::OBJECT.into());
            }
            SelectChannel { channel } => {
                plan::select_channel(session, channel);
                outcome.show_panel = Some(tools::channel::ID.into());
            }
            Deselect if self.tools.runner.awaits_click => self.tools.runner.awaits_click = false,
            Deselect => {
                session.shown.selection = None;
                session.shown.channel = None;
                session.shown.spot = None;
                session.set_option(WHY.key(), String::new());
            }
            SetLayer { layer, on } => {
                session.set_layer(layer, on);
                // The bounds can depend on the layers.
                plan::aim(session, session.camera.plan);
            }
            SetOption { key, value } if session.declared.scope(&key) == Scope::View => {
                plan::keeping_place(session, |session| session.set_option(&key, value))
            }
            SetOption { key, value } => session.set_option(&key, value),
            ShowPanel { panel } => outcome.show_panel = Some(panel),
            Act { .. } if session.playback().is_some_and(Playback::is_over) => outcome.error = Some(RUN_IS_OVER.into()),
            Act { action } => session.act(action),
            Configure { settings } => {
                session.run.settings = settings;
                session.replay();
            }
            PlayOrPause => {
                session.steer(!session.is_busy(), |run| if run.is_playing() { run.pause() } else { run.play() })
            }
            PlayOut => session.steer(false, Playback::play_out),
            SetSpeed { speed } => session.run.speed = if speed.is_finite() { speed.clamp(0.01, 100.0) } else { 1.0 },
            SetStride { stride } => session.run.stride = stride,
            StepForward => session.steer(true, |playback| playback.step_forward(stride)),
            StepBack => session.steer(true, |playback| playback.step_back(stride)),
            GoTo { frame, step } => {
                let position = Position { frame, step: step.unwrap_or(Position::AFTER_ALL) };
                session.steer(step.is_some(), |playback| playback.seek(position));
            }
            Reset => session.start_over(Vec::new()),
            ForScene { request } => {
                let meant = session.scene.interpret(&session.view(), &request);
                meant.into_iter().for_each(|command| self.carry_out(command, outcome));
            }
            Visit { source, then } => {
                let enter = session.space().map(|_| Space { command: SpaceCommand::Enter });
                outcome.visit = Some(self::Visit { source, then: Command::all(enter.into_iter().chain(then)) });
            }
            FollowRoute => {
                let route = self.tools.why.route_search().and_then(RouteSearch::route);
                if let Some(route) = route {
                    session.run.settings = why::wiring_alone(session);
                    session.start_over(route.actions.clone());
                    session.steer(false, |playback| playback.play_to(route.frame));
                }
            }
            Expect { index, expectation } => tests::set_expectation(session, index as usize, expectation),
            Retime { index, time } => {
                let tick = session.rules().clock().to_tick(time);
                let moved = session.expectations.get(index as usize).map(|&old| Expectation { tick, ..old });
                tests::set_expectation(session, index as usize, moved);
            }
            OpenScenarios { file, bytes } => match self.tools.tests.open(session, &file, &bytes) {
                Ok(()) => outcome.show_panel = Some(tests::ID.into()),
                Err(problem) => outcome.error = Some(problem.to_string()),
            },
            ChooseScenario { index } => self.tools.tests.choose(session, index as usize),
            Edit { edits } => session.edit(&edits),
            Undo | Redo => {
                let selection = session.shown.selection;
                self.undo_or_redo(matches!(command, Undo));
                outcome.show_panel = self.inspector().filter(|_| self.session.shown.selection != selection);
            }
            Revisit { link } => {
                self.revisit(&link);
                outcome.show_panel = self.inspector();
            }
            PickEarlierSave => outcome.pick_earlier_save = true,
            Walkthrough { command } => _ = self.tools.walkthrough.carry_out(session, command),
            ManageGameFiles => outcome.show_game_files = true,
            Pin { command } => {
                let pins_before = session.pins.len();
                pins::apply(session, command);
                outcome.focus_text = session.pins.len() > pins_before;
                outcome.show_panel = Some(pins::PANEL.into());
            }
            Copy { text } => outcome.clipboard = Some(text),
            Runner { command } => self.tools.runner.carry_out(session, command),
            Lesson { command } => self.apply_to_lesson(command, outcome),
            Teach { command } => self.teach(command, outcome),
            Export { name } => match self.download(&name).transpose() {
                Ok(download) => outcome.download = download,
                Err(problem) => outcome.error = Some(problem.to_string()),
            },
            All { commands } => commands.into_iter().for_each(|command| self.carry_out(command, outcome)),
        }
        self.tell_tools();
    }

    /// The panel for a selection that has come back. A lesson keeps its card in front.
    fn inspector(&self) -> Option<String> {
        let shown = &self.session.shown;
        let inspects = self.tools.lesson.is_none() && (shown.selection.is_some() || shown.channel.is_some());
        inspects.then(|| tools::composed::INSPECTOR.into())
    }

    fn click(&mut self, screen: Point, outcome: &mut Outcome) {
        if self.tools.runner.awaits_click {
            return self.tools.runner.put_at_click(&mut self.session, screen);
        }
        let lens = self.session.camera.lens();
        let on_plan =
            |pin: &crate::Pin| self.session.space().is_none().then(|| lens.project(self.session.drawn_at(pin.at)));
        if let Some(index) = pins::at(&self.session.pins, screen, &on_plan) {
            return self.carry_out(PinCommand::Show { index }.into(), outcome);
        }
        let is_again =
            self.session.shown.selection.is_some_and(|id| pointer::objects_at(&self.session, screen) == [id]);
        if let Some((_, offered)) = self.offered_click().filter(|_| is_again) {
            return self.carry_out(offered, outcome);
        }
        pointer::click(&mut self.session, screen);
        // An exercise has the selection's fields on its own card.
        if self.lesson_task().is_none() {
            outcome.show_panel = self.session.scene.panel_for_click(&self.session.view()).map(String::from);
        }
        pointer::click_in_space(&self.session, screen).into_iter().for_each(|command| self.carry_out(command, outcome));
    }

    fn grab(&mut self, screen: Point) {
        let object =
            || pointer::draggable_at(&self.session, screen).map(|object| Held::Object { object, has_moved: false });
        let plug = self.plug_at(screen).map(|sender| Held::Plug { sender, at: screen });
        self.held = plug.or_else(|| runner::grip(&self.session, screen).map(Held::Runner)).or_else(object);
    }

    pub(super) fn plug_at(&self, screen: Point) -> Option<ObjectId> {
        self.offers_plug().then(|| patching::plug_at(&self.session, screen)).flatten()
    }

    pub(super) fn pulled_plug(&self) -> Option<Point> {
        if let Some(Held::Plug { at, .. }) = self.held { Some(at) } else { None }
    }

    fn drag_to(&mut self, screen: Point) {
        match &mut self.held {
            Some(Held::Runner(offset)) => self.tools.runner.put_at(&mut self.session, screen, *offset),
            Some(Held::Object { object, has_moved }) => {
                *has_moved |= pointer::drag(&mut self.session, *object, screen, *has_moved)
            }
            Some(Held::Plug { at, .. }) => *at = screen,
            None => {}
        }
    }

    fn apply_to_lesson(&mut self, command: LessonCommand, outcome: &mut Outcome) {
        let Some(lesson) = &self.tools.lesson else { return };
        match command {
            LessonCommand::Turn { page } => {
                lesson.turn_to(&mut self.session, page as usize);
                outcome.show_panel = lesson.requested_panel(&self.session);
            }
            LessonCommand::Run => lesson.play_trial(&mut self.session),
            LessonCommand::Solve => {
                let solution = lesson.solution(&mut self.session);
                self.carry_out(solution, outcome);
            }
        }
    }
}
