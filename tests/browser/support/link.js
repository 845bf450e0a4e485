// A hall's Wi-Fi: a relay between one browser and the service, which can be slow, cut or broken.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer, request } from "node:http";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const ASSETS = join(import.meta.dirname, "../../../templates/assets");

export class Link {
  /** Milliseconds that each request takes longer, half of them each way. */
  delay = 400;
  #service;
  #server = createServer((incoming, outgoing) => this.#relay(incoming, outgoing));
  #fault = "";
  #answersToLose = 0;

  static async open(serviceUrl) {
    const link = new Link();
    link.#service = serviceUrl;
    await once(link.#server.listen(0, "127.0.0.1"), "listening");
    link.url = `http://127.0.0.1:${link.#server.address().port}`;
    return link;
  }

  /** Drops every connection, and takes none until `mend`. */
  cut() {
    this.#fault = "cut";
    this.#server.closeAllConnections();
  }

  /** Drops every connection, and answers 502 until `mend`, as a proxy does during a restart. */
  failWith502() {
    this.#fault = "502";
    this.#server.closeAllConnections();
  }

  mend() {
    this.#fault = "";
  }

  /** The next forms reach the service, and their sender gets a 502 in place of the answer. */
  loseAnswers(count = 1) {
    this.#answersToLose = count;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #relay(incoming, outgoing) {
    if (this.#fault === "cut") return outgoing.destroy();
    if (this.#fault === "502") return badGateway(outgoing);
    if (process.env.TENGEN_TEST_SOURCE_ASSETS && /^\/assets\/.*\.(js|css)$/.test(incoming.url)) {
      return serveFromSource(basename(incoming.url), outgoing);
    }

    await sleep(this.delay / 2);
    const { method, headers } = incoming;
    const onward = request(this.#service + incoming.url, { method, headers, agent: false });
    onward.on("error", () => outgoing.destroy());
    outgoing.on("close", () => onward.destroy());
    onward.on("response", async (answer) => {
      answer.on("error", () => outgoing.destroy());
      await sleep(this.delay / 2);
      if (method === "POST" && this.#answersToLose > 0) {
        this.#answersToLose--;
        return badGateway(outgoing);
      }
      outgoing.writeHead(answer.statusCode, answer.headers);
      answer.pipe(outgoing);
    });
    incoming.pipe(onward);
  }
}

function badGateway(outgoing) {
  outgoing.writeHead(502, { "Content-Type": "text/html" }).end("<h1>Bad Gateway</h1>");
}

/** Lets a change to the script or the styles be tried without building the program. */
function serveFromSource(name, outgoing) {
  const isStyle = name === "style.css";
  const folder = join(ASSETS, isStyle ? "style" : "script");
  const files = isStyle ? readdirSync(folder).sort() : [name];
  outgoing.writeHead(200, { "Content-Type": isStyle ? "text/css" : "text/javascript" });
  outgoing.end(files.map((file) => readFileSync(join(folder, file), "utf8")).join(""));
}
