//! What hints, explanations and lessons say of Lambada.
