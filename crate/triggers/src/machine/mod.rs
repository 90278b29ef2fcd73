//! The machine that every world shares: its objects, its clock and the order of a frame.

mod actions;
mod channels;
mod guard;
mod journal;
mod queue;
mod random;
mod state;
mod timers;
mod world;

use std::collections::BTreeSet;
use std::rc::Rc;

use levelscope_level::{Edit, Field, ObjectId, ObjectKind, Objects, Row};
use levelscope_run::{
    Action, ActionKind, Caveat, End, Event, Feet, FrameLog, GameSettings, Simulation, Timer, Verdict, tick_of_frame,
};

use crate::blood::Receivers;
use crate::families::{Conditions, Motion};
pub use channels::Message;
pub use guard::Flow;
use guard::Guard;
use journal::Journal;
pub use levelscope_run::Cause;
use queue::Queue;
pub use random::Random;
pub use state::Announce;
pub use timers::NO_CAUSER;
pub use world::{Drive, Role, Travel, World};

/// Everything that can change in a run. What is large is shared between clones until one of them changes it.
#[derive(Clone)]
pub struct Machine<W: World> {
    pub world: W,
    /// 0, or the revision of the modern features.
    pub revision: u8,
    pub random: Random,
    pub receivers: Rc<Receivers>,
    /// Objects whose sends can lead to the causer's channel. Each causer has timers of its own on them.
    pub per_causer: Rc<BTreeSet<ObjectId>>,
    pub motions: Vec<Motion>,
    pub conditions: Conditions,
    /// The player whom the user plays.
    pub actor: ObjectId,
    pub user_has_acted: bool,
    objects: Objects,
    frame: u32,
    journal: Journal,
    queue: Queue<W::Callback>,
    guard: Guard,
    caveats_told: Rc<BTreeSet<(ObjectId, Caveat)>>,
    deliveries: u64,
    /// The channel whose receivers are served last first.
    reversed: Option<u16>,
    /// Set when the level is to end after this frame.
    exit: Option<Cause>,
    end: Option<End>,
}

impl<W: World> Machine<W> {
    /// A machine at frame 0. The world wires it when that frame runs.
    pub fn new(world: W, objects: Objects, revision: u8, settings: &GameSettings) -> Self {
        Self {
            world,
            revision,
            random: Random::new(settings.seed),
            receivers: Rc::new(Receivers::among(&objects, std::iter::empty())),
            per_causer: Rc::default(),
            motions: Vec::new(),
            conditions: Conditions::default(),
            actor: ObjectId::player(1),
            user_has_acted: false,
            objects,
            frame: 0,
            journal: Journal::default(),
            queue: Queue::new(settings.original_queue),
            guard: Guard::default(),
            caveats_told: Rc::default(),
            deliveries: 0,
            reversed: None,
            exit: None,
            end: None,
        }
    }

    pub fn is_modern(&self) -> bool {
        self.revision > 0
    }

    pub fn tick(&self) -> u32 {
        tick_of_frame(self.frame)
    }

    #[inline]
    pub fn objects(&self) -> &Objects {
        &self.objects
    }

    #[inline]
    pub fn row(&self, id: ObjectId) -> Row<'_> {
        self.objects.row(id)
    }

    #[inline]
    pub fn get(&self, id: ObjectId, field: Field) -> i32 {
        self.objects.get(id, field)
    }

    #[inline]
    pub fn is(&self, id: ObjectId, flag: Field) -> bool {
        self.get(id, flag) != 0
    }

    /// The type of a gadget. Sectors and walls have their own type numbers, and count as 0.
    #[inline]
    pub fn gadget_type(&self, id: ObjectId) -> i32 {
        if W::role(&self.objects, id) == Role::Gadget { self.get(id, Field::Type) } else { 0 }
    }

    /// Whether the object exists and has the fields of a trigger.
    #[inline]
    pub fn is_wired(&self, id: ObjectId) -> bool {
        let row = self.row(id);
        let has_fields = row[Field::Extra] > 0 || (self.objects.contains(id) && !row.layout().has(Field::Extra));
        has_fields && !row.is(Field::Removed)
    }

    pub fn player(&self, number: i32) -> Option<ObjectId> {
        Some(ObjectId::player(number as u32)).filter(|&player| number > 0 && self.objects.contains(player))
    }

    pub fn players(&self) -> impl Iterator<Item = ObjectId> + use<W> {
        self.objects.ids(ObjectKind::Player).skip(1)
    }

    fn play_frame(&mut self, actions: &[Action]) -> Flow {
        for action in actions {
            self.user_has_acted = true;
            self.resume(Cause::USER, |machine| {
                machine.because(Event::Action(action.kind.clone()), |machine| machine.act(&action.kind))
            })?;
        }
        W::move_players(self)?;
        self.advance_motions()?;
        W::after_motion(self)?;
        self.run_timers()?;
        W::after_timers(self);
        self.run_trackers()?;
        W::sense(self)?;
        let Some(cause) = self.exit else { return Ok(()) };
        Err(self.resume(cause, |machine| machine.stop(End::Exit)))
    }
}

impl<W: World> Simulation for Machine<W> {
    fn snapshot(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }

    fn paused_after(&self, actions: &[Action], records: u32) -> Box<dyn Simulation> {
        let mut run = self.clone();
        run.journal.pause_after = Some(records);
        run.run_frame(actions, Some(&mut FrameLog::default()));
        run.journal.paused.as_deref().unwrap_or(&run).snapshot()
    }

    fn objects(&self) -> &Objects {
        &self.objects
    }

    fn frame(&self) -> u32 {
        self.frame
    }

    fn acting_player(&self) -> ObjectId {
        self.actor
    }

    fn feet(&self) -> Option<Feet> {
        W::feet(self)
    }

    fn run_frame(&mut self, actions: &[Action], mut log: Option<&mut FrameLog>) {
        self.journal.begin(log.as_deref_mut().map(std::mem::take));
        if self.end.is_none() {
            self.guard.begin_frame();
            // A halt has left its reason in `end`.
            let _: Flow = if self.frame == 0 { W::start(self) } else { self.play_frame(actions) };
            self.frame = self.frame.saturating_add(1);
        }
        if let (Some(log), Some(written)) = (log, self.journal.finish()) {
            *log = written;
        }
    }

    fn end(&self) -> Option<&End> {
        self.end.as_ref()
    }

    fn work(&self) -> u64 {
        self.guard.work()
    }

    fn deliveries(&self) -> u64 {
        self.deliveries
    }

    fn reverse_delivery(&mut self, channel: u16) {
        self.reversed = Some(channel);
    }

    fn inform(&mut self, facts: &[(Field, i32)], mut log: Option<&mut FrameLog>) {
        for &(field, value) in facts {
            FrameLog::set(log.as_deref_mut(), &mut self.objects, Edit { object: self.actor, field, value }, None);
        }
    }

    fn timers(&self) -> Vec<Timer> {
        self.queue.messages()
    }

    fn actions_on(&self, object: ObjectId) -> Vec<ActionKind> {
        let mut actions = self.flag_actions_on(object);
        actions.extend(W::actions_on(self, object));
        actions
    }

    fn preview(&self, condition: ObjectId, focus: ObjectId) -> Result<Verdict, String> {
        self.preview_condition(condition, focus)
    }

    fn tracked_by(&self, condition: ObjectId) -> Vec<ObjectId> {
        self.conditions.tracked_by(condition)
    }
}
