//! A condition that is given a kind of object which its test cannot take, or an argument that it refuses.

use std::collections::BTreeSet;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{End, Simulation};
use levelscope_triggers::blood::numbers::command;
use levelscope_triggers::catalogue;

use super::{Check, Remark, Rule, Trials, error_if};
use crate::Circuit;
use crate::circuit::{Found, Kind, Part, is_about_locks};
use crate::words::words;

pub const RULE: Rule = Rule {
    name: "fatal-condition",
    title: "Conditions that stop the game",
    hint: "Put a test before it that moves the focus, such as 198 with command #0 for the causer, or choose another test.",
    check: Check::InSlices(|circuit, trials| Box::pin(check(circuit, trials))),
};

/// The most objects to visit upstream of one condition.
const MOST_UPSTREAM: usize = 64;
/// Tests of the focus's kind, which mappers use to guard a later test from the wrong kind.
const SORTING_TESTS: [i32; 6] = [100, 105, 110, 115, 120, 195];

async fn check(circuit: &Circuit, trials: &Trials) -> Vec<Remark> {
    let run = trials.started();
    let is_known = |part: &&Part| catalogue::condition(circuit.row(part.id)[Data1]).is_some();
    let conditions = circuit.parts().filter(|part| part.is_condition() && !part.is_rewritten).filter(is_known);
    let remark = async |part: &Part| {
        let is_there = |id: ObjectId| run.objects().contains(id) && !run.objects().row(id).is(Removed);
        let mut foci = foci(circuit, &*run, part).into_iter().filter(|&focus| is_there(focus) && is_there(part.id));
        let (focus, cause) = foci.find_map(|focus| Some((focus, run.preview(part.id, focus).err()?)))?;
        let stops_here = |end: &End| matches!(end, End::Error { object, .. } if *object == part.id);
        let is_sure =
            trials.idle_end().is_some_and(stops_here) || trials.provoke(circuit, part.id, stops_here).await.is_some();
        let message = words![part.id, " stops the game with an error when it tests ", focus, ": ", cause];
        Some(Remark::new(error_if(is_sure), part.id, message))
    };
    let mut remarks = Vec::new();
    for part in conditions.filter(|part| circuit.may_act(part.id) && run.end().is_none()) {
        remarks.extend(remark(part).await);
        trials.progress.pause().await;
    }
    remarks
}

/// The objects that are known to become the condition's focus.
fn foci(circuit: &Circuit, run: &dyn Simulation, condition: &Part) -> Vec<ObjectId> {
    let mut foci = Vec::new();
    let mut waiting = vec![condition];
    let mut seen = BTreeSet::new();
    while let Some(part) = waiting.pop() {
        if part.kind == Kind::Tracker {
            foci.extend(run.tracked_by(part.id).into_iter().take(MOST_UPSTREAM));
            continue;
        }
        let starts_test = |&feeder: &ObjectId| {
            let is_test = |command| !is_about_locks(command) && !matches!(command, command::LINK | command::APPLY);
            circuit.commands_from(feeder).any(is_test)
        };
        let feeders = circuit.feeders(part.id).take(MOST_UPSTREAM).filter(starts_test);
        for feeder in
            feeders.filter(|&id| seen.len() < MOST_UPSTREAM && seen.insert(id)).filter_map(|id| circuit.part(id))
        {
            match circuit.found_by(feeder) {
                // These objects pass messages on with another object as the sender.
                _ if feeder.kind == Kind::Redirector || (feeder.kind == Kind::Emitter && feeder.has_effect) => {}
                _ if !feeder.is_condition() => foci.push(feeder.id),
                Found::Nothing if !SORTING_TESTS.contains(&circuit.row(feeder.id)[Data1]) => waiting.push(feeder),
                Found::Object(found) => foci.push(found),
                _ => {}
            }
        }
    }
    foci
}
