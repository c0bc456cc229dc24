import { useEffect } from "preact/hooks";
import type { Connection } from "../net/connection";
import { useRedraw } from "../ui/useRedraw";

/** Redraws with each change, checks it whenever the device wakes, and closes it afterwards. */
export function useFollowed(connection?: Connection, beforeDrawing?: (it: Connection) => void) {
  const redraw = useRedraw();
  useEffect(() => {
    if (!connection) return;
    connection.onChange = () => {
      beforeDrawing?.(connection);
      redraw();
    };
    connection.onChange();
    const wake = () => document.hidden || connection.wake();
    const events = ["visibilitychange", "online", "offline", "pageshow"];
    for (const event of events) window.addEventListener(event, wake);
    return () => {
      for (const event of events) window.removeEventListener(event, wake);
      connection.close();
    };
  }, [connection]);
}
