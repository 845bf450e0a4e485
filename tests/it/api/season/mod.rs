//! What a federation does before and after its events.

mod fees;
mod past_results;
mod prizes;
mod rating_lists;
mod register;
mod sections;
mod whole_year;
