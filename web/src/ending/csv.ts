import type { Cell } from "../games/story";

// A spreadsheet that splits on semicolons or tabs ignores our quotes, so a cell can start after any
// of those or a line break. Some look past spaces and quotes, and take full-width signs too.
const SPLIT_BEFORE_A_FORMULA = /[;\t\r\n](?=[\s"]*[=+\-@＝＋－＠])/g;
const FORMULA = /^[\s"]*[=+\-@＝＋－＠]/;

/** With a byte order mark, without which Excel misreads anything but English. */
export function csv(rows: Cell[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

function cell(value: Cell): string {
  if (typeof value === "object") return value?.decimal ?? "";
  if (typeof value !== "string") return String(value);
  // An apostrophe makes a formula text.
  const text = (FORMULA.test(value) ? "'" : "") + value.replace(SPLIT_BEFORE_A_FORMULA, "$&'");
  return `"${text.replaceAll('"', '""')}"`;
}
