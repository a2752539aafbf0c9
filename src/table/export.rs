//! A certificate in the formats of other programs.

use super::Certificate;
use crate::checker::Nimber;
use serde_json::{Value, json};
use std::io::{self, Write};

/// A nimber database, of lands that are spelled for the program that is to load it.
pub fn database(rows: &[(String, Nimber)], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "[Positions+Nimber]")?;
    for (land, Nimber(nimber)) in rows {
        writeln!(out, "{land} {nimber}")?;
    }
    Ok(())
}

/// One JSON object, with a row a line so that it can be read in a diff.
pub fn json(certificate: &Certificate, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{{")?;
    match certificate.claims() {
        [only] => writeln!(out, "\"claim\":{},", json!(only))?,
        claims => list("claims", claims.iter().map(|claim| json!(claim)), ",", out)?,
    }
    writeln!(out, "\"digest\":\"{}\",", certificate.digest())?;
    let Some(small) = certificate.table().small() else {
        let rows = certificate
            .rows()
            .map(|(land, numbers)| json!({ "position": land, "nimber": numbers.first() }));
        return list("rows", rows, "}", out);
    };
    writeln!(out, "\"small\":{},", small.0)?;
    list(
        "forms",
        certificate.table().forms().map(|options| json!(options)),
        ",",
        out,
    )?;
    let rows = certificate
        .rows()
        .map(|(lands, forms)| json!({ "position": lands, "forms": forms }));
    list("rows", rows, "}", out)
}

fn list(
    key: &str,
    items: impl Iterator<Item = Value>,
    end: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    write!(out, "\"{key}\":[")?;
    for (i, item) in items.enumerate() {
        write!(out, "{}\n{item}", if i == 0 { "" } else { "," })?;
    }
    writeln!(out, "\n]{end}")
}
