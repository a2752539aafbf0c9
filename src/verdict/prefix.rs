//! A digest as papers print it.

use crate::checker::Digest;
use std::fmt::{self, Display};
use std::str::FromStr;

const ALL_DIGITS: usize = 64;
const LEAST_DIGITS: usize = 16;

/// The first digits of a digest, or all of them.
#[derive(Clone)]
pub struct DigestPrefix(String);

impl DigestPrefix {
    pub fn begins(&self, digest: Digest) -> bool {
        digest.to_string().starts_with(&self.0)
    }

    /// How many digits it has, unless it has all.
    pub fn partial_length(&self) -> Option<usize> {
        Some(self.0.len()).filter(|&length| length < ALL_DIGITS)
    }
}

impl FromStr for DigestPrefix {
    type Err = String;

    fn from_str(text: &str) -> Result<DigestPrefix, String> {
        let digits = text.trim().trim_end_matches(['.', '…']);
        let is_hexadecimal = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        if !is_hexadecimal || !(LEAST_DIGITS..=ALL_DIGITS).contains(&digits.len()) {
            return Err(format!(
                "a digest is {ALL_DIGITS} hexadecimal digits; give at least the first {LEAST_DIGITS}"
            ));
        }
        Ok(DigestPrefix(digits.to_ascii_lowercase()))
    }
}

impl Display for DigestPrefix {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.partial_length() {
            Some(_) => write!(out, "a digest with the prefix {}", self.0),
            None => write!(out, "the digest {}", self.0),
        }
    }
}
