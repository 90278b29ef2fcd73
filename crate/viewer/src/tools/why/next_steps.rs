//! The buttons under an answer: set the chain off, skip a wait, or try the level without it.

use levelscope_analysis::why_not::{Cause, Verdict};
use levelscope_level::{Edit, Field, ObjectId, Slots};
use levelscope_run::ActionKind;
use levelscope_run::playback::Position;
use levelscope_scene::Command;
use levelscope_scene::sheet::{Control, Icon};

use super::story::Story;
use crate::record_line::seconds;

/// A tenth of a second. With a wait of 0 a switch would never spring back, and so never send.
const SHORTEST_WAIT: i32 = 1;
/// Enough for the shortest wait to pass.
const FRAMES_TO_SEE_IT: u32 = 4;

impl Story<'_> {
    /// `due` is the frame of the timer that the verdict waits for.
    pub(super) fn next_steps(&self, verdict: &Verdict, due: Option<u32>) -> Vec<Control> {
        let session = self.session;
        let Position { frame, step } = self.playback.position();
        let go_to = |frame| Command::GoTo { frame, step: None };
        if let Some(due) = due {
            let skip = Control::button(format!("Skip to {}", seconds(session.rules().clock(), due)), go_to(due));
            let trial = self.shorter_wait(verdict.object).map(|edit| {
                let command = Command::all([Command::Edit { edits: vec![edit] }, go_to(frame + FRAMES_TO_SEE_IT)]);
                Control::button("Try it with no wait", command).with_icon(Icon::Try)
            });
            return [skip.with_icon(Icon::Skip)].into_iter().chain(trial).collect();
        }
        let onward = match verdict.cause {
            Cause::UnderWay if step != Position::AFTER_ALL => {
                Some(Control::button("Finish the frame", go_to(frame)).with_icon(Icon::Skip))
            }
            Cause::UnderWay => Some(Control::button("Play on", Command::PlayOut).with_icon(Icon::Play)),
            _ => None,
        };
        // The object's own buttons are just above.
        self.starter(verdict).filter(|_| verdict.object != self.object).into_iter().chain(onward).collect()
    }

    pub(super) fn starter(&self, verdict: &Verdict) -> Option<Control> {
        let action = verdict.action.clone()?;
        let verb = if matches!(action, ActionKind::Push { .. }) { "Push" } else { "Set off" };
        let label = format!("{verb} {}", self.session.name(action.target().unwrap_or(verdict.object)));
        Some(Control::button(label, Command::act(action)).with_icon(Icon::Hand))
    }

    /// Gives the player the key that the verdict misses.
    pub(super) fn key_button(&self, verdict: &Verdict) -> Option<Control> {
        let objects = self.playback.objects();
        let key =
            verdict.tested_key.or((verdict.cause == Cause::Key).then(|| objects.get(verdict.object, Field::Key)))?;
        let is_held = objects.row(self.playback.simulation().acting_player()).is(Slots::KEYS.get(key)?);
        let helps = key != 0 && !is_held && self.playback.end().is_none();
        helps.then(|| Control::button("Take the key", Command::act(ActionKind::GiveKey { key: key as u8 })))
    }

    fn shorter_wait(&self, object: ObjectId) -> Option<Edit> {
        let stored = self.session.edits.in_file().and(self.session.scene.editor()?.stored())?.row(object);
        let is_on = self.playback.objects().row(object).is(Field::State);
        let waits = [Field::WaitTime, if is_on { Field::WaitTimeA } else { Field::WaitTimeB }];
        let field = waits.into_iter().find(|&field| stored[field] > SHORTEST_WAIT)?;
        Some(Edit { object, field, value: SHORTEST_WAIT })
    }
}
