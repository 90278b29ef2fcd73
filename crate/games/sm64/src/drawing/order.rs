//! The order in which to paint surfaces so that each covers those under it. No single height gives it: a long slope
//! is above some floors and below others.

use super::{clipped, middle, span};
use crate::model::{Surface, SurfaceClass};

/// With more surfaces or overlaps than these limits, the order falls back to mean height.
const MOST_SURFACES: usize = 8000;
const MOST_OVERLAPS: usize = 1 << 19;
/// Surfaces closer than this count as touching, not overlapping.
const MARGIN: f32 = 2.0;

/// The indices of all surfaces except ceilings, lowest first.
pub fn painting_order(surfaces: &[Surface]) -> Vec<usize> {
    let mut by_height: Vec<usize> = (0..surfaces.len()).collect();
    by_height.retain(|&index| surfaces[index].class != SurfaceClass::Ceiling);
    by_height.sort_by_key(|&index| surfaces[index].corners.iter().map(|corner| corner[1]).sum::<i32>());
    if by_height.len() > MOST_SURFACES { None } else { exact(surfaces, &by_height) }.unwrap_or(by_height)
}

fn exact(surfaces: &[Surface], by_height: &[usize]) -> Option<Vec<usize>> {
    let spans: Vec<_> = surfaces.iter().map(|surface| [span(surface, 0), span(surface, 2)]).collect();
    let is_wall = |index: usize| surfaces[index].class == SurfaceClass::Wall;
    let mut under = vec![Vec::new(); surfaces.len()];
    let mut overlaps = 0;
    let mut is_covered = vec![false; surfaces.len()];
    for &floor in by_height.iter().filter(|&&index| !is_wall(index)) {
        let meets = |other: usize| spans[floor].iter().zip(&spans[other]).all(|(a, b)| a.0 < b.1 && b.0 < a.1);
        for &other in by_height.iter().filter(|&&other| other != floor && meets(other)) {
            overlaps += 1;
            if covers(&surfaces[floor], &surfaces[other]) {
                under[floor].push(other);
                is_covered[other] = true;
            }
        }
        if overlaps > MOST_OVERLAPS {
            return None;
        }
    }
    // A wall comes just before the first floor that hides it, and last if none does.
    let (walls, floors): (Vec<usize>, Vec<usize>) = by_height.iter().partition(|&&index| is_wall(index));
    let mut order = Vec::new();
    let mut is_reached = vec![false; surfaces.len()];
    for first in floors.into_iter().chain(walls.into_iter().filter(|&wall| !is_covered[wall])) {
        let mut path = Vec::from_iter((!std::mem::replace(&mut is_reached[first], true)).then_some(first));
        while let Some(&top) = path.last() {
            let lower = under[top].iter().copied().filter(|&lower| !is_reached[lower]);
            match lower.min_by_key(|&lower| is_wall(lower)) {
                Some(lower) => {
                    is_reached[lower] = true;
                    path.push(lower);
                }
                None => order.extend(path.pop()),
            }
        }
    }
    Some(order)
}

fn covers(floor: &Surface, other: &Surface) -> bool {
    let corners = floor.points();
    let shared = (0..3).fold(other.points().to_vec(), |shared, side| {
        let ([x1, _, z1], [x2, _, z2]) = (corners[side], corners[(side + 1) % 3]);
        let length = ((x2 - x1) * (x2 - x1) + (z2 - z1) * (z2 - z1)).sqrt();
        clipped(&shared, |[x, _, z]| (z1 - z) * (x2 - x1) - (x1 - x) * (z2 - z1) - MARGIN * length)
    });
    let depth = |[x, y, z]: [f32; 3]| floor.plane_height(x, z) - y;
    match other.class {
        _ if shared.is_empty() => false,
        SurfaceClass::Wall => shared.into_iter().all(|point| depth(point) > -MARGIN),
        _ => depth(middle(&shared)) > 0.0,
    }
}
