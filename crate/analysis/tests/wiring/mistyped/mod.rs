//! One channel of a real map is mistyped, and the first "Try it" must put the wiring back. docs/checks.md has the method.

mod attempt;
mod cases;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use levelscope_analysis::Circuit;
use levelscope_analysis::why_not::Cause;
use levelscope_blood::loader::read_map;
use levelscope_files::tree::FileTree;
use levelscope_files::tree::path::file_name;
use levelscope_level::Field::*;
use levelscope_level::{Edit, ObjectId};
use levelscope_run::playback::{Playback, Position, Topic};
use levelscope_run::{Event, Record};
use levelscope_triggers::blood::Map;

use crate::bench::*;
use cases::{Links, TypoCase};

const ALL: &str = "all";
const UNTRIED: &str = "untried, of those left with no sender";

/// None where the corpus is absent.
fn corpus(folder: &str) -> Option<Vec<PathBuf>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/corpus").join(folder);
    let entries = path.read_dir().inspect_err(|_| eprintln!("skipped: there is no {}", path.display())).ok()?;
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    Some(files)
}

fn community_map(name: &str) -> Option<Map> {
    let file = corpus("blood/community")?.into_iter().find(|file| file.ends_with(name)).unwrap();
    Some(load(std::fs::read(file).unwrap()))
}

fn community_maps() -> Option<Vec<Map>> {
    Some(corpus("blood/community")?.iter().map(|file| load(std::fs::read(file).unwrap())).collect())
}

/// The campaign's maps, without those that are also among the community maps.
fn campaign_maps() -> Option<Vec<Map>> {
    let known = corpus("blood/community")?;
    let is_new = |path: &&str| {
        path.to_lowercase().ends_with(".map") && known.iter().all(|file| !file.ends_with(file_name(path)))
    };
    let of_zip = |file: PathBuf| {
        let mut tree = FileTree::default();
        tree.insert_zip("campaign.zip", std::fs::read(file).unwrap()).unwrap();
        let read = |path| tree.load(|reader| read_map(reader, path)).value.unwrap();
        tree.paths().filter(is_new).map(read).collect::<Vec<Map>>()
    };
    Some(corpus("blood-campaigns")?.into_iter().flat_map(of_zip).collect())
}

/// For each group of cases, how many came out right, and how many there were.
#[derive(Default)]
struct Tally(BTreeMap<String, (u32, u32)>);

impl Tally {
    fn count(&mut self, group: &str, is_right: bool) {
        let (right, all) = self.0.entry(group.to_owned()).or_default();
        *right += u32::from(is_right);
        *all += 1;
    }

    fn percent(&self, group: &str) -> f64 {
        let (right, all) = self.0[group];
        100.0 * f64::from(right) / f64::from(all)
    }

    fn print(&self) {
        for (group, (right, all)) in &self.0 {
            println!("{:5.1}% {right:5} of {all:5}  {group}", self.percent(group));
        }
    }
}

/// The user asks about the receiver. If that is the game, or the attempt reached it by another way, they ask the sender.
fn offer(circuit: &Circuit, playback: &Playback, sender: ObjectId, receiver: ObjectId) -> Option<Edit> {
    let reaches =
        |record: &Record| record.by_user && matches!(record.event, Event::Deliver { to, .. } if to == receiver);
    let is_reached = playback.past_about(Topic::Object(receiver)).any(|past| past.log.records.iter().any(reaches));
    first_offer(&answer(circuit, playback, if receiver == ObjectId::GAME || is_reached { sender } else { receiver }))
}

fn mistype(maps: &[Map], each: usize) -> Tally {
    let mut tally = Tally::default();
    for map in maps {
        let links = Links::of(map);
        let pairs = links.pairs();
        let mut started = start(map);
        started.run_frame(&[], None);
        let mut attempts = BTreeMap::new();
        for TypoCase { edit, typo, is_in_use, sender, receiver } in cases::draw(map, each) {
            let broken = map.edited(&[edit]);
            let circuit = Circuit::of_map(&broken);
            let undo = Edit { value: map.objects.get(edit.object, edit.field), ..edit };
            let restores = |fix: Edit| fix == undo || Links::of(&broken.edited(&[fix])).pairs() == pairs;
            let offer =
                |actions, frame| offer(&circuit, &run_to(&broken, actions, Position::after(frame)), sender, receiver);

            let attempt = attempts.entry(sender).or_insert_with(|| attempt::on(sender, map, &links, &*started));
            let fix = offer(attempt.actions.clone(), attempt.frame);
            let is_right = fix.is_some_and(restores);
            let onto = if is_in_use { "a number in use" } else { "a free number" };
            let whose = if [sender, receiver].contains(&ObjectId::GAME) { "the game" } else { "two objects" };
            for group in [
                ALL,
                &format!("{} onto {onto}", edit.field.name()),
                &format!("typo: {typo:?}"),
                &format!("link of {whose}"),
            ] {
                tally.count(group, is_right);
            }
            tally.count("all, counting only the very field that was mistyped", fix == Some(undo));
            tally.count("all, counting those with no offer as right", is_right || fix.is_none());
            if receiver != ObjectId::GAME && Links::of(&broken).others(receiver, RxId).is_empty() {
                tally.count(UNTRIED, offer(Vec::new(), 0).is_some_and(restores));
            }
        }
    }
    tally.print();
    tally
}

#[test]
fn the_first_offer_restores_the_wiring_of_the_community_maps() {
    let Some(maps) = community_maps() else { return };
    assert_eq!(maps.len(), 7);
    let tally = mistype(&maps, 10);
    assert!(tally.percent(ALL) >= 90.0);
    assert!(tally.percent(UNTRIED) >= 75.0);
}

#[test]
#[ignore = "a measurement on maps that the scores were not fitted to"]
fn the_first_offer_restores_the_wiring_of_the_campaigns() {
    let Some(maps) = campaign_maps() else { return };
    println!("{} maps", maps.len());
    assert!(mistype(&maps, 2).percent(ALL) >= 90.0);
}

/// Each object that has a sender is asked about at level start, and after the user has set off its own sender.
#[test]
fn nothing_is_meant_for_an_object_that_works() {
    for map in community_maps().into_iter().flatten() {
        let links = Links::of(&map);
        let circuit = Circuit::of_map(&map);
        let idle = play(&map, &[], 0);
        let mut after_attempt = BTreeMap::new();
        for receiver in links.listeners() {
            let Some(&sender) = links.others(receiver, RxId).first() else { continue };
            let tried = after_attempt.entry(sender).or_insert_with(|| {
                let attempt = attempt::on(sender, &map, &links, idle.simulation());
                attempt.does_send.then(|| run_to(&map, attempt.actions, Position::after(attempt.frame)))
            });
            for playback in [&idle].into_iter().chain(&*tried) {
                let offers = answer(&circuit, playback, receiver).near_misses;
                assert!(offers.iter().all(|near| links.others(near.object, RxId).is_empty()), "{receiver} {offers:?}");
            }
        }
    }
}

/// This looks just like a mistyped channel, so some false offers cannot be avoided.
#[test]
fn little_is_meant_for_an_object_whose_neighbour_was_tried() {
    let Some(maps) = community_maps() else { return };
    let mut tally = Tally::default();
    for map in maps {
        let links = Links::of(&map);
        let circuit = Circuit::of_map(&map);
        let idle = play(&map, &[], 0);
        let senders = map.objects.all_ids().filter(|&id| !links.others(id, TxId).is_empty());
        for sender in senders.filter(|&id| !idle.simulation().actions_on(id).is_empty()) {
            let sent = map.objects.get(sender, TxId);
            let is_neighbour =
                |&id: &ObjectId| map.objects.get(id, RxId).abs_diff(sent) == 1 && !links.others(id, RxId).is_empty();
            let Some(receiver) = links.listeners().find(is_neighbour) else { continue };
            let attempt = attempt::on(sender, &map, &links, idle.simulation());
            let tried = run_to(&map, attempt.actions, Position::after(attempt.frame));
            tally.count(ALL, answer(&circuit, &tried, receiver).near_misses.is_empty());
            let onward = answer(&circuit, &idle, sender).onward;
            assert!(onward.is_none_or(|onward| onward.cause != Cause::Channel || onward.fix.is_none()), "{sender}");
        }
    }
    tally.print();
    assert!(tally.percent(ALL) >= 85.0);
}

#[test]
fn a_switch_mistyped_onto_a_busy_channel_is_moved_back() {
    let Some(map) = community_map("DWE2M4.MAP") else { return };
    let switch = ObjectId::sprite(998);
    let broken = map.edited(&[Edit { object: switch, field: TxId, value: 135 }]);
    for pushes in [&[][..], &[switch]] {
        let offer = first_offer(&ask(&broken, pushes, 2, ObjectId::sector(874)));
        assert_eq!(offer, Some(Edit { object: switch, field: TxId, value: 153 }));
    }
}

#[test]
fn doors_beside_leftover_senders_are_offered_nothing() {
    let Some(map) = community_map("DWE3M2.MAP") else { return };
    for door in [237, 247, 276, 135].map(ObjectId::sector) {
        assert!(ask(&map, &[], 0, door).near_misses.is_empty(), "{door}");
    }
}
