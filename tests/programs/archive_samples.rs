//! Bundles and archives for the tests of `sprouts archive`.

use crate::support::Folder;
use serde_json::Value;
use sprouts_proof::checker::{GameName, Play};
use sprouts_proof::jobs::{self, Resources};
use sprouts_proof::position::Position;
use sprouts_proof::solver::Goal;
use sprouts_proof::table::Certificate;

/// The file of a bundle about these positions, which stand between spaces.
pub fn bundle_of(game: GameName, play: Play, goal: Goal, positions: &str) -> Vec<u8> {
    let mut resources = Resources::default();
    resources.threads = 1.try_into().ok();
    let prove = |text| {
        let position = Position::of_game(game, text).unwrap();
        jobs::prove(&position, play, goal, &resources).unwrap()
    };
    let proofs = Vec::from_iter(positions.split(' ').map(prove));
    let mut table = proofs[0].certificate().table().clone();
    for proof in &proofs[1..] {
        table.join(proof.certificate().table()).unwrap();
    }
    let claims = proofs.iter().map(|proof| proof.claim().clone()).collect();
    Certificate::bundle(claims, &table).unwrap().to_bytes()
}

/// Adds a bundle of the winners of Sprouts in normal play.
pub fn add_bundle(folder: &Folder, archive: &str, positions: &str) {
    let bundle = bundle_of(GameName::Sprouts, Play::Normal, Goal::Winner, positions);
    let line = format!("sprouts archive add - --archive {archive}");
    folder.run_with_input(&line, &bundle).exits(0);
}

/// Adds repeatable entries.
pub fn solve_into(folder: &Folder, archive: &str, games: &str) {
    let line = format!("sprouts solve {games} --threads 1 --archive {archive}");
    folder.run(&line).exits(0);
}

pub fn manifest(folder: &Folder, archive: &str) -> Value {
    serde_json::from_slice(&folder.read(&format!("{archive}/manifest.json"))).unwrap()
}

pub fn write_manifest(folder: &Folder, archive: &str, manifest: &Value) {
    folder.write(&format!("{archive}/manifest.json"), manifest.to_string());
}

/// The text that each object has under a key.
pub fn column<'a>(objects: &'a [Value], key: &str) -> Vec<&'a str> {
    let text = |object: &'a Value| object[key].as_str().unwrap_or("null");
    objects.iter().map(text).collect()
}
