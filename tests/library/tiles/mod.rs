//! The tile rules, solvers and deals.

mod answers;
mod deals;
mod levels;
pub mod plain;
pub mod properties;
mod questions;
