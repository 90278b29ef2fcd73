//! Blood's files, on maps and side files made here.

mod archives;
mod maps;
mod side_files;
