//! Start-up and the services of each platform. Nothing outside this module asks which one it is on.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
pub mod desktop;
#[cfg(not(target_family = "wasm"))]
pub mod native;
#[cfg(target_family = "wasm")]
pub mod web;
