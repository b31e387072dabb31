mod director;
mod places;
mod synth;
