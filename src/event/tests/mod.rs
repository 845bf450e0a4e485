//! Whole events played in memory, with no server, database or clock.
