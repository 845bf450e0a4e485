// The built program, serving a database of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const PASSWORD = "a passphrase for the browser";

const target = process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../../../target");
const BINARY = resolve(process.env.TENGEN_BINARY ?? join(target, "debug/tengen"));

export async function startService(flags = []) {
  const folder = await mkdtemp(join(tmpdir(), "tengen-browser-"));
  let { program, url } = await launch(folder, "127.0.0.1:0", flags);

  async function kill() {
    program.kill("SIGKILL");
    await once(program, "exit");
  }
  /** After `kill`, at the same address and on the same database. */
  async function startAgain() {
    ({ program } = await launch(folder, new URL(url).host, flags));
  }
  async function stop() {
    if (!program.killed) await kill();
    await rm(folder, { recursive: true });
  }
  return { url, kill, startAgain, stop };
}

function launch(folder, address, flags) {
  const program = spawn(BINARY, ["serve", "--bind", address, "--rate-limit", "off", ...flags], {
    cwd: folder,
    env: { TMPDIR: folder, TENGEN_ADMIN_PASSWORD: PASSWORD, TENGEN_WEBHOOK_NETWORKS: "127.0.0.1" },
    stdio: ["ignore", "pipe", "inherit"],
  });

  return new Promise((resolve, reject) => {
    program.stdout.on("data", (text) => {
      const found = /http:\S+/.exec(text);
      if (found) resolve({ program, url: new URL(found[0]).origin });
    });
    program.on("error", reject);
    program.on("exit", () => reject(new Error("the service stopped")));
  });
}
