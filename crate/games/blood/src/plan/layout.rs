//! Where each island is drawn: as stored, or folded and packed, and perhaps turned a quarter.

use std::cell::OnceCell;
use std::rc::Rc;

use kurbo::{Affine, Point, Rect, Vec2};
use levelscope_level::ObjectId;
use levelscope_render::Clutter;

use super::Plan;
use super::folding::{Folder, Group, is_raised};
use super::letters::Letters;
use super::packing::beside;

/// North then points left.
const QUARTER_TURN: Affine = Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, 0.0]);
const MARGIN: f64 = 512.0;
/// The most groups that are packed around the main one. The rest go with those that cannot be reached.
const MOST_PACKED: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub is_folded: bool,
    pub is_turned: bool,
}

/// The islands that are painted together, in the order of painting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Unreachable,
    UnderWater,
    Folded,
    Surface,
    /// A small room with a landmark, such as a boat.
    Raised,
}

impl Sheet {
    pub const ALL: [Self; 5] = [Self::Unreachable, Self::UnderWater, Self::Folded, Self::Surface, Self::Raised];
}

#[derive(Clone, Copy)]
pub struct Placement {
    /// From the map's coordinates to the plan's.
    pub transform: Affine,
    pub sheet: Sheet,
    /// The island that it is folded onto, or else itself.
    pub root: usize,
}

pub struct Layout {
    pub turn: Affine,
    /// By island.
    pub placements: Vec<Placement>,
    pub bounds: Rect,
    /// The part that a player can reach.
    pub fitted: Rect,
    pub letters: Letters,
    clutter: OnceCell<Rc<Clutter>>,
}

impl Layout {
    pub fn new(plan: &Plan, arrangement: Arrangement) -> Self {
        let turn = if arrangement.is_turned { QUARTER_TURN } else { Affine::IDENTITY };
        let list = &plan.islands.list;
        let as_stored = |root| Placement { transform: turn, sheet: Sheet::Surface, root };
        let mut placements: Vec<Placement> = (0..list.len()).map(as_stored).collect();
        if arrangement.is_folded {
            fold(plan, turn, &mut placements);
        }
        let around = |only_reachable: bool| {
            let wanted = list.iter().zip(&placements).filter(|(island, _)| island.is_reachable || !only_reachable);
            let areas = wanted.map(|(island, placement)| placement.transform.transform_rect_bbox(island.bounds));
            areas.reduce(|all, one| all.union(one)).unwrap_or_default().inflate(MARGIN, MARGIN)
        };
        let (bounds, fitted) = (around(false), around(true));
        let letters = Letters::new(&plan.islands, &placements, arrangement.is_folded);
        Self { turn, placements, bounds, fitted, letters, clutter: OnceCell::new() }
    }

    /// The transform for what is in a sector.
    pub fn transform(&self, plan: &Plan, sector: Option<ObjectId>) -> Affine {
        sector.map_or(self.turn, |sector| self.placements[plan.islands.of(sector)].transform)
    }

    /// A direction of the map, on the plan.
    pub fn direction(&self, way: Vec2) -> Vec2 {
        (self.turn * way.to_point()).to_vec2()
    }

    /// The buildings, for labels to keep off.
    pub fn clutter(&self, plan: &Plan) -> Rc<Clutter> {
        let buildings = plan.outlines.largest_first().filter(|&sector| plan.tones.is_in_a_building(sector));
        let shape = |sector| {
            let transform = self.transform(plan, Some(sector));
            plan.outlines.path(&plan.stored, sector, |point| transform * point)
        };
        self.clutter.get_or_init(|| Clutter::new(buildings.map(shape), self.fitted).into()).clone()
    }
}

fn fold(plan: &Plan, turn: Affine, placements: &mut [Placement]) {
    let list = &plan.islands.list;
    let mut folder = Folder::new(plan);
    let groups = folder.groups();
    let Some((main, others)) = groups.split_first() else { return };
    let mut put = |group: &Group, corner: Option<Point>| {
        let moved = corner.map_or(Vec2::ZERO, |corner| corner - turn.transform_rect_bbox(group.bounds).origin());
        for &(island, shift) in &group.members {
            let sheet = match &list[island] {
                island if !island.is_reachable => Sheet::Unreachable,
                island if island.is_under_water => Sheet::UnderWater,
                own if island != group.root() && is_raised(own, &list[group.root()]) => Sheet::Raised,
                _ if island != group.root() => Sheet::Folded,
                _ => Sheet::Surface,
            };
            let transform = Affine::translate(moved.round()) * turn * Affine::translate(shift);
            placements[island] = Placement { transform, sheet, root: group.root() };
        }
    };
    put(main, None);
    let mut placed = vec![turn.transform_rect_bbox(main.bounds)];
    let gap = placed[0].size().max_side() / 22.0 + MARGIN;
    let mut others: Vec<&Group> = others.iter().collect();
    others.sort_by(|a, b| b.bounds.area().total_cmp(&a.bounds.area()));
    let mut left_over = Vec::new();
    for group in others {
        let size = turn.transform_rect_bbox(group.bounds).size();
        let is_alone = group.members.len() == 1;
        if is_alone && main.bounds.contains_rect(group.bounds) && folder.hidden(group.root(), Vec2::ZERO, main) == 0.0 {
            put(group, None);
        } else if list[group.root()].is_reachable && placed.len() <= MOST_PACKED {
            let place = beside(&placed, size, gap);
            put(group, Some(place.origin()));
            placed.push(place);
        } else {
            left_over.push(group);
        }
    }
    let whole = placed.iter().fold(placed[0], |all, one| all.union(*one));
    // These move as one, since together they may spell something or be a stage.
    let stored = |group: &&Group| turn.transform_rect_bbox(group.bounds);
    let Some(all) = left_over.iter().map(stored).reduce(|all, one| all.union(one)) else { return };
    let shift = Point::new(whole.x0, whole.y1 + 3.0 * gap) - all.origin();
    left_over.iter().for_each(|group| put(group, Some(stored(group).origin() + shift)));
}
