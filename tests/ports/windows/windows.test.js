// Games and murk.exe under Wine. They share one file because a new prefix is slow to make.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, describe, test } from "node:test";

import { launchChromium, Tab, until } from "../support/browser.js";
import { build, buildForWeb, copyTestGame, hollowmere, murk } from "../support/games.js";
import { readSave, root, run, scratch } from "../support/games.js";
import { Host } from "../support/host.js";
import { filmMovie, makeMovieGame } from "../support/movies.js";
import { onZ, Wine } from "./wine.js";

const wine = await Wine.start();
after(() => wine.stop());

// No one code page has all of these letters.
const home = path.join(scratch, "Игры 游戏 l'été & 100%");
fs.mkdirSync(home);
const title = "Tom & «Джерри» 🐭";
const source = copyTestGame("source");
const settings = path.join(source, "game.toml");
const rest = fs.readFileSync(settings, "utf8").replace(/^(title|id) =.*\n/gm, "");
fs.writeFileSync(settings, `title = "${title}"\nid = "con"\nversion = "v2.10.3 bêta"\n${rest}`);
const game = path.join(home, "игра.exe");
murk("build", source, "-o", game);

const standIn = path.join(scratch, "describe.exe");
const standInSource = path.join(root, "tests/ports/windows/stand_in.cpp");
run("x86_64-w64-mingw32-g++-posix", "-municode", "-o", standIn, standInSource, "-lversion");

function placeStandIn(file) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.copyFileSync(standIn, file);
}

/** Where the test game's script last said that the player was. */
function last(child, event) {
  const line = child.log.split("\n").slice(0, -1).findLast((text) => text.startsWith(`${event} `));
  return line?.split(" ").slice(1, 3).map(Number);
}

async function openTitle(t, program, words = []) {
  const child = wine.launch(t, program, words);
  child.window = await wine.focus(title).catch((error) => assert.fail(`${error}\n${child.log}`));
  await until(() => wine.litFraction() > 0.1, "the title screen");
  return child;
}

async function walkAndSave(child, slot) {
  const [x, z] = await until(() => last(child, "tick"));
  wine.xdotool("keydown", "w");
  await until(() => Math.hypot(last(child, "tick")[0] - x, last(child, "tick")[1] - z) > 1);
  wine.xdotool("keyup", "w");
  // A player who is saved in mid-stride goes on a little after the load.
  await until(() => new Set(child.log.split("\n").slice(-30, -1)).size === 1, "a standstill");
  await wine.press("Escape", "Down", "Return", "Return");
  await until(() => fs.existsSync(slot), slot);
  return last(child, "tick");
}

describe("a built game", () => {
  test("opens no console, and needs only Windows' own DLLs", () => {
    const headers = run("x86_64-w64-mingw32-objdump", "-p", game);
    assert.match(headers, /Subsystem\s+0+2\s+\(Windows GUI\)/);
    const own = "advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32";
    const allowed = `${own} version winmm`.split(" ");
    const needed = [...headers.matchAll(/DLL Name: (\S+)\.dll/gi)].map(([, name]) => name);
    assert.ok(needed.length > 0);
    for (const name of needed) assert.ok(allowed.includes(name.toLowerCase()), name);
  });

  test("has its own name, version and icon", () => {
    const described = wine.run(standIn, [onZ(game)]).stdout.trim().split("\r\n");
    assert.deepEqual(described, ["2.10.3.0", title, "v2.10.3 bêta"]);

    // Two pixels side by side, red and half-clear blue, are centred in the square.
    const withIcon = copyTestGame("with-icon");
    const raw = (size) => ["-f", "rawvideo", "-pix_fmt", "rgba", "-s", size];
    const pixels = path.join(scratch, "icon.rgba");
    fs.writeFileSync(pixels, Buffer.from([255, 0, 0, 255, 0, 0, 255, 128]));
    run("ffmpeg", ...raw("2x1"), "-i", pixels, path.join(withIcon, "Icon.PNG"));
    const [program, icon] = ["icon.exe", "icon.ico"].map((name) => path.join(scratch, name));
    murk("build", withIcon, "--target", "windows", "-o", program.slice(0, -4));
    run("wrestool", "--extract", "--type=14", "-o", icon, program);
    assert.match(run("icotool", "--list", icon), /--width=16 .*--width=256 /s);
    run("ffmpeg", "-y", "-i", icon, "-map", "0:0", ...raw("16x16"), pixels);
    const at = (x, y) => [...fs.readFileSync(pixels).subarray(4 * (16 * y + x)).subarray(0, 4)];
    assert.deepEqual(at(7, 4), [255, 0, 0, 255]);
    assert.deepEqual(at(8, 11), [0, 0, 255, 128]);
    assert.deepEqual(at(0, 3), [0, 0, 0, 0]);
  });

  test("is played by keys, and its saves go to the browser, to Linux and back", async (t) => {
    const saves = path.join(wine.user, "AppData/Roaming/murk/con%");
    let child = await openTitle(t, game);
    await wine.press("Return");
    const onWindows = await walkAndSave(child, path.join(saves, "slot1.save"));
    wine.photograph("saved");
    wine.xdotool("key", "F11");
    await until(() => wine.sizeOf(child.window) === "1024x768", "full screen");
    await until(() => fs.existsSync(path.join(saves, "options.txt")));
    child.kill();
    await child.ended;

    const host = await Host.start(buildForWeb(source, "site"));
    const browser = await launchChromium();
    const tab = await Tab.inNewProfile(browser, t);
    t.after(() => (host.stop(), browser.close()));
    await tab.begin(`${host.origin}/game/`);
    await tab.frame.click("#open-saves");
    await tab.import(path.join(saves, "slot1.save"));
    await tab.begin(`${host.origin}/game/`);
    await tab.press("Enter");
    const loaded = await tab.heard("loaded");
    assert.deepEqual([loaded.x, loaded.z], onWindows);

    const onLinux = path.join(scratch, "linux-saves");
    fs.cpSync(saves, onLinux, { recursive: true });
    const [inputs, trace] = ["continue.replay", "trace"].map((name) => path.join(scratch, name));
    fs.writeFileSync(inputs, "30\n1 confirm\n30\n");
    murk("replay", source, inputs, "--saves", onLinux, "--trace", trace);
    const { pos } = JSON.parse(fs.readFileSync(trace, "utf8").trim().split("\n").at(-1));
    assert.deepEqual([pos[0], pos[2]].map((metres) => Number(metres.toFixed(3))), onWindows);

    const fresh = await Tab.inNewProfile(browser, { after() {} });
    await fresh.begin(`${host.origin}/game/`);
    await fresh.newGame();
    await fresh.page.keyboard.down("KeyA");
    await fresh.frames(20);
    await fresh.page.keyboard.up("KeyA");
    const inBrowser = await fresh.walkAndSave();
    await fresh.frame.click("#open-saves");
    const exported = await fresh.download("[data-file='slot1.save']");
    assert.ok(readSave(exported).label);
    assert.notDeepEqual([inBrowser.x, inBrowser.z], onWindows);
    fs.writeFileSync(path.join(saves, "slot1.save"), exported);

    child = await openTitle(t, game);
    await until(() => wine.sizeOf(child.window) === "1024x768", "the option to be kept");
    await wine.press("Return");
    assert.deepEqual(await until(() => last(child, "loaded")), [inBrowser.x, inBrowser.z]);
  });

  test("tells of an error at start in a message box", async (t) => {
    const cut = path.join(home, "обрывок.exe");
    fs.writeFileSync(cut, fs.readFileSync(game).subarray(0, -100));
    const child = wine.launch(t, cut);
    await wine.focus("обрывок");
    await until(() => wine.litFraction() > 0.02, "the box");
    wine.photograph("error");
    wine.xdotool("key", "Return");
    assert.equal(await child.ended, 1);
    assert.match(child.log, /Игры 游戏 .*обрывок.exe: error: .*cut short/);
  });

  test("gives the pinned traces and pictures", () => {
    const player = path.join(build, "share/murk/players/windows/murk-player.exe");
    const variables = Object.entries(wine.variables).map(([name, value]) => `${name}=${value}`);
    const script = path.join(root, "scripts/hashes.py");
    const said = run("env", ...variables, script, build, "--player", player, "--emulator", "wine");
    assert.match(said, /hashes are as pinned/);
  });

  test("Hollowmere starts, with either renderer", async (t) => {
    const program = path.join(home, "Hollowmere.exe");
    murk("build", hollowmere, "-o", program);
    for (const renderer of ["software", "opengl"]) {
      await until(() => wine.litFraction() === 0, "the last window to go");
      const child = wine.launch(t, program, ["--set", `window.renderer=${renderer}`]);
      await wine.focus("Hollowmere");
      await until(() => wine.litFraction() > 0.3, "the title screen");
      await wine.press("Down");
      wine.photograph(`hollowmere-${renderer}`);
      // Wine asks for a sound card, which this machine may lack.
      assert.equal(child.log.replace(/^ALSA lib .*\n/gm, ""), "");
      child.kill();
    }
  });
});

describe("the package for Windows", () => {
  const packages = path.join(scratch, "packages");
  const made = run(path.join(root, "scripts/package.sh"), "zip", build, packages).trim();
  run("unzip", "-q", made, "-d", home);
  const program = path.join(home, path.basename(made, ".zip"), "murk.exe");
  const murkExe = (...words) => wine.run(program, words, { cwd: home });

  test("makes, checks, plays and builds a game for every target", () => {
    const started = murkExe("new", "Моя игра", "--template", "fixed-camera").stderr;
    assert.match(started, /murk build "Моя игра" -o "Моя игра.exe"/);
    const tutorial = started.match(/The tutorial is Z:(.*)/)[1].replaceAll("\\", "/");
    assert.ok(fs.existsSync(tutorial), tutorial);
    const noted = path.join(wine.user, "AppData/Local/murk/program.txt");
    assert.equal(fs.readFileSync(noted, "utf8"), onZ(program), "for the add-on");

    assert.deepEqual(JSON.parse(murkExe("check", "Моя игра", "--json").stdout).problems, []);
    assert.deepEqual(JSON.parse(murkExe("probe", "Моя игра", "--json").stdout).findings, []);
    murkExe("strings", "Моя игра", "--language", "de");
    assert.ok(fs.existsSync(path.join(home, "Моя игра/strings/de.toml")));
    fs.rmSync(path.join(home, "Моя игра/strings"), { recursive: true });

    const folder = path.join(home, "Моя игра");
    const same = (name) => {
      const [ours, theirs] = [home, scratch].map((at) => fs.readFileSync(path.join(at, name)));
      assert.ok(ours.equals(theirs), `${name} differs from the one that Linux makes`);
    };
    for (const [name, ...flags] of [["мой.exe"], ["мой", "--target", "linux"], ["мой.html"]]) {
      murkExe("build", "Моя игра", "-o", name, ...flags);
      murk("build", folder, "-o", path.join(scratch, name), ...flags);
      same(name);
    }
    murkExe("shot", "Моя игра", "-o", "кадр.png");
    murk("shot", folder, "-o", path.join(scratch, "кадр.png"));
    same("кадр.png");
    murkExe("replay", "Моя игра", "Моя игра\\replays\\walkthrough.replay", "--trace", "след");
    const walkthrough = path.join(folder, "replays/walkthrough.replay");
    murk("replay", folder, walkthrough, "--trace", path.join(scratch, "след"));
    same("след");
  });

  test("reloads a script that is changed, and one that is added", async (t) => {
    const folder = path.join(home, "живая");
    fs.cpSync(source, folder, { recursive: true });
    await until(() => wine.litFraction() === 0, "the last window to go");
    const child = await openTitle(t, program, ["run", onZ(folder), "--set", "id=live"]);
    await wine.press("Return");
    await until(() => last(child, "tick"));
    const script = path.join(folder, "scripts/game.lua");
    fs.writeFileSync(script, fs.readFileSync(script, "utf8").replace('"tick"', '"tock"'));
    await until(() => last(child, "tock"), "the changed script");
    fs.writeFileSync(path.join(folder, "scripts/новый.lua"), "return {\r\n  oops oops\r\n");
    await until(() => /scripts\\новый.lua:2: error/.test(child.log), "the new script");
  });

  test("finds Blender where it is installed, and gives it names as they are", () => {
    const levels = path.join(root, "templates/first-person");
    const blend = path.join(home, "склеп & %PATH% ^.blend");
    fs.copyFileSync(path.join(levels, "levels/tomb.blend"), blend);
    const log = path.join(scratch, "blender.log");
    const glb = path.join(levels, "exported/levels/tomb/tomb.glb");
    const attempt = (variables = { STAND_IN_GLB: onZ(glb) }) => {
      const exported = path.join(wine.user, "AppData/Local/murk/exported");
      fs.rmSync(exported, { recursive: true, force: true });
      const words = ["shot", onZ(blend), "-o", onZ(path.join(scratch, "tomb.png"))];
      return wine.attempt(program, words, { variables: { STAND_IN_LOG: onZ(log), ...variables } });
    };
    const blenderRun = () => {
      assert.doesNotMatch(attempt().stderr, /Blender was not found|did not start|crashed/);
      const [temporary, found, ...words] = fs.readFileSync(log, "utf8").trim().split("\n");
      assert.equal(words[words.indexOf("--") + 1], onZ(blend));
      assert.ok(words[words.indexOf("--") + 2].startsWith(temporary), temporary);
      return found;
    };
    const install = (folder) => placeStandIn(path.join(wine.drive, folder, "blender.exe"));
    const register = (key, ...value) => wine.run("reg", ["add", key, ...value, "/f"]);

    assert.match(attempt().stderr, /Blender was not found/);
    install("Portable");
    register("HKCR\\.blend", "/ve", "/d", "blendfile");
    const command = '"C:\\Portable\\blender-launcher.exe" "%1"';
    register("HKCR\\blendfile\\shell\\open\\command", "/ve", "/d", command);
    assert.equal(blenderRun(), "C:\\Portable\\blender.exe");
    install("Игры/Blender");
    const steam = "HKLM\\SOFTWARE\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Steam App 365670";
    register(steam, "/v", "InstallLocation", "/d", "C:\\Игры\\Blender");
    assert.equal(blenderRun(), "C:\\Игры\\Blender\\blender.exe");
    for (const version of ["4.10", "4.9"])
      install(`Program Files/Blender Foundation/Blender ${version}`);
    assert.equal(blenderRun(), "C:\\Program Files\\Blender Foundation\\Blender 4.10\\blender.exe");

    assert.match(attempt({}).stderr, /Blender 4.3.0 crashed .*exception 0xc0000005/);
    const batch = path.join(scratch, "blender.bat");
    fs.writeFileSync(batch, "");
    assert.match(attempt({ MURK_BLENDER: onZ(batch) }).stderr, /name the .exe itself/);
  });

  test("builds a converted movie without ffmpeg, which plays as on Linux", () => {
    const folder = makeMovieGame("movie", "start", 3);
    assert.match(wine.attempt(program, ["check", onZ(folder)]).stderr, /ffmpeg was not found/);
    const [ours, theirs] = ["movie.exe", "movie.x86_64"].map((name) => path.join(scratch, name));
    murk("build", folder, "-o", theirs);
    murkExe("build", onZ(folder), "-o", onZ(ours));
    const expected = filmMovie("linux", (...words) => run(theirs, ...words));
    assert.match(expected[0].toString(), /"screen":"movie"/);
    assert.deepEqual(filmMovie("windows", (...words) => wine.run(ours, words), onZ), expected);
  });

  test("feeds ffmpeg every byte of a video", () => {
    const tools = path.join(home, "tools");
    placeStandIn(path.join(tools, "ffmpeg.exe"));
    const inputs = path.join(scratch, "short.replay");
    fs.writeFileSync(inputs, "10\n");
    const size = ["--set", "window.width=320", "--set", "window.height=240"];
    const words = ["replay", onZ(source), onZ(inputs), "--video", "фильм.mp4", ...size];
    wine.run(program, words, { cwd: home, variables: { WINEPATH: onZ(tools) } });
    assert.equal(fs.statSync(path.join(home, "фильм.mp4")).size, 5 * 320 * 240 * 4);
  });
});
