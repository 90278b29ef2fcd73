//! Which commit a level's files are from. Git is not run, since a checkout's settings can name programs to start.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use levelscope_files::text::decode;
use levelscope_level::limits;
use serde::Serialize;

use crate::disk::read_bounded;

/// How many references may lead from one to the next. Git stops there too.
const MOST_LINKS: usize = 5;

#[derive(Default, Serialize)]
pub struct Revision {
    /// The folder at the top of the checkout.
    #[serde(skip_serializing_if = "Option::is_none")]
    checkout: Option<String>,
    commit: Option<String>,
    branch: Option<String>,
}

impl Revision {
    /// Of the nearest checkout that holds the path. Its files may have been changed since the commit.
    pub fn of_checkout(path: &Path) -> Option<Self> {
        let path = path.ancestors().find_map(|path| Path::new(".").join(path).canonicalize().ok())?;
        let top = path.ancestors().find(|folder| folder.join(".git").exists())?;
        let own = git_folder(top)?;
        // A worktree has its own HEAD, and shares the branches.
        let shared = text(&own.join("commondir")).map_or(own.clone(), |folder| own.join(folder));
        let head = text(&own.join("HEAD"))?;
        let branch = reference(&head).and_then(|name| name.strip_prefix("refs/heads/")).map(String::from);
        let steps = std::iter::successors(Some(head), |value| look_up(&shared, reference(value)?));
        let commit = steps.take(MOST_LINKS + 1).find(|value| is_commit(value));
        Some(Self { checkout: Some(top.to_string_lossy().into_owned()), commit, branch })
    }

    /// `git archive` and GitHub's "Download ZIP" write the commit as the zip's comment.
    pub fn of_zip(zip: &Path) -> Option<Self> {
        let archive = zip::ZipArchive::new(BufReader::new(File::open(zip).ok()?)).ok()?;
        let comment = decode(archive.comment());
        is_commit(&comment).then(|| Self { commit: Some(comment), ..Self::default() })
    }
}

/// In a worktree or a submodule, `.git` is a file that names the folder.
fn git_folder(top: &Path) -> Option<PathBuf> {
    let git = top.join(".git");
    if git.is_dir() { Some(git) } else { Some(top.join(text(&git)?.strip_prefix("gitdir:")?.trim())) }
}

/// Git allows no part of a name to begin with a dot, so that none leads out of its folder.
fn reference(value: &str) -> Option<&str> {
    let name = value.strip_prefix("ref:")?.trim();
    (name.starts_with("refs/") && !name.contains("/.") && !name.contains('\\')).then_some(name)
}

fn look_up(git: &Path, name: &str) -> Option<String> {
    text(&git.join(name)).or_else(|| {
        let packed = text(&git.join("packed-refs"))?;
        packed.lines().find_map(|line| Some(line.strip_suffix(name)?.strip_suffix(' ')?.to_owned()))
    })
}

fn is_commit(text: &str) -> bool {
    matches!(text.len(), 40 | 64) && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn text(file: &Path) -> Option<String> {
    Some(decode(&read_bounded(file, limits::FILE_BYTES).ok()?).trim().to_owned())
}
