//! The Waiting panel: the timers that are waiting.

use levelscope_run::playback::Position;
use levelscope_run::{TICKS_PER_SECOND, frame_of_tick, tick_of_frame};
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Dock, Item, Mark, Panel};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};

use crate::phrasing::ROWS_PER_PAGE;
use crate::record_line::time_link;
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
        let frame = playback.position().frame;
        let now = tick_of_frame(frame);
        let timers = playback.simulation().timers();
        let (shown, pager) = session.view().page(&PAGE, timers.len(), ROWS_PER_PAGE);
        let items = timers[shown].iter().map(|timer| {
            let seconds = f64::from(timer.due.saturating_sub(now)) / f64::from(TICKS_PER_SECOND);
            let command = Text::toned(Tone::Strong, wiring.command_name(timer.command));
            let due = Position::after(frame_of_tick(timer.due).max(frame + 1));
            Item {
                margin: time_link(session.rules().clock(), due),
                mark: Some(Mark::Waiting),
                aside: Text::toned(Tone::Muted, format!("in {seconds:.2} s")),
                ..Item::new(text![session.mention(timer.object), " will get ", command])
            }
        });
        [Block::List { items: items.collect() }].into_iter().chain(pager).collect()
    }
}
