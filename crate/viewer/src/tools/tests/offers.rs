//! The expectations that Tests offers. Each is true of the step that is shown, and holds when the run is checked.

use levelscope_level::{Field, ObjectId};
use levelscope_run::expectation::{Claim, Expectation, Watch, When};
use levelscope_run::playback::{Playback, Topic};
use levelscope_run::{End, FrameLog, tick_of_frame};

use crate::tools::why::last_change;

/// `subject` is the field that the user has chosen.
pub fn offers(playback: &Playback, subject: Option<(ObjectId, Field)>, has_exit: bool) -> Vec<Expectation> {
    let mut claims = subject.map(|(object, field)| claims_about(playback, object, field)).unwrap_or_default();
    let has_ended = playback.end() == Some(&End::Exit);
    claims.extend(has_exit.then_some((Claim::LevelEnds, if has_ended { When::By } else { When::NotBy })));
    let tick = tick_of_frame(playback.position().frame);
    lasting(playback, claims.into_iter().map(|(claim, when)| Expectation { claim, when, tick }))
}

/// Claims about a field: its value now, and that it had it by now (if changed) or never had another (a flag).
fn claims_about(playback: &Playback, object: ObjectId, field: Field) -> Vec<(Claim, When)> {
    let row = playback.objects().row(object);
    let claim = |value| Claim::Value { object, field, value };
    let is_flag = row.layout().specs().iter().any(|spec| spec.field == field && spec.bits == 1);
    let was_written = |topic| playback.frames_about(topic, 0..playback.position().frame + 1).next().is_some();
    let is_steady = ![Topic::Field(object, field), Topic::SilentFlip(object, field)].into_iter().any(was_written);
    let over_time = match last_change(playback, object, field) {
        Some(_) => Some((claim(row[field]), When::By)),
        None => (is_flag && is_steady).then(|| (claim(1 - row[field]), When::NotBy)),
    };
    over_time.into_iter().chain([(claim(row[field]), When::At)]).collect()
}

/// Drops the expectations that the rest of this tick would break, since each is judged once its tick is over.
fn lasting(playback: &Playback, expectations: impl Iterator<Item = Expectation>) -> Vec<Expectation> {
    let frame = playback.position().frame;
    let mut run = playback.frame_end().snapshot();
    let mut watches: Vec<Watch> = expectations.map(Watch::new).collect();
    let log = playback.log(frame).unwrap_or_default();
    watches.iter_mut().for_each(|watch| watch.observe(&*run, &log));
    // Level start shares its tick with the first frame.
    if frame == 0 && run.end().is_none() {
        let mut log = FrameLog::default();
        playback.inputs().run_frame(&mut *run, Some(&mut log));
        watches.iter_mut().for_each(|watch| watch.observe(&*run, &log));
    }
    let outcomes = watches.into_iter().map(|watch| watch.outcome(&*run));
    outcomes.filter(|outcome| outcome.holds()).map(|outcome| outcome.expectation).collect()
}
