//! Bytes into text, as a stream: from a file or standard input, gzipped or not, in UTF-8 or, with
//! a byte-order mark, UTF-16.

use crate::verdict::files::is_standard_input;
use crate::verdict::problem::Problem;
use crate::verdict::reason::{Advice, Reason};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};
use std::path::Path;

pub type Text<'a> = Box<dyn BufRead + 'a>;

/// No real line comes near this, and a file without line ends must not fill the memory.
const LONGEST_LINE: usize = 1 << 20;

/// `-` is standard input.
pub fn open(path: &Path) -> Result<Text<'static>, Problem> {
    if is_standard_input(path) {
        return decode(io::stdin(), path);
    }
    let file = File::open(path).map_err(|error| Problem::at(path, error))?;
    decode(file, path)
}

/// For a file that need not exist.
pub fn open_if_there(path: &Path) -> Result<Option<Text<'static>>, Problem> {
    match File::open(path) {
        Ok(file) => decode(file, path).map(Some),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Problem::at(path, error)),
    }
}

pub fn decode<'a>(mut bytes: impl Read + 'a, path: &Path) -> Result<Text<'a>, Problem> {
    let mut start = Vec::new();
    bytes
        .by_ref()
        .take(4)
        .read_to_end(&mut start)
        .map_err(|error| Problem::at(path, error))?;
    if start == b"PK\x03\x04" {
        let cause = "this is a zip file or a workbook; save it as CSV";
        return Err(Problem::at(path, Reason::advised(cause, Advice::Unzip)));
    }
    let gzipped = start.starts_with(b"\x1f\x8b");
    let whole = Cursor::new(start).chain(bytes);
    let plain: Box<dyn Read> = if gzipped {
        Box::new(flate2::read::MultiGzDecoder::new(whole))
    } else {
        Box::new(whole)
    };
    Ok(Box::new(BufReader::new(
        DecodeReaderBytesBuilder::new().strip_bom(true).build(plain),
    )))
}

/// Visits each line with its number. A line ends with LF, CRLF or CR.
pub fn each_line(
    mut text: Text,
    path: &Path,
    mut visit: impl FnMut(u64, &str) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let (mut line, mut number, mut after_return) = (Vec::new(), 1, false);
    loop {
        let chunk = text
            .fill_buf()
            .map_err(|error| Problem::on_line(path, number, error))?;
        if chunk.is_empty() {
            return if line.is_empty() {
                Ok(())
            } else {
                visit(number, &String::from_utf8_lossy(&line))
            };
        }
        for &byte in chunk {
            match byte {
                b'\n' if after_return => {}
                b'\n' | b'\r' => {
                    visit(number, &String::from_utf8_lossy(&line))?;
                    line.clear();
                    number += 1;
                }
                _ if line.len() == LONGEST_LINE => {
                    return Err(Problem::on_line(
                        path,
                        number,
                        "the line is longer than 1 MiB",
                    ));
                }
                _ => line.push(byte),
            }
            after_return = byte == b'\r';
        }
        let length = chunk.len();
        text.consume(length);
    }
}
