mod devices;
mod nexus;
mod steadiness;
