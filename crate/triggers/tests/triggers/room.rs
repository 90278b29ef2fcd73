//! A small map built in code: three square rooms in a row, with the player in the middle of the first.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects};
use levelscope_run::{Action, ActionKind, Event, FrameLog, GameSettings, Record, Simulation};
use levelscope_triggers::blood::{Header, Map, Tiles, layouts, start_blood};

pub const SIDE: i32 = 8192;
pub const PLAYER: ObjectId = ObjectId::player(1);
const ROOMS: i32 = 3;

pub struct Rooms(pub Map);

impl Rooms {
    pub fn classic() -> Self {
        let mut objects = Objects::default();
        objects.define(ObjectKind::Sector, &layouts::SECTOR, ROOMS as u32);
        objects.define(ObjectKind::Wall, &layouts::WALL, 4 * ROOMS as u32);
        objects.define(ObjectKind::Sprite, &layouts::SPRITE, 0);
        let header = Header { start_x: SIDE / 2, start_y: SIDE / 2, ..Header::default() };
        let mut rooms = Self(Map { name: "rooms".into(), header, objects, side: Default::default() });
        for room in 0..ROOMS {
            rooms.edit(
                ObjectId::sector(room as u32),
                &[(WallPtr, 4 * room), (WallNum, 4), (CeilingZ, -65536), (Extra, 1)],
            );
            for (side, (x, y)) in (0..).zip([(0, 0), (1, 0), (1, 1), (0, 1)]) {
                let (behind, twin) = match side {
                    1 if room + 1 < ROOMS => (room + 1, 4 * room + 7),
                    3 if room > 0 => (room - 1, 4 * room - 3),
                    _ => (-1, -1),
                };
                let fields = [
                    (X, (room + x) * SIDE),
                    (Y, y * SIDE),
                    (Point2, 4 * room + (side + 1) % 4),
                    (NextSector, behind),
                    (NextWall, twin),
                ];
                rooms.edit(ObjectId::wall((4 * room + side) as u32), &fields);
            }
        }
        rooms
    }

    pub fn modern() -> Self {
        let mut rooms = Self::classic();
        rooms.0.header.modern = 1;
        rooms
    }

    pub fn edit(&mut self, id: ObjectId, fields: &[(Field, i32)]) {
        for &(field, value) in fields {
            self.0.objects.set(id, field, value);
        }
    }

    /// In the middle of the last room, unless the fields say otherwise.
    pub fn sprite(&mut self, kind: i32, fields: &[(Field, i32)]) -> ObjectId {
        let id = ObjectId::sprite(self.0.objects.count(ObjectKind::Sprite));
        self.0.objects.grow(ObjectKind::Sprite, id.number + 1);
        self.edit(id, &[(Type, kind), (Extra, 1), (Owner, -1), (Clipdist, 32), (XRepeat, 64), (YRepeat, 64)]);
        self.edit(id, &[(X, 5 * SIDE / 2), (Y, SIDE / 2), (Z, -8192), (Sector, 2)]);
        self.edit(id, fields);
        id
    }

    pub fn start(&self) -> Run {
        self.start_with(GameSettings::default())
    }

    pub fn start_with(&self, settings: GameSettings) -> Run {
        let mut run = Run { simulation: start_blood(&self.0, &settings, &Tiles::default()), records: Vec::new() };
        run.frame(&[]);
        run
    }
}

pub struct Run {
    pub simulation: Box<dyn Simulation>,
    /// The records of the last call.
    pub records: Vec<Record>,
}

impl Run {
    pub fn frame(&mut self, actions: &[ActionKind]) -> &mut Self {
        let actions: Vec<Action> = actions.iter().map(|kind| Action { tick: 0, kind: kind.clone() }).collect();
        let mut log = FrameLog::default();
        self.simulation.run_frame(&actions, Some(&mut log));
        self.records = log.records;
        self
    }

    pub fn act(&mut self, action: ActionKind) -> &mut Self {
        self.frame(&[action])
    }

    pub fn send_on(&mut self, channel: u16) -> &mut Self {
        self.act(ActionKind::Send { channel, command: 1 })
    }

    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.records = (0..frames).flat_map(|_| std::mem::take(&mut self.frame(&[]).records)).collect();
        self
    }

    pub fn get(&self, id: ObjectId, field: Field) -> i32 {
        self.simulation.objects().get(id, field)
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.records.iter().map(|record| &record.event)
    }

    pub fn saw(&self, wanted: Event) -> bool {
        self.events().any(|event| *event == wanted)
    }
}

/// The player is dragged to the middle of a room.
pub fn drag_to(room: u32) -> ActionKind {
    ActionKind::Drag { target: ObjectId::sector(room), x: room as i32 * SIDE + SIDE / 2, y: SIDE / 2 }
}
