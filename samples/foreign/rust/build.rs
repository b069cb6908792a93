//! Has the program find the library where it is now.

fn main() {
    println!("cargo:rustc-link-arg=-Wl,-rpath,{}", std::env::var("DEP_ACMOTION_LIB").unwrap());
}
