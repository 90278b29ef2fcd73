//! Wiring by hand: the selected sender has a plug, which is dragged to a receiver.

use std::collections::BTreeSet;

use levelscope_level::Field::{RxId, TxId};
use levelscope_level::ObjectId;
use levelscope_render::kurbo::Circle;
use levelscope_render::{Arrows, Colour, DisplayList, Drawing, Pen, Point, Rect};
use levelscope_scene::Command;
use levelscope_triggers::blood::numbers::channel;

use crate::camera::pointer::objects_at;
use crate::session::Session;

const COLOUR: Colour = Colour::rgb(0x2f4fe0);
const ARROW: &str = "M3.5 8h9M8.5 4l4 4-4 4";
// In screen pixels.
const RADIUS: f64 = 10.0;
const GAP: f64 = 22.0;
const REACH: f64 = 16.0;

/// The command that sets an object's `rx` or `tx`, if it has one.
fn tuning(session: &Session, object: ObjectId, side: &str, channel: i32) -> Option<Command> {
    session.scene.editor()?.set_property(&session.view(), object, side, &channel.to_string()).ok()
}

/// The selection and where its plug is, if it can send. The plug is on the plan only.
fn plug(session: &Session) -> Option<(ObjectId, Point)> {
    let sender =
        session.shown.selection.filter(|&id| session.space().is_none() && tuning(session, id, "tx", 0).is_some())?;
    let area = session.camera.lens().project_rect(session.scene.extent(&session.view(), sender)?);
    Some((sender, Point::new(area.x1 + GAP, area.center().y)))
}

/// The sender whose plug is at a point of the screen.
pub fn plug_at(session: &Session, screen: Point) -> Option<ObjectId> {
    plug(session).filter(|(_, at)| at.distance(screen) <= REACH).map(|(sender, _)| sender)
}

fn receiver_at(session: &Session, sender: ObjectId, screen: Point) -> Option<ObjectId> {
    objects_at(session, screen).into_iter().find(|&id| id != sender && tuning(session, id, "rx", 0).is_some())
}

/// Puts the sender and what is at a point on one channel: the sender's, or else the receiver's, or else a free one.
pub fn connect(session: &Session, sender: ObjectId, screen: Point) -> Option<Command> {
    let receiver = receiver_at(session, sender, screen)?;
    let objects = session.scene.editor()?.stored()?;
    let free = || {
        let listed = session.scene.entries(&session.view()).into_iter().map(|entry| entry.object);
        let mut used = BTreeSet::from_iter(listed.flat_map(|id| [RxId, TxId].map(|side| objects.get(id, side))));
        used.extend(session.wires().iter().map(|wire| i32::from(wire.channel)));
        (channel::FIRST_FREE..channel::COUNT).map(i32::from).find(|number| !used.contains(number))
    };
    let own = [objects.get(sender, TxId), objects.get(receiver, RxId)];
    let channel = own.into_iter().find(|&channel| channel != 0).or_else(free)?;
    Some(Command::all([tuning(session, sender, "tx", channel)?, tuning(session, receiver, "rx", channel)?]))
}

/// Why the plug does not fit what is at a point. `None` if nothing is there.
pub fn refusal(session: &Session, sender: ObjectId, screen: Point) -> Option<String> {
    let object = objects_at(session, screen).into_iter().find(|&id| id != sender)?;
    Some(format!(
        "{} cannot receive messages. Drop the plug on something that can, such as a door.",
        session.name(object)
    ))
}

/// `pulled_to` is where the pointer has dragged the plug.
pub fn draw(session: &Session, pulled_to: Option<Point>, out: &mut DisplayList) {
    let Some((sender, at_rest)) = plug(session) else { return };
    let lens = session.camera.lens();
    let area = |object| session.scene.extent(&session.view(), object).map(|extent| lens.project_rect(extent));
    if let Some((from, to)) = area(sender).zip(pulled_to) {
        let mut wire = Arrows::new(Pen::new(COLOUR, 3.0), lens.screen()).cased(Some(Colour::WHITE));
        wire.add(from.center(), to);
        wire.draw(out);
        let target = receiver_at(session, sender, to).and_then(area);
        target
            .into_iter()
            .for_each(|area| out.stroke(area.inflate(6.0, 6.0).to_rounded_rect(8.0), Pen::new(COLOUR, 3.0)));
    }
    let centre = pulled_to.unwrap_or(at_rest);
    out.keep_clear(Rect::from_center_size(centre, (2.0 * REACH, 2.0 * REACH)));
    out.fill(Circle::new(centre, RADIUS + 2.0), Colour::WHITE);
    out.fill(Circle::new(centre, RADIUS), COLOUR);
    out.push(Drawing::Icon { outline: ARROW, centre, size: 1.5 * RADIUS, colour: Colour::WHITE });
}
