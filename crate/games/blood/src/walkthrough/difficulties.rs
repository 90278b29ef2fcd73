//! What is out of reach at any of the five difficulties.

use levelscope_analysis::Words;
use levelscope_level::Field::*;
use levelscope_level::slices::Progress;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::GameSettings;
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::numbers::status;
use levelscope_walkthrough::{Examination, Prize, Unreachable};

use super::{list, unreachable};
use crate::panels::DIFFICULTIES;

/// Each with its sentence, which names the difficulties unless it holds for all. `examination` is the one for `settings`.
/// If the map has a way through with those, the exit is listed where it has none.
pub async fn lost_at_each_difficulty(
    map: &Map,
    settings: &GameSettings,
    examination: Examination<'_>,
    has_a_way: bool,
    progress: Progress,
) -> Vec<(Unreachable, Words)> {
    let own = left_out(map, settings.difficulty.into());
    let mut known = vec![(own, { examination }.unreachable(progress.part(0.0, 0.1)).await)];
    let mut lost: Vec<(Unreachable, Vec<Words>)> = Vec::new();
    for (difficulty, name) in DIFFICULTIES.into_iter().enumerate() {
        let absent = left_out(map, difficulty);
        let index = known.iter().position(|(own, _)| *own == absent).unwrap_or(known.len());
        if index == known.len() {
            let progress = progress.nth(difficulty, DIFFICULTIES.len());
            let settings = GameSettings { difficulty: difficulty as u8, ..settings.clone() };
            let mut examination = Examination::new(map, &settings, progress.part(0.0, 0.5)).await;
            let mut lost = examination.unreachable(progress.part(0.5, 0.9)).await;
            if has_a_way && examination.lacks_exit(progress.part(0.9, 1.0)).await {
                lost.insert(0, Unreachable { object: ObjectId::LEVEL, prize: Prize::Exit });
            }
            known.push((absent, lost));
        }
        for &one in &known[index].1 {
            match lost.iter_mut().find(|(other, _)| *other == one) {
                Some((_, names)) => names.push(words![name]),
                None => lost.push((one, vec![words![name]])),
            }
        }
    }
    let say = |(one, names): (Unreachable, Vec<Words>)| {
        let present = DIFFICULTIES.len() - skill_flags(map, one.object).count_ones() as usize;
        (one, if names.len() < present { words![unreachable(&one), " on ", list(names)] } else { unreachable(&one) })
    };
    lost.into_iter().map(say).collect()
}

/// A bit for each difficulty that leaves the object out.
fn skill_flags(map: &Map, object: ObjectId) -> i32 {
    if object.kind == ObjectKind::Sprite { map.objects.get(object, LaunchSkill) & 0b1_1111 } else { 0 }
}

/// The sprites that a difficulty lacks, but for plain enemies. Two difficulties that lack the same need one search.
fn left_out(map: &Map, difficulty: usize) -> Vec<ObjectId> {
    let matters = |&id: &ObjectId| {
        let row = map.objects.row(id);
        row[Statnum] != status::DUDE || [TxId, Key, DropItem].into_iter().any(|field| row.is(field))
    };
    let is_absent = |&id: &ObjectId| (skill_flags(map, id) >> difficulty) & 1 != 0;
    map.objects.ids(ObjectKind::Sprite).filter(is_absent).filter(matters).collect()
}
