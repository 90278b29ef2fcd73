//! Lets the runner be placed in a Sonic level, and gives the rules of a run there.

use std::rc::Rc;

use levelscope_run::{Event, GameSettings, Record, Simulation, Write};
use levelscope_runner::props::{Meeting, Props};
use levelscope_runner::{Arena, Bounds, Idle, Moves, Script, Surroundings, WithRunner};
use levelscope_scene::setting::Options;
use levelscope_scene::sheet::Item;
use levelscope_scene::view::View;
use levelscope_scene::{FieldWords, OBJECT_PHYSICS, Rules, Runnable, Validation};

use crate::arena::SonicArena;
use crate::buttons::world::start_sonic;
use crate::model::switches::Switches;
use crate::model::{Game, Level};
use crate::{SonicScene, buttons, props};

/// A run in which objects act on the runner, for a host that has no scene. The level must have its definitions.
pub fn run_with_objects(level: Level, surroundings: Surroundings, start: [i32; 2]) -> WithRunner {
    let switches = Rc::new(Switches::of(&level));
    let props = Rc::new(props::of(&level, &switches));
    let arena = SonicArena::new(level, switches.clone(), Some(props), surroundings);
    WithRunner::new(start_sonic(switches), Rc::new(arena), &Script { start, ..Script::default() })
}

impl SonicScene {
    /// The props, if the view's run has them.
    fn acting_props(&self, view: &View<'_>) -> Option<&Rc<Props>> {
        (view.get(&OBJECT_PHYSICS) == Some(true)).then_some(&self.props)
    }
}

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
        Rc::new(SonicArena::new(level, shown.buttons.switches.clone(), self.acting_props(&view).cloned(), surroundings))
    }

    fn shows_solidity(&self, view: &View<'_>) -> bool {
        !self.shown(view).solids().paths().is_empty()
    }

    fn start_position(&self) -> Option<[i32; 2]> {
        self.level.start_positions.first().map(|start| [start.x, start.y].map(i32::from))
    }

    fn place_in_new_run(&self, view: &View<'_>, [x, y]: [i32; 2]) -> [i32; 2] {
        let [right, down] = self.acting_props(view).and_then(|_| self.shown(view).way_back([x, y])).unwrap_or_default();
        [x + right, y + down]
    }

    fn borrowed_rules(&self, view: &View<'_>) -> Option<String> {
        match (self.level.game, self.acting_props(view).map_or(Moves::Sonic1, |props| props.moves)) {
            (Game::Sonic1, _) => None,
            (game, Moves::Sonic1) => Some(format!("The runner uses Sonic 1's rules, not those of {game}.")),
            (game, _) => Some(format!("The runner uses Sonic 1's rules, with the spin dash and top speed of {game}.")),
        }
    }

    fn omissions(&self, view: &View<'_>) -> &'static str {
        if self.acting_props(view).is_some() {
            "Blocks, platforms, springs, monitors and rings are an approximation of the game's code. Nothing hurts. \
             The runner passes through enemies and most of a zone's own machines, and an event says so."
        } else {
            "It meets terrain, path swappers, log bridges, buttons and what buttons operate. Springs, enemies and \
             other objects are not simulated, so it passes through them."
        }
    }

    fn rules_with_runner(&self) -> Option<&dyn Rules> {
        Some(self)
    }
}

impl Rules for SonicScene {
    fn start(&self, _options: &Options, _settings: &GameSettings) -> Box<dyn Simulation> {
        if self.buttons.are_any() { start_sonic(self.buttons.switches.clone()) } else { Box::new(Idle::default()) }
    }

    fn sentence(&self, view: &View<'_>, record: &Record, _writes: &[Write]) -> Item {
        let meeting = if let Event::Game(event) = &record.event { event.detail::<Meeting>() } else { None };
        Item::new(match meeting {
            Some(&meeting) => props::tell(&self.shown(view), meeting),
            None => self.buttons.tell(&record.event),
        })
    }

    fn caveat(&self, view: &View<'_>) -> Option<&'static str> {
        Some(if self.acting_props(view).is_some() { props::APPROXIMATION } else { buttons::APPROXIMATION })
    }
}

impl FieldWords for SonicScene {}

impl Validation for SonicScene {}
