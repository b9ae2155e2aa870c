// Times the search solver beside the `sudoku` crate, natively and in WebAssembly.
// Usage: node bench/search.mjs FILE...
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";

const ROUNDS = 7;
// A short job is repeated until it takes about this long, as the shell counts only milliseconds.
const SAMPLE_SECONDS = 0.2;

const root = fileURLToPath(new URL("..", import.meta.url));
const output = (command, args, options) =>
  execFileSync(command, args, {
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
    ...options,
  });

// Builds with Cargo, and returns the path of the built file with this name.
function build(name, args, variables = {}) {
  const options = { cwd: root, env: { ...process.env, ...variables } };
  return output("cargo", ["build", "--message-format=json-render-diagnostics", ...args], options)
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).filenames ?? [])
    .find((path) => basename(path) === name);
}

function buildAll() {
  const bench = ["--manifest-path", "bench/Cargo.toml"];
  const wasm = (profile) => {
    const args = [...bench, "--lib", "--target", "wasm32-unknown-unknown", "--profile", profile];
    const path = build("ninefold_bench.wasm", args, { RUSTFLAGS: "-Ctarget-feature=+simd128" });
    return new WebAssembly.Module(readFileSync(path));
  };
  return {
    ninefold: build("ninefold", ["--release", "--bin", "ninefold", "--package", "ninefold-cli"]),
    peer: build("peer", [...bench, "--release"], { RUSTFLAGS: "-Ctarget-cpu=native" }),
    fastWasm: wasm("release"),
    smallWasm: wasm("small"),
  };
}

// A contender has `answers()`, and `time(runs)`: the CPU seconds for that many runs of the job.
function nativeContender(command, ...args) {
  const script = `TIMEFORMAT='%3U %3S'; runs=$1; shift
    { time for ((run = 0; run < runs; run++)); do "$@" >/dev/null || exit; done; } 2>&1`;
  return {
    answers: () => output(command, args),
    time(runs) {
      const options = { env: { ...process.env, LC_ALL: "C" } };
      const times = output("bash", ["-c", script, "bash", `${runs}`, command, ...args], options);
      const [user, system] = times.split(" ").map(Number);
      return user + system;
    },
  };
}

function wasmContender(module, name, { text, count }) {
  const { exports } = new WebAssembly.Instance(module);
  const bytes = (address, length) => Buffer.from(exports.memory.buffer, address, length);
  bytes(exports.reserve(text.length), text.length).write(text);
  return {
    answers: () => bytes(exports[name](), 2 * count).toString(),
    time(runs) {
      const start = process.cpuUsage();
      for (let run = 0; run < runs; run++) exports[name]();
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1e6;
    },
  };
}

// The best CPU seconds for one run of each. They take turns, so that noise falls on all alike.
function race(contenders) {
  const runs = contenders.map(({ time }) => Math.ceil(SAMPLE_SECONDS / Math.max(time(1), 0.001)));
  const best = contenders.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    contenders.forEach(({ time }, index) => {
      best[index] = Math.min(best[index], time(runs[index]) / runs[index]);
    });
  }
  return best;
}

function checkAgreement(contenders, { text, count }) {
  const answers = contenders.map((contender) => contender.answers().split("\n"));
  const puzzles = text.split("\n");
  for (let index = 0; index < count; index++) {
    const counts = answers.map((lines) => lines[index]);
    if (!counts.every((answer) => /^[012]$/.test(answer) && answer === counts[0])) {
      throw new Error(`the counts for ${puzzles[index]} disagree: ${counts.join(", ")}`);
    }
  }
}

function compare(file, built, scratch) {
  // The crate reads only one puzzle a line, so both sides get the file in that form.
  const text = output(built.ninefold, ["convert", "--format", "line", file]);
  const puzzles = { text, count: text.split("\n").length - 1 };
  writeFileSync(scratch, text);

  const contenders = [
    nativeContender(built.ninefold, "count", "--limit", "2", "--jobs", "1", scratch),
    nativeContender(built.peer, scratch),
    wasmContender(built.fastWasm, "ninefold", puzzles),
    wasmContender(built.smallWasm, "ninefold", puzzles),
    wasmContender(built.fastWasm, "peer", puzzles),
  ];
  checkAgreement(contenders, puzzles);
  const [native, nativePeer, fast, small, wasmPeer] = race(contenders);

  const each = (seconds) => ((seconds * 1e6) / puzzles.count).toFixed(2);
  const print = (build, ours, peers) =>
    printRow(basename(file), build, each(ours), each(peers), (peers / ours).toFixed(2));
  print("native", native, nativePeer);
  print("wasm", fast, wasmPeer);
  print("wasm, ours built for size", small, wasmPeer);
}

function printRow(...cells) {
  process.stdout.write(`| ${cells.join(" | ")} |\n`);
}

const files = process.argv.slice(2);
if (files.length === 0) {
  process.stderr.write("Usage: node bench/search.mjs FILE...\n");
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), "ninefold-bench-"));
try {
  const built = buildAll();
  printRow("Set", "Build", "Ninefold, µs", "`sudoku`, µs", "Our speed ÷ the crate's");
  printRow("---", "---", "---:", "---:", "---:");
  for (const file of files) compare(file, built, join(folder, "puzzles.txt"));
} catch (error) {
  process.stderr.write(`error: ${error.message}\n`);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
