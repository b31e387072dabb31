mod director;
mod synth;
