//! Certificates in memory. They live in [`table`](crate::table), with the tables that they hold.

pub use crate::table::Certificate;
