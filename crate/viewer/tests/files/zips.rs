//! Zips that ask for too much, or lie about what they hold.

use std::io::{Cursor, Write};

use levelscope_files::tree::FileTree;
use levelscope_level::limits;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn zip(entries: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(&bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The error for each entry of a zip whose directory claims this size for every entry. Each holds 100 bytes.
fn refusals(entries: usize, size: usize) -> Vec<String> {
    let mut bytes = zip((0..entries).map(|number| (format!("{number:03}"), vec![0; 100])));
    let records = Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"PK\x01\x02")));
    records.into_iter().for_each(|at| bytes[at + 24..at + 28].copy_from_slice(&(size as u32).to_le_bytes()));
    let mut tree = FileTree::default();
    tree.insert_zip("a.zip", bytes).unwrap();
    let refusals = tree.load(|reader| {
        Ok(reader.paths().map(|file| reader.bytes(file).err().map(|error| error.message).unwrap_or_default()).collect())
    });
    refusals.value.unwrap()
}

#[test]
fn an_entry_is_unpacked_no_further_than_its_stated_size_and_the_limits() {
    assert_eq!(refusals(1, 100), [""]);
    assert!(refusals(1, 10)[0].starts_with("it cannot be unpacked from the zip"));
    assert_eq!(refusals(1, limits::FILE_BYTES + 1), ["the file is larger than the limit of 64 MB"]);

    let fitting = limits::ZIP_UNPACKED_BYTES / limits::FILE_BYTES;
    let states_limit = |refusal: &String| refusal.contains(&format!("{} bytes unpacked", limits::ZIP_UNPACKED_BYTES));
    assert_eq!(refusals(fitting + 1, limits::FILE_BYTES).iter().position(states_limit), Some(fitting));
}

#[test]
fn a_claim_of_millions_of_entries_is_refused_before_they_are_read() {
    let count = 5_000_000_u64.to_le_bytes();
    let record = [&b"PK\x06\x06"[..], &44_u64.to_le_bytes(), &[0; 12], &count, &count, &[0; 16]].concat();
    let refusal = FileTree::default().insert_zip("a.zip", record).unwrap_err().to_string();
    assert_eq!(refusal, format!("a.zip: the zip has 5000000 entries; the limit is {}", limits::ZIP_ENTRIES));
}

#[test]
fn a_zip_is_read_from_its_tail_and_the_spans_of_the_files_that_are_asked_for() {
    let content = |number: usize| format!("file {number}").into_bytes();
    let bytes = zip((0..5000).map(|number| (format!("folder/{number}"), content(number))));
    let mut tree = FileTree::default();
    let mut offer =
        |count: usize| tree.insert_zip_tail("a.zip", bytes[bytes.len() - count..].into(), bytes.len() as u64);
    assert_eq!((offer(1000), offer(bytes.len() * 2 / 3)), (Ok(false), Ok(true)));
    assert_eq!(tree.paths().count(), 5000);

    for number in [0, 4999] {
        let path = format!("folder/{number}");
        let read = |tree: &FileTree| tree.load(|reader| reader.bytes(&path).map(<[u8]>::to_vec));
        assert_eq!(read(&tree).needs, [path.as_str()]);
        let (name, span) = tree.packed_span(&path).unwrap();
        tree.insert_packed(&path, bytes[span.start as usize..bytes.len().min(span.end as usize)].into());
        assert_eq!((name, read(&tree).value), ("a.zip".into(), Ok(content(number))));
    }
}

#[test]
fn of_names_that_differ_only_in_case_the_same_one_is_read_in_any_order() {
    for names in [["E1M1.MAP", "e1m1.map"], ["e1m1.map", "E1M1.MAP"]] {
        let mut listed = FileTree::default();
        names.iter().for_each(|name| listed.list(name));
        assert_eq!(Vec::from_iter(listed.paths()), ["E1M1.MAP"]);

        let mut zipped = FileTree::default();
        zipped.insert_zip("a.zip", zip(names.map(|name| (name.into(), name.into())))).unwrap();
        let read = zipped.load(|reader| reader.text("e1m1.map"));
        assert_eq!((read.value.unwrap(), read.used), ("E1M1.MAP".into(), vec!["E1M1.MAP".into()]));
    }
}
