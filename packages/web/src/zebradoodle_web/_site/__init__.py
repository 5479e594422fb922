"""Publishing modes as a static site, where the same core runs in WebAssembly."""
