//! Lets the runner be placed in a Sonic level.

use std::rc::Rc;

use levelscope_runner::{Arena, Bounds, Surroundings};
use levelscope_scene::Runnable;
use levelscope_scene::view::View;

use crate::SonicScene;
use crate::arena::SonicArena;
use crate::model::{Game, Level};

impl Runnable for SonicScene {
    fn arena(&self, view: &View<'_>) -> Rc<dyn Arena> {
        // The layout as it is before any switch has changed it.
        let view = View { run: None, ..*view };
        let shown = self.shown(&view);
        let surroundings = Surroundings {
            bounds: Bounds::of_terrain(shown.terrain()),
            wrap: shown.wrap(),
            water: shown.water_height().map(i32::from),
        };
        let level = Level { terrain: shown.terrain().clone(), ..shown.level.clone() };
        Rc::new(SonicArena::new(level, shown.buttons.switches.clone(), surroundings))
    }

    fn start_position(&self) -> Option<[i32; 2]> {
        self.level.start_positions.first().map(|start| [start.x, start.y].map(i32::from))
    }

    fn borrowed_rules(&self) -> Option<String> {
        let game = self.level.game;
        (game != Game::Sonic1).then(|| format!("The runner uses Sonic 1's rules, not those of {game}."))
    }

    fn omissions(&self) -> &'static str {
        "It meets terrain, path swappers, log bridges, buttons and what buttons operate. Springs, enemies and other \
         objects are not simulated, so it passes through them."
    }
}
