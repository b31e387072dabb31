//! A checksum of a match's state, which is the same on every platform.

use std::hash::Hasher;

use crate::math::{Pose, Vec2};
use crate::track::{Lap, Levels, Place};

#[derive(Default)]
pub struct Checksum(fnv::FnvHasher);

impl Checksum {
    pub fn add(&mut self, value: &(impl State + ?Sized)) -> &mut Checksum {
        value.add_to(self);
        self
    }

    pub fn finish(&self) -> u64 {
        self.0.finish()
    }
}

/// State that goes into the checksum: anything that a later tick or a result depends on.
pub trait State {
    fn add_to(&self, checksum: &mut Checksum);
}

/// Implements [`State`] from a list of fields. The compiler refuses a list that misses one, so a
/// new field cannot escape the checksum unless it is named after `except`.
macro_rules! state_fields {
    ($type:ty: $($field:ident),+ $(; except $($skipped:ident),+)?) => {
        impl $crate::sim::State for $type {
            fn add_to(&self, checksum: &mut $crate::sim::Checksum) {
                let Self { $($field,)+ $($($skipped: _,)+)? } = self;
                $(checksum.add($field);)+
            }
        }
    };
}

pub(crate) use state_fields;

macro_rules! state_as_bytes {
    ($($type:ty: |$value:ident| $bytes:expr;)+) => {$(
        impl State for $type {
            fn add_to(&self, checksum: &mut Checksum) {
                let $value = *self;
                checksum.0.write(&$bytes);
            }
        }
    )+};
}

state_as_bytes! {
    bool: |value| [u8::from(value)];
    u8: |value| [value];
    i8: |value| value.to_le_bytes();
    u32: |value| value.to_le_bytes();
    u64: |value| value.to_le_bytes();
    // A `usize` is narrower on the web.
    usize: |value| (value as u64).to_le_bytes();
    // Adding zero folds -0 into 0, since `min` and `max` may pick either, by platform.
    f32: |value| (value + 0.0).to_le_bytes();
    f64: |value| (value + 0.0).to_le_bytes();
}

state_fields!(Vec2: x, y);
state_fields!(Pose: position, forward);
state_fields!(Place: distance, route);
state_fields!(Levels: own, other);
state_fields!(Lap: number, of);

impl<T: State> State for [T] {
    fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(&self.len());
        self.iter().for_each(|item| item.add_to(checksum));
    }
}

impl<T: State, const N: usize> State for [T; N] {
    fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(&self[..]);
    }
}

impl<T: State> State for Vec<T> {
    fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(&self[..]);
    }
}

impl<A: State, B: State> State for (A, B) {
    fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(&self.0).add(&self.1);
    }
}

impl<T: State> State for Option<T> {
    fn add_to(&self, checksum: &mut Checksum) {
        checksum.add(self.as_slice());
    }
}
