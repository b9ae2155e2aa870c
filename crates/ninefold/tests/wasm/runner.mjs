// Runs a Rust test program that was built for wasm32-unknown-unknown. That target cannot print: a pass
// is silent, and a failed assertion is an `unreachable` trap.
import { readFileSync } from "node:fs";
import process from "node:process";

let comparisons = 0;
const runner = { count_comparison: () => comparisons++ };
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { runner });
process.exitCode = instance.exports.main(0, 0);
if (comparisons === 0) throw new Error("No test ran.");
console.log(`${comparisons} grids compared with the reference`);
