//! A certificate as the text that the proved checker reads. `spec/formal/README.md` has the format.

use super::{Certificate, encode};
use crate::checker::{Claim, Lives, Nimber, Outcome};
use crate::notation::variant::game_name;
use std::io::{self, Write};

/// A claim as that checker reads it, and prints it when it is proved.
pub fn claim_text(claim: &Claim) -> String {
    let result = match claim.result {
        Outcome::First => "first".into(),
        Outcome::Second => "second".into(),
        Outcome::Nimber(Nimber(nimber)) => format!("nimber {nimber}"),
    };
    let (game, play, position) = (game_name(claim.game), claim.play, &claim.position);
    format!("{game} {play} {position} {result}")
}

/// The claims, the size of a small land, the forms and the rows, one a line.
pub fn write(certificate: &Certificate, out: &mut dyn Write) -> io::Result<()> {
    for claim in certificate.claims() {
        writeln!(out, "claim {}", claim_text(claim))?;
    }
    if let Some(Lives(small)) = certificate.table().small() {
        writeln!(out, "small {small}")?;
    }
    for (position, numbers) in encode::lines(certificate.table()) {
        encode::write_line(position, numbers, &mut *out)?;
        writeln!(out)?;
    }
    Ok(())
}
