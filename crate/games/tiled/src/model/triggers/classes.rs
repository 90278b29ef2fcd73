//! The classes that a map's objects can have. The reader, the panels, the Tiled project and the reference all use this.

use levelscope_level::Field;
use levelscope_level::Field::*;
use levelscope_level::spelling::is_same;
use levelscope_triggers::blood::numbers::{sector, sprite};
use levelscope_triggers::catalogue::{Category, Names};
use levelscope_triggers::devices::types;

use super::setting::{COLOURS, OPERATORS, Reading as R, Setting};
use Category::{Changer, Condition, Decoration, Door, Generator, Lift, Marker, Relay, Switch, Teleporter, Thing, Trap};

#[derive(Debug)]
pub struct Class {
    pub name: &'static str,
    /// The class's type in the trigger machine.
    pub type_id: i32,
    pub category: Category,
    pub summary: &'static str,
    /// The size given to an object that is only a point.
    pub size: [i32; 2],
    /// Groups of settings that many classes share.
    shared: &'static [&'static [Setting]],
    /// The class's own settings, which override shared ones of the same name.
    pub own: &'static [Setting],
    /// Field values that every object of the class has.
    pub(super) fixed: &'static [(Field, i32)],
}

impl Class {
    pub fn named(name: &str) -> Option<&'static Self> {
        CLASSES.iter().find(|class| is_same(class.name, name))
    }

    pub fn settings(&self) -> impl Iterator<Item = &'static Setting> + use<> {
        let own = self.own;
        let shared = self.shared.iter().copied().flatten().chain(LOOK);
        shared.filter(move |setting| own.iter().all(|other| other.name != setting.name)).chain(own)
    }

    const fn sized(self, size: [i32; 2]) -> Self {
        Self { size, ..self }
    }

    const fn with(self, own: &'static [Setting]) -> Self {
        Self { own, ..self }
    }

    const fn holds(self, fixed: &'static [(Field, i32)]) -> Self {
        Self { fixed, ..self }
    }
}

const fn class(
    name: &'static str,
    type_id: i32,
    category: Category,
    shared: &'static [&'static [Setting]],
    summary: &'static str,
) -> Class {
    Class { name, type_id, category, summary, size: [24, 24], shared, own: &[], fixed: &[] }
}

const fn setting(name: &'static str, reading: R, default: &'static str, meaning: &'static str) -> Setting {
    Setting { name, reading, default, meaning }
}

const fn or(setting: Setting, default: &'static str) -> Setting {
    Setting { default, ..setting }
}

const fn number(name: &'static str, field: Field, default: &'static str, meaning: &'static str) -> Setting {
    setting(name, R::Number(field, i16::MIN as i32, i16::MAX as i32), default, meaning)
}

const fn flag(name: &'static str, field: Field, meaning: &'static str) -> Setting {
    setting(name, R::Flag(field), "false", meaning)
}

const fn tenths(name: &'static str, field: Field, default: &'static str, meaning: &'static str) -> Setting {
    setting(name, R::Seconds(field, 10), default, meaning)
}

pub(super) const COLOUR_LIST: &str = "Colour";
const STATES: Names = &[(0, "off"), (1, "on")];
const NEEDED_KEYS: Names =
    &[(0, "none"), COLOURS[0], COLOURS[1], COLOURS[2], COLOURS[3], COLOURS[4], COLOURS[5], COLOURS[6]];
const NEW_COLOURS: Names =
    &[(-1, "unchanged"), COLOURS[0], COLOURS[1], COLOURS[2], COLOURS[3], COLOURS[4], COLOURS[5], COLOURS[6]];
const EASINGS: Names = &[(0, "both"), (1, "none"), (2, "off"), (3, "on")];
const ENDINGS: Names = &[(0, "turn off"), (1, "stay on"), (2, "go back"), (3, "start again")];

const RX: Setting = setting("rx", R::Channel(RxId), "", "The channel that it listens on");
const TX: Setting = setting("tx", R::Channel(TxId), "", "The channel that it sends on");
const COMMAND: Setting = setting("command", R::Command, "State", "What it sends");
const SEND: Setting = setting("send", R::Occasion, "both", "Whether it sends when going On, going Off, both or never");
const STATE: Setting = setting("state", R::Word(State, "State", STATES), "off", "Its state at level start");
const LOCKED: Setting = flag("locked", Locked, "It ignores all but Unlock and Toggle Lock");
const ONCE: Setting = flag("once", TriggerOnce, "One-shot: the player can set it off once. Messages still reach it");
const PUSH: Setting = flag("push", Push, "A push, or the runner's touch, sets it off");
const COLOUR: Setting = setting("colour", R::Word(Pal, COLOUR_LIST, COLOURS), "yellow", "Its colour");
const ENTER: Setting = flag("enter", Enter, "Stepping on it sets it off");
const ENTERED: Setting = setting("enter", R::Flag(Enter), "true", "It turns On when the player enters");
const TIME: Setting = tenths("time", BusyTimeA, "1", "Seconds from Off to On");
const DISTANCE: Setting = setting("distance", R::Distance, "0", "How far it moves; 0 is its own size");
const PUSHED: Setting = or(PUSH, "true");
const LINKED: Setting = Setting { meaning: "What it sends besides its effect; Link is nothing", ..or(COMMAND, "Link") };
const AT_PLAYER: Setting = or(TX, "player 1");
const SHOT_AND_DATUM: &[Setting] = &[ONCE, BY_HAND[3], DATUM];

const LOOK: &[Setting] = &[
    setting("label", R::Label, "true", "Its name is written beside it"),
    setting("on_tile", R::OnTile, "-1", "For a tile object: the id of the tile that it shows while On"),
];
const LISTENS: &[Setting] = &[RX, LOCKED];
const SENDS: &[Setting] = &[TX, COMMAND, SEND];
const RESTS: &[Setting] = &[
    STATE,
    setting("rest", R::Word(RestState, "State", STATES), "off", "The state that `wait` takes it back to"),
    tenths("wait", WaitTime, "0", "Seconds until it goes back to rest; 0 is never"),
];
const BY_HAND: &[Setting] = &[
    PUSH,
    setting("key", R::Word(Key, "NeededKey", NEEDED_KEYS), "none", "A push needs this key. With one, `push` is true"),
    ONCE,
    flag("decoupled", Decoupled, "When the player sets it off, it sends and does not change"),
];
const DATA: &[Setting] = &[
    number("data1", Data1, "0", "A number for changers to set and conditions to test"),
    number("data2", Data2, "0", "Another"),
    number("data3", Data3, "0", "Another"),
    number("data4", Data4, "0", "Another"),
];
/// The only data field of a door, a lift or an area.
const DATUM: Setting = number("data1", Data, "0", "A number for changers to set and conditions to test");
const TIMED: &[Setting] = &[
    STATE,
    TIME,
    tenths("time_back", BusyTimeB, "0", "Seconds from On to Off; 0 is the same as `time`"),
    tenths("wait", WaitTimeA, "0", "Seconds until it goes back from On; 0 is never"),
    tenths("wait_off", WaitTimeB, "0", "Seconds until it goes back from Off; 0 is never"),
    flag("interruptible", Interruptable, "Toggle turns it round while it moves"),
];
const MOVES: &[Setting] = &[
    setting("move", R::Direction, "up", "Which way it goes from Off to On"),
    DISTANCE,
    setting("to", R::Destination, "0", "In place of those two: the object that it goes to, or a polyline to follow"),
    setting("ease", R::Word(BusyWaveA, "Ease", EASINGS), "both", "The ends at which it slows down"),
    ENTER,
];
const TEST: &[Setting] = &[
    TX,
    Setting { reading: R::IfCommand, ..or(COMMAND, "On") },
    setting("test", R::Test, "always", "What it asks"),
    setting("is", R::Word(Cstat, "Operator", OPERATORS), "equal", "How it compares"),
    setting("value", R::Operand(Data2), "", "What it compares with"),
    setting("up_to", R::Operand(Data3), "", "The high end, for `between`"),
    setting("object", R::Sought, "0", "What `find object` finds"),
    tenths("wait", WaitTime, "0", "Seconds between a true test and sending"),
    setting("wait_first", R::WaitsFirst, "false", "It waits before the test instead"),
    setting("every", R::Seconds(BusyTime, 30), "0", "Tracking: seconds between tests of its senders; 0 is never"),
    Setting { meaning: "It passes only once", ..ONCE },
    setting("once_per_result", R::Option(4), "false", "It sends once, until the result changes"),
    setting("trigger_focus", R::Option(1), "false", "It also triggers the object in focus"),
    setting("trigger_first", R::Option(2), "false", "It also triggers the chain's first object"),
    setting("swap_holding", R::Option(8), "false", "It swaps which object it keeps in focus while it waits"),
];
const CHOOSES: &[Setting] = &[
    setting("channels", R::Channels, "", "Up to four, as `a, b, c`, or a range, as `101-108`"),
    Setting { meaning: "What it sends. With Link it redirects a changer's effect", ..or(COMMAND, "Toggle") },
    SEND,
];

const GADGET: &[&[Setting]] = &[LISTENS, SENDS, RESTS, BY_HAND, &[COLOUR], DATA];
const BARE_GADGET: &[&[Setting]] = &[LISTENS, SENDS, RESTS, BY_HAND];
const MOVER: &[&[Setting]] = &[LISTENS, SENDS, TIMED, MOVES, BY_HAND, &[COLOUR, DATUM]];
const CHANGER: &[&[Setting]] = &[LISTENS, &[TX, LINKED, SEND], RESTS, BY_HAND];
const ACTOR: &[&[Setting]] = &[LISTENS, &[AT_PLAYER, LINKED], BY_HAND];
const SENDS_ON: (Field, i32) = (TriggerOn, 1);
const SENDS_BOTH: &[(Field, i32)] = &[SENDS_ON, (TriggerOff, 1)];

pub static CLASSES: &[Class] = &[
    class("Switch", sprite::TOGGLE_SWITCH, Switch, GADGET, "Turns On and Off by turns.")
        .with(&[PUSHED, or(COLOUR, "orange")]),
    class("Button", sprite::ONE_WAY_SWITCH, Switch, GADGET, "A one-way switch: only its wait or a command resets it.")
        .with(&[PUSHED, or(COLOUR, "red")])
        .sized([24, 16]),
    class(
        "Combination",
        sprite::COMBINATION_SWITCH,
        Switch,
        BARE_GADGET,
        "Steps through its positions, and is On only at the right one.",
    )
    .with(&[
        PUSHED,
        or(COLOUR, "green"),
        number("position", Data1, "0", "Where it stands, from 0. This is its data1"),
        number("answer", Data2, "1", "The right position"),
        number("positions", Data3, "4", "How many it has"),
    ]),
    class("Padlock", sprite::PADLOCK, Switch, GADGET, "A switch that works once.").with(&[PUSHED, or(ONCE, "true")]),
    class(
        "Key",
        sprite::FIRST_KEY,
        Category::Key,
        &[&[TX, or(COMMAND, "On")]],
        "Is picked up by touch, and then sends.",
    )
    .with(&[setting("key", R::KeyColour, "yellow", "Which key it is")])
    .holds(&[SENDS_ON, (Pickup, 1)]),
    class("Door", types::DOOR, Door, MOVER, "Is solid, and slides open. On is open.")
        .with(&[or(COLOUR, "orange")])
        .sized([16, 64]),
    class("Lift", types::LIFT, Lift, MOVER, "A platform that carries the runner.")
        .with(&[or(COLOUR, "green"), or(TIME, "2"), or(DISTANCE, "64")])
        .sized([64, 12]),
    class("Wall", types::WALL, Thing, GADGET, "Is solid until it turns On.").with(&[or(COLOUR, "red")]).sized([32, 64]),
    class("Area", types::AREA, Marker, &[LISTENS, SENDS, TIMED, SHOT_AND_DATUM], "Feels the player.")
        .with(&[
            or(COLOUR, "blue"),
            or(TIME, "0"),
            ENTERED,
            setting("leave", R::Flag(Exit), "true", "It turns Off when the player leaves"),
        ])
        .sized([48, 48]),
    class("Exit", types::EXIT, Category::Start, &[LISTENS], "Ends the level when it turns On.")
        .with(&[or(COLOUR, "green"), ENTERED])
        .holds(&[SENDS_ON, (TxId, 4), (Command, 1)])
        .sized([32, 48]),
    class("Secret", types::SECRET, Marker, &[LISTENS], "Counts a secret when it first turns On.")
        .with(&[or(COLOUR, "purple"), ENTERED])
        .holds(&[SENDS_ON, (TxId, 2), (Command, 64)])
        .sized([48, 48]),
    class(
        "Teleporter",
        sector::TELEPORT,
        Teleporter,
        &[LISTENS, &[ONCE]],
        "Takes whoever enters it to another object.",
    )
    .with(&[or(COLOUR, "purple"), setting("to", R::Destination, "0", "The object that it leads to")])
    .holds(&[(Enter, 1)])
    .sized([32, 48]),
    class("Lamp", types::LAMP, Decoration, GADGET, "Shines while it is On."),
    class("Display", types::DISPLAY, Decoration, GADGET, "Shows its data1.")
        .with(&[or(COLOUR, "green")])
        .sized([36, 24]),
    class("Message", types::MESSAGE, Decoration, GADGET, "Shows its text while it is On.")
        .with(&[or(COLOUR, "white"), setting("text", R::Text, "", "What it says")]),
    class("Relay", types::RELAY, Relay, GADGET, "Switches, and so passes a message on.").with(&[or(COLOUR, "blue")]),
    class("Generator", sprite::TRIGGER_GENERATOR, Generator, BARE_GADGET, "Sends again and again while it is On.")
        .with(&[
            or(COMMAND, "Toggle"),
            or(SEND, "never"),
            tenths("every", BusyTime, "1", "Seconds between its messages"),
            tenths("spread", Data1, "0", "Give or take this many seconds, at random"),
        ]),
    class(
        "RandomTx",
        sprite::RANDOM_TX,
        Relay,
        &[LISTENS, CHOOSES, BY_HAND],
        "Sends on one of its channels, at random.",
    ),
    class(
        "SequentialTx",
        sprite::SEQUENTIAL_TX,
        Relay,
        &[LISTENS, CHOOSES, BY_HAND],
        "Sends on each of its channels in turn.",
    )
    .with(&[setting("all", R::Option(1), "false", "It sends on all of them at once")]),
    class("If", sprite::IF, Condition, &[LISTENS, TEST], "Sends if its test is true."),
    class("IfNot", sprite::IF_NOT, Condition, &[LISTENS, TEST], "Sends if its test is false."),
    class("DataChanger", sprite::DATA_CHANGER, Changer, CHANGER, "Sets its receivers' data.").with(&[
        number("data1", Data1, "-1", "Their new data1; -1 leaves it"),
        number("data2", Data2, "-1", "Their new data2"),
        number("data3", Data3, "-1", "Their new data3"),
        number("data4", Data4, "-1", "Their new data4"),
    ]),
    class(
        "Counter",
        sprite::INC_DEC,
        Changer,
        &[LISTENS, &[TX, LINKED], RESTS, BY_HAND],
        "Steps its receivers' data from one number towards another, for each On.",
    )
    .with(&[
        setting("field", R::Number(Data1, 1, 4321), "1", "Which data fields, a digit each"),
        number("from", Data2, "0", "Where it starts"),
        number("to", Data3, "9", "Where it ends"),
        number("step", Data4, "1", "By how much"),
        setting("every", R::Seconds(BusyTime, 120), "0", "Seconds between steps while it is On; 0 is one step"),
        setting("end", R::Word(Hitag, "Ending", ENDINGS), "turn off", "What it does at the end"),
    ]),
    class("PictureChanger", sprite::PICTURE_CHANGER, Changer, CHANGER, "Sets its receivers' colour or tile.")
        .with(&[
            setting("new_colour", R::Word(Data3, "NewColour", NEW_COLOURS), "unchanged", "Their new colour"),
            number("new_tile", Data1, "-1", "The id of their new tile, in their own tileset; -1 leaves it"),
        ])
        .holds(&[(Data2, -1), (Data4, -1)]),
    class("Resizer", sprite::SIZE_CHANGER, Changer, CHANGER, "Sets the size of its receivers, other than movers.")
        .with(&[
            setting("width", R::Number(Data1, -1, 255), "-1", "In percent of their own; -1 leaves it"),
            setting("height", R::Number(Data2, -1, 255), "-1", "The same"),
        ])
        .holds(&[(Data3, -1), (Data4, -1)]),
    class("Destination", sprite::TELEPORT_TARGET, Teleporter, ACTOR, "Brings the player, or its receivers, to itself.")
        .holds(SENDS_BOTH),
    class("Damager", sprite::DAMAGER, Trap, ACTOR, "Hurts the player. With `push` it is spikes.")
        .with(&[setting("damage", R::Number(Data3, 0, 100), "100", "Of the player's 100 health")])
        .sized([32, 16]),
    class("Launcher", sprite::VELOCITY_CHANGER, Changer, ACTOR, "Sets the runner's speed. With `push` it is a spring.")
        .with(&[
            or(COLOUR, "red"),
            setting("x_speed", R::Number(Data1, -16, 16), "0", "Pixels a frame to the right; 0 leaves it"),
            setting("y_speed", R::Number(Data2, -16, 16), "-10", "Pixels a frame downwards; 0 leaves it"),
        ])
        .sized([28, 16]),
];
