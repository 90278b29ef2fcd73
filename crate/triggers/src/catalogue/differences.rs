//! Where the engine and its document differ on types and channels. Conditions list their own differences.

use levelscope_level::Field::*;

use super::Difference;
use super::difference::{always, only_if, remark};
use crate::blood::numbers::command;

pub const EXIT_TO_ANYWHERE: Difference = always("Channel 6 also works in maps without the modern features.");
pub const SECOND_START: Difference = remark("Channel 17 is a second, undocumented level-start channel.");
pub const ALL_PLAYERS: Difference = always("Channel 29 reaches all players, and 38 is an ordinary channel.");
pub const EIGHTH_PLAYER: Difference = always("Channel 37 is an ordinary channel. It does not reach player 8.");
pub const SECOND_REVISION: Difference = always(
    "In the undocumented second revision (channel 61), a condition with only \"going on\" set waits before its test.",
);

pub const SENDS_BOTH_WAYS: Difference = remark(
    "In a modern map, a sprite with a TX ID and neither \"going on\" nor \"going off\" gets both at level start.",
);
pub const SILENT_RELAY: Difference = only_if(
    |row| !row.is(TriggerOn) && !row.is(TriggerOff) && !row.is(TxId) && row[Command] != command::LINK.into(),
    "A random or sequential TX with neither \"going on\" nor \"going off\" sends nothing.",
);
pub const SEQUENCE_FROM_TOP: Difference = only_if(
    |row| row[Command] == command::OFF.into() && row.is(Data1) && !row.is(Data2) && !row.is(Data3) && row.is(Data4),
    "A sequential TX that sends Off over a range starts at the top of the range, not one below it.",
);

pub const TRACKING_IN_FRAMES: Difference = only_if(
    |row| row[BusyTime] > 1 || (row.is(BusyTime) && row.is(WaitTime)),
    "A tracking condition's busy time counts frames (30 a second), not ticks, and its wait time has no effect.",
);
pub const FLAGS_OF_LAST_CONDITION: Difference = only_if(
    |row| row[Hitag] & 3 != 0 && row.is(TxId),
    "In a chain, hi-tag flags 1 and 2 are taken from the last condition that ran. On the last link they fire once for \
     every link, and on earlier links they are lost.",
);
pub const SPREADS_UP_CHAIN: Difference = only_if(
    |row| (row.is(TriggerOnce) || row.is(Locked)) && !row.is(BusyTime),
    "Lock, Unlock and one-shot spread up a chain of conditions until it forks.",
);
pub const RESTORE_SWAPS: Difference =
    only_if(|row| row[Command] == 102, "Command 102 swaps the focus with the saved object; 101 only copies it.");

pub const ERASES_POWER_UPS: Difference = only_if(
    |row| row[Command] == 70 && matches!(row[Data2], 0 | 5),
    "Player control 70 with data2 0 also clears power-ups, and with 5 it clears only those.",
);
pub const SHORT_SECONDS: Difference =
    only_if(|row| row[Command] == 74 && row.is(Data3), "Player control 74 counts 100 ticks to a second, not 120.");
pub const REVIVES: Difference =
    only_if(|row| row[Command] == 100, "Player control 100, which is undocumented, revives a dead player.");

pub const TELEPORT_NEEDS_PLAYER: Difference = only_if(
    |row| !row.is(Data1) && !row.is(TxId) && row.is(RxId),
    "A teleport target with data1 0 and no TX ID does nothing. It does not fetch the player who caused the event.",
);
pub const INTERVAL_IN_TENTHS: Difference = only_if(
    |row| row.is(BusyTime),
    "Animation spawners, effect generators and missile generators count busy time in tenths of a second, not 120ths.",
);
pub const SPAWN_WAKES: Difference =
    only_if(|row| row[Hitag] & 3 == 1, "An enemy spawner's hi-tag flag 1 also wakes the new enemy.");
pub const DRIPS_NOT_SENT: Difference =
    only_if(|row| row.is(TxId), "A drip generator with a TX ID makes no drips at its receivers.");

pub const VISIBILITY_CAPPED: Difference = only_if(
    |row| row.is(TxId) && (235..=255).contains(&row[Data2]),
    "A properties changer caps a sector's visibility at 234, not 255.",
);
pub const NEGATIVE_DATA_SKIPPED: Difference = only_if(
    |row| row[Hitag] & 1 == 0 && [Data1, Data2, Data3].iter().any(|&field| row[field] < -1),
    "A data changer skips every negative value, not just -1.",
);
pub const DAMAGE_IN_EIGHTHS: Difference = only_if(
    |row| row[Hitag] & 1 != 0 && row.is(Data3),
    "With hi-tag flag 1 a damager takes off data3 / 8 hit points, not data3.",
);
pub const COUNTER_CLAMPS: Difference =
    always("Inc-Dec brings the receiver's value into its range and steps from there. It does not start from data2.");
pub const SLOPE_STEPS: Difference = only_if(
    |row| row[Hitag] & 1 == 0 && row.is(Data2),
    "Slope percentages step by 327, so 100 gives 32700, not 32767.",
);
