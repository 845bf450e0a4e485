//! Tengen runs renju tournaments. This library offers its rules engine, in [`rules`].

pub mod rules;
