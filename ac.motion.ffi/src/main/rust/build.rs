//! Links the library in the built folder, and gives its folder to dependents' build scripts as `DEP_ACMOTION_LIB`.

fn main() {
    let manifest = std::env::var("CARGO_MANIFEST_DIR").expect("Cargo names the crate's folder");
    let lib = std::path::Path::new(&manifest).with_file_name("lib");
    println!("cargo:rustc-link-search=native={}", lib.display());
    println!("cargo:rustc-link-lib=dylib=acmotion");
    println!("cargo:lib={}", lib.display());
    if std::env::var_os("CARGO_CFG_UNIX").is_some() {
        println!("cargo:rustc-link-arg=-Wl,-rpath,{}", lib.display());
    }
    println!("cargo:rerun-if-changed=build.rs");
}
