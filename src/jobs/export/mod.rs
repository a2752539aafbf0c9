//! Writing a proof in the format of another program.

mod databases;

use super::{Problem, Resources};
use crate::checker::{Claim, GameName, Play, Surface};
use crate::explain::{Book, html};
use crate::table::{Certificate, VerifiedCertificate, export, formal};
use crate::verdict::problem::past_limit;
use crate::verdict::reason::{Advice, Reason};
use databases::Spelled;
use std::io::{self, Write};

/// What a proof can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportFormat {
    /// A nimber database for SPOTS, which plays only in the plane.
    Spots,
    /// A nimber database for GLOP, on any surface, with the further rows that its own check needs.
    /// Finding them may take a search, and the checker verifies them all.
    Glop,
    /// The claim, the digest and the rows.
    Json,
    /// One web page to browse the proof in.
    Html,
    /// The text that the proved checker reads.
    Formal,
}

/// A proof that is ready to be written in another format.
///
/// ```
/// use sprouts_proof::checker::Play;
/// use sprouts_proof::jobs::{self, Export, ExportFormat, Resources};
/// use sprouts_proof::position::Position;
/// use sprouts_proof::solver::Goal;
///
/// let proof = jobs::prove(&Position::spots(1)?, Play::Normal, Goal::Nimber, &Resources::default())?;
/// let mut text = Vec::new();
/// Export::new(&proof, ExportFormat::Glop)?.write(&mut text)?;
/// assert_eq!(String::from_utf8(text)?, "[Positions+Nimber]\n0 0\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Export<'a>(Document<'a>);

enum Document<'a> {
    Database(Spelled),
    Json(&'a Certificate),
    Page(String),
    Formal(&'a Certificate),
}

impl<'a> Export<'a> {
    /// Fails if the format cannot hold the proof.
    pub fn new(
        proof: &'a VerifiedCertificate,
        format: ExportFormat,
    ) -> Result<Export<'a>, Problem> {
        Export::with_resources(proof, format, &Resources::default())
    }

    /// The same, with these resources for the search and the check that [`ExportFormat::Glop`]
    /// takes.
    pub fn with_resources(
        proof: &'a VerifiedCertificate,
        format: ExportFormat,
        resources: &Resources,
    ) -> Result<Export<'a>, Problem> {
        if let Some(refusal) = refusal(format, proof.claim()) {
            return Err(Problem::new(refusal));
        }
        let document = match format {
            ExportFormat::Spots => Document::Database(databases::for_spots(proof)?),
            ExportFormat::Glop => Document::Database(databases::for_glop(proof, resources)?),
            ExportFormat::Json => Document::Json(proof.certificate()),
            ExportFormat::Formal => Document::Formal(proof.certificate()),
            ExportFormat::Html => {
                Document::Page(html::page(&mut Book::new(proof)?).map_err(past_limit)?)
            }
        };
        Ok(Export(document))
    }

    /// How many lands have so many spellings in GLOP that only some are written. Its check may have
    /// to solve these again. It is 0 for the other formats.
    pub fn partly_spelled_lands(&self) -> usize {
        match &self.0 {
            Document::Database(spelled) => spelled.partly_spelled,
            Document::Json(_) | Document::Page(_) | Document::Formal(_) => 0,
        }
    }

    /// Writes it, in many small pieces.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.0 {
            Document::Database(spelled) => export::database(&spelled.rows, out),
            Document::Json(certificate) => export::json(certificate, out),
            Document::Formal(certificate) => formal::write(certificate, out),
            Document::Page(page) => out.write_all(page.as_bytes()),
        }
    }
}

/// Why the format cannot hold a proof of this claim, if it cannot.
fn refusal(format: ExportFormat, claim: &Claim) -> Option<Reason> {
    let surface = claim.surface();
    let cause = match format {
        ExportFormat::Json | ExportFormat::Html | ExportFormat::Formal => return None,
        _ if claim.game != GameName::Sprouts => {
            format!("a nimber database holds no proof of {}", claim.game)
        }
        _ if claim.play != Play::Normal => "a nimber database holds no proof of misère play".into(),
        ExportFormat::Spots if surface != Surface::PLANE => {
            let cause = format!(
                "a database for SPOTS holds only Sprouts in the plane, and this proof is on \
                 {surface}; one for GLOP can hold it"
            );
            return Some(cause.into());
        }
        ExportFormat::Spots | ExportFormat::Glop => return None,
    };
    Some(Reason::advised(cause, Advice::ExportJson))
}
