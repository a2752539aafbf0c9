//! Joining certificates into one.

use super::{Problem, Report, Resources, delivery, open_header, open_verified};
use crate::checker::limits::Steps;
use crate::checker::{Claim, Limit, Lives};
use crate::cut;
use crate::notation::quoting::printable;
use crate::table::output::Output;
use crate::verdict::files::{certificates_in, is_standard_input};
use crate::verdict::problem::past_limit;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Verifies certificates, and writes one with all their claims and the rows that those need.
///
/// ```
/// use sprouts_proof::checker::Play;
/// use sprouts_proof::jobs::{self, Bundle, Resources, Solve};
/// use sprouts_proof::position::Position;
///
/// let (folder, resources) = (tempfile::tempdir()?, Resources::default());
/// let mut solve = Solve::new(vec![Position::spots(5)?, Position::spots(6)?], Play::Normal);
/// solve.output = Some(folder.path().into());
/// solve.run(&resources, &mut Vec::new())?;
///
/// let both = folder.path().join("both.sproof");
/// let mut job = Bundle::new(vec![folder.path().into()]);
/// job.output = Some(both.clone());
/// job.run(&resources)?;
/// assert_eq!(jobs::open_verified(&both, &resources)?.claims().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bundle {
    /// Certificates, or folders of them, all of one game, surface and play.
    pub paths: Vec<PathBuf>,
    /// The file to write, or a folder for the usual name; the current folder if `None`.
    pub output: Option<PathBuf>,
    /// Whether an existing file is replaced.
    pub replace: bool,
}

/// What the start of a file says, before it is verified.
struct Input {
    file: PathBuf,
    claims: Vec<Claim>,
    small: Option<Lives>,
}

impl Bundle {
    /// The job of joining these certificates.
    pub fn new(paths: Vec<PathBuf>) -> Bundle {
        Bundle {
            paths,
            output: None,
            replace: false,
        }
    }

    /// Gives a report for each claim, in the order of the files. One that is repeated stands once.
    pub fn run(&self, resources: &Resources) -> Result<Vec<Report>, Problem> {
        // All that can be told without a check comes first, since checks take long.
        let inputs = self.inputs()?;
        let first = inputs
            .first()
            .ok_or(Problem::new("there is no certificate to join"))?;
        can_be_joined(first, &inputs)?;
        let claims = claims_of(&inputs)?;
        let path = delivery::path_of_bundle(self.output.as_deref(), &claims)?;
        let output = Output::new(&path, self.replace)?;

        let mut pool = cut::pool(claims[0].game, first.small).map_err(past_limit)?;
        let unlimited = &Steps::new(u64::MAX);
        for input in &inputs {
            let proof = open_verified(&input.file, resources)?;
            pool.add(proof.certificate().table(), unlimited)
                .map_err(past_limit)?;
        }
        let certificate = resources
            .cut(&*pool, claims, unlimited)
            .map_err(past_limit)?;
        drop(pool);
        delivery::to_file(&certificate, &output, resources)
    }

    fn inputs(&self) -> Result<Vec<Input>, Problem> {
        let mut inputs = Vec::new();
        for path in &self.paths {
            if is_standard_input(path) {
                let cause = "each certificate is read twice, so it must be in a file";
                return Err(Problem::new(cause));
            }
            for file in certificates_in(path)? {
                let header = open_header(&file)?;
                let (claims, small) = (header.claims, header.small);
                inputs.push(Input {
                    file,
                    claims,
                    small,
                });
            }
        }
        Ok(inputs)
    }
}

impl Input {
    /// All in which two certificates must agree, in words.
    fn kind(&self) -> String {
        let claim = &self.claims[0];
        let kind = format!("{}, {} play", claim.variant(), claim.play);
        match self.small {
            Some(Lives(lives)) => format!("{kind}, with small lands of up to {lives} lives"),
            None => kind,
        }
    }
}

/// Fails with the files of each kind, unless there is only that of the `first`.
fn can_be_joined(first: &Input, inputs: &[Input]) -> Result<(), Problem> {
    let mut kinds: Vec<(String, Vec<&Path>)> = Vec::new();
    for input in inputs {
        let kind = input.kind();
        match kinds.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, files)) => files.push(&input.file),
            None => kinds.push((kind, vec![&input.file])),
        }
    }
    if kinds.len() == 1 {
        return Ok(());
    }
    let subject = |input: &Input| (input.claims[0].variant(), input.claims[0].play);
    let cause = match inputs.iter().all(|input| subject(input) == subject(first)) {
        true => "rows of misère play serve only their own size of small land",
        false => "a bundle has one game, surface and play",
    };
    let mut message = format!("these cannot be joined, since {cause}:");
    for (kind, files) in kinds {
        let names = Vec::from_iter(files.iter().map(|file| printable(&file.to_string_lossy())));
        message += &format!("\n  {kind}: {}", names.join(", "));
    }
    Err(Problem::new(message))
}

/// The claims of all inputs, each once.
fn claims_of(inputs: &[Input]) -> Result<Vec<Claim>, Problem> {
    let mut seen = HashSet::new();
    let all = inputs.iter().flat_map(|input| &input.claims);
    let claims = Vec::from_iter(all.filter(|claim| seen.insert(claim.to_string())).cloned());
    Limit::Claims.admit(claims.len()).map_err(|fault| {
        Problem::new(format!(
            "the bundle would have {} claims, which is {fault}",
            claims.len()
        ))
    })?;
    Ok(claims)
}
