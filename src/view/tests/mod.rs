mod art;
mod bends;
mod bodywork;
mod camera;
mod fixtures;
mod levels;
mod looks;
mod scenery;
