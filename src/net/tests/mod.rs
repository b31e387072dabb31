mod addresses;
mod events;
mod messages;
mod tapes;
