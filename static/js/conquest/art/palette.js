// Field Command's colours. Bright orange is the player's alone.

export const [INK, PAPER, SIGNAL, PENCIL] = ["#171a10", "#ece4c8", "#ff7a00", "#c2261d"];
export const STENCIL = "Stencil, Impact, sans-serif";
export const TYPED = "Typed, Courier, monospace";

export const GROUND = {
  deep: "#4d7684",
  shelf: "#5b8691",
  shallows: "#7ba4a6",
  surf: "#b9d2c6",
  sand: "#e0d4a2",
  plain: "#a9b47a",
  meadow: "#9aa96e",
  dry: "#c6be88",
  woods: "#62804e",
  upland: "#a89f74",
  crag: "#6f6548",
  unknown: "#232b19",
};

const ISSUE = ["#b82330", "#17805f", "#ecd24e", "#3566c4"];

/** Each seat's colour, as one viewer sees it. @param {number | null} viewer */
export const coloursFor = (viewer) => (viewer === null ? ISSUE : ISSUE.with(viewer, SIGNAL));
