/** Compiles a ROM to WebAssembly with TeaVM. It runs in a JVM of its own, which alone has TeaVM's classes. */
@NullMarked
package nibblit.pack.wasm;

import org.jspecify.annotations.NullMarked;
