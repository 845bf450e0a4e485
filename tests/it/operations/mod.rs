mod faults;
mod fingerprints;
mod fixtures;
mod guards;
mod instances;
