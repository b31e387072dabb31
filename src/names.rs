//! Choices that files, the command line and the page's address give by name.

/// The one of `all` that `wanted` names, in any case; or else a message that lists them.
pub fn by_name<T: Copy>(all: &[T], name: fn(T) -> &'static str, wanted: &str) -> Result<T, String> {
    let found = all.iter().copied().find(|&known| name(known).eq_ignore_ascii_case(wanted));
    found.ok_or_else(|| {
        format!("use one of: {}", Vec::from_iter(all.iter().copied().map(name)).join(", "))
    })
}

/// Gives `ALL`, `name` and `FromStr` to an enum that derives `VariantArray` and `IntoStaticStr`.
macro_rules! named {
    ($choice:ty) => {
        impl $choice {
            pub const ALL: [Self; <Self as strum::VariantArray>::VARIANTS.len()] =
                *<Self as strum::VariantArray>::VARIANTS.first_chunk().unwrap();

            pub fn name(self) -> &'static str {
                self.into()
            }
        }

        impl std::str::FromStr for $choice {
            type Err = String;

            fn from_str(name: &str) -> Result<Self, String> {
                $crate::names::by_name(&Self::ALL, Self::name, name)
            }
        }
    };
}

pub(crate) use named;
