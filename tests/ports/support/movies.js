// A game with a movie, which is black and silent in even seconds, and lit with a tone in odd ones.

import fs from "node:fs";
import path from "node:path";

import { copyTestGame, run, scratch } from "./games.js";

/** Gives the game's folder. `hook` plays the movie, and then prints "movie" and its result. */
export function makeMovieGame(name, hook, seconds) {
  const folder = copyTestGame(name);
  fs.mkdirSync(path.join(folder, "movies"));
  const isOdd = "mod(floor(t),2)";
  const picture = `testsrc2=320x240:r=30:d=${seconds},drawbox=c=black:t=fill:enable='1-${isOdd}'`;
  const sound = `aevalsrc='0.5*sin(3000*t)*${isOdd}':d=${seconds}`;
  const inputs = [picture, sound].flatMap((source) => ["-f", "lavfi", "-i", source]);
  run("ffmpeg", "-v", "error", ...inputs, path.join(folder, "movies/кино & co.mkv"));
  const script = `return { ${hook} = function() print("movie", murk.movie("кино & co")) end }`;
  fs.writeFileSync(path.join(folder, "scripts/game.lua"), script);
  return folder;
}

/** Starts a new game, pauses its movie for a while, and skips it just after tick 3000. */
export const movieRecording = path.join(scratch, "movie.replay");
fs.writeFileSync(movieRecording, "2900\n1 confirm\n20\n1 pause\n9\n1 cancel\n100\n1 use\n30\n");

/** `play` runs a game with the words that it is given. Gives the trace, and then each picture. */
export function filmMovie(name, play, outside = (file) => file) {
  const [shots, trace] = [`${name}-shots`, `${name}.jsonl`].map((to) => path.join(scratch, to));
  const outputs = ["--trace", outside(trace), "--shots", outside(shots), "--every", "20"];
  play("--replay", outside(movieRecording), ...outputs, "--during", "2900,3060");
  const pictures = fs.readdirSync(shots).map((file) => path.join(shots, file));
  return [trace, ...pictures].map((file) => fs.readFileSync(file));
}
