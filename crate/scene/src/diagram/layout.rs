//! Lays a directed graph out in columns from left to right, by Sugiyama's method.

use levelscope_render::{BezPath, Point, Rect, Size};

const MARGIN: f64 = 6.0;
const COLUMN_GAP: f64 = 30.0;
/// A column gap widens by this share of the steepest edge in it, so that fans stay apart.
const GAP_FOR_SLOPE: f64 = 0.2;
const WIDEST_GAP: f64 = 90.0;
const ROW_GAP: f64 = 8.0;
/// An edge that closes a loop meets its boxes this far below the middle, clear of the edges that run forward.
const LOOP_OFFSET: f64 = 9.0;
const SWEEPS: usize = 8;

pub struct Layout {
    pub size: Size,
    pub boxes: Vec<Rect>,
    pub routes: Vec<Route>,
}

pub struct Route {
    /// The edge's curve, drawn from left to right.
    pub path: BezPath,
    /// Where the edge arrives.
    pub head: Point,
    /// Whether the edge closes a loop, and so points to the left.
    pub backward: bool,
}

/// A box, or the room for an edge to pass through a column.
#[derive(Clone, Default)]
struct Slot {
    size: Size,
    column: usize,
    y: f64,
    /// The slots that it is joined to, in the columns to the left and to the right.
    joined: [Vec<usize>; 2],
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

struct Grid {
    slots: Vec<Slot>,
    /// The slots of each column, from the top.
    columns: Vec<Vec<usize>>,
}

/// Each edge must join two different boxes. A cycle is broken just before its first listed or first reached box.
pub fn lay_out(sizes: &[Size], edges: &[(usize, usize)]) -> Layout {
    let order = flow_order(sizes.len(), edges);
    let place = places(&order, sizes.len());
    let forward: Vec<_> = edges.iter().map(|&(a, b)| if place[a] < place[b] { (a, b) } else { (b, a) }).collect();
    let slots = sizes.iter().zip(columns_of(&order, &forward));
    let slots = slots.map(|(&size, column)| Slot { size, column, ..Slot::default() }).collect();
    let mut grid = Grid { slots, columns: Vec::new() };
    let chains: Vec<Vec<usize>> = forward.iter().map(|&(left, right)| grid.join(left, right)).collect();
    grid.fill_columns();
    grid.untangle();
    grid.align();

    let spans = grid.spans();
    let area =
        |slot: &Slot| Rect::from_center_size(((spans[slot.column].0 + spans[slot.column].1) / 2.0, slot.y), slot.size);
    let areas: Vec<Rect> = grid.slots.iter().map(area).collect();
    let route = |(chain, &(from, _)): (&Vec<usize>, &(usize, usize))| {
        let stops: Vec<_> = chain.iter().map(|&slot| (areas[slot], spans[grid.slots[slot].column])).collect();
        route_through(&stops, chain[0] != from)
    };
    let routes = chains.iter().zip(edges).map(route).collect();
    let all = areas.iter().fold(Rect::ZERO, |all, area| all.union(*area));
    let size = Size::new(all.x1 + MARGIN, all.y1 + MARGIN).ceil();
    Layout { size, boxes: areas[..sizes.len()].to_vec(), routes }
}

/// An order in which every edge runs forward, but for those that close a loop.
fn flow_order(count: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    fn visit(node: usize, edges: &[(usize, usize)], seen: &mut [bool], finished: &mut Vec<usize>) {
        if !std::mem::replace(&mut seen[node], true) {
            edges.iter().filter(|edge| edge.0 == node).for_each(|edge| visit(edge.1, edges, seen, finished));
            finished.push(node);
        }
    }
    let mut seen = vec![false; count];
    let mut finished = Vec::new();
    let sources = (0..count).filter(|&node| edges.iter().all(|edge| edge.1 != node));
    sources.chain(0..count).for_each(|node| visit(node, edges, &mut seen, &mut finished));
    finished.reverse();
    finished
}

/// The index in `order` of each of `count` items.
fn places(order: &[usize], count: usize) -> Vec<usize> {
    let mut places = vec![0; count];
    order.iter().enumerate().for_each(|(place, &thing)| places[thing] = place);
    places
}

/// Each box goes as far left as it can, and then to the right if that makes its edges no longer.
fn columns_of(order: &[usize], edges: &[(usize, usize)]) -> Vec<usize> {
    let before = |node: usize| edges.iter().filter(move |edge| edge.1 == node).map(|edge| edge.0);
    let after = |node: usize| edges.iter().filter(move |edge| edge.0 == node).map(|edge| edge.1);
    let mut columns = vec![0; order.len()];
    for &node in order {
        columns[node] = before(node).map(|other| columns[other] + 1).max().unwrap_or(0);
    }
    for &node in order.iter().rev().filter(|&&node| after(node).count() >= before(node).count()) {
        columns[node] = after(node).map(|other| columns[other] - 1).min().unwrap_or(columns[node]);
    }
    columns
}

impl Grid {
    /// Makes room for an edge in each column that it passes, and returns its slots from end to end.
    fn join(&mut self, left: usize, right: usize) -> Vec<usize> {
        let mut chain = vec![left];
        for column in self.slots[left].column + 1..self.slots[right].column {
            chain.push(self.slots.len());
            self.slots.push(Slot { column, ..Slot::default() });
        }
        chain.push(right);
        for pair in chain.windows(2) {
            self.slots[pair[0]].joined[RIGHT].push(pair[1]);
            self.slots[pair[1]].joined[LEFT].push(pair[0]);
        }
        chain
    }

    fn fill_columns(&mut self) {
        self.columns = vec![Vec::new(); self.slots.iter().map(|slot| slot.column + 1).max().unwrap_or(0)];
        for (index, slot) in self.slots.iter().enumerate() {
            self.columns[slot.column].push(index);
        }
        (0..self.columns.len()).for_each(|column| self.number_rows(column));
    }

    /// Until the slots are aligned, `y` is the row.
    fn number_rows(&mut self, column: usize) {
        for (row, &slot) in self.columns[column].iter().enumerate() {
            self.slots[slot].y = row as f64;
        }
    }

    /// The columns to visit, in alternating directions by round, each with the side that was just visited.
    fn sweep(&self, round: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let count = self.columns.len();
        let side = round % 2;
        (0..count).map(move |index| (if side == LEFT { index } else { count - 1 - index }, side))
    }

    /// The mean height of what a slot is joined to on one side.
    fn pull(&self, slot: usize, side: usize) -> f64 {
        let Slot { joined, y, .. } = &self.slots[slot];
        let sum: f64 = joined[side].iter().map(|&other| self.slots[other].y).sum();
        if joined[side].is_empty() { *y } else { sum / joined[side].len() as f64 }
    }

    /// Sorts each column by the mean height of its neighbours, and keeps the order with the fewest crossings.
    fn untangle(&mut self) {
        let mut best = (self.crossings(), self.columns.clone());
        for round in 0..SWEEPS {
            for (column, side) in self.sweep(round) {
                let mut sorted = std::mem::take(&mut self.columns[column]);
                sorted.sort_by(|&a, &b| self.pull(a, side).total_cmp(&self.pull(b, side)));
                self.columns[column] = sorted;
                self.number_rows(column);
            }
            let crossings = self.crossings();
            if crossings < best.0 {
                best = (crossings, self.columns.clone());
            }
        }
        self.columns = best.1;
    }

    fn crossings(&self) -> usize {
        let mut crossings = 0;
        for column in &self.columns {
            // The rows that the edges from the slots above arrive in, ascending.
            let mut above: Vec<usize> = Vec::new();
            for &slot in column {
                let rows = self.slots[slot].joined[RIGHT].iter().map(|&other| self.slots[other].y as usize);
                let lower = |row| above.len() - above.partition_point(|&other| other <= row);
                crossings += rows.clone().map(lower).sum::<usize>();
                rows.for_each(|row| above.insert(above.partition_point(|&other| other <= row), row));
            }
        }
        crossings
    }

    /// Brings each slot level with what it is joined to, as far as its neighbours in the column allow.
    fn align(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.y = 0.0);
        for round in 0..=SWEEPS {
            for (column, side) in self.sweep(round) {
                let wanted = |&slot: &usize| (self.pull(slot, side), self.slots[slot].size.height + ROW_GAP);
                let heights = spread(&self.columns[column].iter().map(wanted).collect::<Vec<_>>());
                for (&slot, y) in self.columns[column].iter().zip(heights) {
                    self.slots[slot].y = y;
                }
            }
        }
        let top = self.slots.iter().map(|slot| slot.y - slot.size.height / 2.0).fold(f64::INFINITY, f64::min);
        self.slots.iter_mut().for_each(|slot| slot.y += MARGIN - top);
    }

    /// The left and right edge of each column.
    fn spans(&self) -> Vec<(f64, f64)> {
        let mut left = MARGIN;
        let span = |column: &Vec<usize>| {
            let slots = column.iter().map(|&slot| &self.slots[slot]);
            let span = (left, left + slots.clone().map(|slot| slot.size.width).fold(0.0, f64::max));
            let rises = slots.flat_map(|slot| slot.joined[RIGHT].iter().map(|&to| (self.slots[to].y - slot.y).abs()));
            left = span.1 + (COLUMN_GAP + GAP_FOR_SLOPE * rises.fold(0.0, f64::max)).min(WIDEST_GAP).round();
            span
        };
        self.columns.iter().map(span).collect()
    }
}

/// Places items, given as (wanted centre, height), in order and without overlap. Items that would overlap move as one
/// stack, centred on the mean of their wanted positions.
fn spread(things: &[(f64, f64)]) -> Vec<f64> {
    let offset = |top: &mut f64, &(_, height): &(f64, f64)| Some(std::mem::replace(top, *top + height) + height / 2.0);
    let offsets: Vec<f64> = things.iter().scan(0.0, offset).collect();
    let mut stacks: Vec<(f64, usize)> = Vec::new();
    for (&(wanted, _), offset) in things.iter().zip(&offsets) {
        let (mut shift, mut count) = (wanted - offset, 1);
        while let Some((other, more)) = stacks.pop_if(|above| above.0 > shift) {
            shift = (shift * count as f64 + other * more as f64) / (count + more) as f64;
            count += more;
        }
        stacks.push((shift, count));
    }
    let shifts = stacks.into_iter().flat_map(|(shift, count)| std::iter::repeat_n(shift, count));
    shifts.zip(offsets).map(|(shift, offset)| shift + offset).collect()
}

/// Each stop is a slot's area and its column's span. The edge is level within a column and curves between two.
fn route_through(stops: &[(Rect, (f64, f64))], backward: bool) -> Route {
    let level = |area: Rect| area.center().y + if backward && area.height() > 0.0 { LOOP_OFFSET } else { 0.0 };
    let (first, last) = (stops[0].0, stops[stops.len() - 1].0);
    let (start, end) = (Point::new(first.x1, level(first)), Point::new(last.x0, level(last)));
    let mut path = BezPath::new();
    path.move_to(start);
    for pair in stops.windows(2) {
        let (from, to) = (Point::new(pair[0].1.1, level(pair[0].0)), Point::new(pair[1].1.0, level(pair[1].0)));
        let middle = from.midpoint(to).x;
        path.line_to(from);
        path.curve_to(Point::new(middle, from.y), Point::new(middle, to.y), to);
    }
    path.line_to(end);
    Route { path, head: if backward { start } else { end }, backward }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const BOX: Size = Size::new(80.0, 30.0);

    #[test]
    fn two_chains_given_crossed_come_out_side_by_side() {
        let Layout { boxes, .. } = lay_out(&[BOX; 4], &[(0, 3), (1, 2)]);
        assert_eq!((boxes[0].y0, boxes[1].y0), (boxes[3].y0, boxes[2].y0));
    }

    #[test]
    fn a_loop_has_one_edge_that_points_back() {
        let Layout { routes, .. } = lay_out(&[BOX; 3], &[(0, 1), (1, 2), (2, 0)]);
        assert_eq!(routes.iter().map(|route| route.backward).collect::<Vec<_>>(), [false, false, true]);
    }

    proptest! {
        #[test]
        fn boxes_never_overlap_and_edges_arrive_at_their_box(mut edges in prop::collection::vec((0..12usize, 0..12usize), 0..30)) {
            edges.retain(|(from, to)| from != to);
            let Layout { size, boxes, routes } = lay_out(&[BOX; 12], &edges);
            for (index, area) in boxes.iter().enumerate() {
                prop_assert!(size.to_rect().contains_rect(*area));
                prop_assert!(!boxes[..index].iter().any(|other| other.overlaps(*area)));
            }
            for (&(from, to), route) in edges.iter().zip(routes) {
                prop_assert_eq!(route.backward, boxes[from].x0 > boxes[to].x0);
                prop_assert!(boxes[to].inflate(0.1, 0.0).contains(route.head));
            }
        }
    }
}
