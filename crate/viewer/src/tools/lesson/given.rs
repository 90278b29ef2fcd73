//! The level as a lesson gives it: with the changes of its `@set` lines made, as if the file had them.

use std::rc::Rc;

use levelscope_run::GameSettings;
use levelscope_scene::setting::Options;
use levelscope_scene::view::View;
use levelscope_scene::{Command, Scene};

use super::ObjectNames;
use super::trial_run::Setup;
use crate::lesson::{Fix, Line};

/// Also returns an error for each line that does not fit the level.
pub fn given(scene: Rc<dyn Scene>, changes: &[Line<Fix>]) -> (Rc<dyn Scene>, Vec<Line<String>>) {
    if changes.is_empty() {
        return (scene, Vec::new());
    }
    let names = ObjectNames::of(&*scene, &View::bare(None));
    let mut setup = Setup { scene, options: Options::new(), settings: GameSettings::default() };
    let error = |Line { number, says }: &Line<Fix>| match setup.command_of(&names, says) {
        Ok(Command::Edit { .. }) => None,
        Ok(_) => Some(Line { number: *number, says: "this kind of level cannot be given with changes".into() }),
        Err(says) => Some(Line { number: *number, says }),
    };
    let errors = changes.iter().filter_map(error).collect();
    setup.fix(&names, changes);
    (setup.scene, errors)
}
