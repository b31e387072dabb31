mod cups;
mod dailies;
mod events;
mod saves;
mod times;
