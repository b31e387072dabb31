mod editor;
mod figures;
mod messages;
mod problems;
mod replays;
