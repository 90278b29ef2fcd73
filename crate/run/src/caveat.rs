//! Where the engine differs from the modern-features document. A run follows the engine.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Caveat {
    /// Channel 29 reaches all players, and 38 is an ordinary channel.
    AllPlayersChannel,
    /// Channel 37 is an ordinary channel, not player 8.
    EighthPlayerChannel,
    /// Channel 6 ends the level in a map that is not modern.
    CustomExitInClassicMap,
    /// In the second modern revision, a condition with only "going on" waits before it tests.
    WaitsBeforeTesting,
    /// A sprite with a TX ID and neither "going on" nor "going off" gets both.
    SendsBothWays,
    /// A random or sequential TX with neither "going on" nor "going off" sends nothing.
    SilentRelay,
    /// A tracking condition's `busy_time` counts frames, and its `wait_time` does nothing.
    TrackingCountsFrames,
    /// After its send, a condition acts on the flags, command and focus of the last condition that ran.
    FlagsOfLastCondition,
    /// Lock, Unlock and one-shot spread up a chain of conditions until it forks.
    SpreadsUpChain,
    /// Command 102 swaps the focus with its saved slot, but 101 only copies.
    RestoreSwaps,
    /// This condition's number is undocumented, or its test differs from the document's.
    ConditionDiffers(i32),
    /// Player Control 74 counts 100 ticks to a second.
    PowerupSeconds,
    /// A teleport target with no TX ID and `data1` 0 does nothing.
    TeleportNeedsPlayer,
    /// A sequential TX that sends Off over a range starts at the top of it.
    SequenceStartsAtTop,
    /// The `busy_time` of a SEQ spawner, effect generator or missile generator is in tenths of a second.
    IntervalInTenths,
    /// A data changer skips every negative value, not only -1.
    NegativeDataSkipped,
    /// A sector's visibility stops at 234.
    VisibilityCapped,
    /// Slope percentages step by 327.
    SlopeSteps,
    /// Inc-Dec clamps its target into range and then steps. It does not start from the minimum.
    CounterClamps,
    /// With flag 1 a damager takes `data3 / 8` hit points.
    DamageInEighths,
    /// A dude spawn's flag 1 also activates the enemy.
    SpawnActivates,
    /// Player Control 70 clears power-ups with `data2` 0 or 5.
    ErasesPowerups,
    /// Command 100 makes Player Control revive a dead player.
    RevivesPlayer,
    /// A drip generator with a TX ID makes nothing drip at its receivers.
    DripsNotSent,
}
