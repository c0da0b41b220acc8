pub mod games;

slint::include_modules!();
