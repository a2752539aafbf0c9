//! The rows of a proof, made ready for GLOP or SPOTS to load.

use crate::checker::game::Game;
use crate::checker::game::sprouts::Land;
use crate::checker::game::surface::surface_of;
use crate::checker::limits::Steps;
use crate::checker::rules::normal::listed::one_land;
use crate::checker::{Claim, Nimber, Play};
use crate::jobs::prover::{Checked, Prover};
use crate::jobs::{Problem, Resources};
use crate::notation::foreign::{self, Program};
use crate::notation::goal::Goal;
use crate::notation::lands;
use crate::notation::spellings::spellings;
use crate::position::Position;
use crate::published::database::Database;
use crate::search::SolveError;
use crate::table::{Certificate, Table, Value, VerifiedCertificate};
use crate::verdict::problem::{Exit, past_limit};
use crate::verdict::reason::Reason;

/// Lands in another program's notation, with their nimbers.
#[derive(Default)]
pub struct Spelled {
    pub rows: Vec<(String, Nimber)>,
    /// How many lands have too many spellings for all of them to be among the rows.
    pub partly_spelled: usize,
}

/// The rows of the proof, and no others.
pub fn for_spots(proof: &VerifiedCertificate) -> Result<Spelled, Problem> {
    let mut spelled = Spelled::default();
    for (land, nimber) in rows_on_the_surface(proof)? {
        let signs = foreign::signs(&land_of(land)?, Program::Spots);
        let text = foreign::text(&signs, Program::Spots);
        spelled.rows.push((text, nimber));
    }
    Ok(spelled)
}

/// All that GLOP's own check may ask for: also the lands that cancel, and each land in each of its
/// spellings.
pub fn for_glop(proof: &VerifiedCertificate, resources: &Resources) -> Result<Spelled, Problem> {
    let database = with_cancelled_lands(proof, resources)?;
    let mut spelled = Spelled::default();
    let listed = &database.listed;
    let surface = proof.claim().surface();
    for row in 0..listed.rows.len() {
        let spellings = spellings(&land_of(listed.rows.position(row))?, surface);
        if !spellings.are_all {
            spelled.partly_spelled += 1;
        }
        for text in spellings.texts {
            spelled.rows.push((text, listed.nimber(row)));
        }
    }
    for claim in proof.claims() {
        spelled.rows.extend(start_as_typed(claim, &database)?);
    }
    spelled.rows.sort_by(|(one, _), (other, _)| one.cmp(other));
    spelled.rows.dedup();
    verify(proof.claims(), &spelled, resources)?;
    Ok(spelled)
}

/// GLOP does not respell the position that it starts from. So the listed lands of the claim are
/// written as the claim has them, and once more with the letters that GLOP would give them.
fn start_as_typed(claim: &Claim, database: &Database) -> Result<Vec<(String, Nimber)>, Problem> {
    let mut rows = Vec::new();
    for part in claim.position.split('+') {
        let Ok(land) = land_of(part) else { continue };
        let found = database
            .listed
            .find(land.hash(), &land, &Steps::new(u64::MAX));
        let Some(row) = found.map_err(past_limit)? else {
            continue;
        };
        let nimber = database.listed.nimber(row);
        let signs = foreign::signs(&land, Program::Glop);
        rows.push((foreign::text(&signs, Program::Glop), nimber));
        // To GLOP, our long letters may be other spots.
        if !part.contains('(') {
            rows.push((part.into(), nimber));
        }
    }
    Ok(rows)
}

/// A table may also have rows that no game on the surface of its claims comes to (S3). Nothing on
/// that surface rests on them.
fn rows_on_the_surface(proof: &VerifiedCertificate) -> Result<Vec<(&str, Nimber)>, Problem> {
    let surface = proof.claim().surface();
    let mut rows = Vec::new();
    for row in proof.certificate().table().rows() {
        let land = land_of(row.position)?;
        // The text of a row may also give a genus to a region that is too small to keep it (G4c).
        let needed = surface_of(&lands::text(&[land]));
        if surface.leads_to(needed)
            && let Value::Nimber(nimber) = row.value
        {
            rows.push((row.position, nimber));
        }
    }
    Ok(rows)
}

fn land_of(text: &str) -> Result<Land, Problem> {
    one_land(text, &Steps::new(u64::MAX)).map_err(past_limit)
}

fn position_of(text: &str) -> Result<Position, Problem> {
    let position = text.parse::<Position>();
    position.map_err(|error| Problem::new(error.to_string()).ending(Exit::Undecided))
}

/// The rows of the proof, and proofs of the lands that it cancels in pairs. These may cancel others
/// in turn, but only smaller ones.
fn with_cancelled_lands(
    proof: &VerifiedCertificate,
    resources: &Resources,
) -> Result<Database, Problem> {
    let known = Certificate::from_nimbers(proof.claim().clone(), rows_on_the_surface(proof)?);
    let mut database = Database::default();
    database.take_in(known.table()).map_err(past_limit)?;

    let mut prover = Prover::new(Play::Normal, resources.search_settings(None), resources);
    let mut untaught = Some(known);
    let mut rows_seen = 0;
    loop {
        let cancelled = database.cancelled_lands(proof.claims(), rows_seen);
        let cancelled = cancelled.map_err(past_limit)?;
        if cancelled.is_empty() {
            return Ok(database);
        }
        // The solver starts only now, since many proofs need no search.
        if let Some(known) = untaught.take() {
            prover.solver.learn(known)?;
        }
        rows_seen = database.lines.len();

        // A proof of the nimber of their sum has a row for each.
        let sum = position_of(&lands::text(&cancelled))?;
        let found = prover.search(&sum, Goal::Nimber).map_err(|error| {
            let cause = Reason::from(&error).behind("the rows that GLOP needs were not found: ");
            Problem::new(cause).ending(Exit::Undecided)
        })?;
        database.take_in(found.table()).map_err(past_limit)?;
        if database.lines.len() == rows_seen {
            return Err(SolveError::Inconsistent.into());
        }
    }
}

/// Has the checker verify the very texts that will be written, as a proof of the claims.
fn verify(claims: &[Claim], spelled: &Spelled, resources: &Resources) -> Result<(), Problem> {
    let mut rows = Table::default();
    for (text, nimber) in &spelled.rows {
        rows.push_nimber(&position_of(text)?.to_string(), *nimber);
    }
    let bytes = Certificate::of_claims(claims.to_vec(), &rows).to_bytes();
    Checked::new(&bytes, resources).passed().map(drop)
}
