//! All that is asked of a map for one goal, allowing for sprites whose size is not known.
//!
//! A run takes such a sprite to be 64 pixels square. Many are larger, and then make a step or a bridge. So where the
//! first planner finds no way, a second is asked that takes them to be twice that.

use levelscope_level::Field::{Picnum, Statnum};
use levelscope_level::ObjectKind;
use levelscope_level::slices::Progress;
use levelscope_run::GameSettings;
use levelscope_triggers::blood::numbers::status;
use levelscope_triggers::blood::{Map, Tile};

use crate::answer::*;
use crate::{Goal, Planner};

pub const LARGER_TILE: Tile = Tile { width: 128, height: 128, x_offset: 0, y_offset: 0 };

/// What is done next, once there is a way to show.
#[derive(Clone, Copy)]
pub enum Phase {
    Playing,
    LookingForTraps,
}

pub struct Examination<'a> {
    map: &'a Map,
    settings: GameSettings,
    planner: Planner,
    /// It is made when it is first needed.
    second: Option<Planner>,
}

impl<'a> Examination<'a> {
    pub async fn new(map: &'a Map, settings: &GameSettings, progress: Progress) -> Self {
        Self { map, settings: settings.clone(), planner: Planner::new(map, settings, progress).await, second: None }
    }

    /// The way and its traps. `tell` gets the way as it stands before each later phase.
    pub async fn way(
        &mut self,
        goal: Goal,
        plays: bool,
        progress: Progress,
        tell: &mut dyn FnMut(Phase, &Walkthrough),
    ) -> (Walkthrough, Vec<Trap>) {
        let mut way = self.plan(goal, progress.part(0.0, 0.3)).await;
        if plays && way.verdict == Verdict::Planned {
            tell(Phase::Playing, &way);
            way = self.planner.play(goal, progress.part(0.3, 0.7)).await.unwrap_or(way);
        }
        tell(Phase::LookingForTraps, &way);
        let found = self.planner.traps_and_victims(goal, progress.part(0.7, 0.9)).await;
        let (mut traps, count, progress) = (Vec::new(), found.len(), progress.part(0.9, 1.0));
        for (index, (trap, victim)) in found.into_iter().enumerate() {
            let progress = progress.nth(index, count);
            let is_refuted = match self.second_opinion(progress.part(0.0, 0.5)).await {
                Some(second) => second.refutes(&trap, &victim, goal, progress.part(0.5, 1.0)).await,
                None => false,
            };
            traps.extend((!is_refuted).then_some(trap));
        }
        (way, traps)
    }

    /// The keys, secrets and items that no way leads to, at either size.
    pub async fn unreachable(&mut self, progress: Progress) -> Vec<Unreachable> {
        let mut lost = self.planner.unreachable(progress.part(0.0, 0.4)).await;
        if !lost.is_empty()
            && let Some(second) = self.second_opinion(progress.part(0.4, 0.6)).await
        {
            let still_lost = second.unreachable(progress.part(0.6, 1.0)).await;
            lost.retain(|one| still_lost.iter().any(|other| other.object == one.object));
        }
        lost
    }

    /// Whether no way leads to the exit, at either size. It is quicker than a search, and may overlook a dead end.
    pub async fn lacks_exit(&mut self, progress: Progress) -> bool {
        if !self.planner.lacks_exit(progress.part(0.0, 0.4)).await {
            return false;
        }
        match self.second_opinion(progress.part(0.4, 0.6)).await {
            Some(second) => second.lacks_exit(progress.part(0.6, 1.0)).await,
            None => true,
        }
    }

    async fn plan(&mut self, goal: Goal, progress: Progress) -> Walkthrough {
        let way = self.planner.plan(goal, progress.part(0.0, 0.7)).await;
        if let Verdict::NotFound(Doubt::SpriteSize(_)) = way.verdict
            && let Some(second) = self.second_opinion(progress.part(0.7, 0.8)).await
            && let other @ Walkthrough { verdict: Verdict::Planned, .. } =
                second.plan(goal, progress.part(0.8, 1.0)).await
        {
            return Walkthrough { verdict: Verdict::Guessed, ..other };
        }
        way
    }

    /// `None` if the size of every sprite is known.
    async fn second_opinion(&mut self, progress: Progress) -> Option<&mut Planner> {
        if self.second.is_none() {
            let (objects, known) = (&self.map.objects, &self.map.side.art.tiles);
            let mut tiles = known.clone();
            for row in objects.ids(ObjectKind::Sprite).map(|id| objects.row(id)) {
                if !matches!(row[Statnum], status::DUDE | status::ITEM) {
                    tiles.0.entry(row[Picnum]).or_insert(LARGER_TILE);
                }
            }
            if tiles != *known {
                self.second = Some(Planner::with_tiles(self.map, &self.settings, &tiles, progress).await);
            }
        }
        self.second.as_mut()
    }
}
