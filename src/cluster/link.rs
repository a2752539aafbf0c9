//! Messages between ranks. An empty one says goodbye.

use mpi::topology::SimpleCommunicator;
use mpi::traits::{Communicator, Destination, MatchedReceiveVec, Source};
use serde::{Serialize, de::DeserializeOwned};
use std::time::{Duration, Instant};

/// MPI's own waiting keeps a core busy. So a rank looks for a message, and sleeps for a share of
/// the time that it has waited, between these bounds.
const SHORTEST_NAP: Duration = Duration::from_micros(100);
const LONGEST_NAP: Duration = Duration::from_millis(20);
const NAP_SHARE: u32 = 24;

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
    world().process_at_rank(rank as i32).send(bytes);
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

/// Answers rank 0 until it says goodbye.
pub(super) fn serve(answer: &mut dyn FnMut(&[u8]) -> Vec<u8>) {
    while let (leader, request) = receive()
        && !request.is_empty()
    {
        send(leader, &answer(&request));
    }
    send(0, &[]);
}

/// Says goodbye to the other ranks, and drops the answers that were still to come.
pub(super) fn dismiss_all() {
    (1..ranks()).for_each(|rank| send(rank, &[]));
    for _ in 1..ranks() {
        while !receive().1.is_empty() {}
    }
}
