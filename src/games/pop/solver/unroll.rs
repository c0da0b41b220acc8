//! Short loops, written out. The web's build is optimised for size and would unroll none of them,
//! which makes the solver several times slower.

/// `unroll!(i in COUNT => body)` is `for i in 0..COUNT { body }`, for a constant of up to four.
macro_rules! unroll {
    ($index:ident in $count:expr => $body:expr) => {
        unroll!($index in $count => $body, for 0 1 2 3)
    };
    ($index:ident in $count:expr => $body:expr, for $($value:literal)*) => {{
        const { assert!($count <= [$($value),*].len()) };
        $(if const { $value < $count } {
            let $index: usize = $value;
            $body;
        })*
    }};
}

pub(super) use unroll;
