//! The lessons' levels. Each is a meadow with a scene for each part of its lesson, far enough apart to be seen alone.

use super::draft::{self, ObjectLayer, TileLayer};
use super::tileset::*;

const GROUND: i32 = 14;
const HEIGHT: i32 = 24;
const SCENE_WIDTH: i32 = 24;
/// Where a scene's own columns begin.
const MARGIN: f64 = 6.0;
/// A button that springs back at once, and sends only as it goes down.
const TAP: &str = "wait=0.3; send=on";

struct Meadow {
    size: [i32; 2],
    behind: TileLayer,
    ground: TileLayer,
    objects: ObjectLayer,
    scene: i32,
}

impl Meadow {
    fn new(scenes: i32) -> Self {
        let size = [scenes * SCENE_WIDTH, HEIGHT];
        let mut ground = TileLayer::new("name=\"Ground\"", true, size);
        ground.fill(GRASS, 0..size[0], GROUND..GROUND + 1);
        ground.fill(SOIL, 0..size[0], GROUND + 1..HEIGHT);
        let mut behind = TileLayer::new("name=\"Behind\"", false, size);
        for left in (0..scenes).map(|scene| scene * SCENE_WIDTH) {
            for (piece, column) in [(TREE, 0), (DAISIES, 4), (POPPIES, 20), (PINE, 21)] {
                behind.stand(piece, [left + column, GROUND]);
            }
            behind.put(CLOUD, [left + 2, 3]);
            behind.put(SMALL_CLOUD, [left + 17, 4]);
        }
        Self { size, behind, ground, objects: ObjectLayer::default(), scene: 0 }
    }

    /// `at` is the column in the scene, and the height above the grass. `properties` is as in "rx=gate; time=2".
    fn add(&mut self, class: &str, name: &str, at: [f64; 2], properties: &str) -> u32 {
        let size = match class {
            "Door" => [0.75, 3.0],
            "Lift" => [2.0, 0.5],
            "Area" | "Exit" => [1.5, 2.0],
            "Start" => [1.0, 1.25],
            _ => [1.0, 1.0],
        };
        self.add_sized(class, name, at, size, properties)
    }

    fn add_sized(&mut self, class: &str, name: &str, at: [f64; 2], size: [f64; 2], properties: &str) -> u32 {
        let left = f64::from(self.scene * SCENE_WIDTH) + MARGIN + at[0];
        let top = f64::from(GROUND) - at[1] - size[1];
        self.objects.add(class, name, [left, top, size[0], size[1]], &pairs(properties))
    }

    fn tap(&mut self, name: &str, column: f64, properties: &str) -> u32 {
        self.add("Button", name, [column, 0.0], &format!("{TAP}; {properties}"))
    }

    fn next_scene(&mut self) {
        self.scene += 1;
    }

    fn tmx(self) -> String {
        draft::tmx(self.size, "../tiles", &[], &[self.behind, self.ground], &self.objects)
    }
}

type Populate = fn(&mut Meadow);

fn pairs(properties: &str) -> Vec<(&str, &str)> {
    properties.split("; ").filter_map(|pair| pair.split_once('=')).collect()
}

/// Each level, with the name that it shares with its lesson.
pub fn levels() -> Vec<(&'static str, String)> {
    let meadows: [(&str, i32, Populate); 14] = [
        ("channels", 3, channels),
        ("commands", 3, commands),
        ("times", 3, times),
        ("locks", 4, locks),
        ("relays", 3, relays),
        ("choosing", 4, choosing),
        ("conditions", 3, conditions),
        ("chains", 2, chains),
        ("tracking", 2, tracking),
        ("causer", 2, causer),
        ("tiles", 4, tiles),
        ("solidity", 3, solidity),
        ("byte", 1, byte),
        ("sandbox", 1, sandbox),
    ];
    let level = |(name, scenes, populate): (&'static str, i32, Populate)| {
        let mut meadow = Meadow::new(scenes);
        populate(&mut meadow);
        (name, meadow.tmx())
    };
    meadows.into_iter().map(level).chain([("shaft", shaft())]).collect()
}

fn channels(it: &mut Meadow) {
    it.add("Switch", "Switch", [1.0, 0.0], "tx=light");
    it.add("Lamp", "Lamp", [9.0, 3.0], "rx=light");
    it.next_scene();
    it.add("Switch", "Lever", [1.0, 0.0], "tx=porch");
    it.add("Lamp", "Red lamp", [5.0, 4.0], "rx=porch; colour=red");
    it.add("Lamp", "Green lamp", [4.5, 0.0], "rx=garden; colour=green");
    it.add("Lamp", "Blue lamp", [10.0, 2.0], "rx=porch; colour=blue");
    it.next_scene();
    it.add("Switch", "Gate switch", [1.0, 0.0], "tx=gate");
    it.add("Door", "Gate", [9.0, 0.0], "rx=door");
}

fn commands(it: &mut Meadow) {
    for (name, column, colour, command) in
        [("On button", 0.0, "green", "On"), ("Off button", 4.5, "red", "Off"), ("Toggle button", 9.0, "blue", "Toggle")]
    {
        it.tap(name, column, &format!("tx=light; command={command}; colour={colour}"));
    }
    it.add("Lamp", "Lamp", [4.5, 4.5], "rx=light");
    it.next_scene();
    it.add("Switch", "Switch", [1.0, 0.0], "tx=pair");
    it.add("Lamp", "Dark lamp", [6.0, 4.0], "rx=pair");
    it.add("Lamp", "Lit lamp", [10.0, 2.0], "rx=pair; state=on");
    it.next_scene();
    it.add("Switch", "Downstairs", [0.0, 0.0], "tx=hall");
    it.add("Switch", "Upstairs", [10.0, 2.0], "tx=hall");
    it.ground.fill(PLANK, 63..66, GROUND - 2..GROUND - 1);
    it.add("Lamp", "Hall light", [5.0, 4.5], "rx=hall");
}

fn times(it: &mut Meadow) {
    it.add("Switch", "Switch", [0.0, 0.0], "tx=door; command=Toggle");
    it.add("Door", "Slow door", [5.0, 0.0], "rx=door; tx=arrived; time=2");
    it.add("Lamp", "Lamp", [10.0, 3.0], "rx=arrived");
    it.next_scene();
    it.add("Button", "Timer button", [1.0, 0.0], "tx=stairs; wait=2");
    it.add("Lamp", "Stair light", [9.0, 3.0], "rx=stairs");
    it.next_scene();
    it.tap("Gate button", 0.0, "tx=gate; command=On");
    it.add("Door", "Gate", [11.0, 0.0], "rx=gate; time=0.3; wait=0.2");
    it.add("Area", "Finish", [13.0, 0.0], "leave=false; colour=green");
}

fn locks(it: &mut Meadow) {
    it.tap("Opener", 0.0, "tx=gate; command=On; colour=green");
    it.tap("Unlocker", 4.0, "tx=gate; command=Unlock; colour=blue");
    it.add("Door", "Gate", [10.0, 0.0], "rx=gate; locked=true");
    it.next_scene();
    it.add("Key", "Red key", [1.0, 0.5], "key=red");
    it.add("Door", "Red door", [9.0, 0.0], "key=red; colour=red");
    it.next_scene();
    it.add("Switch", "One-shot switch", [1.0, 0.0], "tx=light; once=true");
    it.add("Lamp", "Lamp", [9.0, 3.0], "rx=light");
    it.next_scene();
    it.add("Switch", "Guard's lever", [1.0, 0.0], "tx=vault; command=On; send=on");
    it.add("Door", "Vault", [9.0, 0.0], "rx=vault; locked=true; push=true");
}

fn relays(it: &mut Meadow) {
    it.add("Switch", "Switch", [0.0, 0.0], "tx=in");
    it.add("Relay", "Relay", [5.0, 3.0], "rx=in; tx=out; command=Not State");
    it.add("Lamp", "Night light", [10.0, 1.0], "rx=out; state=on");
    it.next_scene();
    it.add("Switch", "Lever", [0.0, 0.0], "tx=both");
    it.add("Relay", "First", [5.0, 4.5], "rx=both; tx=lamp; command=On");
    it.add("Relay", "Second", [5.0, 0.5], "rx=both; tx=lamp; command=Off");
    it.add("Lamp", "Lamp", [10.0, 2.5], "rx=lamp");
    it.next_scene();
    it.tap("Starter", 0.0, "tx=ping; command=On");
    it.add("Relay", "Ping", [3.0, 4.0], "rx=ping; tx=pong; command=Toggle");
    it.add("Relay", "Pong", [8.0, 4.0], "rx=pong; tx=ping; command=Toggle");
    it.add("Door", "Gate", [10.5, 0.0], "rx=pong");
}

fn choosing(it: &mut Meadow) {
    let row = |it: &mut Meadow, class, names: [&str; 3], extra: &str| {
        for (place, name) in (0..).zip(names) {
            it.add(class, name, [9.0, 4.5 - f64::from(place) * 2.25], &format!("rx={name}; {extra}"));
        }
    };
    it.tap("Dice button", 0.0, "tx=roll; command=On");
    it.add("RandomTx", "Random", [4.0, 2.25], "rx=roll; channels=A, B, C");
    row(it, "Lamp", ["A", "B", "C"], "");
    it.next_scene();
    it.tap("Step button", 0.0, "tx=step; command=On");
    it.add("SequentialTx", "Sequence", [4.0, 2.25], "rx=step; channels=One, Two, Three");
    row(it, "Lamp", ["One", "Two", "Three"], "colour=green");
    it.next_scene();
    it.tap("Write button", 0.0, "tx=write; command=On");
    it.add("DataChanger", "Writer", [1.5, 3.5], "rx=write; tx=effect; data1=7");
    it.add("SequentialTx", "Redirector", [5.0, 2.25], "rx=effect; command=Link; channels=Top, Middle, Bottom");
    row(it, "Display", ["Top", "Middle", "Bottom"], "");
    it.next_scene();
    it.tap("Race button", 0.0, "tx=race; command=On");
    it.add("SequentialTx", "Countdown", [4.0, 2.25], "rx=race; command=On; channels=Ready, Go, Steady");
    for (name, height, colour) in [("Ready", 4.5, "red"), ("Steady", 2.25, "yellow"), ("Go", 0.0, "green")] {
        it.add("Lamp", name, [9.0, height], &format!("rx={name}; colour={colour}"));
    }
}

fn conditions(it: &mut Meadow) {
    it.add("Key", "Blue key", [0.0, 3.5], "key=blue");
    it.tap("Bell", 1.0, "tx=ask; command=On");
    it.add("If", "Has the key?", [5.5, 3.0], "rx=ask; tx=gate; test=has key; value=blue");
    it.add("Door", "Gate", [10.0, 0.0], "rx=gate");
    it.next_scene();
    it.tap("Seven", 0.0, "tx=number; command=On; data1=7");
    for (place, (name, operator)) in (0..).zip([("Equal 7", "equal"), ("At least 7", "at least"), ("Above 7", "above")])
    {
        let height = 4.5 - f64::from(place) * 2.25;
        let lamp = ["Top lamp", "Middle lamp", "Bottom lamp"][place as usize];
        it.add("If", name, [5.0, height], &format!("rx=number; tx={lamp}; test=data1; is={operator}; value=7"));
        it.add("Lamp", lamp, [10.0, height], &format!("rx={lamp}"));
    }
    it.next_scene();
    for (column, coins) in [(0.0, 2), (3.0, 3), (6.0, 5)] {
        it.tap(&format!("{coins} coins"), column, &format!("tx=pay; command=On; colour=yellow; data1={coins}"));
    }
    it.add("If", "Enough?", [5.0, 4.0], "rx=pay; tx=toll; test=data1; is=above; value=3");
    it.add("Door", "Toll gate", [10.5, 0.0], "rx=toll");
}

fn chains(it: &mut Meadow) {
    let power = it.add("Switch", "Power", [3.5, 0.0], "colour=yellow");
    it.tap("Button", 0.0, "tx=ask; command=On");
    let finds = |object| format!("test=find object; object={object}");
    it.add("If", "Look at Power", [1.5, 4.0], &format!("rx=ask; tx=found; command=Move focus; {}", finds(power)));
    it.add("If", "Is it On?", [6.5, 2.0], "rx=found; tx=gate; test=is on");
    it.add("IfNot", "Otherwise", [6.5, 5.0], "rx=found; tx=alarm; test=is on");
    it.add("Door", "Gate", [10.5, 0.0], "rx=gate");
    it.add("Lamp", "Alarm", [10.5, 5.0], "rx=alarm; colour=red");
    it.next_scene();
    let fuse = it.add("Switch", "Fuse", [4.0, 0.0], "colour=yellow");
    it.tap("Doorbell", 0.0, "tx=ring; command=On");
    it.add("If", "Look at Fuse", [1.5, 4.0], &format!("rx=ring; tx=looked; {}", finds(fuse)));
    it.add("If", "Fuse On?", [6.5, 4.0], "rx=looked; tx=hatch; test=is on");
    it.add("Door", "Hatch", [10.5, 0.0], "rx=hatch");
}

fn tracking(it: &mut Meadow) {
    it.add("Switch", "Switch", [0.0, 0.0], "tx=lift");
    it.add("Lift", "Lift", [3.0, 0.0], "rx=lift; tx=watch; send=never; distance=128; time=3; ease=none");
    it.add("If", "Half way?", [7.5, 2.0], "rx=watch; tx=light; test=progress; is=at least; value=50; every=0.1");
    it.add("Lamp", "Lamp", [11.0, 4.0], "rx=light");
    it.next_scene();
    it.add("Key", "Green key", [1.0, 0.5], "key=green");
    it.add("If", "Watchman", [5.0, 3.5], "tx=gate; test=has key; value=green");
    it.add("Door", "Gate", [10.0, 0.0], "rx=gate");
}

fn causer(it: &mut Meadow) {
    it.add("Start", "", [0.0, 0.0], "");
    it.tap("Button", 2.0, "tx=first; command=Toggle");
    it.add("Relay", "Relay", [5.0, 3.5], "rx=first; tx=second; command=On");
    it.add("Destination", "Ledge", [10.0, 3.125], "rx=second; tx=event causer");
    it.ground.fill(PLANK, 15..18, GROUND - 3..GROUND - 2);
    it.next_scene();
    it.tap("Caller", 0.0, "tx=call; command=On");
    it.add("Door", "Hatch", [5.0, 0.0], "rx=call; tx=opened; command=On; send=on");
    it.add("Destination", "Roof", [10.0, 3.125], "rx=opened; tx=event causer");
    it.ground.fill(PLANK, 39..42, GROUND - 3..GROUND - 2);
}

fn tiles(it: &mut Meadow) {
    it.scene = 3;
    it.tap("Button", 0.0, "tx=grow; command=On");
    it.add("PictureChanger", "Gardener", [4.0, 3.0], "rx=grow; tx=bed; new_tile=12");
    let at = [f64::from(3 * SCENE_WIDTH) + MARGIN + 9.0, f64::from(GROUND)];
    it.objects.add_tile("Relay", "Flower bed", TUFT, at, &[("rx", "bed")]);
}

fn solidity(it: &mut Meadow) {
    it.behind.fill(WALL, 10..11, GROUND - 3..GROUND);
    it.add("Area", "Past the wall", [6.0, 0.0], "leave=false; colour=green");
    it.add_sized("Solid", "", [9.0, 0.0], [1.0, 3.0], "");
    it.add("Area", "Far side", [11.0, 0.0], "leave=false; colour=green");
    for step in 0..4 {
        let column = 32 + 2 * step;
        let top = GROUND - 1 - step;
        it.ground.fill(SOIL, column..column + 2, top + 1..GROUND + 1);
        it.ground.put(RAMP, [column, top]);
    }
    it.ground.fill(SOIL, 40..42, GROUND - 3..GROUND + 1);
    it.ground.fill(GRASS, 40..42, GROUND - 4..GROUND - 3);
    it.scene = 2;
    it.ground.clear(58..62, GROUND..HEIGHT);
    it.behind.fill(PLANK, 58..62, GROUND..GROUND + 1);
    it.behind.fill(BACK_WALL, 58..62, GROUND + 1..HEIGHT);
    it.add_sized("Wall", "Support", [4.0, -0.5], [4.0, 0.5], "state=on; colour=orange");
    it.add("Exit", "Exit", [11.0, 0.0], "");
}

/// Two hidden conditions for each bit keep its lamp in step with the byte.
fn byte(it: &mut Meadow) {
    it.tap("Add one", 0.0, "tx=add; command=On");
    it.add("Counter", "", [0.0, 2.5], "rx=add; tx=write; from=0; to=255; end=start again");
    it.add_sized("Display", "Byte", [4.5, 1.5], [2.0, 1.0], "rx=write; tx=byte; send=never; data1=138");
    for bit in 0..8 {
        let mask = 1 << bit;
        let colour = if bit < 4 { "yellow" } else { "blue" };
        let column = 10.5 - 1.5 * f64::from(bit);
        it.add("Lamp", &format!("Bit {bit}"), [column, 4.5], &format!("rx=bit {bit}; colour={colour}"));
        for (class, command) in [("If", "On"), ("IfNot", "Off")] {
            let test = "rx=byte; test=data1 has bits; every=0.1; once_per_result=true";
            it.objects.hides_next = true;
            it.add(class, "", [column, -2.0], &format!("{test}; value={mask}; tx=bit {bit}; command={command}"));
        }
    }
}

fn sandbox(it: &mut Meadow) {
    it.add("Start", "", [-2.0, 0.0], "");
    it.add("Exit", "Exit", [13.0, 0.0], "");
}

fn shaft() -> String {
    let size = [20, 12];
    let (mut behind, mut walls) =
        (TileLayer::new("name=\"Behind\"", false, size), TileLayer::new("name=\"Walls\"", true, size));
    behind.fill(BACK_WALL, 0..20, 0..12);
    for columns in [0..3, 7..8] {
        walls.fill(WALL, columns, 0..12);
    }
    let mut objects = ObjectLayer::default();
    for (class, name, area, properties) in [
        ("Area", "Lap line", [3.0, 3.0, 4.0, 1.5], "tx=lap; command=On; send=on; once=true"),
        ("Counter", "Counter", [10.0, 2.0, 1.0, 1.0], "rx=lap; tx=count; from=0; to=99; end=stay on"),
        ("Display", "Laps", [13.5, 3.0, 1.5, 1.0], "rx=count; tx=laps; send=never"),
        (
            "If",
            "Three laps?",
            [11.5, 6.0, 1.0, 1.0],
            "rx=laps; tx=net; command=Off; test=data1; is=at least; value=3; every=0.1",
        ),
        ("Wall", "Net", [3.0, 10.0, 4.0, 1.0], "rx=net; state=on; colour=green"),
    ] {
        objects.add(class, name, area, &pairs(properties));
    }
    draft::tmx(size, "../tiles", &[("wrap", "true"), ("water", "224")], &[behind, walls], &objects)
}
