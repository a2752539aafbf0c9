//! Messages between ranks. An empty one says goodbye.
//!
//! MPI need not buffer a message, so a send may wait until it is received. Two ranks must never
//! wait in a send to each other.

use mpi::request::WaitGuard;
use mpi::topology::SimpleCommunicator;
use mpi::traits::{Communicator, Destination, MatchedReceiveVec, Source};
use serde::{Serialize, de::DeserializeOwned};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::{Duration, Instant};

/// MPI's own waiting keeps a core busy. So a rank looks for a message, and sleeps for a share of
/// the time that it has waited, between these bounds.
const SHORTEST_NAP: Duration = Duration::from_micros(100);
const LONGEST_NAP: Duration = Duration::from_millis(20);
const NAP_SHARE: u32 = 24;
/// How often a rank that is at work looks for the goodbye.
const LOOK_UP_EVERY: Duration = Duration::from_millis(100);
/// The tests get the worst that the standard allows.
const NEVER_BUFFER: bool = cfg!(debug_assertions);
const GOODBYE: &[u8] = &[];

pub fn world() -> SimpleCommunicator {
    SimpleCommunicator::world()
}

pub fn ranks() -> usize {
    world().size() as usize
}

pub fn rank() -> usize {
    world().rank() as usize
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    crate::table::encode::append(&mut bytes, message);
    bytes
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    ciborium::from_reader(bytes).expect("all ranks run one version")
}

pub fn send(rank: usize, bytes: &[u8]) {
    let world = world();
    let receiver = world.process_at_rank(rank as i32);
    if NEVER_BUFFER {
        receiver.synchronous_send(bytes);
    } else {
        receiver.send(bytes);
    }
}

/// The next message and its sender, unless none comes within `patience`.
pub fn receive_within(patience: Duration) -> Option<(usize, Vec<u8>)> {
    let start = Instant::now();
    loop {
        // A probe that finds nothing takes in what has arrived, which only the next one sees.
        if let Some((message, status)) =
            (0..2).find_map(|_| world().any_process().immediate_matched_probe())
        {
            return Some((
                status.source_rank() as usize,
                (message, status).matched_receive_vec().0,
            ));
        } else if start.elapsed() >= patience {
            return None;
        }
        std::thread::sleep((start.elapsed() / NAP_SHARE).clamp(SHORTEST_NAP, LONGEST_NAP));
    }
}

pub fn receive() -> (usize, Vec<u8>) {
    receive_within(Duration::MAX).expect("the wait has no end")
}

/// Answers rank 0 until it says goodbye. If that comes during an answer, it sets `unwanted`.
pub(super) fn serve(answer: &mut (dyn FnMut(&[u8]) -> Vec<u8> + Send), unwanted: &AtomicBool) {
    while let (leader, request) = receive()
        && request != GOODBYE
        && let Some(reply) = unless_dismissed(|| answer(&request), unwanted)
    {
        send(leader, &reply);
    }
    send(0, GOODBYE);
}

/// Does some work on another thread, while this one listens.
fn unless_dismissed(
    work: impl FnOnce() -> Vec<u8> + Send,
    unwanted: &AtomicBool,
) -> Option<Vec<u8>> {
    let (done, result) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(move || done.send(work()));
        loop {
            if let Ok(reply) = result.recv_timeout(LOOK_UP_EVERY) {
                return Some(reply);
            }
            // Rank 0 asks nothing more of a rank that owes it an answer.
            if receive_within(Duration::ZERO).is_some() {
                unwanted.store(true, Relaxed);
                return None;
            }
        }
    })
}

/// Says goodbye to the other ranks, and drops the answers that were still to come. It does not wait
/// for its goodbye to be received, as a rank may be waiting to deliver such an answer first.
pub(super) fn dismiss_all() {
    let world = world();
    mpi::request::scope(|scope| {
        let say_goodbye = |rank: usize| {
            let receiver = world.process_at_rank(rank as i32);
            WaitGuard::from(receiver.immediate_synchronous_send(scope, GOODBYE))
        };
        let _goodbyes = Vec::from_iter((1..ranks()).map(say_goodbye));
        for _ in 1..ranks() {
            while receive().1 != GOODBYE {}
        }
    });
}
