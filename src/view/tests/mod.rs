mod art;
mod bends;
mod bodywork;
mod camera;
mod scenery;
