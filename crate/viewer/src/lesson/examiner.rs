//! The one interface to a lesson's trials and solutions, whether the level has triggers or steps by frames.

use levelscope_level::ObjectId;
use levelscope_level::spelling::suggestion_or_list;
use levelscope_run::ActionKind;
use levelscope_scene::{Command, Scene};

use super::Cast;
use super::stepped::Stepped;
use super::trial::{Plan, Report, Step};
use super::wired::Wired;
use crate::Viewer;
use crate::lesson::model::{Fix, Line};

pub(crate) trait Examiner {
    /// What `@do VERB OBJECT` comes to in a run of the triggers, if the level has those.
    fn action(&self, verb: &str, target: ObjectId) -> Result<Option<ActionKind>, String>;

    /// What `@expect OBJECT: NAME = VALUE` comes to.
    fn expectation(&self, object: ObjectId, name: &str, value: i32) -> Result<Step, String>;

    /// Why a fix does not fit the level, if it does not.
    fn check(&self, viewer: &Viewer, cast: &Cast, fix: &Fix) -> Result<(), String>;

    /// What makes those of the fixes that fit.
    fn solution(&self, viewer: &Viewer, cast: &Cast, fixes: &[Line<Fix>]) -> Command;

    /// A report for each plan, on the level as the user has changed it and with these fixes.
    fn try_out(&self, viewer: &Viewer, cast: &Cast, plans: &[Plan], fixes: &[Line<Fix>]) -> Vec<Report>;

    /// Whether the user has changed nothing that a trial depends on.
    fn is_as_given(&self, viewer: &Viewer) -> bool;

    /// Plays a trial for the user to watch.
    fn play(&self, viewer: &mut Viewer, plan: Plan);
}

pub(super) fn unknown_verb(verb: &str, verbs: &[&str]) -> String {
    format!("“{verb}” is not something to do{}", suggestion_or_list(verb, verbs))
}

pub(super) fn of(scene: &dyn Scene) -> &'static dyn Examiner {
    if scene.stepper().is_some() { &Stepped } else { &Wired }
}
