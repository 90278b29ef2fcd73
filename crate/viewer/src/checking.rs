//! Checking the layers and settings that a lesson, a scenario or the command line names.

use levelscope_level::spelling::suggestion_or_list;
use levelscope_run::playback::Playback;
use levelscope_scene::Scene;
use levelscope_scene::setting::checks::number;
use levelscope_scene::setting::{AnySetting, Declared, Value};
use levelscope_scene::subject::Subject;
use levelscope_scene::view::View;
use levelscope_triggers::CHANNELS;

use crate::scenario::Fit;
use crate::session::Session;
use crate::tools;

pub fn check_name(noun: &str, typed: &str, known: &[&str]) -> Result<(), String> {
    if known.contains(&typed) { Ok(()) } else { Err(unknown(noun, typed, known)) }
}

fn unknown(noun: &str, typed: &str, known: &[&str]) -> String {
    let choices = if known.is_empty() { String::new() } else { suggestion_or_list(typed, known) };
    format!("the level has no {noun} “{typed}”{choices}")
}

pub fn check_layer(session: &Session, id: &str) -> Result<(), String> {
    check_name(
        "layer",
        id,
        &Vec::from_iter(session.layers().iter().chain(&session.scene.idle_layers()).map(|layer| layer.id)),
    )
}

/// Checks an option against the settings of the scene and of its tools.
pub fn check_option(session: &Session, view: &View<'_>, key: &str, text: &str) -> Result<(), String> {
    let of_tools = Declared(tools::settings_for(&*session.scene));
    let offered = Declared([session.scene.settings(), &of_tools.0].concat());
    check_setting(&*session.scene, &offered, view, key, text)?;
    of_tools.find(key).map_or(Ok(()), |setting| check_subjects(session, setting, key, text)).map_err(refusal(key, text))
}

/// Empty text stands for the default.
pub fn check_setting(
    scene: &dyn Scene,
    offered: &Declared,
    view: &View<'_>,
    key: &str,
    text: &str,
) -> Result<(), String> {
    let keys = Vec::from_iter(offered.0.iter().map(|setting| &*setting.declaration().key));
    let setting = offered.find(key).ok_or_else(|| unknown("option", key, &keys))?;
    if text.is_empty() {
        return Ok(());
    }
    setting.check(text).and_then(|()| scene.check_setting(view, key, text)).map_err(refusal(key, text))
}

fn refusal(key: &str, text: &str) -> impl FnOnce(String) -> String {
    move |choices| format!("“{key}” cannot be “{text}”{choices}")
}

/// Checks that the level has the objects and channels that a setting names.
fn check_subjects(session: &Session, setting: &dyn AnySetting, key: &str, text: &str) -> Result<(), String> {
    let Some(start) = session.playback().map(Playback::start) else { return Ok(()) };
    let mut subjects = Vec::new();
    setting.renumber(key, text, &mut |subject| {
        subjects.push(subject);
        Some(subject)
    });
    let fit = Fit::new(&*session.scene, &session.shown.options, start.objects());
    subjects.into_iter().try_for_each(|subject| match subject {
        Subject::Channel(_) if session.scene.wiring().is_none() => Err(": the level has no channels".into()),
        Subject::Channel(channel) => number(&channel.text(), 0..=CHANNELS - 1),
        Subject::Object(object) => fit.object(object).map_err(|problem| format!(": {problem}")),
    })
}
