//! A world at any frame, as a function of the stage and the inputs.

use std::rc::Rc;

use super::{Stage, Timed, World};
use crate::limits;

const FRAMES_BETWEEN_SNAPSHOTS: u32 = 300;

pub struct Run {
    pub stage: Rc<Stage>,
    inputs: Vec<Timed>,
    /// By ascending frame, from frame 0. The last is the latest that was asked for.
    snapshots: Vec<Rc<World>>,
}

impl Run {
    pub fn new(stage: Stage) -> Self {
        Self { snapshots: vec![World::new(&stage).into()], stage: stage.into(), inputs: Vec::new() }
    }

    /// `inputs` are by ascending frame.
    pub fn world(&mut self, inputs: &[Timed], frame: u32) -> Rc<World> {
        let frame = frame.min(limits::SM64_FRAMES);
        let same = self.inputs.iter().zip(inputs).take_while(|(old, new)| old == new).count();
        let changes = [self.inputs.get(same), inputs.get(same)].into_iter().flatten().map(|timed| timed.frame);
        let sound_until = changes.fold(frame, u32::min);
        self.snapshots.retain(|snapshot| snapshot.frame <= sound_until);
        inputs.clone_into(&mut self.inputs);

        let latest = self.snapshots.last().cloned().unwrap_or_else(|| World::new(&self.stage).into());
        if latest.frame == frame {
            return latest;
        }
        self.snapshots.retain(|snapshot| snapshot.frame % FRAMES_BETWEEN_SNAPSHOTS == 0);
        let mut world = Rc::unwrap_or_clone(latest);
        while world.frame < frame {
            let (now, first) = (world.frame, inputs.partition_point(|timed| timed.frame < world.frame));
            world.step(
                &self.stage,
                inputs[first..].iter().take_while(|timed| timed.frame == now).map(|timed| timed.input),
            );
            if world.frame % FRAMES_BETWEEN_SNAPSHOTS == 0 && world.frame < frame {
                self.snapshots.push(world.clone().into());
            }
        }
        let world = Rc::new(world);
        self.snapshots.push(world.clone());
        world
    }
}
