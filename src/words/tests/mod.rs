mod figures;
mod editor;
mod messages;
mod problems;
mod replays;
