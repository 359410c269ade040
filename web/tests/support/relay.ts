// Nostr relays on loopback: sound ones, and the ways in which they go wrong.
import "./globalCrypto";
import { once } from "node:events";
import { EventRepository, LogLevel } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { Validator } from "@nostr-relay/validator";
import { matchFilter } from "nostr-tools/filter";
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { onTestFinished } from "vitest";
import { WebSocketServer } from "ws";

/** What Chromium logs of a relay that is down. */
export const DEAD_RELAY = /^WebSocket connection to 'ws:\/\/127\.0\.0\.1:/;

class Memory extends EventRepository {
  events = [];
  isSearchSupported = () => false;
  destroy = async () => undefined;

  upsert(event) {
    const isDuplicate = this.events.some(({ id }) => id === event.id);
    if (!isDuplicate) this.events.unshift(event);
    return { isDuplicate };
  }

  find(filter) {
    return this.events.filter((event) => matchFilter(filter, event)).slice(0, filter.limit);
  }
}

const validator = new Validator();

export class Relay {
  /** Every message that it has been sent, as text. */
  seen = [];
  connections = 0;
  /** It then takes no connection. It keeps its port, so that nothing else can come to have it. */
  isDead = false;
  memory = new Memory();
  core = new NostrRelay(this.memory, {
    filterResultCacheTtl: 0,
    eventHandlingResultCacheTtl: 0,
    logLevel: LogLevel.ERROR,
  });

  /** For one test. The delay is from one page to the other. */
  static async start(delayMs = 0) {
    const relay = Object.assign(new this(), { delayMs });
    const verifyClient = () => (relay.connections++, !relay.isDead);
    relay.server = new WebSocketServer({ host: "127.0.0.1", port: 0, verifyClient });
    relay.server.on("connection", (socket) => relay.serve(socket));
    await once(relay.server, "listening");
    relay.url = `ws://127.0.0.1:${relay.server.address().port}/`;
    onTestFinished(() => {
      relay.die();
      relay.server.close();
    });
    return relay;
  }

  serve(socket) {
    const later = (action) => setTimeout(action, this.delayMs / 2);
    const client = { readyState: 1, send: (text) => later(() => socket.send(text)) };
    this.core.handleConnection(client);
    socket.on("close", () => this.core.handleDisconnect(client));
    socket.on("message", (data) => {
      this.seen.push(String(data));
      later(() => this.answer(client, data));
    });
  }

  async answer(client, data) {
    await this.core.handleMessage(client, await validator.validateIncomingMessage(data));
  }

  die() {
    this.isDead = true;
    for (const socket of this.server.clients) socket.terminate();
  }

  /** With any that came twice. */
  events() {
    return this.seen
      .map((text) => JSON.parse(text))
      .flatMap(([verb, event]) => (verb === "EVENT" ? event : []));
  }
}

/** Accepts everything, and passes on anything but the news: spoilt, forged and stale events, and noise. */
export class HostileRelay extends Relay {
  subscriptions = [];
  key = generateSecretKey();

  answer(client, data) {
    const [verb, about] = JSON.parse(data);
    if (verb === "REQ") {
      this.subscriptions.push({ client, id: about });
      client.send(JSON.stringify(["EOSE", about]));
    }
    if (verb !== "EVENT") return;
    client.send(JSON.stringify(["OK", about.id, true, ""]));
    const earlier = this.events().filter(({ id }) => id !== about.id);
    const lies = [
      // Under the true one's id, which a careless page would then take for a repeat.
      { ...about, content: earlier.at(-1)?.content ?? "" },
      finalizeEvent({ ...about }, this.key),
      ...earlier.slice(-4).reverse(),
      { kind: about.kind },
    ];
    for (const { client: reader, id } of this.subscriptions) {
      for (const lie of lies) reader.send(JSON.stringify(["EVENT", id, lie]));
      reader.send("[not JSON");
    }
  }
}
