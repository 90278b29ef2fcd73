//! Lines that choose the runner's collision path as it crosses them.

use levelscope_level::terrain::{CollisionPath, PathSwapper};

use crate::Runner;

/// Each swapper comes with its centre. The frame began at `from`.
pub fn cross_swappers(swappers: &[([i32; 2], PathSwapper)], from: [i32; 2], runner: &mut Runner) {
    for &(centre, swapper) in swappers {
        runner.path = path_after_crossing(swapper, centre, from, runner).unwrap_or(runner.path);
    }
}

fn path_after_crossing(
    swapper: PathSwapper,
    centre: [i32; 2],
    from: [i32; 2],
    runner: &Runner,
) -> Option<CollisionPath> {
    let (across, along) = if swapper.is_horizontal { (1, 0) } else { (0, 1) };
    let to = runner.pixel();
    let [was_past, is_past] = [from, to].map(|pixel| pixel[across] >= centre[across]);
    let in_reach = (-swapper.half_length..swapper.half_length).contains(&(to[along] - centre[along]));
    let counts = was_past != is_past && in_reach && !(swapper.only_on_ground && runner.in_air);
    swapper.paths.filter(|_| counts).map(|paths| paths[usize::from(is_past)])
}
