mod desk;
mod files;
mod public;
mod safety;
