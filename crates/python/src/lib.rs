//! The module `hamle._hamle`. What users call is in `package/`, and its types are in `_hamle.pyi`.

#![cfg(feature = "extension")]

mod many;
mod operations;
mod rows;
mod workers;

#[pyo3::pymodule]
mod _hamle {
    use pyo3::prelude::*;
    use std::ffi::OsString;

    #[pymodule_export]
    use crate::many::{canonical_into, rate_into, shuffle_into, solve_into, verify_into};
    #[pymodule_export]
    use crate::operations::{Refusal, call, draw_lamps, schemas};
    #[pymodule_export]
    use crate::rows::first_readable;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn command(python: Python<'_>, arguments: Vec<OsString>) -> u8 {
        python.detach(|| hamle::run(arguments))
    }
}
