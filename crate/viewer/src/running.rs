//! Starting a run of any level: by its own rules, and with the runner if that is in it.

use levelscope_run::{GameSettings, Record, Simulation, Write};
use levelscope_runner::{Idle, Script, WithRunner};
use levelscope_scene::setting::Options;
use levelscope_scene::sheet::Item;
use levelscope_scene::view::View;
use levelscope_scene::{FieldWords, Rules, Scene, Validation};

/// The rules of a level in which only the runner moves.
struct NoRules;

impl Rules for NoRules {
    fn start(&self, _options: &Options, _settings: &GameSettings) -> Box<dyn Simulation> {
        Box::new(Idle::default())
    }

    fn sentence(&self, _view: &View<'_>, _record: &Record, _writes: &[Write]) -> Item {
        Item::default()
    }
}

impl FieldWords for NoRules {}

impl Validation for NoRules {}

pub fn rules_of(scene: &dyn Scene) -> &dyn Rules {
    scene.rules().or_else(|| scene.runnable()?.rules_with_runner()).unwrap_or(&NoRules)
}

/// Starts a new run. The caller must add the script's keys to the run's inputs.
pub fn start_run(
    scene: &dyn Scene,
    options: &Options,
    settings: &GameSettings,
    script: Option<&Script>,
) -> Box<dyn Simulation> {
    let start = rules_of(scene).start(options, settings);
    match script.zip(scene.runnable()) {
        Some((script, level)) => Box::new(WithRunner::new(start, level.arena(&View::set_up(options)), script)),
        None => start,
    }
}
