// Trunk's post-build hook. It does what needs the final files: Trunk hashes the wasm before
// optimizing it, and does not hash the worker at all.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
  "connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

const site = process.env.TRUNK_STAGING_DIR ?? "";
/** @param {string} name */
const read = (name) => readFileSync(join(site, name));
/** @param {string | Buffer} content */
const digest = (content) => createHash("sha256").update(content).digest();
/** @param {string | Buffer} content */
const shortHash = (content) => digest(content).toString("hex").slice(0, 16);

/**
 * Writes a file under a name that only this content has.
 * @param {string} stem
 * @param {string} extension
 * @param {string | Buffer} content
 */
function writeHashed(stem, extension, content) {
  const name = `${stem}-${shortHash(content)}.${extension}`;
  writeFileSync(join(site, name), content);
  return name;
}

/**
 * Reads a file and removes it.
 * @param {string} name
 */
function take(name) {
  const content = read(name);
  rmSync(join(site, name));
  return content;
}

let page = read("index.html").toString();

/** @param {string} tag */
function addToHead(tag) {
  page = page.replace("<title>", (title) => tag + title);
}

function nameWorker() {
  const wasm = writeHashed("worker", "wasm", take("worker_bg.wasm"));
  const script = `${take("worker.js")}\nconst WASM = "${wasm}";\n${readFileSync("assets/worker-start.js")}`;
  addToHead(`<meta name="worker" content="${writeHashed("worker", "js", script)}">`);
}

/** Gives the page's wasm and its bindings names that follow their final contents. */
function nameApp() {
  for (const name of readdirSync(site).filter((name) => name.startsWith("app-"))) {
    const content = take(name);
    const hashed = name.endsWith(".js")
      ? writeHashed("app", "js", withoutLayout(content.toString()))
      : writeHashed("app", "wasm", content);
    page = page.replaceAll(name, hashed);
  }
}

/**
 * Drops indentation and whole-line comments, as Trunk's minifier cannot parse the bindings.
 * @param {string} script
 */
function withoutLayout(script) {
  return script.replace(/^\s*(\/\/.*|\/\*[\s\S]*?\*\/)?\s*/gm, "");
}

/** One style sheet costs one request, and compresses better than seven. */
function joinStyles() {
  const links = page.match(/<link [^>]*rel="?stylesheet[^>]*>/g) ?? [];
  const styles = links.map((link) => take(link.match(/[\w-]+\.css/)?.[0] ?? ""));
  for (const link of links) page = page.replace(link, "");
  addToHead(`<link rel="stylesheet" href="${writeHashed("style", "css", Buffer.concat(styles))}">`);
}

function addServiceWorker() {
  const names = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => name !== "index.html" && statSync(join(site, name)).isFile())
    .map((name) => name.replaceAll("\\", "/"))
    .sort();
  const hashes = names.map((name) => [name, `sha256-${digest(read(name)).toString("base64")}`]);
  const files = JSON.stringify(Object.fromEntries(hashes));
  const build = shortHash(page + files);
  addToHead(`<meta name="build" content="${build}">`);
  const script = `const BUILD = "${build}";\nconst FILES = ${files};\n${readFileSync("assets/service-worker.js")}`;
  writeFileSync(join(site, "service-worker.js"), script);
}

nameWorker();
nameApp();
// Trunk's development server injects an inline script, which the policy would block.
if (process.env.TRUNK_PROFILE === "release") {
  addToHead(`<meta http-equiv="Content-Security-Policy" content="${POLICY}">`);
  joinStyles();
  addServiceWorker();
}
writeFileSync(join(site, "index.html"), page);
