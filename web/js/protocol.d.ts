// Written from py/speed/app/shim by tests/shim/test_protocol.py.
type Stamp = { now: number; wall: number; zone: number; acted?: number | null };
type Message =
  | { type: "tap"; touch: { zone: string; seat?: number | null; slot?: number | null; pile?: number | null; card?: string | null } }
  | { type: "drop"; touch: { zone: string; seat?: number | null; slot?: number | null; pile?: number | null; card?: string | null }; pile: number | null }
  | { type: "key"; code: string; key: string }
  | { type: "press"; action: string; value: string | boolean | null; spot?: Array<number> | null }
  | { type: "file"; action: string; base64: string | null }
  | { type: "go"; to: string; spot?: Array<number> | null }
  | { type: "back"; spot?: Array<number> | null }
  | { type: "start"; address: string; link: string; depth: number | null; entropy: number; guests: Array<unknown>; stored: Record<string, string> | null; wanted: string | null; dialog: string | null; agent?: string; installed?: boolean; has_relay?: boolean; memo?: string | null; language?: { words?: Record<string, unknown> | null; chosen?: string; others?: Record<string, string> | null; first_weekday?: number } }
  | { type: "tick" }
  | { type: "idle" }
  | { type: "hide" }
  | { type: "blur" }
  | { type: "closed" }
  | { type: "arrived"; link: string; depth: number | null }
  | { type: "key-labels"; keys: Record<string, string> }
  | { type: "stored"; key: string; value: string | null }
  | { type: "store-failed"; key: string; value: string | null }
  | { type: "copied"; ok: boolean }
  | { type: "pack"; wheel: string; cause: string | null; detail?: string; more?: boolean }
  | { type: "language-failed" }
  | { type: "offline-ready" }
  | { type: "update-ready" }
  | { type: "relayed"; secret: string; up: boolean; fresh?: string }
  | { type: "line-failed"; cause: string }
  | { type: "online" }
  | { type: "heard"; text: string; direct: boolean; sender?: string; private?: boolean }
  | { type: "sight"; shown: boolean }
;
/** Returns whether Python claimed the input. */
type Send = (message: Message & Partial<Stamp>) => boolean;
interface Effects {
  "cue": { on: string; name: string };
  "fly": { side: string; start: string; end: string; delay: number };
  "sound": { name: string; step: number };
  "prepare-sound": object;
  "lay-out": { scene: Record<string, unknown> };
  "vibrate": { pattern: Array<number> };
  "retitle": { words: string };
  "focus": { on: Array<string> };
  "write": { key: string; value: string | null; expect: string | null; confirm: boolean };
  "persist": object;
  "copy": { text: string };
  "share": { text: string };
  "download": { name: string; text: string };
  "show-file": { path: string; on: string };
  "stay-awake": { on: boolean };
  "mark-entry": { depth: number; keep_link: boolean; link: string };
  "push-entry": { depth: number };
  "travel": { by: number };
  "fetch-pack": { wheel: string };
  "install-pack": { wheel: string; modules: Array<string> };
  "switch-language": { tag: string; route: string };
  "take-update": object;
  "prepare-line": object;
  "open-line": { secret: string | null };
  "send-line": { text: string; to: string | null };
  "allow-direct": { tabs: Array<string> };
  "close-line": { farewell: string | null };
  "keep-memo": { memo: string | null };
  "draw-code": { on: string; text: string };
}
