//! The layer of what the player can get to from the moment that is shown.

use levelscope_level::slices::Task;
use levelscope_render::{Colour, DisplayList, Lens};
use levelscope_scene::sheet::{Block, LegendEntry, Panel};
use levelscope_scene::view::View;
use levelscope_scene::walkthrough::Reach;

use crate::session::{Change, REACHABLE, Session};
use crate::tools::Tool;

const NOW: Colour = Colour::rgb(0x19b36b);
const LATER: Colour = Colour::rgb(0x9a6bff);

#[derive(Default)]
pub struct Reachable {
    /// The last answer. It stays in sight while a newer one is worked out.
    reach: Reach,
    /// The frame that `reach` is for, or will be.
    frame: Option<u32>,
    is_stale: bool,
    task: Option<Task<Reach>>,
}

impl Reachable {
    pub fn draw(&self, session: &Session, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
        if view.shows(REACHABLE.id) {
            session.scene.tint(view, lens, &self.reach.later, LATER.with_alpha(70), out);
            session.scene.tint(view, lens, &self.reach.now, NOW.with_alpha(120), out);
        }
    }

    pub fn legend(view: &View<'_>) -> Option<Vec<LegendEntry>> {
        let entry =
            |(label, colour): (_, Colour)| LegendEntry { label, colours: vec![colour.to_string()], outline: None };
        view.shows(REACHABLE.id).then(|| [("Reachable now", NOW), ("After a key or a switch", LATER)].map(entry).into())
    }
}

impl Tool for Reachable {
    fn id(&self) -> &'static str {
        REACHABLE.id
    }

    fn panel(&self, _session: &Session) -> Option<Panel> {
        None
    }

    fn sheet(&self, _session: &Session) -> Vec<Block> {
        Vec::new()
    }

    fn changed(&mut self, session: &Session, change: Change) {
        let is_on = session.shown.layers.contains(REACHABLE.id) && session.scene.walkthroughs().is_some();
        let frame = session.playback().filter(|_| is_on).map(|playback| playback.position().frame);
        if std::mem::replace(&mut self.frame, frame) != frame || change != Change::Shown {
            self.is_stale = is_on;
        }
    }

    fn is_busy(&self) -> bool {
        self.is_stale || self.task.is_some()
    }

    /// A search that has begun is finished, since the first also reads the map's terrain.
    fn advance(&mut self, session: &Session, has_time: &mut dyn FnMut() -> bool) -> bool {
        if self.task.is_none() && std::mem::take(&mut self.is_stale) {
            let both = session.scene.walkthroughs().zip(session.playback());
            self.task = both.map(|(level, playback)| level.reach(&session.run.settings, playback.frame_end()));
        }
        let Some(reach) = self.task.as_mut().and_then(|task| task.advance(has_time)) else { return false };
        (self.reach, self.task) = (reach, None);
        true
    }
}
