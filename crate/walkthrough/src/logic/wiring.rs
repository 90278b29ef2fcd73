//! The rules that follow from the objects' trigger fields.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_run::{Simulation, TICKS_PER_SECOND, tick_of_frame};
use levelscope_triggers::FULLY_ON;
use levelscope_triggers::blood::numbers::{command, condition, sector, sprite, status, wall};
use levelscope_triggers::blood::{Survey, channels_sent};

use super::{BOOTS, Fact, Logic, Signal, TICK_COST};
use crate::deed::{Deed, DeedId, Verb, blast_range, is_breakable, key_dropped, key_of_item};
use crate::mesh::Mesh;
use crate::plane::distance;

/// A blast may be screened from what is in its range, so it is the last resort.
const BLAST_COST: u32 = 30_000;
/// Nothing plans how to get things into a sector that counts them, so it is only hoped for.
const UNPLANNED_COST: u32 = 2_000_000;
const MOST_EXPLOSIVES: usize = 1024;
const MOST_BLASTS: usize = 8192;
/// The most senders that count for a counter, and channels for a relay.
const MOST_PEERS: usize = 64;

fn tenths(time: i32) -> u32 {
    time.clamp(0, u16::MAX.into()) as u32 * (TICKS_PER_SECOND / 10) * TICK_COST
}

fn signal_of(command: u8, state: bool) -> Signal {
    match (command, state) {
        (command::OFF, _) | (command::STATE | command::LINK, false) | (command::NOT_STATE, true) => Signal::Off,
        (command::ON | command::STATE | command::LINK | command::NOT_STATE, _) => Signal::On,
        (command::UNLOCK | command::TOGGLE_LOCK, _) => Signal::Unlock,
        (command::STOP_OFF..=command::STOP_NEXT, _) => Signal::Stop,
        (command::LOCK, _) => Signal::Other,
        _ => Signal::Toggle,
    }
}

/// What an object sends on turning to a state.
fn sent_on(row: Row<'_>, state: bool) -> Option<Signal> {
    let sends = row.is(if state { TriggerOn } else { TriggerOff }) || row[Command] == i32::from(command::LINK);
    sends.then(|| signal_of(row[Command] as u8, state))
}

/// How long an object stays in a state, in tenths of a second, if it leaves it by itself.
fn stay_in(object: ObjectId, row: Row<'_>, state: bool) -> Option<i32> {
    match (object.kind, state) {
        (ObjectKind::Sector, true) => row.is(ReTriggerA).then_some(row[WaitTimeA]),
        (ObjectKind::Sector, false) => row.is(ReTriggerB).then_some(row[WaitTimeB]),
        _ => (row.is(WaitTime) && row.is(RestState) != state).then_some(row[WaitTime]),
    }
}

impl Logic {
    /// Whether an object undoes what its turning to a state has brought about.
    pub fn springs_back(object: ObjectId, row: Row<'_>, state: bool) -> bool {
        let undoes = object.kind == ObjectKind::Sector || (row.is(TriggerOn) && row.is(TriggerOff));
        undoes && stay_in(object, row, state).is_some()
    }

    pub(super) fn find_parts(&mut self, mesh: &Mesh, survey: Survey<'_>) {
        let objects = survey.objects();
        for id in objects.all_ids().filter(|&id| objects.get(id, Extra) > 0 && survey.is_present(id)) {
            let row = objects.row(id);
            let channels = channels_sent(id.kind, row, survey.is_modern());
            let is_gate = self.ids.contains_key(&Fact::Turns(id, true))
                || (id.kind == ObjectKind::Wall && row[Type] == wall::BREAKABLE);
            let is_special =
                id.kind == ObjectKind::Sprite && (blast_range(row[Type]).is_some() || key_dropped(row).is_some());
            if is_gate || is_special || !channels.is_empty() {
                self.parts.push(id);
            }
            channels.into_iter().take(MOST_PEERS).for_each(|channel| self.senders.entry(channel).or_default().push(id));
        }
        let place = |id| mesh.middle_of(id);
        let is_frail = |&&id: &&ObjectId| match id.kind {
            ObjectKind::Wall => objects.row(id).is(Vector),
            kind => kind == ObjectKind::Sprite && is_breakable(objects.row(id)),
        };
        let frail: Vec<_> = self.parts.iter().filter(is_frail).map(|&id| (id, place(id))).collect();
        let sprites = self.parts.iter().filter(|id| id.kind == ObjectKind::Sprite);
        for (bomb, range) in
            sprites.filter_map(|&id| Some((id, blast_range(objects.get(id, Type))?))).take(MOST_EXPLOSIVES)
        {
            let at = place(bomb);
            let near = frail.iter().filter(|&&(other, point)| other != bomb && distance(at, point) < range);
            self.blasts
                .extend(near.map(|&(other, _)| [bomb, other]).take(MOST_BLASTS.saturating_sub(self.blasts.len())));
        }
    }

    pub(super) fn read_wiring(&mut self, mesh: &Mesh, run: &dyn Simulation, survey: Survey<'_>) {
        (0..).zip(&mesh.deeds).for_each(|(id, &deed)| self.read_deed(id, deed, survey));
        for index in 0..self.parts.len() {
            self.read_part(self.parts[index], survey);
        }
        for index in 0..self.blasts.len() {
            let [bomb, victim] = self.blasts[index];
            if survey.is_present(bomb) && blast_range(survey.objects().get(bomb, Type)).is_some() {
                let signal = if victim.kind == ObjectKind::Wall { Signal::Toggle } else { Signal::Off };
                self.rule(&[Fact::Gone(bomb)], Fact::Hears(victim, signal), BLAST_COST);
            }
        }
        for timer in run.timers().into_iter().filter(|timer| !survey.objects().row(timer.object).is(Locked)) {
            let wait = timer.due.saturating_sub(tick_of_frame(run.frame())).min(1 << 20);
            self.rule(&[], Fact::Hears(timer.object, signal_of(timer.command, true)), wait * TICK_COST);
        }
    }

    fn read_deed(&mut self, id: DeedId, Deed { verb, object }: Deed, survey: Survey<'_>) {
        let (row, done) = (survey.objects().row(object), Fact::Done(id));
        let is_enemy = object.kind == ObjectKind::Sprite && row[Statnum] == status::DUDE;
        let is_there = survey.is_present(object) && (verb != Verb::Kill || (is_enemy && row.is(Health)));
        let mut premises = vec![Fact::Near(id)];
        match verb {
            Verb::Loot => {
                // A corpse and a deleted sprite keep the fields that say what they dropped.
                let key = key_of_item(row[DropItem]).filter(|_| !row.is(Key)).unwrap_or(row[Key] as u8);
                let is_whole = survey.is_present(object)
                    && row.is(Health)
                    && key_dropped(row).is_some()
                    && row[Type] != sprite::CORPSE;
                premises.extend(is_whole.then_some(Fact::Gone(object)));
                self.rule(&premises, done, 0);
                return self.rule(&[done], Fact::Key(key), 0);
            }
            _ if !is_there => return,
            Verb::Take => {
                let boots = (row[Type] == sprite::JUMP_BOOTS).then_some(BOOTS);
                key_of_item(row[Type]).or(boots).into_iter().for_each(|key| self.rule(&[done], Fact::Key(key), 0));
                if !row.is(Pickup) {
                    return self.rule(&premises, done, 0);
                }
            }
            Verb::Break if object.kind == ObjectKind::Sprite && (!row.is(Health) || row[Statnum] != status::THING) => {
                return;
            }
            Verb::Kill => {}
            _ if row.is(IsTriggered) => return,
            Verb::Push if row.is(Key) => premises.push(Fact::Key(row[Key] as u8)),
            _ => {}
        }
        premises.extend((row.is(Locked) && verb != Verb::Take).then_some(Fact::Unlocked(object)));
        self.rule(&premises, done, 0);
        if verb == Verb::Kill {
            self.rule(&[done], Fact::Gone(object), 0);
        }
        let effect = match verb {
            _ if row.is(IsTriggered) => return,
            _ if row.is(Decoupled) && row.is(TxId) => Fact::Sends(object, signal_of(row[Command] as u8, row.is(State))),
            Verb::Kill => Fact::Turns(object, false),
            Verb::Break if object.kind == ObjectKind::Sprite => Fact::Hears(object, Signal::Off),
            _ if is_enemy => Fact::Hears(object, Signal::On),
            _ => Fact::Hears(object, Signal::Toggle),
        };
        self.rule(&[done], effect, 0);
    }

    fn read_part(&mut self, object: ObjectId, survey: Survey<'_>) {
        let row = survey.objects().row(object);
        if !survey.is_present(object) || (object.kind == ObjectKind::Sprite && row[Type] == sprite::CORPSE) {
            return;
        }
        let hears = |signal| Fact::Hears(object, signal);
        if row.is(RxId) {
            let carries = |signal| Fact::Carries(row[RxId] as u16, signal);
            self.rule(&[carries(Signal::Unlock)], Fact::Unlocked(object), 0);
            let stop = (object.kind != ObjectKind::Sector).then_some([Signal::Stop, Signal::Toggle]);
            for [sent, heard] in
                [Signal::Off, Signal::On, Signal::Toggle].map(|signal| [signal; 2]).into_iter().chain(stop)
            {
                self.rule(&[carries(sent), Fact::Unlocked(object)][..1 + usize::from(row.is(Locked))], hears(heard), 0);
            }
        }
        for channel in channels_sent(object.kind, row, survey.is_modern()).into_iter().take(MOST_PEERS) {
            let [off, on] = [false, true].map(|state| signal_of(row[Command] as u8, state));
            for signal in [off, on].into_iter().skip(usize::from(off == on)) {
                self.rule(&[Fact::Sends(object, signal)], Fact::Carries(channel, signal), 0);
            }
        }
        let mut on_any = |signals: &[Signal], effect, cost| {
            signals.iter().for_each(|&signal| self.rule(&[hears(signal)], effect, cost))
        };
        let (any, sends) =
            ([Signal::Off, Signal::On, Signal::Toggle], Fact::Sends(object, signal_of(row[Command] as u8, true)));
        match (object.kind, row[Type]) {
            (ObjectKind::Sector, sector::TELEPORT) => return on_any(&any, Fact::Turns(object, true), 0),
            (ObjectKind::Sector, sector::COUNTER) => self.rule(&[], Fact::Turns(object, true), UNPLANNED_COST),
            (ObjectKind::Wall, wall::BREAKABLE) => {
                let sides = [object, ObjectId::wall(row[NextWall] as u32)];
                sides.into_iter().for_each(|side| self.rule(&[Fact::Turns(object, true)], Fact::Gone(side), 0));
            }
            (ObjectKind::Sector | ObjectKind::Wall, _) => {}
            (_, sprite::EXPLODER) => on_any(&any, Fact::Gone(object), tenths(row[WaitTime])),
            (_, kind) if blast_range(kind).is_some() => return on_any(&any, Fact::Gone(object), 0),
            (_, sprite::ZAP_TRAP) => return on_any(&[Signal::Off, Signal::Toggle], Fact::Gone(object), 0),
            (_, sprite::COMBINATION_SWITCH) => return self.read_counter(object, survey),
            // Other tests are taken to pass.
            (_, sprite::IF) if survey.is_modern() && row[Data1] == condition::HAS_KEY => {
                let key = Fact::Key((row[Data2] - 1).clamp(0, 7) as u8);
                return any
                    .into_iter()
                    .for_each(|signal| self.rule(&[hears(signal), key], sends, tenths(row[WaitTime])));
            }
            (_, sprite::TRIGGER_GENERATOR..=sprite::SOUND_GENERATOR) => {
                return on_any(&any[1..], sends, tenths(row[BusyTime]));
            }
            (
                _,
                sprite::CUSTOM_DUDE_SPAWN..=sprite::WIND_GENERATOR | sprite::PLAYER_CONTROL..=sprite::VELOCITY_CHANGER,
            ) if survey.is_modern() => {
                on_any(&any, sends, tenths(row[WaitTime]));
            }
            (_, sprite::WALL_CRACK | sprite::CRATE_FACE) => {
                on_any(&any, Fact::Turns(object, false), 0);
                self.rule(&[Fact::Turns(object, false)], Fact::Gone(object), 0);
            }
            _ if row[Statnum] == status::THING => {
                self.rule(&[Fact::Turns(object, !row.is(State))], Fact::Gone(object), 0)
            }
            _ => {}
        }
        self.read_switching(object, survey);
    }

    fn read_switching(&mut self, object: ObjectId, survey: Survey<'_>) {
        let row = survey.objects().row(object);
        let (turns, hears) = (|state| Fact::Turns(object, state), |signal| Fact::Hears(object, signal));
        let travel = |state| {
            if object.kind == ObjectKind::Sector { tenths(row[if state { BusyTimeA } else { BusyTimeB }]) } else { 0 }
        };
        let heading = survey.heading(object);
        if let Some(towards) = heading {
            let left = if towards { FULLY_ON - row[Busy] } else { row[Busy] }.clamp(0, FULLY_ON);
            self.rule(&[], turns(towards), (u64::from(travel(towards)) * left as u64 / FULLY_ON as u64) as u32);
        }
        let now = heading.unwrap_or(row.is(State));
        let is_one_way = object.kind == ObjectKind::Sprite && row[Type] == sprite::ONE_WAY_SWITCH;
        for state in [!now, now] {
            let waits = usize::from(state == now || heading.is_some());
            let plain = if state { Signal::On } else { Signal::Off };
            let is_spent = state == now && row.is(TriggerOnce) && !row.is(RxId);
            let toggles = (!is_one_way || state != row.is(RestState)) && !is_spent;
            for signal in [plain].into_iter().chain(toggles.then_some(Signal::Toggle)) {
                self.rule(&[turns(!state), hears(signal)][1 - waits..], turns(state), travel(state));
            }
            if let Some(stay) = stay_in(object, row, state) {
                self.rule(&[turns(state)], turns(!state), tenths(stay) + travel(!state));
            }
            sent_on(row, state)
                .into_iter()
                .for_each(|signal| self.rule(&[turns(state)], Fact::Sends(object, signal), 0));
        }
    }

    /// A combination switch counts down for Off and up for the rest, and is On at the right number.
    fn read_counter(&mut self, object: ObjectId, survey: Survey<'_>) {
        let objects = survey.objects();
        let row = objects.row(object);
        let count = if row[Data3] > 0 { row[Data3] } else { i32::MAX };
        let [next, back] = [!row.is(State), row.is(State)].map(|state| Fact::Turns(object, state));
        for state in [false, true] {
            sent_on(row, state)
                .into_iter()
                .for_each(|signal| self.rule(&[Fact::Turns(object, state)], Fact::Sends(object, signal), 0));
        }
        if let Some(stay) = stay_in(object, row, !row.is(State)) {
            self.rule(&[next], back, tenths(stay));
        }
        if stay_in(object, row, row.is(State)).is_some() {
            self.rule(&[Fact::Hears(object, Signal::Off)], next, 0);
        }
        if row.is(Push) || row.is(Vector) {
            self.rule(&[Fact::Hears(object, Signal::Toggle)], next, 0);
        }
        for goes_back in [false, true] {
            let next_send = |&sender: &ObjectId| {
                let own = objects.row(sender);
                let is_enemy = sender.kind == ObjectKind::Sprite && own[Statnum] == status::DUDE;
                let first = !is_enemy && !survey.heading(sender).map_or(own.is(State), |towards| !towards);
                let signal =
                    sent_on(own, first).or(sent_on(own, !first)).unwrap_or(signal_of(own[Command] as u8, first));
                let is_spent = !survey.is_present(sender)
                    || own[Type] == sprite::CORPSE
                    || (own.is(IsTriggered) && survey.heading(sender).is_none() && !own.is(RxId));
                let counts =
                    if goes_back { signal == Signal::Off } else { matches!(signal, Signal::On | Signal::Toggle) };
                (counts && !is_spent).then_some(Fact::Sends(sender, signal))
            };
            let votes: Vec<Fact> =
                self.senders_on(row[RxId] as u16).iter().filter_map(next_send).take(MOST_PEERS).collect();
            let ahead = (row[Data2] - row[Data1]) * if goes_back { -1 } else { 1 };
            let steps = if row.is(State) { 1 } else { (ahead - 1).rem_euclid(count) as usize + 1 };
            let counted = Fact::Hears(object, Signal::Other);
            if !votes.is_empty() {
                self.vote(&votes, steps.min(votes.len()), counted, 0);
                self.rule(&[Fact::Unlocked(object), counted][usize::from(!row.is(Locked))..], next, 0);
            }
        }
    }
}
