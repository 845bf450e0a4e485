//! Running the service: faults, guards, several instances, and what earlier versions stored.

mod faults;
mod fingerprints;
mod fixtures;
mod guards;
mod hall;
mod head;
mod imports;
mod instances;
mod mirror;
mod postgres;
mod uploads;
