// Builds the games that the tests play, with the murk in $MURK_BUILD.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const build = path.resolve(process.env.MURK_BUILD ?? path.join(root, "build"));
export const hollowmere = path.join(root, "games/hollowmere");

/** A folder that goes when the tests end. */
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "murk-ports-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

export const environment = {
  ...process.env,
  XDG_CACHE_HOME: path.join(build, "test-cache"),
  XDG_CONFIG_HOME: path.join(scratch, "config"),
  XDG_DATA_HOME: path.join(scratch, "data"),
};

/** Without -noreset, Xvfb restarts when its last client leaves, and briefly refuses another. */
export const xvfbFlags = ["-displayfd", "1", "-nolisten", "tcp", "-noreset"];

export function run(program, ...words) {
  const options = { env: environment, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 };
  return execFileSync(program, words, options);
}

export const murk = (...words) => run(path.join(build, "murk"), ...words);

/** Gives the folder of a new copy of the small game. */
export function copyTestGame(name) {
  const folder = path.join(scratch, name);
  for (const source of ["templates/first-person", "tests/ports/game"])
    fs.cpSync(path.join(root, source), folder, { recursive: true });
  return folder;
}

/** Gives the path of the output. */
export function buildForWeb(source, name) {
  const output = path.join(scratch, name);
  murk("build", source, "--target", "web", "-o", output);
  return output;
}

export const readSave = (bytes) => JSON.parse(bytes.subarray(bytes.indexOf(10)).toString());
