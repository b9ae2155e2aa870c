// Trunk's post-build hook. It does what needs the final files, and what Trunk cannot: naming the
// workers and the catalogs by their contents, and splitting the page's wasm.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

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

/**
 * Writes files into a folder whose name only these contents have, and gives that name.
 * @param {string} stem
 * @param {{ name: string, content: Buffer }[]} files
 */
function writeFolder(stem, files) {
  const folder = `${stem}-${shortHash(Buffer.concat(files.map(({ content }) => content)))}`;
  for (const { name, content } of files) {
    mkdirSync(dirname(join(site, folder, name)), { recursive: true });
    writeFileSync(join(site, folder, name), content);
  }
  return folder;
}

/** Gives each language but English its files: the page's catalog, the core's, and what is said before either. */
function addLanguages() {
  const tags = readdirSync("locales").filter(
    (tag) => tag !== "en" && existsSync(`locales/${tag}/page.${tag}.toml`),
  );
  const files = tags.flatMap((tag) => {
    const logic = ["names", "hints", "lessons"].map((name) => `crates/ninefold/locales/${tag}/${name}.ftl`);
    const texts = logic.filter(existsSync).map((path) => readFileSync(path, "utf8"));
    const start = `locales/${tag}/start.json`;
    return [
      { name: `${tag}/start.json`, content: existsSync(start) ? readFileSync(start) : Buffer.from("{}") },
      { name: `${tag}/page.toml`, content: readFileSync(`locales/${tag}/page.${tag}.toml`) },
      { name: `${tag}/logic.ftl`, content: Buffer.from(texts.join("\n")) },
    ];
  });
  const folder = writeFolder("locales", files);
  addToHead(`<meta id="locales" name="locales" content="${folder}" data-tags="en ${tags.join(" ")}">`);
  return folder;
}

/**
 * @param {string} name
 * @param {string} locales
 */
function nameWorker(name, locales) {
  const wasm = writeHashed(name, "wasm", take(`${name}_bg.wasm`));
  const constants = `const WASM = "${wasm}";\nconst LOCALES = "${locales}";`;
  const script = `${take(`${name}.js`)}\n${constants}\n${readFileSync("assets/worker-start.js")}`;
  addToHead(`<meta id="${name}" name="${name}" content="${writeHashed(name, "js", script)}">`);
}

/**
 * Puts the page's wasm, in its parts, in place of the one that Trunk made. The parts name one
 * another, so it is their folder that is named by its contents.
 */
function splitApp() {
  const parts = execFileSync("scripts/split-page", {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();
  const numbers = new Map();
  const files = readdirSync(parts).map((name) => {
    const bytes = withPlainImports(readFileSync(join(parts, name), "latin1"), numbers);
    return { name, content: Buffer.from(name.endsWith(".js") ? withoutLayout(bytes) : bytes, "latin1") };
  });
  const unsplit = readdirSync(site).filter((name) => name.startsWith("app-"));
  const folder = writeFolder("app", files);
  for (const name of unsplit) {
    take(name);
    page = page.replaceAll(name, `${folder}/${name.endsWith(".js") ? "main.js" : "main_bg.wasm"}`);
  }
  page = page.replace(
    "</head>",
    `<link rel="modulepreload" crossorigin href="${folder}/__wasm_split.js"></head>`,
  );
}

/**
 * The name of each of wasm-bindgen's imports ends in a hash, which does not compress. This puts a
 * number of the same length in its place.
 * @param {string} bytes
 * @param {Map<string, number>} numbers
 */
function withPlainImports(bytes, numbers) {
  return bytes.replace(/(?<=__wbg_\w+_)[0-9a-f]{16}/g, (hash) => {
    if (!numbers.has(hash)) numbers.set(hash, numbers.size);
    return `${numbers.get(hash)}`.padStart(hash.length, "0");
  });
}

/**
 * Drops indentation and whole-line comments, as Trunk's minifier cannot parse the bindings.
 * @param {string} script
 */
function withoutLayout(script) {
  return script.replace(/^\s*(\/\/.*|\/\*[\s\S]*?\*\/)?\s*/gm, "");
}

/** One style sheet costs one request, and compresses better than many. */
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

const locales = addLanguages();
for (const name of ["worker", "scanner"]) nameWorker(name, locales);
if (process.env.TRUNK_PROFILE === "release") {
  // Trunk's development server injects an inline script, which this would block.
  addToHead(`<meta http-equiv="Content-Security-Policy" content="${POLICY}">`);
  splitApp();
  joinStyles();
  addServiceWorker();
}
writeFileSync(join(site, "index.html"), page);
