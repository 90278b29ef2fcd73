//! A made-up ROM that is laid out as Super Mario 64's is. It holds nothing of the game.

/// Where [`rom`] puts what it is given.
pub const CONTENT: usize = 0x1000;

/// In the console's byte order. `serial` is such as `NSME`.
pub fn rom(serial: &[u8; 4], revision: u8, content: &[u8]) -> Vec<u8> {
    let mut rom = [&b"\x80\x37\x12\x40"[..], &[0; 28], b"SUPER MARIO 64      ", &[0; 7], serial, &[revision]].concat();
    rom.resize(CONTENT, 0);
    rom.extend(content);
    rom.resize(rom.len().next_multiple_of(4), 0);
    rom
}

/// Packs bytes as MIO0, with the longest copy that there is at each place.
pub fn mio0(bytes: &[u8]) -> Vec<u8> {
    let (mut are_literal, mut copies, mut literals) = (Vec::new(), Vec::new(), Vec::new());
    let mut at = 0;
    while at < bytes.len() {
        let shared =
            |back: usize| bytes[at..].iter().zip(&bytes[at - back..]).take(18).take_while(|(a, b)| a == b).count();
        let best = (1..=at.min(4096)).map(|back| (shared(back), back)).max().filter(|&(length, _)| length >= 3);
        are_literal.push(best.is_none());
        match best {
            Some((length, back)) => copies.extend((((length - 3) << 12 | (back - 1)) as u16).to_be_bytes()),
            None => literals.push(bytes[at]),
        }
        at += best.map_or(1, |(length, _)| length);
    }
    are_literal.resize(are_literal.len().next_multiple_of(32), false);
    let flags =
        Vec::from_iter(are_literal.chunks(8).map(|bits| bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit))));
    let header =
        [bytes.len(), 16 + flags.len(), 16 + flags.len() + copies.len()].map(|number| (number as u32).to_be_bytes());
    [b"MIO0", header.as_flattened(), &flags, &copies, &literals].concat()
}
