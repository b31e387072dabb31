mod editing;
mod fixes;
mod saving;
