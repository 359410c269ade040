import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, isIP } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "node:tls";
import { expect, onTestFinished } from "vitest";
import { EXECUTABLE } from "./server";

/**
 * Our engine, with what it is told written to `heard`. While the file `slow` exists it waits at the
 * fourth ply and after. It crashes at every search while `broken` exists, and at one for `shaky`.
 */
const PUPPET = `while IFS= read -r line; do
  printf '%s\\n' "$line" >>heard
  case $line in
    *' moves '*' '*' '*) while [ -e slow ]; do sleep 0.05; done ;;
    go*) if [ -e broken ] || rm shaky 2>/dev/null; then exit; fi ;;
  esac
  printf '%s\\n' "$line"
done | "$ENGINE" uci`;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "toothless-"));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** `toothless bot`, in a home of its own. */
export class Bot {
  folder = scratchFolder();
  log = "";

  constructor(url, name, options = []) {
    const engine = options.includes("--engine") ? [] : ["--engine", PUPPET];
    this.name = name;
    this.words = ["bot", "--server", url, "--name", name, "--nodes", "300", ...engine, ...options];
    onTestFinished(() => this.stop("SIGKILL"));
  }

  start() {
    const PATH = `${process.env.PATH}:/usr/games`;
    this.log = "";
    this.child = spawn(EXECUTABLE, this.words, {
      cwd: this.folder,
      env: { ...process.env, PATH, XDG_DATA_HOME: this.folder, ENGINE: EXECUTABLE },
    });
    for (const stream of [this.child.stdout, this.child.stderr])
      stream.on("data", (text) => (this.log += text));
    this.status = once(this.child, "close").then(([status]) => status);
    return this;
  }

  async says(pattern) {
    await expect.poll(() => this.log).toMatch(pattern);
    return pattern.exec(this.log);
  }

  /** Starts it, and waits until it has its name. */
  async signIn() {
    [, this.id] = await this.start().says(/\/players\/(\w+)\n/);
    return this;
  }

  stop(signal) {
    this.child?.kill(signal);
    return this.status;
  }

  /** `state` is one of the puppet's files. */
  set(state, isOn = true) {
    const file = join(this.folder, state);
    if (isOn) writeFileSync(file, "");
    else rmSync(file);
    return this;
  }

  heard() {
    return readFileSync(join(this.folder, "heard"), "utf8").split("\n");
  }
}

/** TLS in front of a server, with a certificate of its own making for this name or address. */
export async function startTlsProxy(server, name, host = "127.0.0.1") {
  const [key, certificate] = ["key.pem", "cert.pem"].map((file) => join(scratchFolder(), file));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test";
  const subject = `${isIP(name) ? "IP" : "DNS"}:${name}`;
  const rest = ["-addext", `subjectAltName=${subject}`, "-keyout", key, "-out", certificate];
  execFileSync("openssl", [...request.split(" "), ...rest], { stdio: "pipe" });
  const proxy = { certificate, bytesHeard: 0 };
  const sockets = [];
  const front = createServer(
    { key: readFileSync(key), cert: readFileSync(certificate) },
    (near) => {
      const far = connect(new URL(server.url).port, "127.0.0.1");
      near.on("data", (bytes) => (proxy.bytesHeard += bytes.length));
      near.on("error", () => far.destroy());
      far.on("error", () => near.destroy());
      near.pipe(far).pipe(near);
      sockets.push(near, far);
    },
  );
  await once(front.listen(0, host), "listening");
  onTestFinished(() => {
    front.close();
    for (const socket of sockets) socket.destroy();
  });
  proxy.url = `https://${isIP(host) === 6 ? `[${host}]` : "localhost"}:${front.address().port}`;
  return proxy;
}
