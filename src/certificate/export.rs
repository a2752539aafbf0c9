//! A certificate in the formats of other programs.

use super::Certificate;
use serde_json::json;
use std::io::{self, Write};

/// A nimber database that SPOTS loads.
pub fn spots(certificate: &Certificate, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "[Positions+Nimber]")?;
    certificate.rows().try_for_each(|(land, numbers)| {
        write!(out, "{}", land.replace("Z(", "n("))?;
        numbers.iter().try_for_each(|nimber| write!(out, " {nimber}"))?;
        writeln!(out)
    })
}

/// One JSON object, with a row a line so that it can be read in a diff.
pub fn json(certificate: &Certificate, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{{\"claim\":{},", json!(certificate.claim()))?;
    writeln!(out, "\"digest\":\"{}\",", certificate.digest())?;
    write!(out, "\"rows\":[")?;
    for (i, (position, numbers)) in certificate.rows().enumerate() {
        let row = json!({ "position": position, "nimber": numbers.first() });
        write!(out, "{}\n{row}", if i == 0 { "" } else { "," })?;
    }
    writeln!(out, "\n]}}")
}
