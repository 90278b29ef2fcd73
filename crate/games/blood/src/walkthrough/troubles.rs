//! What stops you, what traps you, and what you cannot get.

use levelscope_analysis::Words;
use levelscope_walkthrough::{Barrier, Obstacle, Prize, Trap, TrapKind, Unreachable};

use super::legs::deed;
use super::the_key;

pub fn barrier(&Barrier { object, obstacle, .. }: &Barrier) -> Words {
    match obstacle {
        Obstacle::NeedsKey { key, is_in_map: true } => {
            words![object, " needs ", the_key(key), ", which you cannot get"]
        }
        Obstacle::NeedsKey { key, is_in_map: false } => {
            words![object, " needs ", the_key(key), ", which is not in the map"]
        }
        Obstacle::Locked => words![object, " is locked, and you cannot unlock it"],
        Obstacle::NothingOpens => words![object, " is in your way, and nothing that you can do moves it"],
        Obstacle::StaysShut => words![object, " is in your way, and you cannot set off what moves it"],
        Obstacle::TooBrief => words![object, " does not wait long enough for you to get there"],
        Obstacle::OutOfReach => words![object, " is out of your reach"],
        Obstacle::WalledIn => words!["No opening leads to ", object],
        Obstacle::Ledge { height, excess } => {
            words![object, format!(" is {height} up, which is {excess} more than you can jump")]
        }
        Obstacle::Gap { width } => {
            words![object, format!(" is across a gap of about {width}, which is too wide to jump")]
        }
        Obstacle::LowOpening { height } => {
            words!["The opening into ", object, format!(" is {height} high, which is too low to crawl through")]
        }
        Obstacle::NarrowOpening => words!["The opening into ", object, " is too narrow for you"],
        Obstacle::Blocked => words![object, " blocks your way"],
        Obstacle::FatalFall { drop } => words!["The drop into ", object, format!(" is {drop}, which kills you")],
        Obstacle::FatalFloor => words!["The floor of ", object, " kills you"],
        Obstacle::NoWayBack => words!["You have to get to ", object, ", and there is no way on from there"],
        Obstacle::NoTrigger => words!["Nothing that you can do is wired to the goal"],
    }
}

pub fn trap(&Trap { kind, at, .. }: &Trap) -> Words {
    match kind {
        TrapKind::Pit => words!["If you drop into ", at.sector, ", you cannot get out"],
        TrapKind::OneWay => words!["If you go into ", at.sector, ", you cannot get back"],
        TrapKind::Lift(lift) => words!["If you go down with ", lift, ", nothing brings you back"],
        TrapKind::Teleporter(teleporter) => words![teleporter, " takes you to ", at.sector, ", which has no way out"],
        TrapKind::TooEarly(act) => {
            words!["If you go on to ", at.sector, " before you ", deed(act, false), ", you cannot get back to do it"]
        }
        TrapKind::Shuts { act, door: Some(door) } => {
            words!["If you ", deed(act, false), ", ", door, " shuts your way for good"]
        }
        TrapKind::Shuts { act, door: None } => words!["If you ", deed(act, false), ", your way is shut for good"],
    }
}

pub fn unreachable(&Unreachable { object, prize }: &Unreachable) -> Words {
    match prize {
        Prize::Key(_) | Prize::Item => words!["No way was found to ", object],
        Prize::Exit => words!["No way was found to the exit"],
        Prize::Secret => words!["No way was found to ", object, ", which counts as a secret"],
    }
}
