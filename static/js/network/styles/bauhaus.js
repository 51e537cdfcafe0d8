// Bauhaus: a poster in flat inks, where everything moves like a machine.
/** @import { Board } from "../board.js" */
/** @import { Context, Painter, Style } from "../style.js" */
import {
  arc,
  counters,
  eachShot,
  fill,
  flood,
  isTiny,
  lines,
  marks,
  noise,
  ORIGIN,
  onLink,
  outlined,
  polar,
  polygon,
  provinces,
  shapeOf,
  square,
  stroke,
  TAU,
  times,
  WHITE,
  write,
} from "../brushes.js";
import { extent, inkedFactions, ornament, routes, tile } from "../scenery.js";

const [PAPER, SAND, BLACK] = ["#efe6d2", "#e0d3b6", "#141210"];
const font = "Jost, Futura, system-ui, sans-serif";
const palette = "#d71c15 #2c9a6b #ffcf0f #1d5fd0 #5e2a84 #ff8c21 #62cfe6 #ffffff".split(" ");
const [RED, , YELLOW, BLUE] = palette;

/** Motion in clicks, like a ratchet. @param {number} t */
const ratchet = (t, clicks = 4) => Math.ceil(t * clicks) / clicks;

/** Quarter circles, wedges and bars, printed tone on tone. @param {Context} ctx */
function motifs(ctx) {
  const blocks = [
    "M-50-50h100A100 100 0 0 1-50 50z",
    "M-50-50h100L-50 50z",
    "M-50-50h100v20H-50zM-50-10h100v20H-50zM-50 30h100v20H-50z",
    "M-50-50a50 50 0 0 0 100 0zM-50 0a50 50 0 0 0 100 0z",
  ];
  for (let i = 0; i < 16; i++) {
    ctx.save();
    ctx.translate(50 + 100 * (i % 4), 50 + 100 * Math.floor(i / 4));
    ctx.rotate((Math.floor(noise(i + 1) * 4) * TAU) / 4);
    fill(
      ctx,
      new Path2D(blocks[(i + (i >> 2) * 2) % 4]),
      i % 3 ? BLACK : WHITE,
      i % 3 ? 0.11 : 0.17,
    );
    ctx.restore();
  }
}

/** @param {Board} board @param {number} scale @returns {Pick<Painter, "ground" | "territory" | "links">} */
function terrain(board, scale) {
  const print = tile(scale, 400, motifs);
  const { centre, radius } = extent(board);
  const weight = isTiny(scale) ? 1.1 : 1;
  const slant = -TAU / 12;
  const bars = [0.5, 0.62, 0.74].map((offset) => {
    const through = polar(slant + TAU / 4, radius * offset, centre);
    return lines([-9, 9].map((far) => polar(slant, far * radius, through)));
  });

  return {
    ground(ctx, area) {
      flood(ctx, area, PAPER);
      fill(ctx, arc(polar(-2.6, radius * 0.3, centre), radius * 1.08), SAND);
      for (const bar of bars) stroke(ctx, bar, "#d0c09d", radius * 0.06);
      ornament(ctx, area, board, -1, 0.78, () => {
        fill(ctx, new Path2D("M-66-130h18v270h-18z"), RED);
        ctx.rotate(-TAU / 4);
        write(ctx, "netwars", [0, -6], { font, size: 78, ink: BLACK });
        const { size, layout, number } = board.map;
        write(ctx, `${size} ${layout} ${number ?? ""}`, [0, 44], { font, size: 22, ink: BLACK });
      });
      ornament(ctx, area, board, 1, 0.24, () => {
        fill(
          ctx,
          polygon([
            [-50, -52],
            [50, -52],
            [0, -140],
          ]),
          YELLOW,
        );
        fill(ctx, square([0, 0], 44), RED);
        fill(ctx, arc([0, 100], 48), BLUE);
        fill(ctx, new Path2D("M-70-52h150v8H-70zM44-20h8v170h-8zM-62 44h106v8H-62z"), BLACK);
      });
    },

    territory(ctx, nodes, owners) {
      const blocks = provinces(board, nodes, owners);
      ctx.lineJoin = "bevel";
      for (const { border } of blocks) stroke(ctx, border, BLACK, 9);
      for (const { seat, land } of blocks) {
        fill(ctx, land, palette[seat]);
        fill(ctx, land, print);
      }
      for (const { front } of blocks) stroke(ctx, front, PAPER, 6);
    },

    links(ctx, links, owners) {
      const { friendly, contested } = routes(board, links, owners);
      ctx.lineCap = "butt";
      stroke(ctx, friendly, BLACK, 5.5 * weight);
      stroke(ctx, contested, BLACK, 7 * weight);
      stroke(ctx, contested, WHITE, 2.6 * weight);
    },
  };
}

/** @param {Context} ctx @param {number} seat @param {number} radius @param {number} rank */
function body(ctx, seat, radius, rank) {
  const shape = shapeOf(seat, radius);
  ctx.lineJoin = "miter";
  if (rank < 2) return outlined(ctx, shape, WHITE, BLACK, radius / 5.5);
  stroke(ctx, shape, PAPER, 4);
  fill(ctx, shape, BLACK);
}

/** @param {Board} board @returns {Pick<Painter, "battle" | "capture" | "repulse" | "reinforce">} */
function effects(board) {
  /** @param {Context} ctx @param {import("../types.js").Battle} battle @param {number} thrust */
  function wedge(ctx, battle, thrust) {
    ctx.lineJoin = "miter";
    onLink(ctx, board, battle, (length) => {
      const tip = 44 + (length - 62) * thrust;
      outlined(
        ctx,
        polygon([
          [26, -17],
          [tip, 0],
          [26, 17],
        ]),
        WHITE,
        BLACK,
        3.5,
      );
    });
  }

  return {
    battle(ctx, battle, toss) {
      const { impact, advance, flight } = toss;
      wedge(ctx, battle, advance ? 1 : 0.7);
      eachShot(ctx, board, { ...toss, flight: ratchet(flight) }, ({ seat, hit }) => {
        if (!impact) return outlined(ctx, arc(ORIGIN, 8), palette[seat], BLACK, 3);
        for (const at of hit
          ? times(4, (i) => polar(((i + 0.5) * TAU) / 4, 8 + 16 * ratchet(impact, 3)))
          : []) {
          outlined(ctx, square(at, 5.5), YELLOW, BLACK, 2.5);
        }
      });
    },

    capture(ctx, battle, progress) {
      if (progress < 0.5) wedge(ctx, battle, 1);
      ctx.translate(...board.nodes[battle.target]);
      ctx.rotate((ratchet(progress) * TAU) / 4);
      ctx.lineCap = "butt";
      const width = 20 * (1.2 - ratchet(progress));
      for (let quarter = 0; quarter < 4; quarter++) {
        const band = arc(
          ORIGIN,
          38 + 14 * ratchet(progress),
          (quarter * TAU) / 4,
          ((quarter + 1) * TAU) / 4,
        );
        stroke(ctx, band, quarter % 2 ? WHITE : BLACK, width);
      }
    },

    repulse(ctx, battle, progress) {
      const middle = board.face(ctx, battle.target, battle.source) / 2;
      ctx.lineJoin = "miter";
      for (let bar = 0; bar < 3.9 - 3 * ratchet(progress, 3); bar++) {
        const half = 26 - 8 * bar;
        outlined(
          ctx,
          new Path2D(`M${middle - 14 + 11 * bar} ${-half}h8v${2 * half}h-8z`),
          BLACK,
          WHITE,
          2,
        );
      }
    },

    reinforce(ctx, { node, armies }, progress) {
      const [x, y] = board.nodes[node];
      ctx.translate(x + 28, y - 18 - 18 * ratchet(progress, 3));
      outlined(ctx, arc(ORIGIN, 18), WHITE, BLACK, 3);
      write(ctx, `+${armies}`, ORIGIN, { font, size: armies > 9 ? 16 : 22, ink: BLACK });
    },
  };
}

/** @type {Style} */
export default {
  palette,
  hud: {
    "color-scheme": "light",
    "--ground": PAPER,
    "--panel": PAPER,
    "--raised": "#fffdf6",
    "--line": BLACK,
    "--text": BLACK,
    "--muted": "#4a443a",
    "--accent": "#bd140e",
    "--on-accent": WHITE,
    "--danger": "#bd140e",
    "--warning": "#17479e",
    "--radius": "0px",
    "--display": font,
  },
  css: `
    h1, h2, button, .button, .turn, .banner, .brand { text-transform: lowercase !important; letter-spacing: 0 !important; }
    button:not(.quiet), .button, .turn { border-width: 3px; box-shadow: none !important; }
    .site-header, .board, #controls, #ending, #transport { border-width: 5px; }
    ${inkedFactions(BLACK)}
    .shares { margin-top: -0.7rem; outline: 2px solid ${BLACK}; }
    .shares span { box-shadow: -3px 0 ${BLACK}; }
    .standings .moving { box-shadow: 0 3px ${BLACK}; }
    .banner { max-width: 10em; border: 0; border-left: 1.6em solid var(--faction); outline: 4px solid ${PAPER}; background: ${BLACK}; color: ${WHITE}; rotate: -8deg; }`,
  fonts: { Jost: "jost" },
  // A metronome, and pure tones.
  sounds: {
    shot: [{ wave: "square", notes: [84], length: 0.04, gain: 0.16, cutoff: 3000 }],
    capture: [{ notes: [72, 84], step: 0.07, partials: [1, 4], length: 0.16, gain: 0.26 }],
    repulse: [
      { wave: "square", notes: [43, 43], step: 0.09, length: 0.09, gain: 0.2, cutoff: 700 },
    ],
    reinforce: [{ wave: "triangle", notes: [60, 64, 68], step: 0.05, length: 0.08, gain: 0.26 }],
    victory: [
      {
        wave: "square",
        notes: [60, 67, 72, 60, 67, 72, 79, 84],
        step: 0.1,
        length: 0.24,
        gain: 0.18,
        cutoff: 2400,
      },
    ],
    defeat: [
      {
        wave: "square",
        notes: [60, 54, 48, 42, 36],
        step: 0.18,
        length: 0.26,
        gain: 0.2,
        cutoff: 1000,
      },
    ],
  },
  painter: (board, scale) => ({
    ...terrain(board, scale),
    node: counters(board, scale, {
      font,
      spread: 1.6,
      size: 1.3,
      body,
      ink: (_, rank) => (rank > 1 ? WHITE : BLACK),
    }),
    mark: marks(board, scale, { ink: WHITE, casing: BLACK }),
    ...effects(board),
  }),
};
