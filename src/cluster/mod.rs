//! The ranks of an MPI job. Rank 0 asks, and each other rank answers its requests in turn.
//! `link` carries them, `checking` shares out a check, and `searching` a search.

pub mod checking;
mod launcher;
mod link;
pub mod searching;

use crate::search::SEARCH_REVISION;
use crate::verdict::problem::{Exit, Problem};
use mpi::traits::{Communicator, CommunicatorCollectives};
use std::sync::atomic::AtomicBool;

/// Runs `lead` on rank 0, and `answer` for each request on the others, until `lead` is done.
/// If an answer is then still under way, `unwanted` is set.
pub fn run(
    lead: impl FnOnce() -> Result<Exit, Problem>,
    unwanted: &AtomicBool,
    mut answer: impl FnMut(&[u8]) -> Vec<u8> + Send,
) -> Result<Exit, Problem> {
    // Unwinding would end MPI politely, and wait for ranks that are waiting for this one.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        std::process::abort();
    }));
    // The search runs on a thread of its own, but no two threads call MPI at once.
    let started = mpi::initialize_with_threading(mpi::Threading::Serialized);
    let (universe, _) = started
        .filter(|(_, level)| *level >= mpi::Threading::Serialized)
        .ok_or_else(|| Problem::new("this MPI library does not allow threads"))?;
    if link::ranks() == 1
        && let Some(cause) = launcher::missing_ranks()
    {
        return Err(Problem::new(cause));
    }
    let is_leader = universe.world().rank() == 0;
    match first_difference() {
        Some(difference) if is_leader => Err(Problem::new(difference)),
        // Rank 0 gives the reason and the exit code.
        Some(_) => Ok(Exit::Success),
        None if is_leader => {
            let result = lead();
            link::dismiss_all();
            result
        }
        None => {
            link::serve(&mut answer, unwanted);
            Ok(Exit::Success)
        }
    }
}

/// How some rank differs from rank 0. Every rank comes to the same answer.
fn first_difference() -> Option<String> {
    let version = format!("{} {SEARCH_REVISION}", env!("CARGO_PKG_VERSION"));
    let arguments = format!("{:?}", Vec::from_iter(std::env::args_os().skip(1)));
    let own = [version, arguments].map(|text| *blake3::hash(text.as_bytes()).as_bytes());
    let mut all = vec![[[0_u8; 32]; 2]; link::ranks()];
    link::world().all_gather_into(
        own.as_flattened(),
        all.as_flattened_mut().as_flattened_mut(),
    );
    let rank = all.iter().position(|other| *other != all[0])?;
    let what = if all[rank][0] == all[0][0] {
        "has other arguments"
    } else {
        "runs another version of the program"
    };
    Some(format!(
        "rank {rank} {what} than rank 0; all ranks must be started alike"
    ))
}
