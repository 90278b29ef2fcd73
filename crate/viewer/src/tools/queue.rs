//! The Queue panel: the timers that are waiting.

use levelscope_run::{TICKS_PER_SECOND, tick_of_frame};
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Dock, Item, Panel};
use levelscope_scene::text;

use crate::phrasing::ROWS_PER_PAGE;
use crate::session::Session;
use crate::tools::Tool;

const ID: &str = "queue";
static PAGE: Setting<usize> = Setting::draft("_queue.page", 0);

pub struct Queue;

impl Tool for Queue {
    fn id(&self) -> &'static str {
        ID
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let timers = session.playback()?.simulation().timers().len();
        (timers > 0).then(|| Panel::new(ID, "Waiting", Dock::Transport).counting(timers))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let (Some(playback), Some(wiring)) = (&session.run.playback, session.scene.wiring()) else { return Vec::new() };
        let now = tick_of_frame(playback.position().frame);
        let timers = playback.simulation().timers();
        let (shown, pager) = session.view().page(&PAGE, timers.len(), ROWS_PER_PAGE);
        let items = timers[shown].iter().map(|timer| {
            let seconds = f64::from(timer.due.saturating_sub(now)) / f64::from(TICKS_PER_SECOND);
            let line =
                text![session.mention(timer.object), format!(" will get {}", wiring.command_name(timer.command))];
            Item { margin: format!("in {seconds:.2} s").into(), ..Item::new(line) }
        });
        let when = Block::hint("Timers that are waiting at this step.");
        [when, Block::List { items: items.collect() }].into_iter().chain(pager).collect()
    }
}
