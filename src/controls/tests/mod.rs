mod devices;
mod nexus;
