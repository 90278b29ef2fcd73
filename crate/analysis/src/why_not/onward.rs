//! What keeps an object's own message from going anywhere.

use levelscope_level::ObjectId;
use levelscope_triggers::blood::numbers::{channel, command};

use super::{Cause, Query, Verdict};
use crate::circuit::Part;
use crate::words::{Word, words};

impl Query<'_> {
    pub(super) fn onward(&self, part: &Part) -> Option<Verdict> {
        let &first = part.channels.first()?;
        self.never_sends(part).or_else(|| self.in_vain(part, first)).or_else(|| self.stray_number(part, first))
    }

    fn in_vain(&self, part: &Part, first: u16) -> Option<Verdict> {
        let needs_number = matches!(part.channels[..], [channel::SECRET_TOTAL..=channel::MESSAGE | channel::EXIT_TO]);
        let why = match self.sure_command(part.id) {
            _ if self.is_unheard(part) => "nothing listens on it",
            Some(..command::NUMBERED) if needs_number => "that takes only a command with a number",
            _ => return None,
        };
        let message = words![part.id, " sends on ", Word::Channel(first), ", but ", why];
        Some(Verdict::new(Cause::Channel, part.id, message).fixed_by(self.likely_receiver(part, &|_| true)))
    }

    /// Flags a numbered command that looks meant for a game channel. Only the game and modern objects read the number.
    fn stray_number(&self, part: &Part, first: u16) -> Option<Verdict> {
        let sent = self.sure_command(part.id).filter(|&sent| sent >= command::NUMBERED)?;
        let why = match first {
            channel::SECRET_TOTAL if sent == command::NUMBERED => "which sets the total of secrets to 0",
            channel::EXIT | channel::SECRET_EXIT => "which ends the level whatever the number",
            channel::EXIT_TO if sent == command::NUMBERED && !self.circuit.is_modern => "which goes to level 1",
            channel::SECRET_TOTAL..=channel::EXIT_TO => return None,
            _ if self.circuit.is_modern => return None,
            _ => "where nothing reads the number",
        };
        let fix = self.likely_receiver(part, &|receiver| receiver == ObjectId::GAME)?;
        let message = words![part.id, " sends ", Word::Command(sent), " on ", Word::Channel(first), ", ", why];
        Some(Verdict::new(Cause::Channel, part.id, message).fixed_by(Some(fix)))
    }
}
