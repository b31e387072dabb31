mod fixtures;
mod floors;
mod helpers;
mod props;
mod setups;
mod stability;
mod targets;
mod wheel_model;
