mod addresses;
mod events;
mod messages;
mod released;
mod tapes;
