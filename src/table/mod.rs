//! Rows in memory, and certificates and checkpoints on disk.
//!
//! A [`Table`] is the one store of rows. A [`Certificate`] is a table with a claim, and says
//! nothing of whether that is true. A [`VerifiedCertificate`] is one that the checker has passed.
//!
//! Every file goes to disk through `output`. A `saver` writes the `checkpoint`, under its `lock`.

mod certificate;
pub(crate) mod checkpoint;
pub(crate) mod encode;
pub(crate) mod export;
pub(crate) mod formal;
mod forms;
pub(crate) mod lock;
pub(crate) mod locked_file;
pub(crate) mod output;
pub(crate) mod rows;
pub(crate) mod saver;
mod verified;

pub use certificate::Certificate;
pub use rows::{JoinError, Row, Table, Value};
pub use verified::VerifiedCertificate;
