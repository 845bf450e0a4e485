mod faults;
mod fixtures;
mod guards;
mod instances;
