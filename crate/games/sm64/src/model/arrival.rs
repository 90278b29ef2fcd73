//! Where a warp puts Mario.

use super::{Area, Exit, Family, Level, Placement, Trigger, angles, point};

/// How far from a door Mario appears.
const DOOR_DISTANCE: f32 = 300.0;
/// Within this distance, Mario is at one side of a door.
const NEAR_DOOR: f32 = 500.0;
/// How far the floor is followed from a door, in steps of `DOOR_DISTANCE`.
const MOST_STEPS: u8 = 10;
const HALF_TURN: u16 = 0x8000;

/// How Mario enters an area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// At the object of a warp node. If he pushed a door to leave, and this object is a door, he appears behind it.
    Node { id: u8, pushed_door: bool },
    /// At the point to which an instant warp moved Mario.
    Point([i32; 3]),
}

impl Placement {
    pub fn is_warp_door(&self) -> bool {
        self.behaviour.starts_with("bhvDoorWarp")
    }

    /// The point that lies `distance` in front of the object, or behind it.
    fn beside(&self, distance: f32, is_behind: bool) -> [f32; 3] {
        let [x, y, z] = point(self.position);
        let yaw = self.angles[1].wrapping_add(if is_behind { HALF_TURN } else { 0 });
        [(x + distance * angles::sin(yaw)).trunc(), y, (z + distance * angles::cos(yaw)).trunc()]
    }
}

impl Area {
    /// How Mario arrives by a node of this area that has `object` and leads to the node `destination`.
    pub fn arrival_by_node(&self, object: Option<usize>, destination: u8, mario: Option<[f32; 3]>) -> Arrival {
        let door = object.map(|index| &self.objects[index]).filter(|object| object.is_warp_door());
        Arrival::Node { id: destination, pushed_door: door.is_some_and(|door| self.is_pushed(door, mario)) }
    }

    /// Whether Mario pushes the door: he pushes from the side it faces and pulls from the other. If he is at neither
    /// side, he comes from the one with more floor, since the other is only a backdrop.
    fn is_pushed(&self, door: &Placement, mario: Option<[f32; 3]>) -> bool {
        let to_door = mario.map(|mario| std::array::from_fn(|axis| door.position[axis] as f32 - mario[axis]));
        match to_door {
            Some([x, y, z]) if x * x + y * y + z * z <= NEAR_DOOR * NEAR_DOOR && (x, z) != (0.0, 0.0) => {
                (door.angles[1].wrapping_sub(angles::yaw_of(x, z)) as i16).unsigned_abs() > HALF_TURN / 2
            }
            _ => self.steps_of_floor(door, false) >= self.steps_of_floor(door, true),
        }
    }

    fn steps_of_floor(&self, door: &Placement, is_behind: bool) -> usize {
        let next_floor = |height: &mut f32, step: u8| {
            let [x, _, z] = door.beside(f32::from(step) * DOOR_DISTANCE, is_behind);
            let rises = self.collision.as_ref()?.floors_at(x as i32, z as i32).map(|(_, floor)| floor - *height);
            let rise = rises.min_by(|a, b| a.abs().total_cmp(&b.abs())).filter(|rise| rise.abs() <= DOOR_DISTANCE)?;
            *height += rise;
            Some(())
        };
        (1..=MOST_STEPS).scan(door.position[1] as f32, next_floor).count()
    }
}

impl Level {
    /// How Mario arrives through an exit. An instant warp moves him from where he stands if that is over its floor, or
    /// else from the middle of that floor. Returns `None` if the warp has no floor.
    pub fn arrival_by(&self, area: &Area, exit: &Exit, mario: Option<[f32; 3]>) -> Option<Arrival> {
        match exit.trigger {
            Trigger::Instant { index, displacement } => {
                let from =
                    mario.filter(|&mario| self.instant_warp_under(area, mario) == Some(index)).or(exit.position)?;
                Some(Arrival::Point(std::array::from_fn(|axis| {
                    (from[axis] + displacement[axis] as f32).round() as i32
                })))
            }
            _ => Some(area.arrival_by_node(exit.object(), exit.destination.node, mario)),
        }
    }

    fn instant_warp_under(&self, area: &Area, point: [f32; 3]) -> Option<u8> {
        let floor = &area.collision.as_ref()?.surfaces()[self.find_floor(area, point).surface?];
        floor.kind.checked_sub(self.names.value(Family::Surface, "INSTANT_WARP_1B")?)?.try_into().ok()
    }

    /// `None` if the area lacks the node, or the node has no object.
    pub fn arrival_point(&self, area: &Area, act: Option<u8>, arrival: Arrival) -> Option<[f32; 3]> {
        let (id, pushed_door) = match arrival {
            Arrival::Point(point) => return Some(point.map(|part| part as f32)),
            Arrival::Node { id, pushed_door } => (id, pushed_door),
        };
        let object = &area.objects[area.warp_object(id, act)?];
        Some(
            self.spawn_point(area, object.beside(if object.is_warp_door() { DOOR_DISTANCE } else { 0.0 }, pushed_door)),
        )
    }

    /// Mario is lifted onto a floor that he would appear just under.
    pub fn spawn_point(&self, area: &Area, [x, y, z]: [f32; 3]) -> [f32; 3] {
        [x, y.max(self.find_floor(area, [x, y, z]).height), z]
    }
}
