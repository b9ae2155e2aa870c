// Runs a Rust test program that was built for wasm32-unknown-unknown. That target cannot print: a pass
// is silent, and a failed assertion is an `unreachable` trap.
import { readFileSync } from "node:fs";
import process from "node:process";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
