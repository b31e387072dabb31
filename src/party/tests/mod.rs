mod evenings;
mod saves;
