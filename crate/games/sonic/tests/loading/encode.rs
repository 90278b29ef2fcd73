//! Small encoders for Sega's formats. They aim to use every feature of a format, not to pack well.

use levelscope_sonic::loader::Compression;

/// Nemesis needs whole tiles, and Enigma and Comper whole words.
pub fn pack(compression: Compression, bytes: &[u8]) -> Vec<u8> {
    match compression {
        Compression::None => bytes.to_vec(),
        Compression::Nemesis => nemesis(bytes, true),
        Compression::Kosinski => kosinski(bytes),
        Compression::KosinskiPlus => kosinski_plus(bytes),
        Compression::KosinskiModuled => kosinski_modules(bytes),
        Compression::KosinskiPlusModuled => {
            (bytes.len() as u16).to_be_bytes().into_iter().chain(bytes.chunks(0x1000).flat_map(kosinski_plus)).collect()
        }
        Compression::Comper => comper(bytes),
        Compression::Szdd => {
            [b"SZDD\x88\xF0\x27\x33A_", &(bytes.len() as u32).to_le_bytes()[..], &lzss(bytes, 16)].concat()
        }
        Compression::Saxman => {
            let stream = lzss(bytes, 18);
            [&(stream.len() as u16).to_le_bytes(), &stream[..]].concat()
        }
        Compression::Enigma => enigma(bytes),
    }
}

#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    count: usize,
}

impl Bits {
    fn put(&mut self, value: impl Into<usize>, width: usize) {
        let value = value.into();
        for bit in (0..width).rev() {
            self.bytes.resize(self.count / 8 + 1, 0);
            self.bytes[self.count / 8] |= ((value >> bit & 1) as u8) << (7 - self.count % 8);
            self.count += 1;
        }
    }
}

/// The first few kinds of run get the codes 0, 10, 110 and so on; the rest are spelled out.
pub fn nemesis(bytes: &[u8], xor: bool) -> Vec<u8> {
    let row_before = |at: usize| if xor && at >= 4 { bytes[at - 4] } else { 0 };
    let stored = (0..bytes.len()).map(|at| bytes[at] ^ row_before(at));
    let pixels: Vec<u8> = stored.flat_map(|byte| [byte >> 4, byte & 0xF]).collect();
    let runs: Vec<&[u8]> = pixels.chunk_by(u8::eq).flat_map(|run| run.chunks(8)).collect();
    let mut coded: Vec<&[u8]> = Vec::new();
    for run in &runs {
        if coded.len() < 6 && !coded.contains(run) {
            coded.push(run);
        }
    }
    let code = |rank: usize| (1usize << (rank + 1)) - 2;

    let mut out = Bits::default();
    out.put(usize::from(xor) << 15 | (bytes.len() / 32), 16);
    for (rank, run) in coded.iter().enumerate() {
        out.put(0x80 | run[0], 8);
        out.put((run.len() - 1) << 4 | (rank + 1), 8);
        out.put(code(rank), 8);
    }
    out.put(0xFFu8, 8);
    for run in runs {
        match coded.iter().position(|known| *known == run) {
            Some(rank) => out.put(code(rank), rank + 1),
            None => out.put(0b11_1111 << 7 | (run.len() - 1) << 4 | usize::from(run[0]), 13),
        }
    }
    out.bytes
}

/// Writes bytes interleaved with words of flags.
struct KosinskiWriter {
    bytes: Vec<u8>,
    word_at: usize,
    flags: usize,
}

impl KosinskiWriter {
    fn command(&mut self, flags: &[usize], bytes: &[usize]) {
        for flag in flags {
            self.bytes[self.word_at + self.flags / 8] |= (*flag as u8 & 1) << (self.flags % 8);
            self.flags = (self.flags + 1) % 16;
            if self.flags == 0 {
                self.word_at = self.bytes.len();
                self.bytes.extend([0, 0]);
            }
        }
        self.bytes.extend(bytes.iter().map(|&byte| byte as u8));
    }
}

/// The length and the distance of a long copy that gives the bytes at `at`, in whole steps.
fn best_copy(bytes: &[u8], at: usize, [longest, farthest, step]: [usize; 3]) -> (usize, usize) {
    let matched = |back: usize| (at..bytes.len()).take(longest).take_while(|&i| bytes[i] == bytes[i - back]).count();
    let distances = [1, 2, 3, 8, 32, 256, 257, 512, 0x2000].into_iter();
    let usable = distances.filter(|back| *back <= at.min(farthest) && back % step == 0);
    usable.map(|back| (matched(back) / step * step, back)).max().unwrap_or((0, 0))
}

fn kosinski_plus(bytes: &[u8]) -> Vec<u8> {
    let (mut out, mut flags_at, mut count) = (Vec::new(), 0, 0);
    let mut put = |flags: &[usize], bytes: &[usize]| {
        for flag in flags {
            if count % 8 == 0 {
                flags_at = out.len();
                out.push(0);
            }
            out[flags_at] |= (*flag as u8 & 1) << (7 - count % 8);
            count += 1;
        }
        out.extend(bytes.iter().map(|&byte| byte as u8));
    };
    let mut at = 0;
    while at < bytes.len() {
        let (length, back) = best_copy(bytes, at, [264, 0x2000, 1]);
        let (low, high) = (0x2000 - back, (0x2000 - back) >> 8 << 3);
        let length = if length < 2 || (length == 2 && back > 256) { 1 } else { length };
        match length {
            1 => put(&[1], &[bytes[at].into()]),
            2..=5 if back <= 256 => {
                put(&[0, 0], &[low]);
                put(&[(length - 2) >> 1, length], &[]);
            }
            ..=9 => put(&[0, 1], &[high | (10 - length), low]),
            _ => put(&[0, 1], &[high, low, length - 9]),
        }
        at += length;
    }
    put(&[0, 1], &[0xF0, 0, 0]);
    out
}

fn comper(bytes: &[u8]) -> Vec<u8> {
    let mut commands = Vec::new();
    let mut at = 0;
    while at < bytes.len() {
        let (length, back) = best_copy(bytes, at, [512, 512, 2]);
        let is_copy = length >= 4;
        let word = if is_copy { [(256 - back / 2) as u8, (length / 2 - 1) as u8] } else { [bytes[at], bytes[at + 1]] };
        commands.push((is_copy, word));
        at += if is_copy { length } else { 2 };
    }
    commands.push((true, [0, 0]));
    let group = |group: &[(bool, [u8; 2])]| {
        let flags: u16 = (0..16).rev().zip(group).map(|(bit, (is_copy, _))| u16::from(*is_copy) << bit).sum();
        Vec::from_iter(flags.to_be_bytes().into_iter().chain(group.iter().flat_map(|(_, word)| *word)))
    };
    commands.chunks(16).flat_map(group).collect()
}

/// The output begins `lead` bytes before the end of the ring.
fn lzss(bytes: &[u8], lead: usize) -> Vec<u8> {
    let mut commands = Vec::new();
    let mut at = 0;
    while at < bytes.len() {
        let (length, back) = best_copy(bytes, at, [18, 0x1000, 1]);
        let place = (at - back + 0x1000 - lead) % 0x1000;
        commands.push(if length < 3 {
            vec![bytes[at]]
        } else {
            vec![place as u8, (place >> 8 << 4 | (length - 3)) as u8]
        });
        at += if length < 3 { 1 } else { length };
    }
    let flags = |group: &[Vec<u8>]| (0..8).zip(group).map(|(bit, command)| u8::from(command.len() == 1) << bit).sum();
    commands.chunks(8).flat_map(|group| [vec![flags(group)], group.concat()].concat()).collect()
}

fn kosinski(bytes: &[u8]) -> Vec<u8> {
    let mut out = KosinskiWriter { bytes: vec![0, 0], word_at: 0, flags: 0 };
    let mut at = 0;
    while at < bytes.len() {
        let (length, back) = best_copy(bytes, at, [256, 0x2000, 1]);
        let (low, high) = (0x2000 - back, (0x2000 - back) >> 8 << 3);
        let length = if length < 2 || (length == 2 && back > 256) { 1 } else { length };
        match length {
            1 => out.command(&[1], &[bytes[at].into()]),
            2..=5 if back <= 256 => out.command(&[0, 0, (length - 2) >> 1, length], &[low]),
            ..=9 => out.command(&[0, 1], &[low, high | (length - 2)]),
            _ => out.command(&[0, 1], &[low, high, length - 1]),
        }
        at += length;
    }
    // A command that does nothing, then the end.
    out.command(&[0, 1], &[0, 0, 1]);
    out.command(&[0, 1], &[0, 0xF0, 0]);
    out.bytes
}

fn kosinski_modules(bytes: &[u8]) -> Vec<u8> {
    let mut out = (bytes.len() as u16).to_be_bytes().to_vec();
    for module in bytes.chunks(0x1000) {
        out.resize(2 + (out.len() - 2).next_multiple_of(16), 0);
        out.extend(kosinski(module));
    }
    out
}

fn enigma(bytes: &[u8]) -> Vec<u8> {
    let words: Vec<u16> = bytes.as_chunks().0.iter().map(|&word| u16::from_be_bytes(word)).collect();
    let used_bits = words.iter().fold(0, |all, word| all | word);
    let flags = used_bits >> 11;
    let number_bits = 16 - (used_bits & 0x7FF).leading_zeros() as usize;
    let mut rising = words.first().copied().unwrap_or(0);
    let common = words.last().copied().unwrap_or(0);
    let mut out = Bits::default();
    out.put(number_bits << 8 | usize::from(flags), 16);
    out.put(rising, 16);
    out.put(common, 16);

    let mut rest = &words[..];
    while let [first, ..] = *rest {
        let run =
            |step: i16| (0..16).zip(rest).take_while(|(n, word)| **word == first.wrapping_add_signed(n * step)).count();
        let spelled_run = [(0, 0b100), (1, 0b101), (-1, 0b110)].into_iter().find(|&(step, _)| run(step) > 1);
        let (mode, length, spelled): (usize, _, _) = match spelled_run {
            _ if first == rising => (0b00, run(1), 0),
            _ if first == common => (0b01, run(0), 0),
            Some((step, mode)) => (mode, run(step), 1),
            None => (0b111, rest.len().min(3), rest.len().min(3)),
        };
        rising = rising.wrapping_add(if mode == 0 { length as u16 } else { 0 });
        out.put(mode << 4 | (length - 1), if mode < 0b100 { 6 } else { 7 });
        for word in &rest[..spelled] {
            (0..5).rev().filter(|flag| flags >> flag & 1 == 1).for_each(|flag| out.put(word >> (11 + flag), 1));
            out.put(*word, number_bits);
        }
        rest = &rest[length..];
    }
    out.put(0x7Fu8, 7);
    out.bytes
}
