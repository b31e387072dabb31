mod evenings;
