// The real `battlesheet-cli serve`, on a library of its own and on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

// A build for Windows is run through Wine.
const [program, ...before] = [process.env.BATTLESHEET_EMULATOR, process.env.BATTLESHEET_CLI].filter(Boolean);
const env = { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "" };

export function sample(name) {
  const read = (file) => readFileSync(new URL(`../../resources/samples/${file}`, import.meta.url));
  const { map, ...rest } = JSON.parse(read(`${name}.json`));
  return { ...rest, seed: 1, map: map && { name: map, data: read(map).toString("base64") } };
}

/** Club night, under rules that can remove figures. A phone then has buttons for that. */
export function clubNightWithFigures() {
  const rules = JSON.parse(readFileSync(new URL("../../resources/rules/ancients.json", import.meta.url), "utf8"));
  const procedures = [{ id: "straggle", name: "Straggle", offered: false, steps: [{ lose: "1" }] }];
  return { ...sample("club-night"), rules: { ...rules, procedures } };
}

export class Laptop {
  static async open(test, scenario, ...flags) {
    const laptop = new Laptop();
    laptop.folder = mkdtempSync(join(tmpdir(), "battlesheet-"));
    laptop.flags = flags;
    test.after(async () => {
      await laptop.kill();
      rmSync(laptop.folder, { recursive: true });
    });
    writeFileSync(join(laptop.folder, "scenario.json"), JSON.stringify(scenario));
    laptop.run(["new", join(laptop.folder, "scenario.json")]);
    await laptop.start();
    return laptop;
  }

  get library() {
    return join(this.folder, "library.sqlite");
  }

  run(words, input = "") {
    return execFileSync(program, [...before, ...words, "--library", this.library], { input, env, encoding: "utf8" });
  }

  /** As the umpire would, by script. */
  play(...actions) {
    this.run(["play"], actions.map((action) => JSON.stringify(action)).join("\n"));
  }

  get state() {
    return JSON.parse(this.run(["show", "--json"]));
  }

  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    this.process = spawn(program, [...before, "serve", "--port", port, ...this.flags, "--library", this.library], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await Promise.race([once(createInterface(this.process.stdout), "line"), once(this.process, "exit")]);
    Object.assign(this, JSON.parse(line));
    assert.ok(this.url, "serve did not start");
  }

  async kill() {
    if (this.process?.exitCode === null && this.process.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }

  async call(path, { token, body, headers, signal } = {}) {
    const response = await fetch(new URL(`api/${path}`, this.url), {
      method: body ? "POST" : "GET",
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: body && JSON.stringify(body),
      signal,
    });
    const text = await response.text();
    return { status: response.status, text, ...JSON.parse(text) };
  }

  async join(side, name = side) {
    const { token } = await this.call("join", { body: { code: this.codes[side] ?? this.watchCode, name } });
    assert.ok(token);
    return {
      token,
      get: (path, options) => this.call(path, { token, ...options }),
      post: (path, body, options) => this.call(path, { token, body: { id: randomUUID(), ...body }, ...options }),
    };
  }
}
