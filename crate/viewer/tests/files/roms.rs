//! ROMs, in the byte orders that they are dumped in, and the source that is offered for each.

use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;

fn mega_drive(title: &str, serial: &str) -> Vec<u8> {
    let header = format!("{:<80}{title:<48}{serial}", "SEGA MEGA DRIVE");
    let mut rom = [&[0; 0x100][..], header.as_bytes()].concat();
    rom.resize(0x8000, 0);
    rom
}

fn odd_then_even(block: &[u8]) -> Vec<u8> {
    block.iter().skip(1).step_by(2).chain(block.iter().step_by(2)).copied().collect()
}

fn reversed(rom: &[u8], width: usize) -> Vec<u8> {
    rom.chunks(width).flat_map(|word| word.iter().rev()).copied().collect()
}

/// The message, and the repository that is offered.
fn dropped(name: &str, bytes: Vec<u8>) -> (String, Option<&'static str>) {
    let mut tree = FileTree::default();
    tree.insert(name, bytes);
    (
        GAMES.find_levels(&tree, name).value.unwrap_err().to_string(),
        GAMES.known_rom_in(&tree).map(|game| game.repository),
    )
}

#[test]
fn a_sonic_rom_offers_its_disassembly() {
    let games = [
        ("SONIC THE               HEDGEHOG", "GM 00001009-00", "Sonic 1", "sonicretro/s1disasm"),
        ("A HACK", "GM 00004049-01", "Sonic 1", "sonicretro/s1disasm"),
        ("SONIC THE             HEDGEHOG 2", "GM 00004049-01", "Sonic 2", "sonicretro/s2disasm"),
        ("A HACK", "GM 00001051-01", "Sonic 2", "sonicretro/s2disasm"),
        ("SONIC THE             HEDGEHOG 3", "GM MK-1079 -00", "Sonic 3", "sonicretro/skdisasm"),
        ("SONIC & KNUCKLES", "GM MK-1563 -00", "Sonic & Knuckles", "sonicretro/skdisasm"),
    ];
    for (title, serial, game, repository) in games {
        let rom = mega_drive(title, serial);
        let copied = [vec![0; 512], rom.chunks(0x4000).flat_map(odd_then_even).collect()].concat();
        let dumps = [("a.gen", reversed(&rom, 2)), ("a.md", odd_then_even(&rom)), ("a.smd", copied), ("a.bin", rom)];
        for (name, bytes) in dumps {
            let (message, offered) = dropped(name, bytes);
            assert!(message.contains(&format!("says {game}, and https://github.com/{repository} has")), "{message}");
            assert_eq!(offered, Some(repository));
        }
    }
}

#[test]
fn super_mario_64_is_known_in_each_byte_order() {
    let rom = [&b"\x80\x37\x12\x40"[..], &[0; 28], b"SUPER MARIO 64      ", &[0; 7], b"NSME\0"].concat();
    for (name, width) in [("a.z64", 1), ("a.v64", 2), ("a.n64", 4)] {
        assert_eq!(dropped(name, reversed(&rom, width)).1, Some("n64decomp/sm64"));
    }
}

#[test]
fn any_other_rom_is_named_and_offers_nothing() {
    let roms = [
        ("a.bin", mega_drive("SONIC SPINBALL", "GM MK-1537 -00"), "a Mega Drive ROM"),
        ("a.z64", [&b"\x80\x37\x12\x40"[..], &[0; 28], b"MARIOKART64"].concat(), "a Nintendo 64 ROM"),
        ("a.bin", b"NES\x1a".to_vec(), "a ROM"),
        ("a.sfc", vec![0; 64], "a ROM"),
    ];
    for (name, bytes, what) in roms {
        let (message, offered) = dropped(name, bytes);
        assert!(message.contains(&format!("this is {what},")) && !message.contains("github"), "{message}");
        assert_eq!(offered, None);
    }
}
