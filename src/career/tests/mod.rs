mod saves;
