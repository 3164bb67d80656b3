//! What is printed on sheets, against what is printed on their keys.
