//! Whether one channel's number may be a slip for another's.

/// Neighbours, or the same but for one digit or for two digits that changed places.
pub fn are_alike(one: u16, other: u16) -> bool {
    let digits = |number: u16| [1000, 100, 10, 1].map(|place| number / place % 10);
    let differing: Vec<(u16, u16)> = digits(one).into_iter().zip(digits(other)).filter(|(a, b)| a != b).collect();
    match differing[..] {
        _ if one.abs_diff(other) == 1 => true,
        [_] => true,
        [(a, b), (c, d)] => (a, b) == (d, c),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::are_alike;

    #[test]
    fn slips_of_the_finger_are_alike() {
        assert!(are_alike(104, 140) && are_alike(104, 204) && are_alike(109, 110));
        assert!(!are_alike(104, 104) && !are_alike(104, 215) && !are_alike(104, 131));
    }
}
