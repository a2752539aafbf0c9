//! Every public item of the first release, 5870abf, by its path there. A program that was written
//! against it must go on working, so only ever add to this file.

use serde::{Serialize, de::DeserializeOwned};
use sprouts_proof::certificate::Certificate;
use sprouts_proof::checker::{
    self, Claim, Digest, Failure, Fault, GameName, Limit, Lives, Move, Nimber, Outcome, Place,
    Play, Verified,
};
use sprouts_proof::position::{Position, PositionError};
use sprouts_proof::solver::{self, Goal, Progress, SolveError, Solver, fitting};
use sprouts_proof::{cli, published, verdict};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Compiles only if each of the types has the traits.
macro_rules! have {
    ([$($bounds:tt)+] $($type:ty),+) => {
        const _: fn() = || {
            fn has<T: $($bounds)+>() {}
            $(has::<$type>();)+
        };
    };
}

have!([Clone + Debug + Eq + Send + Sync + UnwindSafe + RefUnwindSafe]
    Claim, Digest, Failure, Fault, GameName, Limit, Lives, Move, Nimber, Outcome, Place, Play,
    Verified, Certificate, Position, PositionError, Goal, SolveError);
have!([Copy] Digest, GameName, Limit, Lives, Move, Nimber, Outcome, Play, Goal, Progress);
have!([Hash] Digest, GameName, Lives, Nimber, Play);
have!([Ord] GameName, Lives, Nimber, Play);
have!([Serialize + DeserializeOwned] Claim, GameName, Lives, Nimber, Outcome, Play);
have!([Display] Claim, Digest, Fault, GameName, Limit, Play, Position);
have!([Error] Failure, PositionError, SolveError);
have!([Clone + Default + Send + Sync] checker::Settings, solver::Settings, Progress);
have!([Debug] Progress);
have!([Send] Solver);

// These would end the test, or run for minutes.
const _: [fn() -> ExitCode; 2] = [cli::main, verdict::main];
const _: fn(Play, Spots, Duration, fn(String)) = fitting::tune;
type Spots = RangeInclusive<u32>;

fn claim(position: &str, result: Outcome) -> Claim {
    Claim {
        game: GameName::Sprouts,
        play: Play::Normal,
        position: position.into(),
        result,
    }
}

fn check(certificate: &Certificate) -> Result<Verified, Failure> {
    checker::check(&certificate.to_bytes(), &checker::Settings::default())
}

#[test]
fn a_certificate_is_built_read_and_checked() {
    let table = [
        ("0*2", Nimber(0)),
        ("0", Nimber(0)),
        ("ABCD|ABCD", Nimber(0)),
    ];
    let certificate = Certificate::from_nimbers(claim("0*2", Outcome::Second), table);
    let bytes: Vec<u8> = certificate.to_bytes();
    assert_eq!(Certificate::from_bytes(&bytes).as_ref(), Ok(&certificate));
    let rows: Vec<(&str, &[u32])> = certificate.rows().collect();
    assert_eq!((rows[0], certificate.rows().len()), (("0", &[0][..]), 3));

    let checked = Arc::new(AtomicUsize::new(0));
    let counter = checked.clone();
    let mut settings = checker::Settings::default();
    settings.threads = NonZeroUsize::new(1);
    settings.budget = Some(checker::default_budget(bytes.len()));
    settings.progress = Some(Arc::new(move |rows, _all| {
        _ = counter.fetch_add(rows, Relaxed)
    }));
    let verified = checker::check(&bytes, &settings).unwrap();
    assert_eq!(
        (verified.claim(), verified.digest()),
        (certificate.claim(), certificate.digest())
    );
    assert_eq!((verified.rows(), checked.load(Relaxed)), (3, 3));
    assert!(verified.steps() > 0);

    let Digest(hash) = verified.digest();
    assert_eq!(
        Digest(hash).to_string().parse(),
        Ok::<_, String>(verified.digest())
    );
}

#[test]
fn a_claim_has_its_words() {
    let claim = claim("0*3@1", Outcome::Nimber(Nimber(1)));
    assert_eq!(claim.to_string().parse(), Ok::<_, String>(claim.clone()));
    assert_eq!((claim.spots(), claim.genus()), (Some(3), 1));
    assert_eq!(claim.result.winner(), Outcome::First);
    assert_eq!(
        format!("{} {}", GameName::Brussels, Play::Misere),
        "Brussels Sprouts misere"
    );
}

#[test]
fn a_failure_has_its_place_and_rule() {
    let false_row = Certificate::from_nimbers(claim("22", Outcome::Second), [("22", Nimber(0))]);
    let Failure { place, fault, .. } = check(&false_row).unwrap_err();
    assert_eq!(place, Place::Row(0, "22".into()));
    let Fault::Unanswered(step) = fault else {
        panic!("{fault}")
    };
    let no_row = Certificate::from_nimbers::<&str>(claim("22", Outcome::Second), []);
    assert_eq!(check(&no_row).unwrap_err().place, Place::Claim("22".into()));
    assert_eq!(Certificate::from_bytes(b"").unwrap_err().place, Place::File);

    let rejecting = [
        (Fault::Foreign, "F1"),
        (Fault::Truncated, "F3"),
        (Fault::Encoding, "F3"),
        (Fault::Block, "F4"),
        (Fault::Line, "F5"),
        (Fault::Digest, "F6"),
        (Fault::WrongPlay, "F7"),
        (Fault::Notation("why"), "P2"),
        (Fault::NotARow, "N1"),
        (Fault::ValueNotReached(Nimber(0)), "N4a"),
        (Fault::Unanswered(step), "N4b"),
        (Fault::Unproved, "N6"),
        (Fault::UnknownForm, "M5"),
        (Fault::SmallLandInRow, "M5"),
        (Fault::NoMove, "M7a"),
        (Fault::NotWon(step), "M7b"),
        (Fault::NotWonInForm(Some(1_usize), None), "M7b"),
        (Fault::UnprovedInMisere, "M9"),
    ];
    for (fault, rule) in rejecting {
        assert_eq!((fault.rejects(), fault.rule()), (true, rule));
    }
    let undecided = [
        (Fault::Newer(2_u64), "F2"),
        (Fault::Limit(Limit::Lives), "L1"),
        (Fault::Budget, "L2"),
        (Fault::NoThread, "L2"),
    ];
    for (fault, rule) in undecided {
        assert_eq!((fault.rejects(), fault.rule()), (false, rule));
    }
}

#[test]
fn the_limits_are_not_lower() {
    const MOST_LIVES: u32 = Limit::Lives.most();
    let released = [
        (Limit::Lives, 3000),
        (Limit::Genus, 63),
        (Limit::Moves, 1 << 20),
        (Limit::Nimber, 255),
        (Limit::BlockBytes, 1 << 20),
        (Limit::SmallLives, 18),
        (Limit::Depth, 255),
        (Limit::Parts, 32),
    ];
    for (limit, most) in released {
        assert!(limit.most() >= most, "{limit}");
    }
    assert_eq!(Position::MOST_SPOTS, MOST_LIVES / 3);
}

#[test]
fn a_position_is_read() {
    assert_eq!(Position::spots(4), "0*4".parse());
    let crosses = Position::of_game(GameName::Brussels, "4*3").unwrap();
    assert_eq!(
        (crosses.game(), crosses.to_string()),
        (GameName::Brussels, "4*3".into())
    );
    let error: PositionError = "0.A".parse::<Position>().unwrap_err();
    assert_eq!(
        (error.column(), error.cause()),
        (3, "the letter A is met only once in its land")
    );
}

#[test]
fn a_solver_solves_saves_learns_and_shrinks() {
    let folder = tempfile::tempdir().unwrap();
    let checkpoint: PathBuf = folder.path().join("checkpoint");
    let position = Position::spots(7).unwrap();
    let heard = Arc::new(AtomicBool::new(false));
    let hearer = heard.clone();
    let mut settings = solver::Settings::default();
    settings.threads = NonZeroUsize::new(1);
    settings.memory = 1_usize << 28;
    settings.small = Some(solver::small_size(&position));
    settings.checkpoint = Some(checkpoint.clone());
    settings.save_every = Duration::from_secs(1);
    settings.deadline = None::<Instant>;
    settings.stop = Arc::new(AtomicBool::new(false));
    settings.progress = Some(Arc::new(move |_: Progress| hearer.store(true, Relaxed)));

    let mut solver = Solver::new(Play::Misere, settings.clone());
    let certificate = solver.solve(&position, Goal::Winner).unwrap();
    let Progress {
        expansions,
        rows,
        bytes,
        ..
    } = solver.progress();
    assert!(expansions > 0_u64 && rows > 0_usize && bytes > 0_usize && heard.load(Relaxed));
    assert_eq!(solver.small(), Some(Lives(7)));
    assert_eq!(solver.save(), Ok(()));
    let network: Vec<u8> = fitting::train(Play::Misere, &[checkpoint], 16_usize, 1_u32).unwrap();
    assert!(!network.is_empty());

    let smaller = solver::shrink(&certificate, 0_u32, &settings).unwrap();
    assert_eq!(check(&smaller).unwrap().claim(), certificate.claim());
    assert_eq!(solver.learn(smaller), Ok(()));
    solver.set_deadline(Some(Instant::now()));
    assert_eq!(
        solver.solve(&position, Goal::Nimber),
        Err(SolveError::OutOfTime)
    );

    let mut other = solver::Settings::default();
    other.small = Some(Lives(5));
    let refused = Solver::new(Play::Misere, other).learn(certificate);
    assert!(matches!(refused, Err(SolveError::Unusable(_))));
    const { assert!(solver::SEARCH_REVISION >= 2_u32) };
}

#[test]
fn each_error_of_a_search_has_words() {
    let errors = [
        SolveError::Stopped,
        SolveError::OutOfTime,
        SolveError::OutOfMemory,
        SolveError::Limit(Limit::Moves),
        SolveError::Checkpoint("why".into()),
        SolveError::NewerCheckpoint,
        SolveError::Unusable("why".into()),
        SolveError::Inconsistent,
    ];
    assert!(errors.iter().all(|error| !error.to_string().is_empty()));
}

#[test]
fn the_hidden_items_are_there() {
    assert_eq!(
        published::count_database(b"[Positions+Nimber]\n22 1\n"),
        Some(1)
    );
    let [csv, markdown] = published::reports_of_claims(b"3 1\n", Some(Play::Normal)).unwrap();
    assert!(csv.contains("undecided") && markdown.contains("undecided"));
}
