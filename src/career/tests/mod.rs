mod cups;
mod saves;
mod times;
