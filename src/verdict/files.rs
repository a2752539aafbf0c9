//! Finding and reading the files to check.

use super::problem::Problem;
use crate::checker::file::header::MAGIC;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The path itself, or every certificate below it if it is a folder. Never none.
pub fn certificates_in(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    if is_standard_input(path) || !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    walk(path, &mut files)?;
    if files.is_empty() {
        return Err(Problem::at(path, "the folder holds no .sproof file"));
    }
    // Shorter names first puts 9 spots before 10.
    files.sort_by_cached_key(|file| {
        let name = file.to_string_lossy();
        (
            name.replace(|c: char| c.is_ascii_digit(), ""),
            name.len(),
            file.clone(),
        )
    });
    Ok(files)
}

fn walk(folder: &Path, files: &mut Vec<PathBuf>) -> Result<(), Problem> {
    let unreadable = |error: io::Error| Problem::at(folder, error);
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let path = entry.path();
        if entry.file_type().map_err(unreadable)?.is_dir() {
            walk(&path, files)?;
        } else if path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("sproof"))
        {
            files.push(path);
        }
    }
    Ok(())
}

/// Whether the user means standard input by this name.
pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The certificate that the user has named, in a file or on standard input.
pub fn read_input(path: &Path) -> Result<Vec<u8>, Problem> {
    if is_standard_input(path) {
        return read(io::stdin()).map_err(|error| Problem::at(path, error));
    }
    read_certificate(path)
}

/// The certificate in a file.
pub fn read_certificate(path: &Path) -> Result<Vec<u8>, Problem> {
    let bytes = File::open(path).and_then(read);
    bytes.map_err(|error| Problem::at(path, error))
}

/// All the bytes, or only the first few if they show that this is no certificate.
fn read(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .by_ref()
        .take(MAGIC.len() as u64)
        .read_to_end(&mut bytes)?;
    if bytes == MAGIC {
        source.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
