import { useReducer } from "preact/hooks";

/** For a component that draws from something Preact does not watch. */
export const useRedraw = (): (() => void) => useReducer<number, void>((draws) => draws + 1, 0)[1];
