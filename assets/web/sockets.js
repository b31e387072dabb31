// WebSockets for online play, and the ticket that gives a reloaded tab its seat back.
// src/platform/web/network.rs is the other half.
import { bytesAt, reader, textAt } from "./memory.js";

const TICKET = "wonky-wheel ticket";

/** @typedef {{ socket?: WebSocket, unsent: Uint8Array<ArrayBuffer>[], heard: Uint8Array[], isClosed: boolean }} Line */
/** @type {Map<number, Line>} */
const lines = new Map();
let opened = 0;
/** @type {Uint8Array | undefined} */
let current;

/**
 * @param {string} url
 * @returns {Line}
 */
function open(url) {
  /** @type {Line} */
  const line = { unsent: [], heard: [], isClosed: false };
  try {
    const socket = (line.socket = Object.assign(new WebSocket(url), { binaryType: "arraybuffer" }));
    socket.onopen = () => line.unsent.splice(0).forEach((bytes) => socket.send(bytes));
    socket.onmessage = ({ data }) => line.heard.push(new Uint8Array(data));
    socket.onclose = () => (line.isClosed = true);
  } catch {
    // The address has a port that the browser forbids, or is otherwise no address.
    line.isClosed = true;
  }
  return line;
}

/** @param {string} text a room's link and a ticket, or nothing */
function keepTicket(text) {
  // With the room in the address, a reload goes back to it.
  const link = new URL(text.split(" ")[0], location.href);
  const hash = link.origin === location.origin && text ? link.hash : "";
  history.replaceState(null, "", location.pathname + location.search + hash);
  try {
    sessionStorage.setItem(TICKET, text);
  } catch {
    // Without storage, a reloaded tab joins as someone new.
  }
}

/** @returns {string} */
export function keptTicket() {
  try {
    return sessionStorage.getItem(TICKET) ?? "";
  } catch {
    return "";
  }
}

/** @type {import("./memory.js").Imports} */
export const socketImports = {
  host_socket_open(pointer, length) {
    lines.set((opened += 1), open(textAt(pointer, length)));
    return opened;
  },
  host_socket_send(number, pointer, length) {
    const [line, bytes] = [lines.get(number), bytesAt(pointer, length).slice()];
    if (line?.socket?.readyState === WebSocket.CONNECTING) line.unsent.push(bytes);
    if (line?.socket?.readyState === WebSocket.OPEN) line.socket.send(bytes);
  },
  host_socket_next(number) {
    const line = lines.get(number);
    current = line?.heard.shift();
    return current ? 1 : 2 * Number(line?.isClosed);
  },
  host_read_message: reader(() => current ?? ""),
  host_socket_close(number) {
    lines.get(number)?.socket?.close();
    lines.delete(number);
  },
  host_random: () => crypto.getRandomValues(new Int32Array(1))[0],
  host_keep_ticket: (pointer, length) => keepTicket(textAt(pointer, length)),
  host_read_ticket: reader(keptTicket),
  host_has_server: () => document.documentElement.dataset.server === "here",
};
