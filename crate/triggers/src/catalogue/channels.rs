//! The channels below 100, which the game itself sends or listens on.

use super::Difference;
use super::differences::*;

#[derive(Debug)]
pub struct SystemChannel {
    pub id: u16,
    /// `None` for a channel that only the modern-features document gives a meaning.
    pub name: Option<&'static str>,
    pub summary: &'static str,
    /// Whether the channel is special only in modern maps.
    pub modern: bool,
    pub difference: Option<Difference>,
}

const fn original(id: u16, name: &'static str, summary: &'static str) -> SystemChannel {
    SystemChannel { id, name: Some(name), summary, modern: false, difference: None }
}

const fn modern(id: u16, name: &'static str, summary: &'static str) -> SystemChannel {
    SystemChannel { modern: true, ..original(id, name, summary) }
}

const fn player(id: u16, name: &'static str) -> SystemChannel {
    modern(id, name, "Reaches that player's sprite.")
}

const fn bombs(id: u16, name: &'static str) -> SystemChannel {
    original(id, name, "Reaches only things. That player's detonator sends here.")
}

const fn ordinary(id: u16) -> SystemChannel {
    SystemChannel { name: None, ..modern(id, "", "An ordinary channel.") }
}

impl SystemChannel {
    const fn differs(self, difference: Difference) -> Self {
        Self { difference: Some(difference), ..self }
    }
}

#[rustfmt::skip]
pub static CHANNELS: &[SystemChannel] = &[
    original(1, "total secrets", "A numbered command sets how many secrets the level has."),
    original(2, "secret found", "Command #0 counts a secret; a higher number counts a super secret."),
    original(3, "message", "A numbered command shows that message from the episode's INI file."),
    original(4, "level exit", "Ends the level."),
    original(5, "secret exit", "Ends the level and goes to the secret one."),
    original(6, "exit to level", "A numbered command ends the level and goes to that one, counted from 0.")
        .differs(EXIT_TO_ANYWHERE),
    original(7, "level start", "The game sends On when the level starts."),
    original(8, "match start", "The game sends On at the start of a BloodBath or Teams game."),
    original(9, "co-op start", "The game sends On at the start of a co-operative game."),
    original(10, "teams start", "The game sends On at the start of a Teams game."),
    original(15, "team 1 death", "The game sends Toggle when a player of team 1, or a lone player, dies."),
    original(16, "team 2 death", "The game sends Toggle when a player of team 2 dies."),
    modern(17, "NBlood level start", "NBlood sends On when the level starts, after channel 7.")
        .differs(SECOND_START),
    modern(18, "Raze level start", "Raze sends On when the level starts. NBlood and Levelscope do not."),
    modern(29, "all players", "Reaches every player's sprite.")
        .differs(ALL_PLAYERS),
    player(30, "player 1"), player(31, "player 2"), player(32, "player 3"), player(33, "player 4"),
    player(34, "player 5"), player(35, "player 6"), player(36, "player 7"),
    ordinary(37).differs(EIGHTH_PLAYER),
    ordinary(38).differs(ALL_PLAYERS),
    modern(50, "event causer", "Reaches the sprite that set the chain of events off."),
    original(60, "modern features", "A sprite with this RX and TX ID and command 100 turns the modern features on."),
    original(61, "modern features 2", "The same for their second revision.").differs(SECOND_REVISION),
    original(80, "blue flag captured", "Reaches only items. The game sends On when the flag is captured."),
    original(81, "red flag captured", "Reaches only items. The game sends On when the flag is captured."),
    bombs(90, "player 1's bombs"), bombs(91, "player 2's bombs"), bombs(92, "player 3's bombs"),
    bombs(93, "player 4's bombs"), bombs(94, "player 5's bombs"), bombs(95, "player 6's bombs"),
    bombs(96, "player 7's bombs"), bombs(97, "player 8's bombs"),
];

pub fn system_channel(id: u16) -> Option<&'static SystemChannel> {
    CHANNELS.iter().find(|channel| channel.id == id)
}

/// "level exit" for 4; `None` for a channel that the game gives no meaning.
pub fn channel_name(id: u16) -> Option<&'static str> {
    system_channel(id)?.name
}
