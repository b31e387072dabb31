mod devices;
mod nexus;
mod steadiness;
mod two_keys;
