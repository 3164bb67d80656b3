/// A `match` on one of the engine's `#[non_exhaustive]` enums that does not compile if it leaves a
/// variant out. An arm names the fields that it needs and cannot test them, so it takes the whole
/// variant.
macro_rules! match_every {
    ($name:ident in $value:expr, {
        $($variant:ident $(($item:ident))? $({ $($field:ident),* })? => $arm:expr,)*
    }) => {{
        // A variant that is "not covered" here needs an arm where the macro is used.
        const _: fn(hamle_sudoku::exhaustive::$name) = |name| match name {
            $(hamle_sudoku::exhaustive::$name::$variant => {})*
        };
        match $value {
            $(hamle_sudoku::$name::$variant $(($item))? $({ $($field,)* .. })? => $arm,)*
            // The language demands this arm; the check above leaves nothing for it.
            _ => Default::default(),
        }
    }};
}
pub(super) use match_every;
