//! What all searches of one map share: its mesh, its rules, and the count of their work.

use levelscope_level::slices::Progress;

use crate::logic::{FactId, Logic};
use crate::mesh::{LinkId, Mesh};
use crate::plane::distance;
use crate::search::NEVER;

/// About two milliseconds.
const SLICE: u64 = 500_000;
/// What a link costs more once the pilot has failed on it. The third failure closes it.
const FAILURE_COST: u32 = 30_000;
/// What a link costs more when one like it has failed nearby.
const SUSPICION_COST: u32 = 5000;
const SHUNNED_COST: u32 = 1_000_000;
const NEARBY: i32 = 700;

/// Counts work, in tests of a wall, and pauses.
pub struct Effort {
    progress: Progress,
    spent: u64,
    paused_at: u64,
    limit: u64,
    /// The work that a usual map takes, which shapes the progress.
    usual: u64,
}

impl Effort {
    pub fn new(progress: Progress, limit: u64) -> Self {
        Self { progress, spent: 0, paused_at: 0, limit, usual: limit / 16 }
    }

    pub fn spend(&mut self, work: u64) {
        self.spent += work;
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Sets the limit, and returns the one before.
    pub fn limit_to(&mut self, limit: u64) -> u64 {
        std::mem::replace(&mut self.limit, limit)
    }

    pub fn is_due(&self) -> bool {
        self.spent >= self.paused_at + SLICE
    }

    /// Pauses if a slice is full. Returns whether there is work left to spend.
    pub async fn pause(&mut self) -> bool {
        if self.is_due() {
            self.paused_at = self.spent;
            self.progress.reach(self.spent as f32 / (self.spent + self.usual) as f32).await;
        }
        self.spent < self.limit
    }
}

pub struct Explorer {
    pub mesh: Mesh,
    pub logic: Logic,
    pub effort: Effort,
    /// For each link, what it costs more for having failed.
    pub penalties: Vec<u32>,
}

impl Explorer {
    pub fn penalty(&self, link: LinkId) -> u32 {
        self.penalties.get(link as usize).copied().unwrap_or(0)
    }

    /// Makes the links that need a fact the last resort. Returns whether they were not already.
    pub fn shun(&mut self, fact: FactId) -> bool {
        self.penalties.resize(self.mesh.links.len(), 0);
        self.effort.spend(self.mesh.links.len() as u64);
        let mut is_news = false;
        for (link, penalty) in self.mesh.links.iter().zip(&mut self.penalties) {
            if *penalty < SHUNNED_COST && self.logic.needs_of(link).any(|need| need == fact) {
                is_news |= self.mesh.nodes[link.from as usize].spot != self.mesh.nodes[link.to as usize].spot;
                *penalty = SHUNNED_COST;
            }
        }
        is_news
    }

    pub fn penalise(&mut self, failed: LinkId) {
        self.penalties.resize(self.mesh.links.len(), 0);
        let (mesh, own) = (&self.mesh, self.mesh.link(failed));
        let is_near = |one, other| {
            let (one, other) = (mesh.spot(one), mesh.spot(other));
            (one.z - other.z).abs() < 16 * NEARBY / 2 && distance(one.point, other.point) < NEARBY
        };
        self.logic.dreaded.extend(own.needs.iter().map(|need| need.gate));
        let exact = &mut self.penalties[failed as usize];
        *exact = if *exact >= 4 * FAILURE_COST { NEVER } else { *exact * 2 + FAILURE_COST };
        for node in (0..mesh.nodes.len() as u32).filter(|&node| is_near(node, own.from)) {
            for id in mesh.known_links(node) {
                let other = mesh.link(id);
                let is_alike =
                    std::mem::discriminant(&other.gait) == std::mem::discriminant(&own.gait) && other.deed == own.deed;
                if is_alike && is_near(other.to, own.to) {
                    let penalty = &mut self.penalties[id as usize];
                    *penalty = penalty.saturating_add(SUSPICION_COST);
                }
            }
        }
        self.effort.spend(mesh.nodes.len() as u64 * 2);
    }
}
