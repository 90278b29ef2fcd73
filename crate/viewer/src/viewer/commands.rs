//! Carrying out what the user asks.

use levelscope_render::{Camera, Point, Vec2};
use levelscope_run::playback::{Playback, Position};
use levelscope_scene::sheet::Panel;
use levelscope_scene::{Command, Download, LevelRef, SpaceOrder};
use serde::Serialize;
use ts_rs::TS;

use super::{Anchor, Viewer, undo};
use crate::options::Scope;
use crate::runner::Pace;
use crate::{panels, pins};

const RUN_IS_OVER: &str = "The run ends in this frame, so nothing can follow. Step back to an earlier one, or reset.";

/// What the page has to do after a command, besides drawing again.
#[derive(Debug, Default, Serialize, TS)]
pub struct Outcome {
    /// False if only the camera moved.
    pub panels_changed: bool,
    pub overview_changed: bool,
    pub show_panel: Option<String>,
    /// The focus goes to the last text box of that panel.
    pub focus_text: bool,
    pub show_game_files: bool,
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

impl Viewer {
    pub fn apply(&mut self, command: Command) -> Outcome {
        self.anchor = Anchor::Corner;
        let mut outcome = Outcome::default();
        match command {
            Command::Undo | Command::Redo => self.carry_out(command, &mut outcome),
            _ if command.only_moves_camera() => self.carry_out(command, &mut outcome),
            _ => {
                let is_meant = undo::replaces_run(&command);
                self.undoably(undo::gesture_of(&command), |viewer| viewer.carry_out(command, &mut outcome));
                self.history.notice.take_if(|_| is_meant);
            }
        }
        outcome
    }

    pub(super) fn carry_out(&mut self, command: Command, outcome: &mut Outcome) {
        use Command::*;
        let command = self.translate_for_stepper(&command).unwrap_or(command);
        let only_moves = command.only_moves_camera();
        outcome.panels_changed |= !only_moves;
        if only_moves && self.move_eye(&command).is_some() {
            return;
        }
        outcome.overview_changed |=
            matches!(command, SetLayer { .. } | SetOption { .. } | Undo | Redo | Revisit { .. });
        let stride = self.stride;
        match command {
            Pan { dx, dy } | Slide { dx, dy } => self.pan(Vec2::new(dx, dy)),
            Space { order } => self.order_space(order),
            Zoom { factor, x, y } => self.zoom_about(factor, Point::new(x, y)),
            ZoomStep { closer } => self.zoom_step(closer),
            Fit => self.fit(),
            LookAt { x, y } => self.aim(Camera { centre: Point::new(x, y), ..self.camera }),
            Click { x, y } if self.driver.awaits_click => self.put_runner_at_click(Point::new(x, y)),
            Click { x, y } => {
                let is_again = self.selection.is_some_and(|id| self.objects_at(Point::new(x, y)) == [id]);
                if let Some((_, offered)) = self.offered_click().filter(|_| is_again) {
                    return self.carry_out(offered, outcome);
                }
                self.click(Point::new(x, y));
                outcome.show_panel = self.scene.panel_for_click(&self.view()).map(String::from);
                if let Some(command) = self.click_in_space(Point::new(x, y)) {
                    self.carry_out(command, outcome);
                }
            }
            Grab { x, y } => {
                self.driver.grip = self.runner_grip(Point::new(x, y));
                self.held = self.draggable_at(Point::new(x, y)).map(|object| (object, false));
            }
            DragTo { x, y } if self.space().is_some() => match self.drag_in_space(Point::new(x, y)) {
                Some(Act { action }) => self.drag_by(action),
                Some(command) => self.carry_out(command, outcome),
                None => {}
            },
            DragTo { x, y } => match self.driver.grip {
                Some(grip) => self.put_runner_at(Point::new(x, y), grip),
                None => self.drag_to(Point::new(x, y)),
            },
            Select { object } => {
                self.select_and_show(object);
                outcome.show_panel = Some(Panel::OBJECT.into());
            }
            SelectChannel { channel } => {
                self.select_channel(channel);
                outcome.show_panel = Some(panels::CHANNEL.into());
            }
            Deselect => (self.selection, self.channel, self.spot) = (None, None, None),
            SetLayer { layer, on } => {
                self.set_layer(layer, on);
                // The bounds can depend on the layers.
                self.aim(self.camera);
            }
            SetOption { key, value } => self.set_option(key, value),
            ShowPanel { panel } => outcome.show_panel = Some(panel),
            Act { .. } if self.playback.as_ref().is_some_and(Playback::is_over) => {
                outcome.error = Some(RUN_IS_OVER.into())
            }
            Act { action } => {
                self.forget_why();
                self.steer(false, |playback| playback.act(action));
            }
            Configure { settings } => {
                self.settings = settings;
                self.replay();
            }
            PlayOrPause => self.steer(!self.is_busy(), |run| if run.is_playing() { run.pause() } else { run.play() }),
            PlayOut => self.steer(false, Playback::play_out),
            SetSpeed { speed } => self.speed = if speed.is_finite() { speed.clamp(0.01, 100.0) } else { 1.0 },
            SetStride { stride } => self.stride = stride,
            StepForward => self.steer(true, |playback| playback.step_forward(stride)),
            StepBack => self.steer(true, |playback| playback.step_back(stride)),
            GoTo { frame, step } => {
                let position = Position { frame, step: step.unwrap_or(Position::AFTER_ALL) };
                self.steer(step.is_some(), |playback| playback.seek(position));
            }
            Reset => self.start_over(Vec::new()),
            Order { .. } => {}
            Visit { source, then } => {
                let enter = self.space().map(|_| Space { order: SpaceOrder::Enter });
                outcome.visit =
                    Some(self::Visit { source, then: All { commands: enter.into_iter().chain(then).collect() } });
            }
            FollowRoute => self.follow_route(),
            Expect { index, expectation } => {
                self.tests.set(index as usize, expectation);
                self.review_tests();
            }
            OpenScenarios { file, bytes } => match self.open_scenarios(&file, &bytes) {
                Ok(()) => outcome.show_panel = Some(panels::TESTS.into()),
                Err(problem) => outcome.error = Some(problem.to_string()),
            },
            ChooseScenario { index } => self.choose_scenario(index as usize),
            Edit { edits } => self.edit(&edits),
            Undo => self.undo_or_redo(true),
            Redo => self.undo_or_redo(false),
            Revisit { link } => self.revisit(&link),
            ManageGameFiles => outcome.show_game_files = true,
            Pin { order } => {
                let pins_before = self.pins.len();
                self.order_pin(order);
                outcome.focus_text = self.pins.len() > pins_before;
                outcome.show_panel = Some(pins::PANEL.into());
            }
            Copy { text } => outcome.clipboard = Some(text),
            Runner { order } => self.order_runner(order),
            Lesson { order } => self.order_lesson(order, outcome),
            Export { name } => match self.download(&name).transpose() {
                Ok(download) => outcome.download = download,
                Err(problem) => outcome.error = Some(problem.to_string()),
            },
            All { commands } => commands.into_iter().for_each(|command| self.carry_out(command, outcome)),
        }
    }

    pub(super) fn set_layer(&mut self, layer: String, on: bool) {
        if on {
            self.layers.insert(layer);
        } else {
            self.layers.remove(&layer);
        }
    }

    fn set_option(&mut self, key: String, value: String) {
        let scope = Scope::of(&key);
        if self.scene.stepper().is_some() && !matches!(scope, Scope::Draft | Scope::Time) {
            self.forget_trials();
        }
        if value.is_empty() {
            self.options.remove(&key);
        } else {
            self.options.insert(key, value);
        }
        self.apply_options();
        self.run_moved();
        if scope == Scope::Course {
            self.refresh_runner();
        }
    }

    /// `follows` brings the step into view once the run gets there.
    pub(super) fn steer(&mut self, follows: bool, change: impl FnOnce(&mut Playback)) {
        let Some(playback) = &mut self.playback else { return };
        self.driver.set_pace(Pace::Paused);
        change(playback);
        // A step within the frame needs no waiting, and a quick second one must start from it.
        playback.advance(0.0, &mut || false);
        self.follows_step = follows;
        self.run_moved();
    }
}
