/** One topic on one MQTT broker. It reconnects by itself. */

import mqtt from "mqtt/dist/mqtt.esm";

/** A dead socket takes far longer to admit that it has closed. */
const CLOSING_MS = 1000;

/**
 * @param {string} url
 * @param {string} topic
 * @param {(bytes: Uint8Array) => void} receive
 * @param {() => void} changed called when `up` may have changed, and at each failure to connect
 */
export function openRelay(url, topic, receive, changed) {
  /** @type {Promise<unknown>} */
  let socketClosed;
  const client = mqtt.connect(url, {
    timerVariant: "native", // The other kind needs a worker that the page's policy forbids.
    keepalive: 10,
    connectTimeout: 8000,
    reconnectPeriod: 2000,
    reconnectOnConnackError: true,
    resubscribe: false,
    queueQoSZero: false,
    /** @param {string} address @param {string[]} protocols */
    createWebsocket(address, protocols) {
      const socket = new WebSocket(address, protocols);
      socketClosed = new Promise((closed) => socket.addEventListener("close", closed));
      return socket;
    },
  });
  const relay = {
    up: false,
    /** @param {Uint8Array} bytes */
    send: (bytes) => relay.up && client.publish(topic, bytes),
    /** Wait for this before opening another: Safari's Private Relay may allow a site only one. */
    close() {
      client.end(!relay.up);
      return Promise.race([socketClosed, new Promise((late) => setTimeout(late, CLOSING_MS))]);
    },
  };
  const set = (/** @type {boolean} */ up) => {
    relay.up = up;
    changed();
  };
  client.on("connect", () => client.subscribe(topic, (refusal) => set(!refusal)));
  client.on("close", () => set(false));
  client.on("error", () => {}); // "close" follows.
  client.on("message", (_topic, bytes) => receive(bytes));
  return relay;
}
