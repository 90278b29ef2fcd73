//! Blood's files, on maps and side files made here.

mod maps;
mod side_files;
