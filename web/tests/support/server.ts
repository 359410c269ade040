import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll } from "vitest";

export const EXECUTABLE = fileURLToPath(new URL("../../../build/toothless", import.meta.url));

/** The real server, on a free loopback port, with a data folder of its own. */
export class Server {
  data = mkdtempSync(join(tmpdir(), "toothless-"));
  url = "";
  log = "";
  child;

  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    this.child = spawn(EXECUTABLE, ["serve", "--port", port, "--data", this.data]);
    this.url = await new Promise((resolve, reject) => {
      this.child.on("exit", () => reject(new Error(`the server stopped: ${this.log}`)));
      this.child.stderr.on("data", (text) => (this.log += text));
      this.child.stdout.on("data", (text) => {
        this.log += text;
        resolve(/http:\S+/.exec(text)[0]);
      });
    });
  }

  /** Gives it no chance to tidy up. */
  async crash() {
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
  }

  async remove() {
    await this.crash();
    rmSync(this.data, { recursive: true });
  }
}

export function sharedServer() {
  const server = new Server();
  beforeAll(() => server.start());
  afterAll(() => server.remove());
  return server;
}
