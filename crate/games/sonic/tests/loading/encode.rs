//! Small encoders for Sega's formats. They aim to use every feature of a format, not to pack well.

use levelscope_sonic::loader::Compression;

/// Nemesis needs whole tiles, and Enigma whole words.
pub fn pack(compression: Compression, bytes: &[u8]) -> Vec<u8> {
    match compression {
        Compression::None => bytes.to_vec(),
        Compression::Nemesis => nemesis(bytes, true),
        Compression::Kosinski => kosinski(bytes),
        Compression::KosinskiModuled => kosinski_modules(bytes),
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

fn kosinski(bytes: &[u8]) -> Vec<u8> {
    const DISTANCES: [usize; 9] = [1, 2, 3, 8, 32, 256, 257, 512, 0x2000];
    let mut out = KosinskiWriter { bytes: vec![0, 0], word_at: 0, flags: 0 };
    let mut at = 0;
    while at < bytes.len() {
        let matched = |back: usize| (at..bytes.len()).take(256).take_while(|&i| bytes[i] == bytes[i - back]).count();
        let candidates = DISTANCES.into_iter().filter(|&back| back <= at).map(|back| (matched(back), back));
        let (length, back) = candidates.max().unwrap_or((0, 0));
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
