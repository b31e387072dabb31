mod editor;
mod figures;
mod languages;
mod messages;
mod problems;
mod replays;
