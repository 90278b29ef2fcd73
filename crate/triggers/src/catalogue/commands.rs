//! The commands that a message can carry.

use super::{Names, Support};

/// Commands from here up carry a number: 64 is 0, 65 is 1, and so on.
pub const FIRST_NUMBERED: u8 = 64;

#[derive(Debug)]
pub struct Command {
    pub id: u8,
    pub name: &'static str,
    pub summary: &'static str,
    pub modern: bool,
    /// Whether only the engine sends the command, and mappers do not choose it.
    pub internal: bool,
}

impl Command {
    pub fn support(&self) -> Support {
        Support::of_command(self.id)
    }
}

const fn original(id: u8, name: &'static str, summary: &'static str) -> Command {
    Command { id, name, summary, modern: false, internal: false }
}

const fn modern(id: u8, name: &'static str, summary: &'static str) -> Command {
    Command { modern: true, ..original(id, name, summary) }
}

const fn internal(id: u8, name: &'static str, summary: &'static str) -> Command {
    Command { internal: true, ..original(id, name, summary) }
}

pub static COMMANDS: &[Command] = &[
    original(0, "Off", "Turns the receiver Off."),
    original(1, "On", "Turns the receiver On."),
    original(2, "State", "Sends On if the sender is On, and Off if it is Off."),
    original(3, "Toggle", "Turns the receiver to its other state."),
    original(4, "Not State", "Sends Off if the sender is On, and On if it is Off."),
    original(5, "Link", "Makes the receiver follow the sender's motion. From a changer: changes it and no more."),
    original(6, "Lock", "Makes the receiver ignore everything but Unlock and Toggle Lock."),
    original(7, "Unlock", "Undoes Lock."),
    original(8, "Toggle Lock", "Locks the receiver if it is unlocked, and unlocks it if it is locked."),
    original(9, "Stop at Off", "Stops a sector that goes back and forth when it next reaches Off."),
    original(10, "Stop at On", "Stops a sector that goes back and forth when it next reaches On."),
    original(11, "Stop at Next", "Stops a sector that goes back and forth at whichever end comes next."),
    internal(12, "Count", "Makes a counter sector count its sprites again."),
    modern(13, "Pause", "Stops a moving sector where it is."),
    modern(14, "Continue", "Lets a paused sector move on."),
    modern(15, "Set Dude Flags", "Copies the sender's Patrol, Deaf, Blind, Alarm and Stealth flags to the receiver."),
    modern(16, "Cancel Timers", "Drops every timer that is waiting for the receiver."),
    internal(21, "Repeat", "A generator's own timer."),
    internal(30, "Push", "A sprite is pushed."),
    internal(31, "Hit", "A sprite is shot or hit."),
    internal(32, "Pickup", "An item is picked up."),
    internal(33, "Touch", "A sprite is touched."),
    internal(34, "Sight", "A sprite sees the player, or is seen."),
    internal(35, "Proximity", "Someone comes near a sprite."),
    internal(36, "Explode", "A sprite is caught in an explosion."),
    internal(40, "Push", "A sector is pushed."),
    internal(41, "Hit", "A sector is shot."),
    internal(42, "Enter", "Someone enters a sector."),
    internal(43, "Exit", "Someone leaves a sector."),
    internal(50, "Push", "A wall is pushed."),
    internal(51, "Hit", "A wall is shot."),
    internal(52, "Touch", "A wall is touched."),
    Command { modern: true, ..internal(53, "Apply", "A changer or generator applies its effect to the receiver.") },
];

/// What a Player control sprite does, by its own command or by a numbered one that it receives.
pub const PLAYER_CONTROLS: Names = &[
    (5, "gives its wiring and data to the player's sprite"),
    (64, "changes the player's race"),
    (65, "sets the player's speed and jump height"),
    (66, "starts a screen effect"),
    (67, "plays a QAV animation"),
    (68, "stops a QAV animation"),
    (69, "makes the player look up or down"),
    (70, "takes things from the player"),
    (71, "gives a weapon or ammo"),
    (72, "uses a pack item"),
    (73, "turns the player"),
    (74, "sets the time of a power-up"),
    (100, "revives a dead player"),
];

pub fn command(id: u8) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.id == id)
}

/// "On", "Toggle Lock"; a numbered command reads as its number, "#2" for 66.
pub fn command_name(id: u8) -> String {
    match (command(id), id.checked_sub(FIRST_NUMBERED)) {
        (Some(command), _) => command.name.to_owned(),
        (None, Some(number)) => format!("#{number}"),
        (None, None) => format!("command {id}"),
    }
}

/// A command in a sentence, where an editor's "#2" would say nothing to a stranger.
pub fn command_words(id: u8) -> String {
    command_name(id).replace('#', "Number ")
}
