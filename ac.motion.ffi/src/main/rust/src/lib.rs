//! Moves every entity in Asheron's Call. Start at [`World`]. The names are those of `acmotion.h`, which is the reference.

mod codes;
mod sys;
mod values;
mod world;

pub use codes::*;
pub use values::*;
pub use world::World;

use std::ffi::{CStr, CString};
use std::path::Path;

/// A call into the library has failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub status: Status,
    pub message: String,
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

pub type Result<T> = std::result::Result<T, Error>;

/// The library's version: major * 10000 + minor * 100 + patch.
pub fn version() -> u32 {
    // SAFETY: it takes nothing.
    unsafe { sys::acm_version() }
}

/// Starts the JVM from another folder, or with options such as `-Xmx2g`. You need not call this.
pub fn start(runtime: Option<&Path>, options: &[&str]) -> Result<()> {
    let runtime = runtime.map(c_path).transpose()?;
    let options = options.iter().map(c_text).collect::<Result<Vec<_>>>()?;
    let pointers: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
    // SAFETY: the texts outlive the call, and the count is the array's.
    check(unsafe { sys::acm_start(or_null(&runtime), pointers.as_ptr(), pointers.len()) })
}

/// The value of a motion command or a stance, such as `RunForward`.
pub fn command(name: &str) -> Result<u32> {
    let name = c_text(name)?;
    // SAFETY: the text outlives the call.
    output(|command| unsafe { sys::acm_command(name.as_ptr(), command) })
}

fn check(status: Status) -> Result<()> {
    if status == Status::OK {
        return Ok(());
    }
    // SAFETY: the text is never null, and is copied before this thread's next call.
    let message = unsafe { CStr::from_ptr(sys::acm_last_error()) }.to_string_lossy().into_owned();
    Err(Error { status, message })
}

/// The one result of a call.
fn output<T: Default>(call: impl FnOnce(&mut T) -> Status) -> Result<T> {
    let mut result = T::default();
    check(call(&mut result)).map(|()| result)
}

fn c_text(text: impl AsRef<[u8]>) -> Result<CString> {
    CString::new(text.as_ref()).map_err(|cause| Error { status: Status::BAD_ARGUMENT, message: cause.to_string() })
}

fn c_path(path: &Path) -> Result<CString> {
    c_text(path.as_os_str().as_encoded_bytes())
}

fn or_null(text: &Option<CString>) -> *const std::ffi::c_char {
    text.as_ref().map_or(std::ptr::null(), |text| text.as_ptr())
}
