//! Folds stacked rooms and sea beds onto their surface, where that hides nothing that matters.

use std::collections::VecDeque;

use kurbo::{Point, Rect, Vec2};
use levelscope_level::Objects;

use super::Plan;
use super::islands::{Island, Way};

/// A dry island of no more sectors than this, and without landmarks, may be hidden whole.
const MINOR_SECTORS: usize = 30;
/// Any other dry island folds only if less of it than this is hidden.
const MOST_HIDDEN: f64 = 0.4;
/// How many of an island's sectors are tried against the others.
const SAMPLES: usize = 40;
/// The most work that goes on those tries, where one against a wall or a sector's bounds is 1.
const MOST_WORK: usize = 3_000_000;

/// Islands that are drawn as one piece. Each has its shift from where it is stored, and the first has none.
pub struct Group {
    pub members: Vec<(usize, Vec2)>,
    pub bounds: Rect,
}

impl Group {
    pub fn root(&self) -> usize {
        self.members[0].0
    }
}

/// Whether an island with a landmark is so small beside another that it can be drawn over it.
pub fn is_raised(island: &Island, root: &Island) -> bool {
    let is_small = island.sectors.len() <= MINOR_SECTORS && 100.0 * island.bounds.area() < root.bounds.area();
    island.has_landmark && !island.is_under_water && is_small
}

pub struct Folder<'a> {
    plan: &'a Plan,
    objects: &'a Objects,
    /// By sector number.
    sector_bounds: Vec<Rect>,
    work: usize,
}

impl<'a> Folder<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let objects = &plan.stored;
        let sectors = objects.ids(levelscope_level::ObjectKind::Sector);
        let sector_bounds = sectors.map(|sector| plan.outlines.bounds(objects, sector).unwrap_or_default()).collect();
        Self { plan, objects, sector_bounds, work: 0 }
    }

    /// Every island is in one group. The main group comes first.
    pub fn groups(&mut self) -> Vec<Group> {
        let list = &self.plan.islands.list;
        let mut order: Vec<usize> = (0..list.len()).collect();
        order.sort_by_key(|&at| (!list[at].is_reachable, list[at].is_under_water, usize::MAX - list[at].sectors.len()));
        let mut is_placed = vec![false; list.len()];
        let mut groups = Vec::new();
        for root in order {
            if !is_placed[root] {
                groups.push(self.grow(root, &mut is_placed));
            }
        }
        groups
    }

    fn grow(&mut self, root: usize, is_placed: &mut [bool]) -> Group {
        let islands = &self.plan.islands;
        let mut group = Group { members: vec![(root, Vec2::ZERO)], bounds: islands.list[root].bounds };
        is_placed[root] = true;
        let mut tried = Vec::new();
        let mut waiting = VecDeque::from([(root, Vec2::ZERO)]);
        while let Some((parent, parents_shift)) = waiting.pop_front() {
            let stacks = islands.passages.iter().filter(|passage| passage.way != Way::Teleport);
            for (near, far) in stacks.flat_map(|passage| [(passage.from, passage.to), (passage.to, passage.from)]) {
                let island = islands.of(far.sector);
                if islands.of(near.sector) != parent || is_placed[island] || tried.contains(&island) {
                    continue;
                }
                tried.push(island);
                let shift = parents_shift + (near.at - far.at);
                if self.folds(island, shift, &group) {
                    is_placed[island] = true;
                    group.members.push((island, shift));
                    group.bounds = group.bounds.union(islands.list[island].bounds + shift);
                    waiting.push_back((island, shift));
                }
            }
        }
        group
    }

    fn folds(&mut self, at: usize, shift: Vec2, group: &Group) -> bool {
        let list = &self.plan.islands.list;
        let island = &list[at];
        let can_hide = !island.has_landmark && (island.is_under_water || island.sectors.len() <= MINOR_SECTORS);
        if can_hide || is_raised(island, &list[group.root()]) {
            return true;
        }
        (!island.is_under_water || list[group.root()].is_under_water) && self.hidden(at, shift, group) < MOST_HIDDEN
    }

    /// About what share of an island's sectors the dry parts of a group would hide. All, once the work is used up.
    pub fn hidden(&mut self, at: usize, shift: Vec2, group: &Group) -> f64 {
        let sectors = &self.plan.islands.list[at].sectors;
        let samples = sectors.iter().step_by(sectors.len().div_ceil(SAMPLES).max(1));
        let points: Vec<Point> = samples
            .filter_map(|&sector| Some(self.plan.outlines.extent(self.objects, sector)?.center() + shift))
            .collect();
        points.iter().filter(|&&point| self.covers(group, point)).count() as f64 / points.len().max(1) as f64
    }

    fn covers(&mut self, group: &Group, point: Point) -> bool {
        let list = &self.plan.islands.list;
        for &(member, shift) in &group.members {
            let point = point - shift;
            if (list[member].is_under_water && member != group.root()) || !list[member].bounds.contains(point) {
                continue;
            }
            for &sector in &list[member].sectors {
                let is_near = self.sector_bounds[sector.number as usize].contains(point);
                self.work += 1 + if is_near { 8 * self.plan.outlines.walls(sector).len() } else { 0 };
                if self.work > MOST_WORK || (is_near && self.plan.outlines.holds(self.objects, sector, point)) {
                    return true;
                }
            }
        }
        false
    }
}
