//! Angles in 65,536ths of a turn. They are quantised like the game's tables and avoid platform trigonometry.

use std::f64::consts::{PI, TAU};

const QUARTER: u16 = 0x4000;

pub fn from_degrees(degrees: i16) -> u16 {
    (i32::from(degrees) * 0x8000 / 180) as u16
}

pub fn to_degrees(angle: u16) -> f32 {
    f32::from(angle) * (360.0 / 65536.0)
}

/// The game's table has 4,096 entries to a turn.
pub fn sin(angle: u16) -> f32 {
    let value = libm::sin(f64::from(angle >> 4) * TAU / 4096.0);
    if value.abs() < 1e-9 { 0.0 } else { value as f32 }
}

pub fn cos(angle: u16) -> f32 {
    sin(angle.wrapping_add(QUARTER))
}

/// The yaw that points along `x` and `z`. Yaw 0 is towards +z, and a quarter turn towards +x.
pub fn yaw_of(x: f32, z: f32) -> u16 {
    let eighth = |short: f32, long: f32| {
        let entry = if long == 0.0 { 0 } else { (short / long * 1024.0 + 0.5) as i32 };
        libm::round(libm::atan(f64::from(entry) / 1024.0) * 32768.0 / PI) as u16
    };
    let (across, along) = (x.abs(), z.abs());
    let in_quadrant = if along >= across { eighth(across, along) } else { QUARTER - eighth(along, across) };
    let in_half = if z >= 0.0 { in_quadrant } else { 2 * QUARTER - in_quadrant };
    if x >= 0.0 { in_half } else { in_half.wrapping_neg() }
}

/// Where an object's own x, y and z axes point when it is turned by roll, then pitch, then yaw.
pub fn axes([pitch, yaw, roll]: [u16; 3]) -> [[f32; 3]; 3] {
    let turn = |angle: u16, a: f32, b: f32| (a * cos(angle) - b * sin(angle), a * sin(angle) + b * cos(angle));
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(|[x, y, z]| {
        let (x, y) = turn(roll, x, y);
        let (y, z) = turn(pitch, y, z);
        let (z, x) = turn(yaw, z, x);
        [x, y, z]
    })
}

/// Maps a point from an object's coordinates to the level's.
pub fn transform(point: [f32; 3], axes: &[[f32; 3]; 3], origin: [f32; 3]) -> [f32; 3] {
    std::array::from_fn(|i| point[0] * axes[0][i] + point[1] * axes[1][i] + point[2] * axes[2][i] + origin[i])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yaw_runs_from_z_towards_x() {
        let around = [(0.0, 5.0), (5.0, 5.0), (5.0, 0.0), (0.0, -5.0), (-5.0, -5.0), (-5.0, 0.0), (0.0, 0.0)];
        assert_eq!(around.map(|(x, z)| yaw_of(x, z)), [0, 0x2000, 0x4000, 0x8000, 0xA000, 0xC000, 0]);
        assert_eq!(transform([0.0, 0.0, 10.0], &axes([0, QUARTER, 0]), [1.0, 2.0, 3.0]), [11.0, 2.0, 3.0]);
        assert_eq!(axes([QUARTER, 0, 0])[2], [0.0, -1.0, 0.0]);
    }
}
