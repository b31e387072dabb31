//! What rules that are built on a race leave to that race.

/// Writes these methods of `Referee` for a type that has a `race` field.
macro_rules! forward_to_race {
    () => {
        fn drop_in(
            &mut self,
            world: &mut $crate::sim::World,
            position: $crate::math::Vec2,
            level: $crate::track::Level,
        ) {
            self.race.drop_in(world, position, level);
        }

        fn is_over(&self) -> bool {
            self.race.is_over()
        }

        fn finish_time(&self, cart: usize) -> Option<f64> {
            self.race.finish_time(cart)
        }

        fn done_since(&self, cart: usize) -> Option<f64> {
            self.race.done_since(cart)
        }

        fn is_stalled(&self, world: &$crate::sim::World) -> bool {
            self.race.is_stalled(world)
        }

        fn splits(&self, cart: usize) -> &[f64] {
            self.race.splits(cart)
        }

        fn progress(&self, cart: usize) -> Option<f64> {
            self.race.progress(cart)
        }

        fn seconds_left(&self, world: &$crate::sim::World) -> Option<f64> {
            self.race.seconds_left(world)
        }

        fn is_last_stretch(&self, cart: usize) -> bool {
            self.race.is_last_stretch(cart)
        }
    };
}
pub(in crate::rules) use forward_to_race;
