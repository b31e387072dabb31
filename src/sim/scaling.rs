//! Ways to derive one cart's tuning from another's, keeping the values that belong together in step.

use super::Tuning;

impl Tuning {
    /// The same cart with a load. It pushes and grips no harder, and its wheels drag by the weight.
    pub(super) fn laden(mut self, kg: f32) -> Tuning {
        let by = (self.body.mass + kg) / self.body.mass;
        [&mut self.body.mass, &mut self.body.inertia, &mut self.wheels.rolling]
            .into_iter()
            .for_each(|value| *value *= by);
        self
    }

    /// Scales the mass and every force with it, so that only collisions and blasts are affected.
    pub(super) fn scale_mass(&mut self, by: f32) {
        let body = &mut self.body;
        let forces =
            [&mut body.push, &mut body.air_drag, &mut self.wheels.rolling, &mut self.boost_push];
        let masses = [&mut body.mass, &mut body.inertia, &mut self.wall_guide.torque];
        forces.into_iter().chain(masses).for_each(|value| *value *= by);
        self.scale_grip(by);
        self.drift.grip *= by;
    }

    /// Scales the push, and then the drag so that top speed is scaled by `top_speed`.
    pub(super) fn scale_push(&mut self, push: f32, top_speed: f32) {
        let wanted = self.top_speed() * top_speed;
        self.body.push *= push;
        let drag = self.body.push / self.drag_at(wanted);
        self.body.air_drag *= drag;
        self.wheels.rolling *= drag;
    }

    /// Scales the sideways grip, leaving a drift as loose as it was.
    pub(super) fn scale_grip(&mut self, by: f32) {
        let wheels = &mut self.wheels;
        wheels.front_grip.iter_mut().chain(&mut wheels.rear_grip).for_each(|grip| *grip *= by);
        self.drift.grip /= by;
    }
}
