mod desk;
mod public;
mod safety;
