/** The HTTP API, which reads, checks, stores and exports packs for a room's host. */
import {
  BODY_BYTES,
  type CheckedRow,
  EXPORT_PATH,
  type ExportReply,
  type ExportRequest,
  FILE_MEGABYTES,
  type FileSource,
  type ImportRefused,
  type ImportReply,
  type ImportRequest,
  PREVIEW_PATH,
  type PreviewReply,
  type PreviewRequest,
  type ReadingOptions,
  type Refused,
  ROOM_HEADER,
  SECRET_HEADER,
  STORE_PATH,
  type StoredReply,
} from "../protocol.generated";
import { refusalText } from "../text";
import { isEditorKey, say } from "../text/editor";
import { type Pack, playable, rechecked } from "./pack";

const PATIENCE_MS = 40_000;

/** Its message is for the host to read. */
export class Problem extends Error {}

export function apiFor(room: string, secret: string) {
  const headers = {
    "content-type": "application/json",
    [ROOM_HEADER]: room,
    [SECRET_HEADER]: secret,
  };
  const preview = (source: PreviewRequest["source"], options?: ReadingOptions) =>
    post<PreviewReply>(PREVIEW_PATH, headers, { source, options });
  return {
    preview,
    check: (rows: CheckedRow[], options?: ReadingOptions) =>
      rechecked(rows, async (rows) => (await preview({ kind: "rows", rows }, options)).rows),
    store: ({ title, shuffled, rows }: Pack) =>
      post<StoredReply>(STORE_PATH, headers, { title, shuffled, rows: playable(rows) }),
    export: ({ title, rows }: Pack, format: ExportRequest["format"]) =>
      post<ExportReply>(EXPORT_PATH, headers, { title, format, rows: playable(rows) }),
  };
}

export async function fileSource(file: File): Promise<FileSource> {
  if (file.size > FILE_MEGABYTES * 2 ** 20) throw tooBig();
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Problem(say("file.unreadable")));
    reader.readAsDataURL(file);
  });
  return { kind: "file", base64: (reader.result as string).split(",")[1] ?? "" };
}

async function post<Reply>(path: string, headers: HeadersInit, request: ImportRequest) {
  const body = new Blob([JSON.stringify(request)]);
  if (body.size > BODY_BYTES) throw tooBig();
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const reply: ImportReply | null = await fetch(path, {
    method: "POST",
    headers,
    body,
    signal: giveUp.signal,
  })
    .then((response) => response.json())
    .catch(() => null);
  clearTimeout(timer);
  // The gateway's own replies have no type.
  if (!reply?.type) throw new Problem(refusalText({ code: "try-again", limit: null }));
  if (reply.type === "refused") throw new Problem(reason(reply));
  return reply as Reply;
}

function reason({ code, cause, limit, line }: ImportRefused): string {
  const key = [`file.${cause}`, `file.${code}`].find(isEditorKey);
  if (key) return say(key, { limit, line });
  return refusalText({ code: code as Refused["code"], limit });
}

const tooBig = () => new Problem(say("file.file-too-big", { limit: FILE_MEGABYTES }));
