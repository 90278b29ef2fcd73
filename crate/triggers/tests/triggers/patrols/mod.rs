//! Patrols, against the modern-features document. No trace from the engine has them.

mod routes;
mod senses;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_run::{Event, GameSettings, PatrolNews};
use levelscope_triggers::blood::numbers::{sprite, status};

use crate::room::{Rooms, Run, SIDE};

type Fields<'a> = &'a [(Field, i32)];

const SECOND: u32 = 30;
const UNAWARE: Fields<'_> = &[(DudeDeaf, 1), (DudeGuard, 1)];

impl Rooms {
    /// Adds a sprite on the line through the middles of the rooms.
    fn put(&mut self, kind: i32, x: i32, own: Fields<'_>, fields: Fields<'_>) -> ObjectId {
        self.sprite(kind, &[&[(X, x), (Sector, x / SIDE)], own, fields].concat())
    }

    fn patroller(&mut self, x: i32, fields: Fields<'_>) -> ObjectId {
        self.put(sprite::TOMMY_CULTIST, x, &[(Statnum, status::DUDE), (DudeFlag4, 1), (Target, -1)], fields)
    }

    fn marker(&mut self, x: i32, (id, next): (i32, i32), fields: Fields<'_>) -> ObjectId {
        let own = [(Statnum, status::PATH_MARKER), (Data1, id), (Data2, next), (Clipdist, 4)];
        self.put(sprite::PATH_MARKER, x, &own, fields)
    }

    fn patrol(&self) -> Run {
        self.start_with(GameSettings { patrols: true, ..GameSettings::default() })
    }
}

impl Run {
    fn news_of(&self, enemy: ObjectId) -> Vec<PatrolNews> {
        let news = |event: &Event| match *event {
            Event::Patrol { object, news } if object == enemy => Some(news),
            _ => None,
        };
        self.events().filter_map(news).collect()
    }

    fn visits(&self, enemy: ObjectId) -> Vec<ObjectId> {
        let reached = |news| if let PatrolNews::Reaches { marker } = news { Some(marker) } else { None };
        self.news_of(enemy).into_iter().filter_map(reached).collect()
    }

    /// Runs until the enemy has such news, for a minute at most. Returns how many frames that took.
    fn until(&mut self, enemy: ObjectId, news: PatrolNews) -> Option<u32> {
        (1..=60 * SECOND).find(|_| self.wait(1).news_of(enemy).contains(&news))
    }
}
